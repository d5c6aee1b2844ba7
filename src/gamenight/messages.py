"""The shapes that travel between a hall and its clients."""

from typing import Any, Literal

from msgspec import Struct, field

from gamenight.engine import Code, Column, Level, Option, Options, Phrase, Result
from gamenight.engine.bots import SeatLevel

PROTOCOL = 1
"""Raised only when a client and a hall of different releases could no longer work together."""
LONGEST_REMARK = 200

Status = Literal["waiting", "playing", "finished"]
Format = Literal["swiss", "round_robin", "knockout"]
Period = Literal["all", "week"]
Verdict = Literal["won", "drew", "placed", "lost", "resigned", "stood_in"]
SignOut = Literal["here", "elsewhere", "everywhere"]
Order = Literal["standard", "rating", "wins"]
ORDERS: dict[str, Order] = {"ranking": "standard", "by_rating": "rating", "by_wins": "wins"}
"""By their keys in a `standing`."""


class Refusal(Struct):
    """A refusal as HTTP sends it."""

    code: Code
    message: str
    reason: str
    params: dict[str, Any]


class GameInfo(Struct):
    """A game, with its rules, its options and the columns of its leaderboards."""

    id: str
    title: str
    tagline: str
    rules: str
    min_seats: int
    max_seats: int
    has_turns: bool
    has_bots: bool
    options: dict[str, Option]
    score_columns: list[Column]
    ranking_columns: list[Column]
    averages: list[str] = []
    """The figures whose mean the hall gives: `attempts` is `average_attempts`."""
    seats_per_device: int = 1
    """With more than one, a player may bring guests."""
    everyone_sees_the_same: bool = False
    """If not, a shared device hides each one's view from the next."""
    has_expert: bool = False
    """If not, a bot of the level `expert` plays as `hard`."""


class Info(Struct):
    """A hall, and the games that it has."""

    name: str
    version: str
    protocol: int
    id: str
    """The same for as long as the hall keeps its data folder, whatever its address."""
    games: list[GameInfo]
    withheld_games: list[GameInfo] = []
    """Installed, but not on offer for new tables."""
    needs_password: bool = False
    sign_in_with: str | None = None
    """The name of the hall's OpenID Connect provider."""
    url: str | None = None
    """Of the browser client, for people to be told of."""
    has_pupils: bool = False
    """So the first screen should offer `join_as_pupil`."""
    only_class: str | None = None
    """Nobody else may come in just now."""

    @property
    def every_game(self) -> list[GameInfo]:
        return self.games + self.withheld_games


class Session(Struct):
    """A sign-in. The token is good on any connection, and after a restart."""

    token: str
    name: str


class Account(Struct):
    """A player's own account."""

    name: str
    has_password: bool
    email: str | None = None
    reminders: bool = False
    linked: bool = False
    """To an account at the hall's provider."""
    sign_ins: int = 1
    has_card: bool = False
    """They are a pupil, whose code signs them in."""


class DeviceCode(Struct):
    """What a person takes to the provider."""

    ticket: str
    url: str
    url_with_code: str | None
    code: str
    seconds: int


class Seat(Struct):
    """A person or a bot at a table."""

    name: str
    ready: bool
    online: bool
    bot: bool
    left: bool
    absent: bool
    """The others may go on without this player, or give the seat to a bot."""
    level: Level | None
    standing_in_for: str | None
    """The person whose seat this bot is keeping."""
    done: bool = False
    """Their part in the game is over, so `leave` changes nothing and they are never `absent`."""
    holder: int | None = None
    """For a guest, the seat of the player whose device they are on."""
    expert: bool = False
    """It is the game's expert bot, whose `level` is `hard` for clients that know no higher."""

    @property
    def bot_level(self) -> SeatLevel | None:
        return "expert" if self.level and self.expert else self.level


class Table(Struct):
    """A table as anyone may see it. Its `id` is the code that people read out."""

    id: str
    game: str
    options: Options
    status: Status
    seats: list[Seat]
    results: list[Result] | None
    min_seats: int
    max_seats: int
    private: bool
    spectators: int
    created: str
    turn_seconds: int | None
    rematch: str | None
    counts: bool = True
    hosted: bool = False
    """The host opened it, and starts it."""
    stopped: bool = False
    """Its game's own code has failed. Anyone at it may cancel it."""
    kept_for: list[str] = []
    """Those whom a rematch or a private deck waits for. Until they come, nobody else can sit."""
    summary: Phrase | None = None
    """What happened in a finished game, in one sentence."""
    not_counted: Phrase | None = None
    """Why a finished game is off the leaderboards, or off some of them."""
    verdicts: list[Verdict] = []
    """What a finished game came to for each seat's person."""
    rematch_waiting: list[str] = []
    """Those who are waiting at its rematch now, if the viewer may know."""
    is_rematch: bool = False
    declined: list[str] = []
    """Those who have said no to this rematch."""
    seat: int | None = None
    """The caller's, in `my_games`."""
    ranked_try: bool = False
    """It is a first try at a daily deal, which cancelling would spend."""
    pregame: bool = False
    """Its waiting room has something to look at, such as the words."""
    contest: str | None = None
    """The contest whose round it is part of."""
    round_ends_at: int | None = None
    """That round's time limit, in the table's time."""


class Remark(Struct):
    """A message in a chat."""

    name: str
    text: str
    date: str


