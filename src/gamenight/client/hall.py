"""A hall, as anyone may see it without signing in."""

from typing import Any, Self, TypeVar

import msgspec

from gamenight.client.connection import Connection
from gamenight.client.player import Player
from gamenight.engine import Options
from gamenight.messages import Info, Lobby, Order, Period, Ranking, Score, Session
from gamenight.net import discovery
from gamenight.net.addresses import NAME_SERVER_PORT, Address
from gamenight.net.discovery import Found
from gamenight.net.proxy import Unreachable

NOTHING_FOUND = (
    "No hall was found. Start one with `gamenight host`, or ask the host for the address on "
    "their screen and give it with --server HOST:PORT. Searching needs the same network as the "
    "hall, and some Wi-Fi networks and firewalls block it."
)

RowT = TypeVar("RowT", Score, Ranking)


class Hall:
    """Made by `connect`. Any thread may use it. Methods are the remote ones of the same names."""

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

    def info(self) -> Info:
        info: Info = self._connection.call("info", Info)
        return info

    def join(self, name: str, password: str | None = None) -> Player:
        """Signs in. `password` may be a one-time code."""
        session: Session = self._connection.call("join", Session, name=name, password=password)
        return Player(self._connection, session.token, session.name)

    def resume(self, token: str) -> Player:
        """Signs in with an earlier `Player.token`."""
        return Player(self._connection, token, self.call("account", token=token)["name"])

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
    ) -> list[Score]:
        rows = self.call(
            "high_scores", game=game, limit=limit, period=period, options=options, offset=offset
        )
        return [typed_row(Score, row) for row in rows]

    def rankings(
        self,
        game: str,
        limit: int | None = None,
        period: Period = "all",
        options: Options | None = None,
        offset: int = 0,
        by: Order = "standard",
    ) -> list[Ranking]:
        rows = self.call(
            "rankings", game=game, limit=limit, period=period, options=options, offset=offset, by=by
        )
        return [typed_row(Ranking, row) for row in rows]

    def user_scores(self, name: str, limit: int | None = None, offset: int = 0) -> list[Score]:
        rows = self.call("user_scores", name=name, limit=limit, offset=offset)
        return [typed_row(Score, row) for row in rows]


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
) -> Hall:
    """The hall at `server` (`HOST:PORT`), else the only one found, or the one called `hall_name`.

    A call that loses its connection tries again for `patience` seconds, then raises `Unreachable`.
    """
    if server:
        connection = Connection(Address.parse(server), patience=0)
        try:
            connection.call("info", Info)
        except Unreachable:
            raise Unreachable(f"No hall answers at {connection.address}.") from None
        connection.patience = patience
        return Hall(connection)
    halls = halls_called(hall_name, ns)
    if len(halls) > 1:
        listed = ", ".join(f"{hall.name} at {hall.address}" for hall in halls)
        raise Unreachable(f"There are several halls: {listed}. Choose with --server HOST:PORT.")
    return connect_to_found(halls[0], ns, patience)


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


def connect_to_found(found: Found, ns: str | None, patience: float) -> Hall:
    def locate() -> Address | None:
        return next((hall.address for hall in find_halls(ns) if hall.id == found.id), None)

    return Hall(Connection(found.address, patience, locate))
