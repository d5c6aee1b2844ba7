"""Tables as they are stored. A field added later needs a default, so that old ones still open."""

from msgspec import Struct
from msgspec.structs import replace

from gamenight.engine import Level, Options, Phrase, Result
from gamenight.engine.bots import SeatLevel
from gamenight.messages import Status

TURNS_OF_GRACE = 3


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    """A player's, a guest's or a bot's. With a person and a bot, the bot is standing in."""

    player: int | None = None
    bot: Level | None = None
    ready: bool = False
    left: bool = False
    missed: int = 0
    """The turns that they have let run out since they last finished one."""
    done: bool = False
    """Their part in the game is over, so their place stands whether or not they stay."""
    guest: str | None = None
    """The name of someone with no account, who has no `player`."""
    holder: int | None = None
    """The player whose device that guest is on."""
    expert: bool = False
    """`bot` is then "hard", which is what an earlier release would play in its place."""

    @property
    def level(self) -> SeatLevel | None:
        return "expert" if self.expert else self.bot

    def with_level(self, level: SeatLevel | None) -> "SeatRecord":
        return replace(self, bot="hard" if level == "expert" else level, expert=level == "expert")

    @property
    def owner(self) -> int | None:
        """The player who may move for it. None is a seat that was always a bot's."""
        return self.player or self.holder

    @property
    def overdue(self) -> bool:
        return self.missed >= TURNS_OF_GRACE


class ChatRecord(Struct, frozen=True):
    """One message, in the lobby or at a table."""

    seq: int
    player: int
    text: str
    date: str


class Daily(Struct, frozen=True):
    """A deal that all of one day's tables with the same options share."""

    name: str
    """The same for all tables that share the deal."""
    day: str


class InRound(Struct, frozen=True):
    """The round of a contest that a table belongs to. All of its tables have the same deal."""

    contest: str
    number: int
    ends_ms: int | None
    """In the hall's uptime."""


class TableRecord(Struct, frozen=True):
    """All about a table but its game's state and its chat."""

    id: int
    code: str
    game: str
    options: Options
    min_seats: int
    max_seats: int
    private: bool
    created: str
    seats: tuple[SeatRecord, ...]
    turn_seconds: int | None = None
    lineup: tuple[int | None, ...] = ()
    """In a rematch, the seats that are kept, in order: the `owner` of each."""
    rematch: str | None = None
    spectators: tuple[int, ...] = ()
    status: Status = "waiting"
    seq: int = 1
    """A move raises it without rewriting this record: the last step's may be higher."""
    started_ms: int = 0
    """The hall's uptime at the deal."""
    results: list[Result] | None = None
    opened_by: int | None = None
    """Whose own decks it was prepared from."""
    daily: Daily | None = None
    counts: bool = True
    """False for a second try at a daily deal or a game with guests, which enter no leaderboard."""
    hosted: bool = False
    """The host opened it, and only the host starts it."""
    for_a_class: bool = False
    """The host opened it for those seated at it. Any other of the host's stays when it is empty."""
    recalled: bool = False
    """The host has put it back in the lobby, where it stays until one of its people comes."""
    private_options: tuple[str, ...] = ()
    """The options that name something of `opened_by`'s alone, such as a private deck."""
    interrupted: bool = False
    """The host has seated its only person elsewhere, so dropping it is no loss."""
    erased: bool = False
    """It was played on a private deck whose owner has been deleted, or all who answered have."""
    chat_revised: int = 0
    """The `seq` at which a message or a name in the chat may last have been altered."""
    rematch_of: str | None = None
    declined: tuple[int, ...] = ()
    """The players who have said no to this rematch."""
    slow_to_ready: tuple[int, ...] = ()
    """The players who have kept the ready ones waiting for too long."""
    ranked: bool = True
    """This and the next two are its `Outcome`'s."""
    bots_help: bool = False
    not_counted: Phrase | None = None
    struck: tuple[int, ...] = ()
    """The players whose scores the host has struck."""
    round: InRound | None = None

    @property
    def is_unlisted(self) -> bool:
        """It is only in its own players' lobbies. A contest is listed in place of its tables."""
        return self.private or self.round is not None

    @property
    def deck_owner(self) -> int | None:
        return self.opened_by if self.private_options else None

    @property
    def awaited(self) -> list[int]:
        """Those for whom a seat is kept: the lineup, and the owner of a private deck."""
        if self.status != "waiting" or not (self.lineup or self.private_options):
            return []
        expected = dict.fromkeys([*self.lineup, self.deck_owner])
        return [player for player in expected if player and not self.has_seated(player)]

    @property
    def has_guests(self) -> bool:
        return any(seat.holder for seat in self.seats)

    @property
    def rotated_seats(self) -> list[SeatRecord]:
        """In the order of a rematch."""
        return [*self.seats[1:], self.seats[0]]

    def seats_on_device(self, player: int) -> list[int]:
        """The player's own seat, and then their guests'."""
        own = self.seat_of(player)
        guests = [number for number, seat in enumerate(self.seats) if seat.holder == player]
        return [] if own is None else [own, *guests]

    def has_seated(self, player: int) -> bool:
        return self.seat_of(player) is not None

    def seat_of(self, player: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        return None

    def with_seat(self, number: int, **fields: object) -> "TableRecord":
        seats = self.seats
        return replace(
            self, seats=(*seats[:number], replace(seats[number], **fields), *seats[number + 1 :])
        )
