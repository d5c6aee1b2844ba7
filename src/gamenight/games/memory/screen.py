"""The memory game in a terminal: the seats, the board, and a line that says what is going on."""

from dataclasses import replace
from typing import Any, ClassVar

import msgspec
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from gamenight.games.memory.board import Board
from gamenight.games.memory.card_art import Look, has_room_for_a_picture
from gamenight.games.memory.layout import Shape
from gamenight.games.memory.model import Card, MemoryView
from gamenight.tui.game_view import (
    FADED,
    GOLD,
    GREEN,
    INK,
    RED,
    GameView,
    TableLink,
    Update,
    put,
    safe_text,
    scoreboard,
)

# With no pause at all, the second card of a miss would never be drawn.
_GLIMPSE_SECONDS = 0.4
_REFUSAL_SECONDS = 2.5


class MemoryGameView(GameView):
    """Draws a memory game and sends its flips. A subclass says how a face looks."""

    DEFAULT_CSS = """
    MemoryGameView #seats-line, MemoryGameView #status-line { height: 1; padding: 0 1; }
    MemoryGameView #help-line { display: none; height: 1; padding: 0 1; }
    MemoryGameView #status { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    MemoryGameView #progress { width: auto; padding-left: 2; }
    """
    keys_help = "Arrows, hjkl\tChoose a card\nEnter, Space\tTurn it\nClick\tTurn that card"

    shape: ClassVar[Shape]

    latest: Update
    game: MemoryView

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self.board = Board(self.shape)
        self.lingering: dict[int, Card] = {}
        """Cards that this screen still shows as they just were."""
        self._flipped: dict[int, Card] = {}
        self._refusal = ""
        self._just_matched: list[int] = []

    def face_look(self, card: Card) -> Look:
        """A card that is up or matched."""
        raise NotImplementedError

    def tick(self, seat: int | None) -> str:
        """The mark of a match, with who made it if several play."""
        seats = self.latest.table.seats
        return "✓" if seat is None or len(seats) == 1 else f"✓ {seats[seat].name}"

    def is_anothers(self, seat: int | None) -> bool:
        return len(self.latest.table.seats) > 1 and seat != self.latest.seat

    def progress(self) -> Text:
        return Text.assemble(("Attempts ", FADED), (str(self.game.attempts), "bold"))

    def on_news(self, event: dict[str, Any]) -> None:
        self._just_matched = event["positions"] if event["type"] == "match" else []
        if event["type"] == "flip":
            self._flipped[event["position"]] = msgspec.convert(event | {"state": "up"}, Card)
            self.lingering = {at: c for at, c in self.lingering.items() if c.state == "matched"}
        elif event["type"] == "miss" and self.latest.table.options["reveal_ms"] == 0:
            missed = {at: self._flipped.get(at, Card("up", "")) for at in event["positions"]}
            self.linger(missed, _GLIMPSE_SECONDS)

    def linger(self, cards: dict[int, Card], seconds: float) -> None:
        def end() -> None:
            self.lingering = {at: c for at, c in self.lingering.items() if c is not cards.get(at)}
            self._draw()

        if seconds:
            self.lingering |= cards
            self.set_timer(seconds, end)

    def on_mount(self) -> None:
        self.load_pictures(self._draw)

    def compose(self) -> ComposeResult:
        yield Static(id="seats-line")
        yield Static(id="help-line")
        yield self.board
        with Horizontal(id="status-line"):
            yield Static(id="status")
            yield Static(id="progress")

    def show(self, update: Update, news: list[dict[str, Any]]) -> None:
        self.latest, self.game = update, msgspec.convert(update.view, MemoryView)
        if news:
            self._refusal = ""
        for event in news:
            self.on_news(event)
        playable = self.can_move(update)
        if playable != self.board.playable:
            self.board.playable = playable
            self.refresh_bindings()
        self._draw()

    @property
    def over(self) -> bool:
        return self.latest.table.status == "finished"

    def refused(self, reason: str) -> None:
        def forget() -> None:
            if self._refusal is reason:
                self._refusal = ""
                self._draw()

        self._refusal = reason
        self.set_timer(_REFUSAL_SECONDS, forget)
        self._draw()

    def describe(self, event: dict[str, Any]) -> str | None:
        if event["type"] == "flip":
            return f"card {event['position'] + 1:2}   {event['face']}"
        return "✓ a match" if event["type"] == "match" else None

    def on_board_picked(self, picked: Board.Picked) -> None:
        self.link.send({"type": "flip", "position": picked.position})

    def on_board_pointed(self) -> None:
        self._just_matched = []
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def draw_progress(self) -> None:
        put(self, "#progress", self.progress())

    def _draw(self) -> None:
        if not hasattr(self, "game"):
            return
        game = self.game
        cards = [self.lingering.get(at, card) for at, card in enumerate(game.cards)]
        up = [card for card in cards if card.state == "up"]
        looks = [self._look(at, card, len(up) == 2) for at, card in enumerate(cards)]
        self.board.show(looks, self._shape_now(), game.columns)
        turn = None if self.over or len(game.scores) == 1 else game.turn
        seats = scoreboard(self.latest, game.scores, turn, self.size.width - 2)
        put(self, "#seats-line", seats)
        self._draw_help()
        # A replay may have gone back to before the match.
        pointed = [at for at in self._just_matched if cards[at].face] or [self.board.cursor]
        put(self, "#status", self._status(up, [cards[at] for at in pointed]))
        self.draw_progress()

    def _shape_now(self) -> Shape:
        """A picture gains from every cell that it is given."""
        if not self.link.pictures:
            return self.shape
        return replace(self.shape, most_width=38, most_height=14)

    def _draw_help(self) -> None:
        if self.game.helped is None:
            return
        name = self.latest.table.seats[self.game.helped].name
        for line in self.query("#help-line").results(Static):
            line.display = True
            if self.game.second_try and not self.over:
                line.update(safe_text(f" Second try for {name}! ", f"bold {INK} on {GOLD}"))
            else:
                line.update(safe_text(f" {name} has a helping hand: a second try.", FADED))

    def _look(self, position: int, card: Card, missed: bool) -> Look:
        if card.state != "down":
            look = self.face_look(card)
            if look.text == card.face:
                picture = self.link.pictures.get(card.picture)
                look = replace(look, picture=picture, wordless=card.wordless)
            if card.state == "up" and missed:
                return replace(look, paper="#ffd9d2", frame="#c2443a", mark="✕")
            return look
        back = self.game.card_back or "◇"
        if position == self.board.cursor and self.latest.seat in self.latest.waiting_on:
            look = Look(back, "#8a6410", GOLD, INK, pattern=True)
        else:
            look = Look(back, "#6f93e0", "#24438f", "#a9c1f5", pattern=True)
        return replace(look, picture=self.link.pictures.get(self.game.back_picture), wordless=True)

    def _needs_text(self, card: Card) -> bool:
        has_room = has_room_for_a_picture(self.board.grid.cell_width, self.board.grid.cell_height)
        return not (card.wordless and has_room and self.link.pictures.get(card.picture))

    def _status(self, up: list[Card], pointed: list[Card]) -> Text:
        worded = filter(self._needs_text, up or pointed)
        faces = list(filter(None, (card.face if up else self.caption(card) for card in worded)))
        sign = "≠" if up else "="
        shown_elsewhere = self.show_in_full(faces, sign)
        if self._refusal:
            return safe_text(f"✕ {self._refusal}", f"bold {RED}")
        again = safe_text("" if shown_elsewhere else f"  {sign}  ".join(faces), "bold")
        turn = self._whose_turn()
        turn.truncate(max(11, self.size.width - again.cell_len - 24), overflow="ellipsis")
        is_taken = not up and pointed[0].state == "matched" and len(self.game.scores) > 1
        taker = safe_text(f"  {self.tick(pointed[0].seat)}" * is_taken, FADED)
        return Text.assemble(turn, "   ", again, taker)

    def show_in_full(self, faces: list[str], sign: str) -> bool:
        """For faces too long for their cards. False leaves them to the status line."""
        return False

    def caption(self, card: Card) -> str:
        """For the card under the cursor, or one that has just been matched."""
        return ""

    def _whose_turn(self) -> Text:
        update, turn = self.latest, self.game.turn
        if self.over:
            return Text("Game over", style=FADED)
        if len(update.table.seats) > 1 and not update.waiting_on:
            return Text("No match", style=RED)
        if turn == update.seat and self.board.playable:
            return Text(" Your turn ", style=f"bold {INK} on {GREEN}")
        seat = update.table.seats[turn]
        watching = "Watching · " if update.seat is None else ""
        return safe_text(
            f"{watching}{seat.name}'s turn" + ("" if seat.online else " (offline)"), FADED
        )
