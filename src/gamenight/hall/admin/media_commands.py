"""The host's commands about pictures and sounds that are someone else's."""

from pathlib import Path

from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.media.library import MediaLibrary
from gamenight.hall.rpc.arguments import Flag, Text, Texts
from gamenight.media.set_storage import remove_set


class MediaCommands:
    """`withdraw_pictures`, which reaches no private set, and `erase_media`."""

    def __init__(self, folder: Path, library: MediaLibrary, writer: FileWriter) -> None:
        self._folder, self._library, self._writer = folder, library, writer

    @host_command()
    async def withdraw_pictures(self, name: Text, erase: Flag = False) -> None:
        """With `erase`, its pictures go from games and replays too."""
        removed = await self._writer.run(remove_set, self._folder, name, None)
        if erase:
            await self.erase_media(tuple(removed.paths))
        self._library.release(removed.owner, removed.paths)

    @host_command()
    async def erase_media(self, paths: Texts) -> None:
        await self._writer.run(self._library.erase, paths)
