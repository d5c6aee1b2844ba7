"""The interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from gamenight.engine.bots import Bot, Level, SeatLevel
from gamenight.engine.errors import Refusal
from gamenight.engine.options import Option, Options, missing_option
from gamenight.engine.phrases import Phrase
from gamenight.engine.results import Column, Outcome, Result, SeatProgress, Standing, Tally


class State(Struct, kw_only=True):
    """What the engine keeps up in every game's state.

    A field that is added to a state later needs a default, for saved games.
    """

    logs: ClassVar[tuple[str, ...]] = ()
    """Lists that only grow at their end. Naming them keeps a late move as cheap as an early one."""

    seats: int
    left: list[int] = []
    """The seats that have resigned, in order."""
    only_bots_remain: bool = False
    turn_began: int = 0
    ended_early: bool = False
    """Its round is over, so it is scored as it stands."""

    @property
    def remaining(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.left]

    @property
    def abandoned(self) -> bool:
        """So many have left that the game is over."""
        return self.only_bots_remain or (bool(self.left) and self.seats - len(self.left) <= 1)

    def next_seat(self, after: int) -> int:
        remaining = self.remaining
        return next((seat for seat in remaining if seat > after), remaining[0])


class Event(Struct, frozen=True, tag_field="type"):
    """Something that everyone, spectators too, may know has happened."""


class TimedOut(Event, frozen=True, tag="timeout"):
    """A seat let its time run out. A game that keeps its own time tells the hall with this."""

    seat: int


@dataclass(frozen=True)
class Context:
    """What a game may read while it is being set up."""

    data_folder: Path
    player: int | None = None
    """Whose table it is, for what only they may choose."""
    now: float = 0
    """Seconds since the epoch."""
    studied: Sequence[Any] = ()
    """What that player has studied, if the game `needs_schedule`. The engine never reads it."""


StateT = TypeVar("StateT", bound=State)
ActionT = TypeVar("ActionT")


class Move(Struct, Generic[ActionT], frozen=True):
    """An action, with who made it and when."""

    seat: int
    action: ActionT
    at: int
    """The table's time, in milliseconds since the start."""


