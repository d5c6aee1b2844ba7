"""Uploading a deck: the file is read here and previewed, and its cards and media go to the hall."""

import asyncio
import os
import shlex
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from rich.console import Group
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.suggester import Suggester
from textual.widgets import Button, Input, Static

from gamenight.client import Refusal, Unreachable
from gamenight.client.decks import scratch_media, with_media_sent
from gamenight.display import counted
from gamenight.flashcards.model import Choices, DeckError, Flashcard, Reading, face_key
from gamenight.tui.dialogs import Confirm
from gamenight.tui.fields import Entry, Field, Picker
from gamenight.tui.look import FADED, GOLD, GREEN, RED, put, safe_text, word_list
from gamenight.tui.page import HallPage
from gamenight.tui.session import Session, in_thread

_PAUSE_SECONDS = 0.3
_CARDS_SHOWN, _CARDS_BEFORE_SKIPS = 100, 4
_CHOICES = {
    "front": ("Front", "The column's name, or its number from 1."),
    "back": ("Back", "The column's name, or its number from 1."),
    "separator": ("Separator", "Between front and back: tab, comma, or the mark itself."),
    "card_separator": ("Cards end at", "If it is not a line break."),
    "encoding": ("Encoding", "Such as utf-8 or cp1250."),
    "sheet": ("Sheet", "Of a workbook: its name, or its number from 1."),
    "header": ("Header", "yes or no: whether the first row names the columns."),
}
# For the reasons whose own sentences name the command's options.
_TROUBLES = {
    "deck_columns_ambiguous": "it has the columns {columns}; type two of them in Front and Back",
    "deck_header_ambiguous": "{cells} may be a header or a card; type yes or no in Header",
    "deck_looks_like_json": "it is JSON; save it as CSV, or if these are cards, fill in Separator",
    "deck_no_cards": "no row makes a card; Front and Back choose other columns",
    "deck_no_separator": "no line has two columns; type what splits them in Separator",
    "deck_same_column": "Front and Back name the same column",
    "deck_separator_ambiguous": "its lines could be split by {separators}; type one in Separator",
    "deck_separator_rare": "few lines have two columns; fill in Separator and Cards end at",
    "deck_sheet_ambiguous": "several sheets have cards: {sheets}; type one of them in Sheet",
    "deck_sheets_hidden": "it has no sheet in sight; type a hidden one's name in Sheet",
    "deck_unknown_column": "it has no column {column}; Front and Back can be 1 to {count}",
    "deck_unknown_header": "Header is yes or no",
    "deck_unknown_sheet": "it has no sheet {sheet}; Sheet can be {sheets}",
    "deck_wrong_encoding": "line {line} is not {encoding} text; type another in Encoding",
}


def _why(error: DeckError) -> str:
    params = {
        name: ", ".join(map(repr, value)) if isinstance(value, list) else value
        for name, value in error.params.items()
    }
    return _TROUBLES[error.reason].format_map(params) if error.reason in _TROUBLES else error.why


def _path_of(typed: str) -> Path:
    """Also as a terminal writes a file that is dropped on it: quoted, escaped, or as a URL."""
    text = typed.strip()
    with suppress(ValueError):
        if not os.path.exists(os.path.expanduser(text)):  # noqa: PTH110, PTH111 (Path's can raise)
            [text] = shlex.split(text, posix=os.name != "nt")
    if text.startswith("file://") and "%00" not in text:
        return Path(unquote(text.removeprefix("file://")))
    return Path(os.path.expanduser(text.strip('"')))  # noqa: PTH111


class _Paths(Suggester):
    """Completes a file's path as it is typed."""

    async def get_suggestion(self, value: str) -> str | None:
        folder, start = os.path.split(value)
        with suppress(OSError, ValueError):
            for path in sorted(_path_of(folder or ".").iterdir()):
                if start and path.name.startswith(start) and path.name.isprintable():
                    return value + path.name[len(start) :] + os.sep * path.is_dir()
        return None


