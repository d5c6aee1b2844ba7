"""Classes, reports and cards as the host's commands print them."""

from collections.abc import Iterator
from html import escape
from typing import Any

from gamenight.cli.output import table
from gamenight.display import counted

Data = dict[str, Any]

_COLUMNS = "abcdefghijklmnopqrst"
"""The grid has a column for each of so many words, under a letter."""
_SHEET = """<!doctype html><meta charset="utf-8"><title>{title}</title>
<style>
body {{ margin: 0; font: 11pt sans-serif }}
div {{ display: inline-flex; box-sizing: border-box; width: 50%; height: 48mm; padding: 3mm;
  gap: 2mm; align-items: center; vertical-align: top; border: 1px dashed; break-inside: avoid }}
svg {{ flex: none; width: 36mm }}
p {{ overflow-wrap: anywhere }}
b {{ font-size: 17pt }}
</style>
{cards}
"""


def added(pupils: list[Data]) -> list[list[str]]:
    def note(one: Data) -> str:
        renamed = "told apart from a namesake" * one["told_apart"]
        return renamed if one["is_new"] else "in the class already"

    return [
        ["Line", "Name", "Code", ""],
        *([str(it["line"]), it["name"], it["code"] or "", note(it)] for it in pupils),
    ]


def classes(found: list[Data]) -> list[list[str]]:
    rows = (
        [it["name"], str(len(it["pupils"])), str(len(it["assignments"])), _state(it)]
        for it in found
    )
    return [["Class", "Pupils", "Assignments", ""], *rows]


def roll(found: Data) -> Iterator[str]:
    here, missing = (
        [it["name"] for it in found["pupils"] if it["online"] is on] for on in (True, False)
    )
    state = f" ({_state(found)})" if _state(found) else ""
    yield f"{found['name']}{state}: {len(here)} of {len(found['pupils'])} here"
    set_decks = list(map(assignment, found["assignments"]))
    for heading, items in (("Missing", missing), ("Here", here), ("To learn", set_decks)):
        if items:
            yield f"{heading}: {', '.join(items)}"


def assignment(one: Data) -> str:
    return f"{one['deck']} by {one['due']}" if one["due"] else str(one["deck"])


def report(found: Data) -> Iterator[str]:
    pupils, asked = found["pupils"], [word for word in found["words"] if word["answers"]]
    size = counted(found["cards"], "word")
    yield f"{found['class_name']}, {found['deck']}: {len(asked)} of {size} asked"
    if not asked:
        yield "There are no answers in that time. They come from Word Race."
        return
    shown = dict(zip(_COLUMNS, asked, strict=False))
    grid = [["Pupil", "Right", "".join(shown), ""]]
    for one in pupils:
        marks = one["marks"][: len(shown)].replace("-", ".")
        grid.append([one["name"], _share(one), marks, "needs help" * one["needs_help"]])
    yield from ("", *table(grid), "  + sure   ~ shaky   x missed   . not asked yet", "")
    words = (
        [at, f"{it['front']} - {it['back']}", _share(it), _wrong(it)] for at, it in shown.items()
    )
    yield from table([["", "Weakest words", "Right", "Wrong answers"], *words])
    if len(found["weeks"]) > 1:
        weeks = ([it["monday"], _share(it)] for it in found["weeks"])
        yield from ("", *table([["Week of", "Right"], *weeks]))


def sheet_of_cards(class_name: str, cards: list[Data], url: str, password: str | None) -> str:
    """A page with no words of its own, so that it suits any language."""
    import segno

    def card(one: Data) -> str:
        picture = segno.make_qr(url + one["link"]).svg_inline(omitsize=True)
        who = f"<bdi>{escape(class_name)}</bdi><br><b><bdi>{escape(one['name'])}</bdi>"
        way_in = escape(url.removeprefix("http://")) + (
            f"<br>🔑 {escape(password)}" if password else ""
        )
        return f"<div>{picture}<p>{who}<br>{one['code']}</b><br>{way_in}</p></div>"

    return _SHEET.format(title=escape(class_name), cards="".join(map(card, cards)))


def _state(found: Data) -> str:
    if lesson := found["lesson"]:
        return "in a lesson, with nobody else let in" if lesson["only"] else "in a lesson"
    return "archived" if found["archived"] else ""


def _share(row: Data) -> str:
    if not row["answers"]:
        return "no answers"
    return f"{row['right'] / row['answers']:4.0%} of {row['answers']}"


def _wrong(word: Data) -> str:
    return ", ".join(f"{it['given'] or '(no idea)'} x{it['times']}" for it in word["wrong"])
