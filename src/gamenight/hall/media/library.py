"""Who has sent each picture and sound, and clearing away those that nothing uses."""

import asyncio
import logging
import time
from base64 import b64encode
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from gamenight.flashcards.storage import erase_private_decks, media_in_decks
from gamenight.hall.accounts.events import PlayerDeleted
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.store import Player
from gamenight.hall.kernel.changes import Changes, NotSaved
from gamenight.hall.kernel.clock import Clock, Timer
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.rpc.arguments import Caller
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.media.files import MediaFiles, missing_media
from gamenight.media.model import FOLDER, MB_IN_ALL, MB_PER_PLAYER
from gamenight.media.picture_sets import every_set_in, media_in_sets
from gamenight.media.set_storage import erase_sets_of
from gamenight.store.database import Database, DatabaseError, as_json
from gamenight.store.snapshot import Snapshot

log = logging.getLogger(__name__)

_SECONDS_TO_USE = 24 * 60 * 60
"""What a player has sent waits so long for their set or deck, which they may still be making."""
_SECONDS_OF_A_COMMAND = 60 * 60
"""What has no sender may be a command's or a worker's that is still at work."""
_SECONDS_BETWEEN_SWEEPS, _SECONDS_AFTER_A_CHANGE = 60 * 60, 2
_LISTED = "path IN (SELECT value FROM json_each(?))"
_FINISHED = "(SELECT finished FROM tables WHERE id = table_id)"


