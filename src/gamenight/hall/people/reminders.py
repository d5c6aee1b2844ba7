"""One mail a day for each player who asked for it and has unfinished games."""

import asyncio
import hmac
import logging
from datetime import datetime
from pathlib import Path

from gamenight.display import counted, showable
from gamenight.engine import Refusal
from gamenight.hall.clock import Clock
from gamenight.hall.commits import GroupCommit, NotSaved
from gamenight.hall.config import Config
from gamenight.hall.people.accounts import Accounts
from gamenight.hall.people.post import NotSent, Send, letter, post_office
from gamenight.hall.reports import Reports
from gamenight.hall.table import Table
from gamenight.hall.tables import Tables
from gamenight.store.accounts import Player

log = logging.getLogger(__name__)

STOP_PATH = "/stop-reminders/"

_DAY_SECONDS = 24 * 60 * 60
_CHECK_SECONDS = 60
_RETRY_SECONDS = 600
# A game that has only just begun is being played, and needs no reminder.
_FRESH_SECONDS = 3600


class Reminders:
    def __init__(
        self,
        config: Config,
        folder: Path,
        link_secret: bytes,
        accounts: Accounts,
        tables: Tables,
        reports: Reports,
        commits: GroupCommit,
        clock: Clock,
    ) -> None:
        self._config, self._folder, self._link_secret = config, folder, link_secret
        self._accounts, self._tables, self._reports = accounts, tables, reports
        self._commits, self._clock = commits, clock
        self.round: asyncio.Task[None] | None = None
        self.sent = self.failures = 0
        self._timer = clock.call_later(_CHECK_SECONDS, self._check)

    def close(self) -> None:
        self._timer.cancel()
        if self.round:
            self.round.cancel()

    def stop_for(self, key: str) -> None:
        number = key.partition("-")[0]
        player = int(number) if number.isascii() and number.isdecimal() and len(key) < 60 else 0
        if player not in self._accounts or not hmac.compare_digest(
            key.encode(errors="replace"), self._stop_key(self._accounts[player]).encode()
        ):
            raise Refusal("not_found", "That link is for an address that the hall no longer has.")
        self._accounts[player].wants_reminders = False
        self._accounts.store.save(self._accounts[player])

    async def send_a_test(self, address: str) -> None:
        body = f"The hall {self._config.name} can send mail.\n"
        message = letter(self._config, address, "A test from Gamenight", body, self._clock.wall())
        try:
            async with post_office(self._config, self._folder) as send:
                await send(message)
        except NotSent as error:
            raise Refusal("conflict", f"The mail was not sent: {error}") from None

    def _check(self) -> None:
        if due := [player.id for player in self._accounts if self._games_to_tell(player)]:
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
        games.sort(key=lambda table: table.record.id)
        began = (datetime.fromisoformat(one.record.created).timestamp() for one in games)
        return games if now - min(began, default=now) >= _FRESH_SECONDS else []

    async def _remind_all(self, due: list[int]) -> None:
        pause = _CHECK_SECONDS
        try:
            async with post_office(self._config, self._folder) as send:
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
        player = self._accounts[number]
        games = self._games_to_tell(player)
        if not games or not player.email:
            return True
        subject = f"You have {counted(len(games), 'unfinished game')}"
        link = self._config.public_url and (
            self._config.public_url.rstrip("/") + STOP_PATH + self._stop_key(player)
        )
        now, body = self._clock.wall(), self._body(player, games, link)
        message = letter(self._config, player.email, subject, body, now)
        if link:
            message["List-Unsubscribe"] = f"<{link}>"
            message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        # On disk before it goes, so that no restart sends it twice.
        before = player.reminded
        await self._note(number, now)
        try:
            await send(message)
        except NotSent as error:
            self.failures += 1
            log.warning("The reminder for %s was not sent: %s", player.name, error)
            if error.worth_repeating:
                await self._note(number, before)
            return not error.worth_repeating
        self.sent += 1
        return True

    async def _note(self, number: int, reminded: float) -> None:
        self._accounts[number].reminded = reminded
        self._accounts.store.save(self._accounts[number])
        await self._commits.settled()

    def _body(self, player: Player, games: list[Table], link: str | None) -> str:
        lines = [
            f"Hello {showable(player.name)},",
            "",
            f'These games are waiting for you in "{self._config.name}":',
            "",
        ]
        for table in games:
            mine, shown = table.seat_of(player.id), self._reports.table(table.record)
            others = [showable(seat.name) for n, seat in enumerate(shown.seats) if n != mine]
            company = "with " + ", ".join(others) if others else "alone"
            turn = " (your turn)" if table.match and table.match.waiting_on == [mine] else ""
            lines.append(f"  {table.code}  {table.game.title}, {company}{turn}")
        lines += ["", "To go on, join the hall and open My games.", ""]
        lines.append(
            "To stop these mails, switch reminders off in Account" + (", or open" if link else ".")
        )
        return "\n".join([*lines, *filter(None, [link]), ""])

    def _stop_key(self, player: Player) -> str:
        signed = f"{player.id} {player.email}".encode()
        return f"{player.id}-{hmac.new(self._link_secret, signed, 'sha256').hexdigest()[:24]}"
