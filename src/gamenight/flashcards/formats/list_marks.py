"""Takes off what people put round a list: bullets, numbers, bold type, headings and comments.

A mark counts only where the list as a whole shows that it is one, so `1. Mai` stays a face. A line
with a cell in quotation marks is never changed, which keeps the hall's own files as they are.
"""

import re
from collections import Counter
from itertools import pairwise, zip_longest
from typing import NamedTuple

from gamenight.engine import Phrase, phrase
from gamenight.flashcards.column_kinds import counts, mostly
from gamenight.flashcards.model import Skipped

Lines = dict[int, str]
"""By their numbers."""

# Where a separator follows the mark, as in `* - star`, the mark is the front.
_NO_SEPARATOR = r"(?![-–—=:]+\s|[,;|\t]|$)"
_COMMENT = re.compile(rf" *+(?:#{{1,6}} ++(?!of )|//++ *+){_NO_SEPARATOR}")
_HEADING = re.compile(
    r"\W{0,4}(unit|week|lesson|chapter|topic|lektion|kapitel|woche|leçon|unité|chapitre|semaine"
    r"|lección|unidad|semana|lezione|урок) (\d++)(?: ?:| [-–—]) (?!.*(?:\2|\t|[,;]\S))",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\b(?:vocab\w*|vokabeln|wortschatz|word ?list|glossary)\b[^\t,;]*$", re.I)
_BULLETS = "•◦▪▫‣⁃·・･●○■□◆❖➢➤►☐✓✔\uf0a7\uf0b7\uf0d8"  # The last are Word's, from symbol fonts.
_ITEM = re.compile(
    rf"(?P<indent>\s*+)(?:(?P<bullet>[-*+–—](?=\s)|o(?=\t)|[a-z]\)|[{_BULLETS}])(?: \[[ x]\])?"
    r"|[(（]?(?P<number>\d{1,5}|[A-Za-z](?=\.\s)|(?=[①-⑳]))(?P<end>[)）、①-⑳]|[.．](?![\d.])"
    r"| [-–](?= .* [-–] )|-(?= ?[^\W\d].*(?: [-–—=] |[:\t]|[,;]\S))))"
    rf"(?P<gap>\s*+){_NO_SEPARATOR}(?P<rest>.*)"
)
_SEPARATOR = re.compile(r"[\t,;:|=–—→，：]| - |->")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])([^*]++)(?<=\S)\1(?![\w*])")
_UNDERSCORED = re.compile(r"(?<!\w)__(?=\w)([^_]++)(?<=\S)__(?!\w)")
_NAME_IN_CODE = re.compile("[a-z]+|[A-Z]+")
_ORDINALS = {"1": "first", "2": "second", "3": "third", "4": "fourth", "5": "fifth"}
_QUOTED_CELL = re.compile(r'(?:^|[,;|\t]) ?"[^"]*+(?:""[^"]*+){0,2000}+"(?= ?[,;|\t]|$)', re.M)
_SENTENCE_END = re.compile(r"[.!?:。！？：][\W_]{0,4}$")
_LONGEST_LINE, _CARDS_COMPARED = 5_000, 20


class Unmarked(NamedTuple):
    """A list without its marks, and what a person is told of them."""

    lines: Lines
    skipped: list[Skipped]
    decisions: list[Phrase]


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub(r"\2", text) if "*" in text else text