class Game(ABC, Generic[StateT, ActionT]):
    """A game's rules. An instance holds no table's state, and serves every table of its game.

    `options`, `prepare` and `load` run off the serving loop and may read files. Every other method
    is quick, and touches no clock, file, socket or global random generator. `prepare`, `ask` and a
    bot leave long computations to a `Job`, which they return in place of their answer.
    """

    title: ClassVar[str]
    tagline: ClassVar[str] = ""
    rules: ClassVar[str] = ""
    """The rules in a player's words, as plain paragraphs."""
    menu_order: ClassVar[int] = 100
    min_seats: ClassVar[int] = 1
    max_seats: ClassVar[int]
    has_turns: ClassVar[bool] = True
    """Players wait for each other, so a clock and a bell for each turn make sense."""

    seats_per_device: ClassVar[int] = 1
    """How many may share one screen. With turns, the clients pass it from each to the next."""

    contest_turn_seconds: ClassVar[int] = 60
    """The turn clock in a contest, unless its round says otherwise."""
    view_gives_deal_away: ClassVar[bool] = True
    """A spectator's view would help someone at another table with the same `prepared`."""

    everyone_sees_the_same: ClassVar[bool] = False
    """Every seat is given the spectator's view, which is then made only once for each step."""

    state_type: type[StateT]
    action_type: ClassVar[Any]
    """A msgspec struct tagged in its `type` field, or a union of them."""
    action_help: ClassVar[str]
    """Completes "A move in this game is ...", for the refusal of a malformed one."""

    score_columns: ClassVar[Sequence[Column]] = (Column("score", "Score"),)
    ranking_columns: ClassVar[Sequence[Column]] = ()
    hall_averages: ClassVar[Sequence[str]] = ()
    """Figures of `Result.details` whose mean the hall gives for this game, such as `attempts`."""

    default_board_first: ClassVar[bool] = False
    """Its boards differ in ease, so lists of them all begin with what was done on the default."""

    default_for: ClassVar[Sequence[str]] = ()
    """The host's commands, of `new` and `seat`, that mean this game when they name none."""
    data_folders: ClassVar[Sequence[str]] = ()
    """The folders that it reads in the hall's data folder, which a backup must include."""

    # Setting up

    def options(self, context: Context) -> Sequence[Option]:
        return ()

    def settle(self, options: Options) -> Options:
        """Works out the defaults that depend on other options, and refuses a bad combination."""
        return options

    def seat_limits(self, options: Options) -> tuple[int, int]:
        """So that forms can follow, the choices that narrow them say so in `Choice.seats`."""
        return self.min_seats, self.max_seats

    def options_for_start(self, word: str | None, language: str | None) -> Options:
        """The options that the host's `start TABLE WORD LANG` replaces."""
        if word:
            raise missing_option(self.title, "opening_word")
        return {"language": language} if language else {}

    def needs_schedule(self, given: Options) -> bool:
        """For the options as they were given, which have not been checked yet."""
        return False

    def prepare(self, options: Options, context: Context, rng: Random) -> Any:
        """Fetches what the deal needs from outside, as JSON data, when the table is made."""
        return None

    def load(self, prepared: Any, context: Context) -> None:
        """Keeps in memory what is too large to store with each table, such as a word list.

        It is called before a table is played or asked anything, and is quick when repeated.
        """

    @abstractmethod
    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> StateT: ...

    # Playing

    @abstractmethod
    def apply(self, state: StateT, move: Move[ActionT], rng: Random) -> Sequence[Event]:
        """Makes the move, or raises `Refusal` having changed nothing."""

    def recalls_of_move(self, state: StateT, seat: int) -> Sequence[Any]:
        """As `Outcome.recalls`, of the move just made. They are kept however the game ends."""
        return ()

    def is_done(self, state: StateT, seat: int) -> bool:
        """Its move has ended its part, though others play on. It can then no longer be resigned."""
        return False

    def why_over(self, state: StateT) -> str:
        """The refusal of a move that comes after the end."""
        return "The game is over."

    def deadline(self, state: StateT) -> int | None:
        """The table's time at which `on_timer` is next due."""
        return None

    def on_timer(self, state: StateT, at: int, rng: Random) -> Sequence[Event]:
        """The move from no seat. It must clear the deadline or put it later."""
        return ()

    def on_leave(self, state: StateT, seat: int, at: int, rng: Random) -> Sequence[Event]:
        """Clears up after a resignation. The seat is already in `state.left`."""
        return ()

    def on_timeout(self, state: StateT, seat: int, at: int, rng: Random) -> Sequence[Event]:
        """Ends the turn of a seat whose clock has run out."""
        return ()

    def end_early(self, state: StateT, at: int) -> None:
        """Makes `results` score the game as it stands. `state.ended_early` is already set.

        If `results` is still None afterwards, the seats are placed by their `seat_progress`.
        """

    def in_mid_turn(self, state: StateT) -> bool:
        """The last move was only part of a turn, so its clock runs on."""
        return False

    def bot(
        self, seat: int, level: Level, options: Options, prepared: Any, rng: Random
    ) -> Bot | None:
        """None if the game has no bots. Of `prepared`, give a bot only what anyone could know."""
        return None

    def expert_bot(self, seat: int, options: Options, prepared: Any, rng: Random) -> Bot | None:
        """A bot above `hard`. Clients offer that level only in a game that defines this."""
        return self.bot(seat, "hard", options, prepared, rng)

    @abstractmethod
    def results(self, state: StateT) -> Outcome | None:
        """How it ended, or None while it goes on. An `abandoned` game has ended."""

    # Showing

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> Struct:
        """What a seat may see; None is a spectator. The only way out for state."""

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        """What happened, with no full stop, such as "Ana wins by 5 pairs to 3".

        The hall adds who resigned or was stood in for. With None, it only says who won.
        """
        return None

    def seat_progress(self, state: StateT, seat: int) -> SeatProgress | None:
        """For a wall's bars, and for placing seats that race at different tables."""
        return None

    def waiting_on(self, state: StateT) -> Sequence[int]:
        """The seats that are expected to move now."""
        return state.remaining

    def public_action(self, action: dict[str, Any]) -> dict[str, Any]:
        """What other seats' `history` shows of a move while the game goes on."""
        return action

    def has_pregame(self, options: Options) -> bool:
        """Its waiting room has something to look at, so clients make nobody ready unasked."""
        return False

    def pregame_view(self, prepared: Any) -> dict[str, Any]:
        """The view from which `ask` answers anyone before the start, if it `has_pregame`."""
        return {}

    def postgame_view(self, state: StateT) -> dict[str, Any]:
        """Keys that `ask` finds in the view once the game is over, though no poll shows them."""
        return self.afterword(state)

    def afterword(self, state: StateT) -> dict[str, Any]:
        """The earlier name of `postgame_view`, which a game may still define in its place."""
        return {}

    def erase_private(self, state: StateT) -> None:
        """Blanks all that came from a `Choice.private` in a finished game, whose owner has gone.

        A game with `recalls_of_move` also blanks its answers, and is asked too once its
        people have all been deleted.
        """

    def ask(self, view: dict[str, Any], query: dict[str, Any]) -> Any:
        """Answers a question from the asker's view alone."""
        message = f"{self.title} has no questions to ask."
        raise Refusal("invalid", message, "no_questions", game=self.title)

    def was_attempted(self, state: StateT, moves: int, at: int) -> bool:
        """Whether its only person, after so many moves, is too far in to drop it without a loss."""
        return moves > 0

    def standing(self, tally: Tally, rating: float) -> Standing:
        """A player's line in the rankings: by rating, then by the share of games won."""
        games = tally.solo_games + tally.shared_games
        wins = tally.solo_wins + tally.shared_wins
        return Standing((-rating, -wins / games), games, wins)


AnyGame = Game[Any, Any]


def keeps_answers(game: AnyGame) -> bool:
    return type(game).recalls_of_move is not Game.recalls_of_move


def has_bots(game: AnyGame) -> bool:
    return type(game).bot is not Game.bot


def has_expert(game: AnyGame) -> bool:
    return type(game).expert_bot is not Game.expert_bot


def make_bot(
    game: AnyGame, seat: int, level: SeatLevel, options: Options, prepared: Any
) -> Bot | None:
    if level == "expert":
        return game.expert_bot(seat, options, prepared, Random())
    return game.bot(seat, level, options, prepared, Random())
