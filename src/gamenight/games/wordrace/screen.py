"""Word Race in a terminal."""

from math import ceil
from time import monotonic
from typing import Any

import msgspec
from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from gamenight.display import counted, duration
from gamenight.engine import Options
from gamenight.games.wordrace.model import SIDES, Last, Listed, Question, RaceView
from gamenight.games.wordrace.rules import LONGEST_ANSWER
from gamenight.tui.game_view import (
    FADED,
    GOLD,
    GREEN,
    RED,
    RIM,
    GameView,
    Picture,
    Pictures,
    TableLink,
    Tune,
    Update,
    button,
    chip,
    clickable,
    flowed,
    hints,
    person,
    put,
    safe_text,
    spread,
)

_TUNES: dict[bool, Tune] = {True: [(76, 0.08), (83, 0.16)], False: [(55, 0.16), (51, 0.32)]}
_BAR = 36
_TALLEST, _TALLEST_CHOICE = 16, 8
_DOUBLE_KEY_SECONDS = 0.5
"""So soon after a question has appeared, Enter alone is the last answer's, pressed twice."""


class WordRaceView(GameView, can_focus=True):
    """Draws everyone's progress over the player's own question, and takes their answers."""

    DEFAULT_CSS = """
    WordRaceView { align-horizontal: center; }
    WordRaceView > * { width: 76; max-width: 100%; }
    WordRaceView #racers { margin: 1 0; }
    WordRaceView VerticalScroll { height: 1fr; padding: 0 2; border: round $rim; }
    WordRaceView #status { height: 1; }
    """
    BINDINGS = [
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("q", "stop", "Stop here"),
    ]
    keys_help = (
        "1 to 4\tChoose an answer. The arrows and Enter do too\n"
        "Enter\tSend what you have typed. With nothing typed: I don't know\n"
        "Tab\tWhere answers are typed: use the table's keys, and go back to typing\n"
        "q\tStop here, and keep the words that you have mastered\nPgUp PgDn\tScroll"
    )
    celebrates = first_for_decks = True
    board_button = "Race"

    _race: RaceView

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._update: Update | None = None
        self._typed, self._cursor, self._sent = "", -1, 0
        self._has_keys, self._may_stop, self._asked_at = True, False, 0.0

    @classmethod
    def deck_options(cls, deck: str, cards: int, review: bool) -> Options:
        return {"deck": deck, **({"review": True, "look": False} if review else {})}

    @classmethod
    async def pregame(cls, link: TableLink) -> RenderableType:
        words = msgspec.convert(await link.ask({"type": "words"}), list[Listed])
        await link.pictures.load()
        return link.pictures.word_list(words)

    def compose(self) -> ComposeResult:
        yield Static(id="racers")
        yield VerticalScroll(Static(id="card"), can_focus=False)
        yield Static(id="status")

    def on_mount(self) -> None:
        self.set_interval(0.25, self._draw_status)
        self.load_pictures(self._draw)

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def show(self, update: Update, news: list[dict[str, Any]]) -> None:
        before = self._race if self._update else None
        self._update, self._race = update, msgspec.convert(update.view, RaceView)
        race = self._race
        if before and before.question != race.question:
            self._typed, self._cursor, self._may_stop = "", -1, False
            self._asked_at = monotonic()
            self.query_one(VerticalScroll).scroll_home(animate=False)
            if before.question and race.last and race.last != before.last:
                self.link.sound("right" if race.last.right else "wrong", _TUNES[race.last.right])
        if not before or before.racing != race.racing:
            self.refresh_bindings()
        self._draw()

    def refused(self, reason: str) -> None:
        self._sent = 0
        super().refused(reason)

    # Keys and clicks

    @property
    def _is_racing(self) -> bool:
        update = self._update
        return bool(update and self.can_move(update) and update.seat in self._race.racing)

    @property
    def _may_type(self) -> bool:
        """Between typed questions too, or the end of a word could open the chat."""
        if not (self._update and self._is_racing):
            return False
        question = self._race.question
        return self._update.table.options["answer"] != "choose" or bool(
            question and not question.choices
        )

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self._may_type and self._has_keys and bool(character and character.isprintable())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "stop" or self._is_racing

    def on_key(self, event: events.Key) -> None:
        question = self._race.question if self._is_racing else None
        is_text = self.check_consume_key(event.key, event.character)
        if event.key == "tab" and self._may_type:
            self._has_keys = not self._has_keys
            self.refresh_bindings()
        elif question and question.choices:
            if not (self._choose(question.choices, event) or is_text):
                return
        elif question and self._has_keys and event.key == "enter":
            if self._typed or monotonic() - self._asked_at > _DOUBLE_KEY_SECONDS:
                self._answer(self._typed)
        elif question and self._has_keys and event.key in ("backspace", "ctrl+u"):
            self._typed = self._typed[:-1] if event.key == "backspace" else ""
        elif is_text:
            self._type(event.character or "")
        else:
            return
        event.stop().prevent_default()
        self._draw()

    def on_paste(self, event: events.Paste) -> None:
        self._type(" ".join(event.text.split()))
        self._draw()

    def on_click(self, event: events.Click) -> None:
        meta, question = event.style.meta, self._race.question if self._is_racing else None
        if question and question.choices and meta.get("question") == question.number:
            self._answer(question.choices[meta["choice"]])
        elif "command" in meta:
            self._type(meta["command"])
        self._draw()

    def action_page(self, pages: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=5 * pages, animate=False)

    def action_stop(self) -> None:
        if self._may_stop:
            self.link.send({"type": "stop"})
        self._may_stop = not self._may_stop
        self._draw_status()

    def _choose(self, choices: list[str], event: events.Key) -> bool:
        if event.key in ("up", "down"):
            moved = self._cursor + 1 if event.key == "down" else max(self._cursor, 0) - 1
            self._cursor = moved % len(choices)
        elif event.key == "enter" and self._cursor >= 0:
            self._answer(choices[self._cursor])
        elif event.character in [str(number) for number in range(1, len(choices) + 1)]:
            self._answer(choices[int(event.character or 0) - 1])
        else:
            return False
        return True

    def _type(self, text: str) -> None:
        if self._is_racing and self._race.question and not self._race.question.choices:
            self._typed = (self._typed + text)[:LONGEST_ANSWER]

    def _answer(self, text: str) -> None:
        """A doubled key sends one answer."""
        number = self._race.question.number if self._race.question else self._sent
        action = {"type": "answer", "question": number, "text": text}
        if number != self._sent and self.link.send(action):
            self._sent = number

    # Drawing

    def _draw(self) -> None:
        if self._update:
            put(self, "#racers", _racers(self._update, self._race))
            put(self, "#card", self._card(self._update))
            self._draw_status()

    def _card(self, update: Update) -> RenderableType:
        race, pictures = self._race, self.link.pictures
        if race.question:
            last, was_corrected = race.last, update.table.options["correction_ms"]
            is_asked_again = last and race.question.prompt in (last.prompt, last.answer)
            if last and not last.right and was_corrected and is_asked_again:
                last = None  # It would give the answer away.
            return Group(_verdict(last), *self._question(race.question))
        if race.words is not None:
            wait = "Your words, while the others finish:" if race.racing else ""
            return Group(Text(wait, GOLD), _words(race.words, update.seat is not None, pictures))
        if race.last:
            return _correction(race.last, pictures, *self._room)
        return Text("\nEach player's questions are their own until the end.", FADED)

    @property
    def _room(self) -> tuple[int, int]:
        """The card's cells. It may not have been laid out yet."""
        return min(self.size.width, 76) - 6, self.size.height - len(self._race.mastered) - 5

    def _question(self, question: Question) -> list[RenderableType]:
        pictures, (width, height) = self.link.pictures, self._room
        text, media = safe_text(question.prompt, f"bold {GOLD}"), question.prompt_media
        # The verdict, a blank line and the choices' numbers take a line each.
        high = min(_TALLEST_CHOICE, (height - 3) // 2 if pictures.of(media) else height - 5)
        if choices := self._pictured_choices(question, width, high):
            face = pictures.face(text, media, width, min(_TALLEST, height - 3 - high))
            return [Text("\n" * (face is text)) + face + "\n", choices]
        face = pictures.face(text, media, width, min(_TALLEST, height - 6))
        prompt = Text("\n" * (face is text)) + face + "\n"
        if question.choices:
            lines = (
                Text.assemble(
                    chip(str(number + 1), GOLD if number == self._cursor else FADED),
                    "▸ " if number == self._cursor else "  ",
                    safe_text(text, "bold" if number == self._cursor else ""),
                )
                for number, text in enumerate(question.choices)
            )
            number = question.number
            return [
                prompt,
                *(clickable(it, choice=n, question=number) for n, it in enumerate(lines)),
            ]
        caret = ("█" if self._has_keys else "", GOLD)
        # A mark that has no letter to stand on is shown on a dotted circle.
        letters = self._race.letters[1 - SIDES.index(question.side)]
        keys = (button(safe_text(it if it.isalpha() else "◌" + it).plain, it) for it in letters)
        field = Text.assemble(("› ", FADED), safe_text(self._typed, "bold"), caret, "\n")
        return [prompt, field, flowed(keys, min(self.size.width, 76) - 7)]

    def _pictured_choices(self, question: Question, width: int, height: int) -> Grid | None:
        """Side by side, if any has a picture and there is room."""
        pictures, media = self.link.pictures, question.choice_media or []
        each = (width + 1) // max(1, len(media)) - 1
        if not (any(map(pictures.of, media)) and Picture.fits(each, height)):
            return None
        grid, cells = Grid.grid(padding=(0, 1)), []
        for at, (text, own) in enumerate(zip(question.choices or (), media, strict=True)):
            is_pointed = at == self._cursor
            key = chip(str(at + 1), GOLD if is_pointed else FADED) + "▾" * is_pointed
            face = pictures.face(safe_text(text), own, each, height)
            cells.append(clickable(key + "\n" + face, choice=at, question=question.number))
            grid.add_column(width=each, overflow="fold")
        grid.add_row(*cells)
        return grid

    def _draw_status(self) -> None:
        if not self._update:
            return
        race, now = self._race, self.link.table_time()
        if self._may_stop:
            keys = Text("Press q again to stop, and keep what you have mastered.", GOLD)
        elif not self._is_racing:
            keys = Text()
        elif race.question is None:
            keys = Text(f"Next word in {max(1, ceil(((race.resumes_at or 0) - now) / 1000))}", GOLD)
        elif choices := race.question.choices:
            keys = hints((f"1-{len(choices)}", "choose"))
        else:
            keys = hints(("Enter", "send" if self._typed else "I don't know"))
        if self._may_type and not self._may_stop:
            keys += Text("  ") + hints(
                ("Tab", "other keys" if self._has_keys else "back to typing")
            )
        figures = [counted(race.mistakes, "mistake")] * (self._update.seat is not None)
        if race.ends_at and race.racing:
            figures.append(f"{duration(max(0, ceil((race.ends_at - now) / 1000)))} left")
        width = min(self.size.width, 76)
        put(self, "#status", spread(keys, Text(" · ".join(figures), FADED), width))

    # The end

    async def details(self, update: Update) -> RenderableType:
        words = msgspec.convert(update.view, RaceView).words or []
        await self.link.pictures.load()
        return _words(words, update.seat is not None, self.link.pictures)

    def follow_up(self, update: Update) -> tuple[str, Options] | None:
        words = msgspec.convert(update.view, RaceView).words or []
        cards = [str(word.card) for word in words if word.wrong or not word.mastered]
        if not cards or update.seat is None:
            return None
        again = {"cards": ",".join(cards), "words": len(cards), "review": True, "look": False}
        label = "Practise this word" if len(cards) == 1 else f"Practise these {len(cards)} words"
        return label, update.table.options | again

    def is_ranked(self, update: Update) -> bool:
        return not update.table.options["review"]

    def describe(self, event: dict[str, Any]) -> str | None:
        if event["type"] == "mastered":
            return f"has mastered {counted(event['count'], 'word')}"
        if event["type"] == "finished":
            return f"finished in {duration(event['ms'] / 1000)}"
        return {"stopped": "stopped", "time_up": "the time ran out"}.get(event["type"])


def _racers(update: Update, race: RaceView) -> Grid:
    grid = Grid.grid(padding=(0, 1))
    grid.add_column(width=23, no_wrap=True)
    for number, seat in enumerate(update.table.seats):
        mastered, ms = race.mastered[number], race.finished_at[number]
        full, begun = (
            _BAR * it // race.total for it in (mastered, mastered + race.halfway[number])
        )
        bar = Text.assemble(
            ("█" * full, GREEN), ("▒" * (begun - full), GOLD), ("·" * (_BAR - begun), RIM)
        )
        you = " (you)" if number == update.seat and len(update.table.seats) > 1 else ""
        name = person(seat.name, seat.online, 21 - len(you), "bold" if you else "")
        stopped = "stopped" if race.racing and number not in race.racing else ""
        end = "left" if seat.left else stopped if ms is None else f"✓ {duration(ms / 1000)}"
        count = Text(f"{mastered:2}/{race.total}", "bold")
        grid.add_row(name + Text(you, FADED), bar, count, Text(end, FADED if ms is None else GREEN))
    return grid


def _verdict(last: Last | None) -> Text:
    """A word that was right is not repeated, since it may be the next answer."""
    if last and not last.right:
        if any(it and it.wordless for it in (last.prompt_media, last.answer_media)):
            return Text("✕ Wrong", RED)  # What stands in for a picture would say nothing.
        return Text.assemble(("✕ ", RED), safe_text(f"{last.prompt}: {last.answer}"))
    if last and last.misspelt:
        return Text.assemble(("✓ Right. It is written ", GREEN), safe_text(last.answer, "bold"))
    return Text("✓ Right" if last else "", GREEN)


def _correction(last: Last, pictures: Pictures, width: int, height: int) -> RenderableType:
    given = safe_text(last.given, f"strike {RED}") if last.given else Text("no answer", FADED)
    if any(map(pictures.of, (last.prompt_media, last.given_media, last.answer_media))):
        grid, each = Grid.grid(padding=(0, 2)), (width - 4) // 3
        faces = [
            (safe_text(last.prompt, f"bold {GOLD}"), last.prompt_media),
            (safe_text(last.answer, f"bold {GREEN}"), last.answer_media),
            (given, last.given_media),
        ]
        for _ in faces:
            grid.add_column(width=each, overflow="fold", vertical="middle")
        grid.add_row("", Text("\n✓ Right", GREEN), Text("\n✕ Yours", RED))
        grid.add_row(*(pictures.face(*it, each, min(each // 2, height - 2)) for it in faces))
        return grid
    return Text.assemble(
        *("\n\n", safe_text(last.prompt, f"bold {GOLD}")),
        *("\n\n", ("✕ ", RED), given),
        *("\n", ("✓ ", GREEN), safe_text(last.answer, f"bold {GREEN}")),
    )


def _words(words: list[Listed], has_played: bool, pictures: Pictures) -> RenderableType:
    def mark(word: Listed) -> Text:
        if word.wrong:
            return Text(f"✕ missed {len(word.wrong)}× ", RED)
        if word.mastered:
            return Text("✓ ", GREEN)
        return Text(("· begun " if word.answers else "· not asked ") * has_played, FADED)

    return pictures.word_list(words, map(mark, words))