class Update(Struct):
    """A table, one caller's view of its game, and what has happened there."""

    seq: int
    table: Table
    view: dict[str, Any] | None
    events: list[dict[str, Any]]
    seat: int | None
    """The caller's seat, or the guest's that they have named."""
    waiting_on: list[int]
    turn_ends_at: int | None
    """In the table's time."""
    chat: list[Remark] | None = None
    """The whole chat, to replace what was heard, if some of that has been altered."""


class Person(Struct, gc=False):
    """A player whom the lobby names."""

    name: str
    online: bool


class Announcement(Struct, frozen=True):
    """The host's message to everyone."""

    text: str
    date: str


class OwnSeat(Struct):
    """A seat that the caller has at an unfinished table, or that is kept for them."""

    table: str
    seat: int | None
    """None while it is only kept, as in a rematch that they have not answered."""
    your_turn: bool
    """Others are waiting for their move, or for them to be ready."""
    away: bool
    """The others may go on without them."""


class You(Struct):
    """Who the caller is now, and what is theirs."""

    name: str
    seats: list[OwnSeat]
    """The lobby's tables include these."""
    names_seq: int = 0
    """It changes when a name or a class may have, so that a client can read its lists again."""
    contests: list[str] = []
    """The unfinished ones that they are in."""
    class_name: str | None = None


class Assignment(Struct):
    """A deck that a pupil's class is to learn, and how far that pupil is."""

    class_name: str = field(name="class")
    deck: str
    due: str | None
    """A day, such as 2027-01-31."""
    cards: int
    known: int
    """They are expected to last a week, as in `progress`."""
    practised: int = 0
    """They were right when they were last met. The known are among them."""
    hidden_by_own: bool = False
    """A private deck of the pupil's has the same name, and would be dealt in its place."""


class LastPlayed(Struct):
    """A player's latest finished game, and a list that it is on."""

    game: str
    options: Options
    """Those that name its leaderboard."""
    list: Literal["best", "standard", "rating", "wins"]
    """`best` is the high scores, and the others are orders of the rankings."""


class Round(Struct, frozen=True):
    """What is played in one round of a contest."""

    game: str
    options: Options = {}
    table_size: int | None = None
    """1 is a race, in which everyone plays alone and all are placed as one table."""
    minutes: float | None = None
    turn_seconds: int | None = None
    """0 is no clock."""


class ListedContest(Struct):
    """A contest in a list."""

    id: str
    title: str
    format: Format
    status: Status
    """`playing` is from the first round's start to the last one's end."""
    round: int
    """The number of rounds started."""
    rounds: int
    """How many there will be, if nobody comes or goes and no knockout game is drawn."""
    in_play: bool
    """A round is being played just now."""
    players: int
    organiser: str
    created: str


class Place(Struct):
    """One player's line in a contest's standings."""

    rank: int
    name: str
    points: float
    opponents_points: float = 0
    gained: float | None = None
    """In the latest round, once that is known."""
    rank_before: int | None = None
    """Before the latest round."""
    left: bool = False
    out: bool = False
    """They have lost in a knockout."""


class Entrant(Struct):
    """One player in one round."""

    name: str
    table: str | None
    """None is a bye."""
    place: int | None
    """Among those whom they are placed with, once all of those have finished."""


class Contest(ListedContest):
    """Rounds of games, with points that add up."""

    seq: int
    tables: list[Table]
    """Of the latest round."""
    standings: list[Place]
    results: list[list[list[Entrant]]] = []
    """For each round, each group of players who are placed together."""
    latest: Round | None = None
    next: Round | None = None
    plan: list[Round] = []
    """The rounds still to come, or in a round robin or knockout those that are gone through."""
    next_has_pregame: bool = False
    ms_left: int | None = None
    """Of the round's time limit."""
    everyone: bool = False
    """Whoever is in the hall takes part without asking."""
    top: int | None = None
    """Screens show only so many places, and the player's own."""
    shown_table: str | None = None
    """The wall shows it large."""
    may_organise: bool = False
    you: Place | None = None
    your_table: str | None = None
    """In the latest round."""
    has_bye: bool = False


class Lobby(Struct):
    """Who is here, the tables, and the chat."""

    seq: int
    players: list[Person]
    tables: list[Table]
    chat: list[Remark]
    chat_on: bool = True
    games: list[str] = []
    """Those on offer."""
    announcement: Announcement | None = None
    you: You | None = None
    """For a caller who has asked with `mine`."""
    contests: list[ListedContest] = []
    """The unfinished ones."""


class Patch(Struct):
    """What `lobby`, `poll` and `move` give a caller who asks with `patch_from`."""

    seq: int
    tag: int
    """To be given as the next `patch_from`."""
    patch: list[list[Any]]
    """A compact JSON Patch, which makes the rest of the reply from the one that had that tag."""
    events: list[dict[str, Any]] = []
    """Not in the lobby's."""


class PastMove(Struct):
    """One move in a game's history."""

    seq: int
    seat: int
    action: dict[str, Any]


class Score(Struct):
    """One person's result in one game."""

    name: str
    game: str
    table: str
    date: str
    won: bool
    score: int
    options: Options
    """The options that name its leaderboard."""
    details: dict[str, Any] = {}
    """The game's own figures. On the wire they stand beside the other keys."""
    rank: int | None = None
    """In a list of high scores. Equal ones share it."""


class Ranking(Struct):
    """One player's line in the rankings."""

    rank: int
    name: str
    games: int
    win_percentage: float
    rating: float
    details: dict[str, Any] = {}
    """The game's own figures. On the wire they stand beside the other keys."""
    wins: int = 0