def without_list_marks(lines: Lines, only_sure: bool = False) -> Unmarked:
    """With `only_sure`, for when nobody sees a preview, whatever may be part of a card is kept."""
    free = _unquoted(lines)
    headings = [n for n, line in free.items() if _COMMENT.match(line)]
    headings += [] if only_sure else _headings(free, lines) + _title(free, lines)
    left_out = dict.fromkeys(headings, phrase("it is a heading or a comment"))
    filled = sum(any(map(str.isalnum, line[:100])) for line in lines.values())
    if len(left_out) >= filled:  # A deck about such lines.
        left_out = {}
    free = {n: line for n, line in free.items() if n not in left_out}
    items = _items(free, filled - len(left_out), only_sure)
    left_out |= _around(items, free, only_sure)
    changed = {n: item["rest"] for n, item in items.items()}
    decisions = [phrase("without the list's bullets or numbers")] if items else []
    plain = _made_plain(free | changed)
    if plain and (items or 2 * len(plain) >= max(3, filled - len(left_out))):
        changed |= plain
        decisions.append(phrase("without the asterisks of bold or italic type"))
    kept = {n: changed.get(n, line) for n, line in lines.items() if n not in left_out}
    return Unmarked(kept, [Skipped.of(n, why) for n, why in left_out.items()], decisions)


def _made_plain(lines: Lines) -> Lines:
    """Those with bold or italic type. Underscores stay if all are in names like `__init__`."""
    inside = (it for line in lines.values() if "__" in line for it in _UNDERSCORED.findall(line))
    are_bold = not all(map(_NAME_IN_CODE.fullmatch, inside))
    plain = {
        n: without_emphasis(_UNDERSCORED.sub(r"\1", line) if are_bold else line)
        for n, line in lines.items()
    }
    return {n: line for n, line in plain.items() if line != lines[n]}


def _unquoted(lines: Lines) -> Lines:
    """Those with text that hold no part of a quoted cell, unless a comment's mark is before it."""
    if all(line[:1] in '"' for line in lines.values()):
        return {}
    text, numbers = "\n".join(lines.values()), list(lines)
    quoted: set[int] = set()
    at = place = 0
    for found in _QUOTED_CELL.finditer(text) if '"' in text else ():
        first = place + text.count("\n", at, found.start())
        at, place = found.end(), first + found[0].count("\n")
        is_speech = first == place and found[0][1:3] == ' "'  # As in `say, "hello"`.
        if not (is_speech or (first == place and _COMMENT.match(lines[numbers[first]]))):
            quoted.update(numbers[first : place + 1])
    return {
        n: line
        for n, line in lines.items()
        if n not in quoted and line.strip() and len(line) < _LONGEST_LINE
    }


def _headings(free: Lines, lines: Lines) -> list[int]:
    """Lines like `Unit 3: Animals`. They are cards if half of them have nothing under them."""
    words = {n: found[1].lower() for n, line in free.items() if (found := _HEADING.match(line))}
    filled = [n for n, line in lines.items() if line.strip()] if words else []
    bare = sum(
        n in words and (below is None or words.get(below) == words[n])
        for n, below in zip_longest(filled, filled[1:])
    )
    return list(words) if 2 * bare < len(words) else []


def _title(free: Lines, lines: Lines) -> list[int]:
    """A first line like `Spanish vocabulary: animals`, if a blank one sets it apart."""
    first = next((n for n, line in lines.items() if line.strip()), 0)
    is_apart = first in free and not lines.get(first + 1, "?").strip()
    is_apart = is_apart and all(lines.get(first + n, "").strip() for n in (2, 3))
    return [first] if is_apart and _TITLE.search(free[first][:200]) else []


def _items(lines: Lines, filled: int, only_sure: bool) -> dict[int, re.Match[str]]:
    """The lines that begin with a bullet or a number, if they make up the list."""
    found = {n: item for n, line in lines.items() if (item := _ITEM.match(line))}
    tabbed = [item["rest"] for item in found.values() if "\t" in item["gap"]]
    # Before a tab the mark may be a column, or the front of `1.<tab>first`.
    if mostly(tabbed, lambda rest: "\t" in rest.strip() or not _SEPARATOR.search(rest)):
        found = {n: item for n, item in found.items() if "\t" not in item["gap"]}
    bullets = Counter(item["bullet"][-1] for item in found.values() if item["bullet"])
    has_bullets = max(bullets.values(), default=0) > 1
    numbered = [item for item in found.values() if item["end"]]
    may_be_faces = only_sure and mostly([item["end"] for item in numbered], ".．-".__contains__)
    has_numbers = not may_be_faces and _are_numbered(numbered)
    items = {n: it for n, it in found.items() if (has_bullets if it["bullet"] else has_numbers)}
    others = [line for n, line in lines.items() if n not in items]
    no_cards = sum(
        any(map(str.isalnum, it[:100])) and (not _SEPARATOR.search(it) or _is_prose(it))
        for it in others
    )
    return items if 2 * len(items) >= filled - no_cards else {}