class MediaLibrary:
    """A file stays while a set, a deck or a stored table has it, or its sender may yet use it."""

    def __init__(
        self,
        folder: Path,
        database: Database,
        players: Players,
        settings: HostSettings,
        writer: FileWriter,
        changes: Changes,
        events: Events,
        clock: Clock,
    ) -> None:
        self._folder, self._db, self._players, self._settings = folder, database, players, settings
        self._writer, self._changes, self._clock = writer, changes, clock
        self._files = MediaFiles(folder)
        self._timer: Timer | None = None
        self._sweeping: asyncio.Task[None] | None = None
        erase_sets_of(folder, players.deleted())  # After a kill.
        events.subscribe(PlayerDeleted, self._erase_player)
        self.sweep_soon()

    def close(self) -> None:
        for pending in (self._timer, self._sweeping):
            if pending:
                pending.cancel()

    def files_for(self, player: int) -> MediaFiles:
        query = "SELECT total(bytes) FILTER (WHERE player = ?), total(bytes) FROM sent_media"
        [(own, in_all)] = self._db.read(query, player)
        is_full = own >= MB_PER_PLAYER << 20 or in_all >= MB_IN_ALL << 20
        return MediaFiles(self._folder, not is_full or player == self._settings.now.host_player)

    async def note_sent(self, caller: Caller, paths: Collection[str]) -> None:
        if not paths:
            return
        sizes = await asyncio.to_thread(self._sizes_of, paths)
        with self._changes.atomic():
            player = self._players.holder_of(caller.token).id
            query = "REPLACE INTO sent_media SELECT ?, key, value, ? FROM json_each(?)"
            self._db.write(query, player, self._clock.wall(), as_json(sizes))

    async def require(self, paths: Collection[str]) -> None:
        if paths:
            await asyncio.to_thread(self._sizes_of, paths)

    def of_table(self, table_id: int) -> list[str]:
        query = "SELECT path FROM table_media WHERE table_id = ? ORDER BY path"
        return [path for (path,) in self._db.read(query, table_id)]

    def release(self, player: int | None, paths: Iterable[str]) -> None:
        """Of a set or a deck that has been removed: they need not wait out their day."""
        with self._changes.atomic():
            query = f"UPDATE sent_media SET at = 0 WHERE player = ? AND {_LISTED}"
            self._db.write(query, player, as_json(sorted(paths)))
        self.sweep_soon()

    def erase(self, paths: Iterable[str]) -> None:
        """At once, whatever has them. A card then shows its text."""
        for path in paths:
            self._files.remove(path)

    def sweep_soon(self, seconds: float = _SECONDS_AFTER_A_CHANGE) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._clock.call_later(seconds, self._begin_sweep)

    def _begin_sweep(self) -> None:
        self.sweep_soon(_SECONDS_BETWEEN_SWEEPS)
        if (self._folder / FOLDER).exists():
            self._sweeping = asyncio.create_task(self.sweep())

    async def sweep(self) -> None:
        try:
            await self._changes.settled()
            sent = self._db.read("SELECT player, path, at FROM sent_media")
            since = self._clock.wall() - _SECONDS_TO_USE
            old = [(player, path) for player, path, at in sent if at < since]
            kept = self._in_tables() | {path for _, path, at in sent if at >= since}
            gone, unused = await self._writer.run(self._remove_unused, kept, {it for _, it in old})
            with self._changes.atomic():
                query = f"DELETE FROM sent_media WHERE at < ? AND {_LISTED}"
                self._db.write(query, since, as_json(sorted(gone)))
                query = f"UPDATE sent_media SET bytes = 0 WHERE at < ? AND {_LISTED}"
                self._db.write(query, since, as_json(sorted(unused)))
        except (OSError, NotSaved, DatabaseError) as error:
            log.warning("Unused pictures and sounds could not be cleared away: %s", error)

    def _in_tables(self) -> set[str]:
        return {path for (path,) in self._db.read("SELECT DISTINCT path FROM table_media")}

    def _remove_unused(self, kept: set[str], due: set[str]) -> tuple[set[str], set[str]]:
        """Gives those of `due` that have gone, and those that no set or deck has."""
        used = media_in_decks(self._folder) | media_in_sets(self._folder)
        old = time.time() - _SECONDS_OF_A_COMMAND
        for path, (_, changed) in self._files.sizes_and_times().items():
            if path not in used and path not in kept and (path in due or changed < old):
                self._files.remove(path)
        return {path for path in due if not self._files.has(path)}, due - used

    def _sizes_of(self, paths: Iterable[str]) -> dict[str, int]:
        try:
            return {path: self._files.file_of(path).stat().st_size for path in paths}
        except OSError:
            raise missing_media() from None

    def _erase_player(self, event: PlayerDeleted) -> None:
        """Their sets and private decks go, and what only they have sent goes from games too."""
        query = (
            "SELECT path FROM sent_media WHERE player = ?1"
            " EXCEPT SELECT path FROM sent_media WHERE player != ?1"
        )
        own = {path for (path,) in self._db.read(query, event.player)}
        self._db.write(
            f"DELETE FROM table_media WHERE {_LISTED} AND {_FINISHED}", as_json(sorted(own))
        )
        self._db.write("DELETE FROM sent_media WHERE player = ?", event.player)

        def erase_files() -> None:
            erase_sets_of(self._folder, {event.player})
            erase_private_decks(self._folder, event.player)
            if own:
                with suppress(OSError):
                    self._remove_unused(set(self._files.sizes_and_times()) - own, own)

        self._changes.after_commit(self._writer.run, erase_files)


def export_media(stored: Snapshot, player: Player) -> dict[str, object]:
    """Their sets, and in Base64 the files of those and of their decks, as far as the limit goes."""
    sets = [one for one in every_set_in(stored.folder) if one.owner == player.id]
    files, media, room = MediaFiles(stored.folder), {}, MB_PER_PLAYER << 20
    for path in sorted(media_in_decks(stored.folder, player.id).union(*(it.paths for it in sets))):
        if room > 0 and files.has(path):
            room -= len(content := files.file_of(path).read_bytes())
            media[path] = b64encode(content).decode()
    listed = [
        {"name": it.name, "private": it.is_private, "pictures": it.files, "back": it.back_file}
        for it in sets
    ]
    return {"picture_sets": listed, "media": media}
