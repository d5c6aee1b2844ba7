"""The host's commands. docs/hosting.md describes them."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gamenight import __version__, messages
from gamenight.engine import Job, Refusal
from gamenight.engine.errors import quoted
from gamenight.engine.match import plain
from gamenight.hall import replays
from gamenight.hall.chat import checked_remark
from gamenight.hall.clock import date_text
from gamenight.hall.core import Core
from gamenight.hall.host import classroom, spreadsheets, tables
from gamenight.hall.people.passwords import same_secret
from gamenight.hall.people.presence import Stage
from gamenight.hall.reports import Row
from gamenight.hall.seating import Terms
from gamenight.hall.signatures import Count, Data, Flag, Sheet, Signature, Text, Texts, TurnSeconds
from gamenight.names import checked_email
from gamenight.store import backup

log = logging.getLogger(__name__)

COMMANDS: dict[str, Signature] = {}

_RESET_SECONDS = 24 * 60 * 60
_ONLY_LOOKING = ("status", "tables", "players")

MethodT = TypeVar("MethodT", bound=Callable[..., Awaitable[Any]])


def command(method: MethodT) -> MethodT:
    COMMANDS[method.__name__] = Signature(method)
    return method


class Host:
    def __init__(self, core: Core) -> None:
        self._core = core

    def check_key(self, key: str) -> None:
        kept = self._core.config.host_key
        if not (kept and same_secret(key, kept)):
            raise Refusal("unauthorized", "That is not the host's key.")

    async def run(self, name: str, arguments: Data) -> Any:
        if name not in COMMANDS:
            raise Refusal("not_found", f"The host has no command {quoted(name)}.")
        result = await getattr(self, name)(**COMMANDS[name].bind((), arguments))
        if name not in _ONLY_LOOKING:
            log.info("The host ran %s %s", name, arguments)
        return result

    @command
    async def status(self) -> Row:
        core = self._core
        statuses = Counter(table.record.status for table in core.tables.unfinished.values())
        return {
            "name": core.config.name,
            "version": __version__,
            "trouble": core.commits.failure and f"The hall can't save: {core.commits.failure}.",
            "players": sum(1 for _ in core.accounts),
            "online": sum(map(core.presence.is_online, core.presence.remembered())),
            "waiting": statuses["waiting"],
            "playing": statuses["playing"],
            "chat": core.house.rules.chat,
            "games": core.house.offered,
        }

    # Tables

    @command
    async def new(
        self,
        game: Text = "scrabble",
        options: Data | None = None,
        max_seats: Count | None = None,
        turn_seconds: TurnSeconds | None = None,
    ) -> messages.Table:
        core = self._core
        setup = await core.backstage.prepare(game, core.game(game), options or {}, None)
        terms = Terms(max_seats=max_seats, turn_seconds=turn_seconds)
        return core.reports.table(core.seating.open(None, setup, terms).record)

    @command
    async def start(
        self, table: Text, word: Text | None = None, lang: Text | None = None
    ) -> messages.Table:
        given = {"opening_word": word, "language": lang and lang.lower()}
        changes = {name: value for name, value in given.items() if value}
        return self._core.reports.table((await tables.start(self._core, table, changes)).record)

    @command
    async def start_all(self) -> list[messages.Table]:
        core, started = self._core, []
        for table in list(core.tables.unfinished.values()):
            with suppress(Refusal):
                if table.record.hosted:
                    core.seating.check_may_start(table)
                    core.seating.start(table)
                    started.append(core.reports.table(table.record))
        if not started:
            raise Refusal("conflict", "No table of yours is waiting with enough players.")
        return started

    @command
    async def load(self, table: Text) -> messages.Table:
        core = self._core
        return core.reports.table(tables.recall(core, core.tables.find(table)).record)

    @command
    async def load_file(self, path: Text) -> messages.Table:
        return self._core.reports.table((await tables.bring_in(self._core, _path(path))).record)

    @command
    async def record(self, table: Text) -> msgspec.Raw:
        core = self._core
        return await replays.record_for(core, core.tables.find(table), with_secrets=True)

    @command
    async def close(self, table: Text, force: Flag = False) -> None:
        found = self._core.tables.find(table)
        if found.record.status == "finished":
            raise Refusal("conflict", "That game is over, and stays on record.")
        if found.record.status == "playing" and not force:
            raise Refusal("conflict", "That game is in play. --force throws it away.")
        self._core.tables.remove(found)

    @command
    async def tables(self) -> list[Row]:
        core = self._core
        return [
            plain(core.reports.table(table.record, table.stopped))
            | {"in_lobby": core.lobby.lists(table)}
            for table in core.tables.unfinished.values()
        ]

    @command
    async def seat(
        self,
        size: Count,
        game: Text = "wordmatch",
        options: Data | None = None,
        without: Texts = (),
        interrupt: Flag = False,
        start: Flag = True,
    ) -> Row:
        core = self._core
        left_out = {core.accounts.named(name).id for name in without}
        seated = await classroom.seat_everyone(
            core, size, game, options or {}, left_out, interrupt, start
        )
        return {
            "tables": [core.reports.table(table.record) for table in seated.tables],
            "busy": [core.accounts.name_of(player) for player in seated.busy],
        }

    # People

    @command
    async def players(self) -> list[Row]:
        core = self._core
        return [
            {
                "name": player.name,
                "online": core.presence.is_online(player.id),
                "status": player.status,
                "muted": bool(player.muted),
                "has_password": player.password_hash is not None,
                "tables": [table.code for table in core.tables.seating(player.id)],
            }
            for player in sorted(core.accounts, key=lambda player: player.name_key)
        ]

    @command
    async def disconnect(self, name: Text) -> None:
        core, player = self._core, self._core.accounts.named(name)
        if not core.presence.is_online(player.id):
            raise Refusal("conflict", f"{player.name} is not online.")
        core.accounts.disconnect(player.id)
        core.seating.stand_up(player.id)
        core.presence.drop(player.id, Stage.OFFLINE)

    @command
    async def mute(self, name: Text, muted: Flag = True) -> None:
        player = self._core.accounts.named(name)
        player.muted = muted
        self._core.accounts.store.save(player)

    @command
    async def ban(self, name: Text, banned: Flag = True) -> None:
        core, player = self._core, self._core.accounts.named(name)
        if banned == (player.status == "banned"):
            return
        player.status = "banned" if banned else "active"
        core.accounts.store.save(player)
        if banned:
            core.accounts.on_shut_out(player.id)
            core.presence.drop(player.id, Stage.FORGOTTEN)
            core.name_changed(player.id)

    @command
    async def rename(self, name: Text, new_name: Text) -> None:
        player = self._core.accounts.named(name)
        self._core.accounts.rename(player, new_name)
        self._core.name_changed(player.id)

    @command
    async def reset_password(self, name: Text) -> Row:
        """It also takes back a name that someone else has got hold of."""
        accounts, player = self._core.accounts, self._core.accounts.named(name)
        player.password_hash, player.email, player.wants_reminders = None, None, False
        if player.status == "unclaimed":
            player.status = "active"
        accounts.store.save(player)
        accounts.store.remove_identities(player.id)
        accounts.sign_out(player.id)
        code = accounts.new_code(player.id, groups=3, seconds=_RESET_SECONDS)
        return {"name": player.name, "code": code, "seconds": _RESET_SECONDS}

    # The whole hall

    @command
    async def announce(self, text: Text | None = None) -> None:
        date = date_text(self._core.clock.wall())
        news = messages.Announcement(checked_remark(text), date) if text else None
        self._core.house.change(announcement=news)

    @command
    async def chat(self, on: Flag) -> None:
        self._core.house.change(chat=on)

    @command
    async def offer(self, games: Texts = ()) -> list[str]:
        """None is all."""
        for game in games:
            self._core.game(game)
        self._core.house.change(games=list(games) or None)
        return self._core.house.offered

    @command
    async def export(self, sheet: Sheet, semicolons: Flag = False) -> str:
        write = spreadsheets.scores_csv if sheet == "scores" else spreadsheets.words_csv
        await self._core.commits.settled()
        job = Job(write, self._core.context.data_folder, semicolons)
        return str(await self._core.workers.finish(job))

    @command
    async def backup(self, path: Text | None = None) -> str:
        folder = self._core.context.data_folder
        target = _path(path) if path else folder / backup.FOLDER
        if not path or target.is_dir():
            target /= f"{datetime.fromtimestamp(self._core.clock.wall()):hall-%Y-%m-%d-%H%M%S}.zip"
        await self._core.commits.settled()
        await asyncio.to_thread(backup.back_up, folder, target)
        return str(target)

    @command
    async def test_mail(self, to: Text) -> str | None:
        """The server that took it. None is the Maildir."""
        await self._core.reminders.send_a_test(checked_email(to))
        server = self._core.config.mail_server
        return server.host if server else None


def _path(text: str) -> Path:
    if not text.isprintable() or any(len(part.encode()) > 255 for part in Path(text).parts):
        raise Refusal("invalid", f"{quoted(text)} can't be the name of a file.")
    return Path(text)