def _are_numbered(items: list[re.Match[str]]) -> bool:
    """Not if the numbers belong to the faces, as in `1. Mai - 1 May` or `2. Person`."""
    fronts = {_SEPARATOR.split(item["rest"], 1)[0] for item in items}
    if not 2 * len(fronts) > len(items) > 2 * sum(map(_says_its_number, items)):
        return False
    numbers = list(map(_number, items))
    # `m. Hund` and `2-door` are faces, so such marks must count from the start without a gap.
    if any(item["number"].isalpha() or item["end"] == "-" for item in items):
        return max(numbers) > 2 and all(b in (1, a + 1) for a, b in pairwise([0, *numbers]))
    is_markdown = len(items) > 2 and set(numbers) == {1}  # It numbers the lines by itself.
    return is_markdown or counts(list(map(str, numbers)))


def _number(item: re.Match[str]) -> int:
    mark = item["number"]
    if mark.isdecimal():
        return int(mark)
    return 1 + (ord(mark.lower()) - ord("a") if mark else ord(item["end"]) - ord("①"))


def _says_its_number(item: re.Match[str]) -> bool:
    words = re.findall(r"\d+|[a-z]+", item["rest"].lower())
    return item["number"].isdecimal() and any(
        it in words for it in (item["number"], _ORDINALS.get(item["number"]))
    )


def _is_like_a_card(line: str, cards: list[str]) -> bool:
    """It is split as they are, after a sentence or a short front. Prose has colons and commas."""
    mark = _SEPARATOR.search(line)
    fronts = [card.partition(mark[0])[0] for card in cards if mark and mark[0] in card]
    if not mark or 2 * len(fronts) <= len(cards):
        return False
    front = line[: mark.start()]
    is_short = len(front.split()) <= max(len(it.split()) for it in fronts)
    return _is_prose(front) or (is_short and mark[0] not in ":,：，")


def _is_prose(line: str) -> bool:
    return bool(_SENTENCE_END.search(line.rstrip()[-5:]))


def _label(number: int, items: dict[int, re.Match[str]]) -> str:
    label, colon, _ = items[number]["rest"].partition(":") if number in items else ("", "", "")
    return colon and label


def _around(items: dict[int, re.Match[str]], lines: Lines, only_sure: bool) -> dict[int, Phrase]:
    """A list's introduction, its headings and last words, and examples indented under its items."""
    if not items:
        return {}
    margin, first, last = min(len(it["indent"]) for it in items.values()), min(items), max(items)
    outer = [without_emphasis(it["rest"]) for it in items.values() if len(it["indent"]) == margin]
    are_cards = mostly(outer, lambda rest: _SEPARATOR.search(rest.rstrip(": ")))
    labels = Counter(filter(None, (_label(n, items) for n in items)))
    found = {}
    for n, line in lines.items():
        text = line.strip()
        if are_cards and n > first and len(line) - len(line.lstrip()) > margin + 1:
            if _is_prose(text) or labels[_label(n, items)] > 1:
                found[n] = phrase("it is a note under a card")
        elif n not in items:
            is_apart = (n < first and n + 1 not in items) or (n > last and n - 1 not in items)
            is_bold = _EMPHASIS.fullmatch(text)
            is_remark = is_apart and not only_sure and _is_prose(text)
            is_remark = is_remark and not _is_like_a_card(text, outer[:_CARDS_COMPARED])
            if is_bold or is_remark or text.endswith((":", "：")):
                found[n] = phrase("it is outside the list")
    return found
