"""A hall, as anyone may see it without signing in."""

from typing import Any, Self, TypeVar

import msgspec

from gamenight.client.connection import Connection, Incompatible
from gamenight.client.pins import Untrusted
from gamenight.client.player import Player
from gamenight.engine import Options
from gamenight.messages import Account, Info, Lobby, Order, Period, Ranking, Score, Session
from gamenight.net import discovery
from gamenight.net.addresses import NAME_SERVER_PORT, Address
from gamenight.net.discovery import Found
from gamenight.net.proxy import Unreachable, nonsense_from

NOTHING_FOUND = (
    "No hall was found. Start one with `gamenight host`, or ask the host for the address on "
    "their screen and give it with --server HOST:PORT. Searching needs the same network as the "
    "hall, and some Wi-Fi networks and firewalls block it."
)

T = TypeVar("T")
RowT = TypeVar("RowT", Score, Ranking)


class Hall:
    """A connected hall, from `connect`, whose remote methods any thread may call."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def address(self) -> str:
        return str(self._connection.address)

    def close(self) -> None:
        self._connection.close()

    def call(self, method: str, /, **arguments: object) -> Any:
        """Any remote method, with plain data for a result."""
        return self._connection.call(method, Any, **arguments)

    def typed(self, method: str, shape: type[T], /, **arguments: object) -> T:
        result: T = self._connection.call(method, shape, **arguments)
        return result

    def info(self) -> Info:
        info: Info = self._connection.call("info", Info)
        return info

    def join(
        self, name: str, password: str | None = None, hall_password: str | None = None
    ) -> Player:
        """Signs in. `password` may be a one-time code."""
        given = {"hall_password": hall_password} if hall_password else {}
        session = self._connection.call("join", Session, name=name, password=password, **given)
        return self._as(session.token, session.name)

    def join_as_pupil(self, name: str, code: str, hall_password: str | None = None) -> Player:
        """Signs in with a card. A first name will do, and no account is ever made."""
        given = {"hall_password": hall_password} if hall_password else {}
        session = self._connection.call("join_as_pupil", Session, name=name, code=code, **given)
        return self._as(session.token, session.name)

    def resume(self, token: str) -> Player:
        """Signs in with an earlier `Player.token`."""
        account = self._connection.call("account", Account, token=token)
        return self._as(token, account.name)

    def give_password(self, hall_password: str | None) -> None:
        """For a hall that has one. A sign-in stands in for it from then on."""
        self._connection.hall_password = hall_password

    def _as(self, token: str, name: str) -> Player:
        self._connection.token = token
        return Player(self._connection, token, name)

    def lobby(self, since: int = 0, wait: float = 0) -> Lobby:
        lobby: Lobby = self._connection.call("lobby", Lobby, since=since, wait=wait)
        return lobby

    def high_scores(
        self,
        game: str,
        limit: int | None = None,
        period: Period = "all",
        options: Options | None = None,
        offset: int = 0,
        viewer: Player | None = None,
    ) -> list[Score]:
        """A `viewer` who is a pupil sees no other class."""
        return self._rows(
            Score,
            "high_scores",
            viewer,
            game=game,
            limit=limit,
            period=period,
            options=options,
            offset=offset,
        )

    def rankings(
        self,
        game: str,
        limit: int | None = None,
        period: Period = "all",
        options: Options | None = None,
        offset: int = 0,
        by: Order = "standard",
        viewer: Player | None = None,
    ) -> list[Ranking]:
        return self._rows(
            Ranking,
            "rankings",
            viewer,
            game=game,
            limit=limit,
            period=period,
            options=options,
            offset=offset,
            by=by,
        )

    def user_scores(self, name: str, limit: int | None = None, offset: int = 0) -> list[Score]:
        return self._rows(Score, "user_scores", None, name=name, limit=limit, offset=offset)

    def _rows(
        self, kind: type[RowT], method: str, viewer: Player | None, /, **arguments: object
    ) -> list[RowT]:
        rows = (viewer or self).typed(method, list[dict[str, Any]], **arguments)
        try:
            return [typed_row(kind, row) for row in rows]
        except msgspec.ValidationError:
            raise nonsense_from(self.address) from None


def typed_row(kind: type[RowT], row: dict[str, Any]) -> RowT:
    details = {key: value for key, value in row.items() if key not in kind.__struct_fields__}
    return msgspec.convert(row | {"details": details}, kind)


def find_halls(ns: str | None = None) -> list[Found]:
    """The running halls, each with a `name` and an `address`: those of `ns`, or of the LAN."""
    try:
        return discovery.find_halls(Address.parse(ns, NAME_SERVER_PORT) if ns else None)
    except Unreachable:
        raise Unreachable(f"No name server answers at {ns}.") from None


def connect(
    server: str | None = None,
    *,
    ns: str | None = None,
    hall_name: str | None = None,
    patience: float = 10,
    hall_password: str | None = None,
    trust: str | None = None,
) -> Hall:
    """The hall at `server` (`HOST:PORT`), else the only one found, or the one called `hall_name`.

    A call that loses its connection tries again for `patience` seconds, then raises `Unreachable`.
    """
    if server:
        return _opened(Connection(Address.parse(server), 0, trust=trust), patience, hall_password)
    halls = halls_called(hall_name, ns)
    if len(halls) > 1:
        listed = ", ".join(f"{hall.name} at {hall.address}" for hall in halls)
        raise Unreachable(f"There are several halls: {listed}. Choose with --server HOST:PORT.")
    return _opened(_following(halls[0], ns, trust), patience, hall_password)


def _opened(connection: Connection, patience: float, hall_password: str | None) -> Hall:
    try:
        connection.call("info", Info)
    except (Untrusted, Incompatible):
        raise
    except Unreachable:
        raise Unreachable(f"No hall answers at {connection.address}.") from None
    connection.patience, connection.hall_password = patience, hall_password
    return Hall(connection)


def halls_called(hall_name: str | None, ns: str | None) -> list[Found]:
    """At least one hall. None is any name."""
    halls = find_halls(ns)
    wanted = [hall for hall in halls if hall_name in (None, hall.name)]
    if halls and not wanted:
        names = ", ".join(hall.name for hall in halls)
        raise Unreachable(f"No hall is called {hall_name}. These were found: {names}.")
    if not wanted:
        raise Unreachable(
            f"The name server at {ns} lists no running hall." if ns else NOTHING_FOUND
        )
    return wanted


def unopened(found: Found, ns: str | None, hall_password: str | None, trust: str | None) -> Hall:
    """One of several to choose from. Its `info` must be asked for before anything else."""
    hall = Hall(_following(found, ns, trust))
    hall.give_password(hall_password)
    return hall


def _following(found: Found, ns: str | None, trust: str | None) -> Connection:
    def locate() -> Address | None:
        return next((hall.address for hall in find_halls(ns) if hall.id == found.id), None)

    return Connection(found.address, 0, locate, trust)
