"""Rat Screw in a terminal."""

from collections import defaultdict
from functools import partial
from math import ceil
from typing import Any

import msgspec
from msgspec.structs import replace
from rich.table import Table as Grid
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Static

from gamenight.display import counted
from gamenight.games.ratscrew.card_art import card_name, draw_pile
from gamenight.games.ratscrew.model import Haul, RatView
from gamenight.games.ratscrew.presses import (
    REPEAT_SECONDS,
    TOO_QUICK_SECONDS,
    RepeatFilter,
    Stopwatch,
)
from gamenight.games.ratscrew.slaps import SLAP_NAMES
from gamenight.tui.game_view import (
    FADED,
    GOLD,
    GREEN,
    INK,
    RED,
    RIM,
    GameView,
    TableLink,
    Tune,
    Update,
    as_latin,
    flowed,
    person,
    put,
    safe_text,
    seat_colour,
    seats_here,
)

_TUNES: dict[str, Tune] = {"taken": [(72, 0.06), (79, 0.14)], "false-slap": [(46, 0.2)]}
_KEYS = {"space": "slap", "enter": "pass"}
# On a shared device, each one's keys to slap and to pass. They are far apart, and not the table's.
_SHARED_KEYS = (("a", "q"), ("l", "p"), ("c", "d"), ("n", "j"))
_NEWS_SECONDS = 4
_NAME_WIDTH = 12

_Press = tuple[str, int | None]
"""A slap or a pass, and whose it is, if that can be told."""


