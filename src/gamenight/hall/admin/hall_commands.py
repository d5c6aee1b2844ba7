"""The host's commands about the whole hall: its status and its settings."""

from collections import Counter
from collections.abc import Callable, Mapping

from msgspec import Struct

from gamenight import __version__, messages
from gamenight.engine import Refusal
from gamenight.engine.game import AnyGame
from gamenight.hall.accounts.mail import Mailer, NotSent
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock, date_text
from gamenight.hall.rpc.arguments import Flag, Password, Text, Texts
from gamenight.hall.tables.chat import checked_remark
from gamenight.hall.tables.host_settings import HostSettings, find_game
from gamenight.hall.tables.registry import Tables
from gamenight.names import checked_email


class Status(Struct):
    """The hall at a glance."""

    name: str
    version: str
    trouble: str | None
    players: int
    online: int
    waiting: int
    playing: int
    chat: bool
    games: list[str]


class HallCommands:
    """`status`, `announce`, `chat`, `offer`, `password`, `stop` and `test_mail`."""

    def __init__(
        self,
        name: str,
        settings: HostSettings,
        games: Mapping[str, AnyGame],
        tables: Tables,
        players: Players,
        presence: Presence,
        mailer: Mailer,
        changes: Changes,
        clock: Clock,
        stop: Callable[[], None],
    ) -> None:
        self._name, self._settings, self._games, self._tables = name, settings, games, tables
        self._players, self._presence, self._mailer = players, presence, mailer
        self._changes, self._clock, self._stop = changes, clock, stop

    @host_command(read_only=True)
    def status(self) -> Status:
        statuses = Counter(table.record.status for table in self._tables.unfinished())
        return Status(
            self._name,
            __version__,
            self._changes.failure and f"The hall can't save: {self._changes.failure}.",
            sum(1 for _ in self._players),
            len(self._presence.online()),
            statuses["waiting"],
            statuses["playing"],
            self._settings.now.chat,
            self._settings.offered,
        )

    @host_command()
    def announce(self, text: Text | None = None) -> None:
        date = date_text(self._clock.wall())
        news = messages.Announcement(checked_remark(text), date) if text else None
        self._settings.change(announcement=news)

    @host_command()
    def chat(self, on: Flag) -> None:
        self._settings.change(chat=on)

    @host_command()
    def offer(self, games: Texts = ()) -> list[str]:
        """None is all."""
        for game in games:
            find_game(self._games, game)
        self._settings.change(games=list(games) or None)
        return self._settings.offered

    @host_command()
    def password(self, password: Password) -> None:
        """An empty one takes it away. Those who are signed in stay so."""
        if not password.isprintable():
            message = "A password can't have control characters in it."
            raise Refusal("invalid", message, "password_has_controls")
        self._settings.set_password(password.strip())

    @host_command()
    async def stop(self) -> None:
        """It makes no change, so a hall that can't save can be closed too."""
        self._stop()

    @host_command()
    async def test_mail(self, to: Text) -> str | None:
        """The server that took it. None is the Maildir."""
        body = f"The hall {self._name} can send mail.\n"
        mail = self._mailer.message(checked_email(to), "A test from Gamenight", body)
        try:
            async with self._mailer.connection() as send:
                await send(mail)
        except NotSent as error:
            message = f"The mail was not sent: {error}"
            raise Refusal("conflict", message, "mail_not_sent", why=error) from None
        return self._mailer.server.host if self._mailer.server else None
