"""The host's commands about decks that are someone else's."""

from pathlib import Path

from gamenight.flashcards import storage
from gamenight.hall.accounts.players import Players
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.rpc.arguments import Text


class DeckCommands:
    """`withdraw_deck` and `give_deck`. Neither reaches a private deck."""

    def __init__(self, folder: Path, players: Players, writer: FileWriter) -> None:
        self._folder, self._players, self._writer = folder, players, writer

    @host_command()
    async def withdraw_deck(self, deck: Text) -> None:
        await self._writer.run(storage.remove_for_host, self._folder, deck)

    @host_command()
    async def give_deck(self, deck: Text, name: Text) -> None:
        """Makes it that player's, who can then edit it."""
        player = self._players.named(name).id
        await self._writer.run(storage.give_to_player, self._folder, deck, player)