class RatScrewView(GameView, can_focus=True):
    """Draws the pile and the hands, and sends each slap with its reaction time."""

    DEFAULT_CSS = """
    RatScrewView > Static { padding: 0 1; }
    RatScrewView #hands { height: auto; }
    RatScrewView.few #hands { margin-bottom: 1; }
    RatScrewView #pile { height: 1fr; content-align: center middle; }
    RatScrewView .line { height: 1; text-align: center; text-wrap: nowrap; }
    RatScrewView.few #haul { height: 3; }
    RatScrewView #haul { height: 4; text-align: center; }
    RatScrewView #answers { height: 3; align-horizontal: center; }
    RatScrewView #answers Static { width: 24; text-align: center; text-style: bold; }
    RatScrewView #slap { border: heavy $primary; color: $primary; }
    RatScrewView #pass { border: round $rim; margin-left: 2; }
    RatScrewView #pads { height: 3; }
    """
    keys_help = (
        "Space, click\tSlap\nEnter\tPass, in lockstep\n"
        "Letters\tOn a shared device, each player's are under their name"
    )
    celebrates = True

    latest: Update
    game: RatView

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._stopwatch = Stopwatch()
        self._repeats: defaultdict[_Press, RepeatFilter] = defaultdict(RepeatFilter)
        self._drawn_flip = 0
        self._answered_flips: defaultdict[int, int] = defaultdict(int)
        self._here: list[int] = []
        self._news, self._focused_at = Text(), 0.0
        self._note = ""
        """Why the last press did nothing. It is shown until the next card."""
        self._pile = Static(id="pile")

    def compose(self) -> ComposeResult:
        yield Static(id="hands")
        yield self._pile
        yield Static(id="doing", classes="line")
        yield Static(id="haul")
        yield Static(id="news", classes="line")
        with Horizontal(id="answers"):
            yield Static("SLAP  (Space)", id="slap")
            yield Static("Pass  (Enter)", id="pass")
        yield Static(id="pads")

    def on_mount(self) -> None:
        self.set_interval(0.1, self._count_down)

    def show(self, update: Update, news: list[dict[str, Any]]) -> None:
        self.latest, self.game = update, msgspec.convert(update.view, RatView)
        self._here = seats_here(update)
        for event in news:
            self._take_in(event)
        if self.game.flip != self._drawn_flip:
            self._note = ""
        self.set_class(len(update.table.seats) <= 4, "few")
        self.query_one("#answers").visible = self._playing
        self.query_one("#answers").display = not self._is_shared
        self.query_one("#pads").display = self._is_shared
        self.query_one("#pass").display = self._lockstep
        self._draw()
        if self.game.flip != self._drawn_flip:
            flip = self._drawn_flip = self.game.flip
            # A message's time is on the same clock as a key's.
            self.call_after_refresh(lambda: self._stopwatch.card_shown(flip, Message().time))

    def refused(self, reason: str) -> None:
        self._tell(safe_text(reason, FADED))

    def summary(self, update: Update) -> str:
        results = update.table.results or []
        mine = (
            results[update.seat].details if update.seat is not None and not self._is_shared else {}
        )
        flips = counted(self.game.flip, "flip")
        if "reaction_ms" not in mine:
            return flips
        slaps = counted(int(mine["slaps"]), "good slap")
        return f"{flips} · your median over {slaps}: {mine['reaction_ms']:.0f} ms"

    def describe(self, event: dict[str, Any]) -> str | None:
        match event["type"]:
            case "card":
                return card_name(event["card"])
            case "slap":
                return f"slaps in {event['ms']} ms"
            case "false_slap":
                return f"✕ slaps falsely: {event['reason']}"
            case "pile_won":
                return f"★ takes {counted(event['cards'], 'card')}"
        return None

    # Answering. Reactions go by the event's own time, which a busy screen can't delay.

    def on_key(self, event: events.Key) -> None:
        letter = (event.character or "").lower()
        if press := self._keys().get(event.key if event.key in _KEYS else as_latin(letter)):
            event.stop()
            verdict = self._repeats[press].classify(event.time)
            if verdict == "fresh":
                self._answer(press, event.time)
            elif verdict == "doubtful":
                self.set_timer(REPEAT_SECONDS, partial(self._unless_repeated, press, event.time))

    def _keys(self) -> dict[str, _Press]:
        seat = self._here[0] if len(self._here) == 1 else None
        keys = {key: (kind, seat) for key, kind in _KEYS.items()}
        for seat, (slap, let_go) in zip(self._here * self._is_shared, _SHARED_KEYS, strict=False):
            keys |= {slap: ("slap", seat), let_go: ("pass", seat)}
        return keys

    def on_focus(self, event: events.Focus) -> None:
        self._focused_at = event.time

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.time - self._focused_at < TOO_QUICK_SECONDS:  # This click only left the chat.
            return
        passing = self._lockstep and self.query_one("#pass").region.contains(*event.screen_offset)
        self._answer(self._keys()["enter" if passing else "space"], event.time)

    def _unless_repeated(self, press: _Press, pressed_at: float) -> None:
        if self._repeats[press].last_press == pressed_at:
            self._answer(press, pressed_at)

    def _answer(self, press: _Press, pressed_at: float) -> None:
        (kind, seat), reaction = press, self._stopwatch.reaction_to(pressed_at)
        if not self._playing:
            self._note = "" if self.read_only else "You are only watching"
        elif seat is None:
            self._note = "Each player has a key of their own"
        elif kind == "pass" and not self._lockstep:
            self._note = "There is no need to pass in a live game"
        elif not reaction:
            self._note = "Wait for the first card"
        elif reaction.flip <= self._answered_flips[seat]:
            early = self._answered_flips[seat] < self.game.flip
            self._note = "Too early for this card" if early else "You have answered this card"
        else:
            action = {"type": kind, "flip": reaction.flip}
            if kind == "slap":
                action["reaction_ms"] = reaction.ms
            sent = self.link.send(action, seat) if self._is_shared else self.link.send(action)
            self._note = "" if sent else "Not sent: the hall is away"
            if sent:
                self._answered_flips[seat] = reaction.flip
        put(self, "#doing", self._doing())

    @property
    def _playing(self) -> bool:
        return any(self.can_move(replace(self.latest, seat=seat)) for seat in self._here)

    @property
    def _is_shared(self) -> bool:
        return len(self._here) > 1

    @property
    def _lockstep(self) -> bool:
        return bool(self.latest.table.options["pace"] == "lockstep")

    # Drawing

    def on_resize(self) -> None:
        if hasattr(self, "game"):
            self.call_after_refresh(self._draw)

    def _who(self, seat: int) -> str:
        name = self.latest.table.seats[seat].name
        return "you" if [seat] == self._here else safe_text(name, width=_NAME_WIDTH).plain

    def _take_in(self, event: dict[str, Any]) -> None:
        kind, mine = event["type"], event.get("seat") in self._here
        if kind == "false_slap":
            is_named = self._is_shared or not mine
            who = "False slap" + f" by {self._who(event['seat'])}" * is_named
            self._tell(safe_text(f"✕ {who} (−{event['cards']}): {event['reason']}", f"bold {RED}"))
        elif kind == "too_late" and mine:
            self._tell(Text("Too late: that card had gone. It cost you nothing.", GOLD))
        elif (
            kind == "pile_won" and not mine and any(t["seat"] in self._here for t in event["times"])
        ):
            self._tell(Text("A good slap, but not the quickest. It cost you nothing.", GOLD))
        if mine and kind in ("false_slap", "pile_won"):
            name = "taken" if kind == "pile_won" else "false-slap"
            self.link.sound(name, _TUNES[name])

    def _tell(self, news: Text) -> None:
        def clear() -> None:
            if self._news is news:
                put(self, "#news", "")

        self._news = news
        put(self, "#news", news)
        self.set_timer(_NEWS_SECONDS, clear)

    def _draw(self) -> None:
        game, haul = self.game, self.game.last_haul
        room = self._pile.size if self._pile.size.area else (78, 10)
        if haul and not game.pile:
            taken = f"taken by {self._who(haul.seat)}"
            self._pile.update(draw_pile(haul.top, haul.bottom, taken, True, room))
        else:
            left = "" if game.flips_left is None else f" · {counted(game.flips_left, 'flip')} left"
            self._pile.update(
                draw_pile(game.top, game.bottom, f"{game.pile} in the pile{left}", False, room)
            )
        put(self, "#hands", self._hands())
        put(self, "#pads", self._pads() if self._is_shared else "")
        put(self, "#doing", self._doing())
        put(self, "#haul", self._haul(haul, fresh=not game.pile) if haul else "")

    def _count_down(self) -> None:
        if hasattr(self, "game") and self.game.flip == 0:
            put(self, "#doing", self._doing())

    def _hands(self) -> Grid:
        game, seats = self.game, self.latest.table.seats
        columns = min(len(seats), 4)
        room = max(self.size.width, 40) // columns - 11
        chips = []
        for number, (seat, cards) in enumerate(zip(seats, game.hands, strict=True)):
            is_next = number == game.turn and game.phase != "over"
            name = person(seat.name, seat.online, room, "bold" if number in self._here else "")
            count = (" left", FADED) if seat.left else (f" {cards} ", "bold")
            waited_for = "…" if number in self.latest.waiting_on else ""
            chip = Text.assemble(("▸" if is_next else " ", GOLD), name, count, (waited_for, GOLD))
            chip.stylize_before(f"on {RIM}" if is_next else "")
            chips.append(chip)
        grid = Grid.grid(expand=True)
        for _ in range(columns):
            grid.add_column(ratio=1, justify="center" if len(seats) <= 4 else "left", no_wrap=True)
        for first in range(0, len(chips), columns):
            grid.add_row(*chips[first : first + columns])
        return grid

    def _pads(self) -> Text:
        """Each one's name and keys, on their colour."""
        width, lines = (
            (max(self.size.width, 80) - 2) // len(self._here) - 1,
            [Text(), Text(), Text()],
        )
        for seat, (slap, let_go) in zip(self._here, _SHARED_KEYS, strict=False):
            rows = (
                self._who(seat),
                f"SLAP  ({slap.upper()})",
                f"Pass  ({let_go.upper()})" * self._lockstep,
            )
            for line, words in zip(lines, rows, strict=True):
                cell = Text(words, f"bold {INK} on {seat_colour(seat)}")
                cell.align("center", width)
                line.append_text(cell).append(" ")
        return Text("\n").join(lines)

    def _doing(self) -> Text:
        game = self.game
        if self.latest.table.results:
            return Text("Game over", FADED)
        parts = [self._note] if self._note else []
        if game.flip == 0:
            seconds = max(1, ceil((game.next_card_at - self.link.table_time()) / 1000))
            return Text(" · ".join([*parts, f"Get ready…  {seconds}"]), f"bold {GOLD}")
        if game.turn is not None and not self._note:
            parts.append(f"Next card: {self._who(game.turn)}")
        if game.challenger is not None and game.chances and not self._note:
            parts.append(f"{counted(game.chances, 'chance')} for a face card")
        if waited_for := [self._who(seat) for seat in self.latest.waiting_on]:
            named = Text(" · ".join([*parts, "waiting for " + ", ".join(waited_for)]))
            if named.cell_len <= max(self.size.width, 80) - 2:
                return named
            parts.append("waiting for those marked …")
        return Text(" · ".join(parts))

    def _haul(self, haul: Haul, fresh: bool) -> Text:
        """The last pile won. It stays until the next, so that there is time to read it."""
        if haul.by == "slap":
            how = f"by a slap ({SLAP_NAMES[haul.rule or ''].text})"
        else:
            how = "for the last card turned" if haul.rule else "on a face card"
        cards = " ".join(map(card_name, haul.top))
        who = f"★ {self._who(haul.seat)} took {counted(haul.cards, 'card')} {how}: {cards}"
        times = (Text(f"{self._who(time.seat)} {time.ms} ms") for time in haul.times)
        colour = GREEN if haul.seat in self._here else GOLD
        lines = [
            Text(who, f"bold {colour}" if fresh else ""),
            flowed(times, max(self.size.width, 80) - 2, "   "),
        ]
        return Text("\n", "" if fresh else FADED).join(lines)
