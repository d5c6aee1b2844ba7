"""After the game: its lead and largest mistakes, and each turn beside the best moves it had."""

from typing import Any

import msgspec
from rich.text import Text

from gamenight.display import counted
from gamenight.games.scrabble.model import RACK_SIZE, Record, ScrabbleView, Square
from gamenight.games.scrabble.review import (
    GameReview,
    Mistake,
    RankedPlay,
    TurnReview,
    position_before,
)
from gamenight.games.scrabble.screen import panel
from gamenight.games.scrabble.screen.board_art import Scene
from gamenight.games.scrabble.screen.draft import RackTile
from gamenight.games.scrabble.screen.lead_plot import lead_plot
from gamenight.tui.game_view import (
    FADED,
    GOLD,
    GREEN,
    RED,
    RIM,
    Update,
    button,
    chip,
    clickable,
    hints,
    safe_text,
    spread,
)

OVERVIEW = -1

_LISTED = 8
_MOST_PLOT_ROWS = 10
_ONE_LINE = " Only one-line moves tried"


class Review:
    """Whose turns of a finished game are reviewed, which is showing, and which of its moves."""

    def __init__(self, view: ScrabbleView, record: Record, whose: int | None) -> None:
        """With None, they are everyone's."""
        self._view, self._record, self._whose = view, record, whose
        self.number: int | None = None
        """Of the turn that is showing, or `OVERVIEW`. None is the final board with its scores."""
        self.choice: int | None = None
        """None is the move that was played."""
        self.trouble = ""
        self._game: GameReview | None = None
        self._turns: dict[int | None, TurnReview] = {}

    @property
    def _numbers(self) -> list[int]:
        return [n for n, turn in enumerate(self._record.turns) if self._whose in (None, turn.seat)]

    @property
    def _plays(self) -> list[RankedPlay]:
        return self._turns[self.number].plays if self.number in self._turns else []

    @property
    def _chosen(self) -> int:
        played = (n for n, play in enumerate(self._plays) if play.played)
        return next(played, 0) if self.choice is None else self.choice

    @property
    def _mistakes(self) -> list[Mistake]:
        if not self._game:
            return []
        return (self._game if self._whose is None else self._game.seats[self._whose]).mistakes

    # Asking the hall

    @property
    def question(self) -> dict[str, Any] | None:
        """What the hall has yet to say about what is showing."""
        if self.number == OVERVIEW:
            return None if self._game else {"type": "review"}
        if self.number is None or self.number in self._turns:
            return None
        return {"type": "ranked_plays", "turn": self.number, "limit": _LISTED}

    def learn(self, question: dict[str, Any], answer: object) -> None:
        if "turn" in question:
            self._turns[question["turn"]] = msgspec.convert(answer, TurnReview)
        else:
            self._game = msgspec.convert(answer, GameReview)

    # Keys and clicks

    def go_to(self, number: int | None) -> None:
        if self._record.turns and number != self.number:
            self.number, self.choice, self.trouble = number, None, ""

    def obey(self, command: str) -> None:
        by = -1 if command in ("earlier", "above") else 1
        if command in ("earlier", "later"):
            ring = [None, OVERVIEW, *self._numbers]
            self.go_to(ring[(ring.index(self.number) + by) % len(ring)])
        elif command in ("above", "below") and self._plays:
            self.choice = (self._chosen + by) % len(self._plays)
        elif command == "overview":
            self.go_to(OVERVIEW)
        elif command == "whose":
            seats = [None, *range(len(self._view.scores))]
            self._whose = seats[(seats.index(self._whose) + 1) % len(seats)]
            self.go_to(OVERVIEW)
        elif command.isdigit() and int(command) <= len(self._mistakes):
            self.go_to(self._mistakes[int(command) - 1].turn)

    # Drawing

    def scene(self) -> Scene | None:
        if self.number is None or self.number == OVERVIEW:
            return None
        shown = self._plays[self._chosen] if self._plays else self._record.turns[self.number]
        draft: dict[Square, str] = {(tile.row, tile.col): tile.letter for tile in shown.tiles}
        return Scene(position_before(self._view, self._record, self.number), draft=draft)

    def buttons(self) -> Text:
        if self.number is None:
            row = [button("Overview ▸", "overview")] * bool(self._record.turns)
            row += [button("Save GCG", "save")] * (self._view.rules == "classic")
        else:
            other = ("Whose", "whose") if self.number == OVERVIEW else ("Overview", "overview")
            row = [button("◂ Back", "earlier"), button("Next ▸", "later"), button(*other)]
        return Text(" ") + Text(" ").join(row)

    def mode_line(self) -> Text:
        if self.number is None:
            keys = [("→", "the lead, the mistakes, and each turn")]
        elif self.number == OVERVIEW:
            keys = [("← →", "turns"), ("1 2 3", "go to a mistake"), ("w", "whose")]
        else:
            keys = [("← →", "turns"), ("↑ ↓", "see a move"), ("0", "overview")]
        keys += [("g", "save as GCG")] * (self._view.rules == "classic")
        return Text.assemble(chip("REVIEW", GOLD), " ", hints(*keys))

    def lines(self, number: int, update: Update, width: int, height: int) -> list[Text]:
        names = [seat.name for seat in update.table.seats]
        if number == OVERVIEW:
            return self._overview(names, width, height)
        return self._one_turn(number, names, width, height)

    def _waiting(self) -> Text:
        return safe_text(f" {self.trouble or 'Searching…'}", RED if self.trouble else FADED)

    def _overview(self, names: list[str], width: int, height: int) -> list[Text]:
        game, whose, numbers = self._game, self._whose, self._numbers
        name = safe_text("everyone" if whose is None else names[whose], FADED, 14)
        lines = [spread(Text(" Overview", "bold"), name + Text(" "), width), self.buttons(), Text()]
        if not game:
            return [*lines, self._waiting()]
        heading = " Largest mistakes" if self._mistakes else " No turn gave points away"
        rest = [Text(), Text(heading, "bold")]
        for place, mistake in enumerate(self._mistakes, 1):
            turn = f"Turn {numbers.index(mistake.turn) + 1}"
            by = f", {names[self._record.turns[mistake.turn].seat]}" * (whose is None)
            left = Text.assemble((f" {place} ", f"bold {GOLD}"), safe_text(turn + by))
            better = safe_text(f"   better: {_named(mistake.best)}", FADED, width)
            for line in spread(left, Text(f"-{mistake.gave_away} ", "bold"), width), better:
                rest.append(clickable(line, turn=mistake.turn))
        rest += [Text(_ONE_LINE, FADED)] * game.one_line_only
        plotted = game.leader if whose is None else whose
        lines.append(Text.assemble(" ", safe_text(names[plotted], "bold", 14), ("'s lead", "bold")))
        rows = max(2, min(_MOST_PLOT_ROWS, height - len(lines) - len(rest) - 3))
        gave_away = {number: game.gave_away[number] for number in numbers}
        marked = [mistake.turn for mistake in self._mistakes]
        return [
            *lines,
            *lead_plot(game.seats[plotted].leads, gave_away, marked, width, rows),
            *rest,
        ]

    def _one_turn(self, number: int, names: list[str], width: int, height: int) -> list[Text]:
        turn, found, numbers = self._record.turns[number], self._turns.get(number), self._numbers
        title = Text(f" Turn {numbers.index(number) + 1} of {len(numbers)}", "bold")
        rack = [RackTile(tile) for tile in self._view.alphabet.in_order(turn.rack)]
        name = safe_text(names[turn.seat], FADED, 14) + Text(" ")
        lines = [spread(title, name, width), self.buttons(), *panel.rack(self._view, rack)]
        if not found:
            return [*lines, self._waiting()]
        lines += [_verdict(found), *[Text(_ONE_LINE, FADED)] * found.one_line_only]
        lines.append(spread(Text(" ● played", FADED), Text("Score Keeps Total ", FADED), width))
        rows = [self._row(n, play, width) for n, play in enumerate(found.plays)]
        rest = [Text(), *_explained(found.plays[self._chosen], width)]
        room = max(1, height - len(lines))
        return [*lines, *rows[max(0, self._chosen + 1 - room) :], *rest]

    def _row(self, choice: int, play: RankedPlay, width: int) -> Text:
        chosen = choice == self._chosen
        marks = ("▸" if chosen else " ") + ("●" if play.played else " ")
        figures = safe_text(f"{play.score} {play.kept.upper():{RACK_SIZE}}")
        row = spread(
            Text.assemble((marks, GOLD), safe_text(_named(play, briefly=True))),
            Text.assemble(figures, (f"{play.total:4} ", "bold")),
            width,
        )
        row.style = f"on {RIM}" if chosen else ""
        return clickable(row, choice=choice)


def _named(play: RankedPlay, briefly: bool = False) -> str:
    if not play.words:
        return f"swap {play.exchange.upper()}" if play.exchange else "passed"
    swap = f" ⇄{play.exchange.upper()}" * bool(play.exchange)
    return panel.play_text(play.words[:1] if briefly else play.words) + swap


def _verdict(found: TurnReview) -> Text:
    if found.gave_away:
        return Text(f" Gave away {counted(found.gave_away, 'point')}", f"bold {GOLD}")
    if found.reached_target:
        return Text(" ✓ Reached the target", GREEN)
    return Text(" ✓ None better" + " in one line" * found.one_line_only, GREEN)


def _explained(play: RankedPlay, width: int) -> list[Text]:
    """The chosen row in full, with how its total comes about."""
    worth = play.total - play.score
    why = f"keeping {play.kept.upper()}" if play.kept else "going out" if worth else "no tiles kept"
    sums = f" {play.score} {'-' if worth < 0 else '+'} {abs(worth)} for {why}"
    return [safe_text(f" {_named(play)}", "", width), safe_text(sums, FADED, width)]