class Upload(HallPage[str]):
    """Previews a file as a deck and uploads it. It closes with the deck's name."""

    heading = "Upload a deck"
    AUTO_FOCUS = "Input"
    keys_help = (
        "→\tIn the file's name: take the suggestion\n↑ ↓\tChoose a line, and type to change it\n"
        "Enter\tUpload what the preview shows\nPgUp PgDn\tScroll the preview"
    )
    BINDINGS = [
        Binding("enter", "upload", "Upload"),
        Binding("escape", "close", "Back"),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._reading: Reading | None = None
        self._sending = False
        self._scratch = ExitStack()
        self._title = Entry("name", "Name", 40, None, "What to call it. Auto is the file's name.")
        audience = [(True, "only me"), (False, "everyone")]
        self._private = Picker("private", "For", audience, True, "Who can choose it for a game.")
        self._choices = [
            Entry(key, label, 40, None, help) for key, (label, help) in _CHOICES.items()
        ]

    def body(self) -> ComposeResult:
        suggester = _Paths(use_cache=False, case_sensitive=True)
        yield Input(placeholder="Type a file's path, or drop the file here", suggester=suggester)
        with Horizontal(id="upload-panes"):
            yield Vertical(self._title, self._private, Static(), *self._choices, id="choices")
            with VerticalScroll(id="preview", classes="box", can_focus=False) as box:
                box.border_title = "Preview"
                yield Static(id="cards")
        yield Static(id="hint")
        with Horizontal(classes="buttons"):
            yield Button("Upload it", action="screen.upload")
            yield Button("Back", action="screen.close")

    def on_mount(self) -> None:
        self._media = self._scratch.enter_context(scratch_media())
        self.on_input_changed()

    def on_unmount(self) -> None:
        self._scratch.close()

    def on_input_changed(self) -> None:
        self._reading = None
        self.attempt(self._preview, "preview")

    def on_input_submitted(self) -> None:
        self.action_upload()

    def on_field_changed(self, changed: Field.Changed) -> None:
        if changed.field in self._choices:
            self.on_input_changed()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        put(
            self, "#hint", Text(event.widget.help if isinstance(event.widget, Field) else "", FADED)
        )

    def action_page(self, pages: int) -> None:
        box = self.query_one("#preview")
        box.scroll_relative(y=pages * (box.size.height - 1), animate=False)

    def action_upload(self) -> None:
        if self._reading is None:
            put(self, "#hint", Text("✕ First choose a file that the preview can show.", RED))
        elif not self._sending:
            self._sending = True
            self.attempt(partial(self._send, self._reading))

    async def _preview(self) -> None:
        from gamenight.flashcards.reader import read_deck

        typed = self.query_one(Input).value
        if not typed.strip():
            kinds = "A spreadsheet (.xlsx, .csv), a Quizlet export, or Anki's text or .apkg."
            put(self, "#cards", Text(kinds, FADED))
            return
        put(self, "#cards", Text("Reading…", FADED))
        await asyncio.sleep(_PAUSE_SECONDS)
        choices = Choices(**{field.key: field.value for field in self._choices})
        try:
            read = partial(read_deck, _path_of(typed), choices, media=self._media)
            self._reading = await in_thread(read)
        except DeckError as error:
            put(self, "#cards", safe_text(f"✕ Can't read it: {_why(error)}.", RED))
        except Refusal as error:
            put(self, "#cards", safe_text(f"✕ {error}", RED))
        else:
            put(self, "#cards", _preview_of(self._reading))

    async def _send(self, reading: Reading) -> None:
        me, private = self.session.me, self._private.value
        name = self._title.value or _path_of(self.query_one(Input).value).stem
        try:
            put(self, "#hint", Text("Uploading… Large decks are taken in turn.", FADED))
            decks = await self.session.once(me.call, "decks")
            mine = [face_key(one["name"]) for one in decks if one["added_by"] == me.name]
            replace = face_key(name.strip()) in mine
            question = f"You have a deck called {name}. What you have learned of it will stay."
            if replace and not await self.app.push_screen_wait(Confirm(question, "Replace it")):
                put(self, "#hint", "")
                return
            cards = await self.session.once(with_media_sent, me, reading.cards, self._media)
            upload = partial(me.upload_deck, name, cards, private, replace, reading.languages)
            self.close((await self.session.once(upload))["name"])
        except (Refusal, Unreachable) as error:
            put(self, "#hint", safe_text(f"✕ {error}", RED))
        finally:
            self._sending = False


def _face_of(card: Flashcard, side: int) -> str:
    text, media = card.back if side else card.front, card.media(side)
    if not media:
        return text
    marks = ["[picture]"] * bool(media.picture) + ["[sound]"] * bool(media.sound)
    return " ".join(marks if media.wordless else [text, *marks])


def _preview_of(reading: Reading) -> Group:
    cards, skipped = reading.cards, reading.skipped
    count = Text(f"✓ {counted(len(cards), 'card')}", f"bold {GREEN}")
    if skipped:
        count.append(f", {counted(len(skipped), 'row')} skipped", GOLD)
    parts = [count, safe_text("; ".join(it.text for it in reading.decisions), FADED) + Text("\n")]
    rows = [("", _face_of(card, 0), _face_of(card, 1)) for card in cards[:_CARDS_SHOWN]]
    more = [Text(f"and {len(cards) - _CARDS_SHOWN:,} more", FADED)] * (len(cards) > _CARDS_SHOWN)
    reasons = [Text(f"Line {one.line}: {one.reason}", GOLD) for one in skipped[:_CARDS_SHOWN]]
    if len(skipped) > _CARDS_SHOWN:
        reasons.append(Text("`gamenight deck show` lists the rest.", FADED))
    first = _CARDS_BEFORE_SKIPS if skipped else _CARDS_SHOWN
    return Group(
        *map(Text.assemble, parts),
        word_list(rows[:first]),
        *reasons,
        word_list(rows[first:]),
        *more,
    )
