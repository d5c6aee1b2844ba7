"""Remote methods for sending pictures and sounds, and for a player's sets of pictures."""

import asyncio
from base64 import b64encode
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from gamenight.engine import Job
from gamenight.hall.accounts.players import Players
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.hall.media.library import MediaLibrary
from gamenight.hall.media.uploads import Kind, Uploads, with_content
from gamenight.hall.rpc.arguments import Caller, Count, Flag, Text, page
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.access import Access
from gamenight.media import set_storage
from gamenight.media.encoding import check_size
from gamenight.media.files import MediaFiles, missing_media
from gamenight.media.picture_sets import SHIPPED, PictureSet, picture_sets_in

_MEDIA = Kind("picture or sound", patience_seconds=120)


class Picture(Struct):
    """One card of a set."""

    face: str = ""
    """Its text, for a terminal and a screen reader. A number stands in for none."""
    picture: str | None = None


Pictures = Annotated[list[Picture], Meta(description='a list of {"picture", "face"}')]


class ListedSet(Struct):
    """A set of pictures for Pairs."""

    name: str
    pictures: list[Picture]
    back: str
    back_picture: str | None
    private: bool
    mine: bool
    shipped: bool
    added_by: str | None


class MediaMethods:
    """Has a worker encode what is sent, and keeps players' sets."""

    def __init__(
        self,
        folder: Path,
        library: MediaLibrary,
        uploads: Uploads,
        access: Access,
        players: Players,
        workers: Workers,
        writer: FileWriter,
    ) -> None:
        self._folder, self._library, self._uploads, self._access = folder, library, uploads, access
        self._players, self._workers, self._writer = players, workers, writer

    @remote(timeout=120)
    async def send_media(
        self, caller: Caller, data: Text, size: Count, offset: Count = 0, *, address: str
    ) -> str | None:
        """Sends a part of a picture or a sound, in base64. The last gives its path at the hall."""
        check_size(size)
        (files := self._library.files_for(caller.id)).require_room()
        parts = await self._uploads.take(caller.id, _MEDIA, (size,), data, offset, address)
        if parts.size < size:
            return None
        with self._uploads.reading(parts):
            self._uploads.drop(parts)
            async with self._uploads.line_of(address).reading(parts.is_large):
                job = Job(with_content, parts.path, _MEDIA.noun, files.add)
                path: str = await self._workers.start(job, Queue.MEDIA)
        await self._library.note_sent(caller, [path])
        return path

    @remote(off_loop=True)
    async def save_pictures(
        self,
        caller: Caller,
        name: Text,
        pictures: Pictures,
        back_picture: Text | None = None,
        private: Flag = True,
        replace: Flag = False,
    ) -> ListedSet:
        """Makes a set for Pairs of pictures that have been sent."""
        set_storage.check_count(len(pictures))
        made = set_storage.set_of([(it.picture or "", it.face) for it in pictures], back_picture)
        saved = await self._writer.run(
            set_storage.save_set, self._folder, name, made, caller.id, private, replace
        )
        self._library.sweep_soon()
        return self._listed(saved, caller)

    @remote(off_loop=True)
    async def remove_pictures(self, caller: Caller, name: Text) -> None:
        """Removes a set that the caller added. Its finished games can still be replayed."""
        removed = await self._writer.run(set_storage.remove_set, self._folder, name, caller.id)
        self._library.release(caller.id, removed.paths)

    @remote(read_only=True, off_loop=True)
    async def picture_sets(
        self, limit: Count | None = None, offset: Count = 0, caller: Caller | None = None
    ) -> list[ListedSet]:
        """The hall's sets for Pairs. A token adds the player's private ones."""
        found = await asyncio.to_thread(
            picture_sets_in, self._folder, caller.id if caller else None
        )
        return [self._listed(one, caller) for one in list(found.values())[page(limit, offset)]]

    @remote(read_only=True)
    def table_media(self, caller: Caller, table: Text) -> list[str]:
        """The paths of a table's pictures and sounds, to load beforehand. They are sorted."""
        return self._library.of_table(self._access.game(table, caller.id).record.id)

    @remote(read_only=True, off_loop=True)
    async def media(self, caller: Caller, path: Text) -> str:
        """A picture or a sound in base64, for a client that has no HTTP."""
        try:
            content = await asyncio.to_thread(MediaFiles(self._folder).file_of(path).read_bytes)
        except OSError:
            raise missing_media() from None
        return b64encode(content).decode()

    def _listed(self, found: PictureSet, caller: Caller | None) -> ListedSet:
        owner = found.owner
        return ListedSet(
            found.name,
            [Picture(face, found.files.get(face)) for face in found.pictures],
            found.back,
            found.back_file,
            found.is_private,
            mine=caller is not None and owner == caller.id,
            shipped=found.path.parent == SHIPPED,
            added_by=self._players.name_of(owner) if owner and owner in self._players else None,
        )
