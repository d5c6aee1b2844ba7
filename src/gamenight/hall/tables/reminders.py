"""One mail a day for each player who asked for it and has unfinished games."""

import asyncio
import hmac
import logging
from datetime import datetime

from gamenight.display import counted, showable
from gamenight.engine import Refusal
from gamenight.hall.accounts.mail import Mailer, NotSent, Send
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.store import Player
from gamenight.hall.config import Config
from gamenight.hall.kernel.changes import Changes, NotSaved
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.table import Table

log = logging.getLogger(__name__)

STOP_PATH = "/stop-reminders/"

_DAY_SECONDS = 24 * 60 * 60
_CHECK_SECONDS = 60
_RETRY_SECONDS = 600
# A game that has only just begun is being played, and needs no reminder.
_FRESH_SECONDS = 3600


class Reminders:
    """Looks each minute for players who are due a mail, sends it, and honours its stop link."""

    def __init__(
        self,
        tables: Tables,
        presenter: Presenter,
        players: Players,
        mailer: Mailer,
        config: Config,
        link_secret: bytes,
        changes: Changes,
        clock: Clock,
    ) -> None:
        self._tables, self._presenter, self._players = tables, presenter, players
        self._mailer, self._config, self._link_secret = mailer, config, link_secret
        self._changes, self._clock = changes, clock
        self.round: asyncio.Task[None] | None = None
        self.sent = self.failures = 0
        self._timer = clock.call_later(_CHECK_SECONDS, self._check)

    def close(self) -> None:
        self._timer.cancel()
        if self.round:
            self.round.cancel()

    async def stop_for(self, key: str) -> None:
        """`key` is the end of a mail's stop link."""
        number = key.partition("-")[0]
        player = int(number) if number.isascii() and number.isdecimal() and len(key) < 60 else 0
        if player not in self._players or not hmac.compare_digest(
            key.encode(errors="replace"), self._stop_key(self._players[player]).encode()
        ):
            message = "That link is for an address that the hall no longer has."
            raise Refusal("not_found", message, "stale_link")
        await self._update(player, wants_reminders=False)

    def _check(self) -> None:
        if due := [player.id for player in self._players if self._games_to_tell(player)]:
            self.round = asyncio.create_task(self._remind_all(due))
        else:
            self._timer = self._clock.call_later(_CHECK_SECONDS, self._check)

    def _games_to_tell(self, player: Player) -> list[Table]:
        """None unless a mail is due."""
        if not (player.email and player.wants_reminders and player.status == "active"):
            return []
        now = self._clock.wall()
        # A date far ahead was written by a wrong clock, and must not stop mail until then.
        if abs(now - player.reminded) < _DAY_SECONDS:
            return []
        games = [one for one in self._tables.seating(player.id) if one.record.status == "playing"]
        began = (datetime.fromisoformat(one.record.created).timestamp() for one in games)
        return games if now - min(began, default=now) >= _FRESH_SECONDS else []

    async def _remind_all(self, due: list[int]) -> None:
        pause = _CHECK_SECONDS
        try:
            async with self._mailer.connection() as send:
                for player in due:
                    if not await self._remind(player, send):
                        pause = _RETRY_SECONDS
        except (NotSent, NotSaved) as error:
            self.failures += 1
            log.warning("Reminders can't be sent for now: %s", error)
            pause = _RETRY_SECONDS
        except Exception:
            log.exception("Reminders failed")
            pause = _RETRY_SECONDS
        self._timer = self._clock.call_later(pause, self._check)

    async def _remind(self, number: int, send: Send) -> bool:
        """False if it should be tried again."""
        player = self._players[number]
        games = self._games_to_tell(player)
        if not games or not player.email:
            return True
        subject = f"You have {counted(len(games), 'unfinished game')}"
        link = self._config.public_url and (
            self._config.public_url.rstrip("/") + STOP_PATH + self._stop_key(player)
        )
        message = self._mailer.message(player.email, subject, self._body(player, games, link))
        if link:
            message["List-Unsubscribe"] = f"<{link}>"
            if link.startswith("https:"):  # RFC 8058 allows one click over nothing else.
                message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        # On disk before it goes, so that no restart sends it twice.
        await self._update(number, reminded=self._clock.wall())
        try:
            await send(message)
        except NotSent as error:
            self.failures += 1
            log.warning("The reminder for %s was not sent: %s", player.name, error)
            if error.worth_repeating:
                await self._update(number, reminded=player.reminded)
            return not error.worth_repeating
        self.sent += 1
        return True

    async def _update(self, player: int, **fields: object) -> None:
        with self._changes.atomic():
            self._players.update(player, **fields)
        await self._changes.settled()

    def _body(self, player: Player, games: list[Table], link: str | None) -> str:
        lines = [
            f"Hello {showable(player.name)},",
            "",
            f'These games are waiting for you in "{self._config.name}":',
            "",
        ]
        for table in games:
            mine, shown = table.seat_of(player.id), self._presenter.table(table)
            others = [showable(seat.name) for n, seat in enumerate(shown.seats) if n != mine]
            company = "with " + ", ".join(others) if others else "alone"
            here = [[seat] for seat in table.record.seats_on_device(player.id)]
            turn = " (your turn)" if table.match and table.match.waiting_on in here else ""
            lines.append(f"  {table.code}  {table.game.title}, {company}{turn}")
        lines += ["", "To go on, join the hall and open My games.", ""]
        lines.append(
            "To stop these mails, switch reminders off in Account" + (", or open" if link else ".")
        )
        return "\n".join([*lines, *filter(None, [link]), ""])

    def _stop_key(self, player: Player) -> str:
        signed = f"{player.id} {player.email}".encode()
        return f"{player.id}-{hmac.new(self._link_secret, signed, 'sha256').hexdigest()[:24]}"
