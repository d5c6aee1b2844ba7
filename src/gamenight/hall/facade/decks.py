"""Remote methods: flashcards."""

from gamenight.flashcards.model import Flashcard
from gamenight.hall.facade.base import Part, page, remote
from gamenight.hall.reports import Row
from gamenight.hall.signatures import Cards, Count, Data, Flag, Text


class Decks(Part):
    @remote
    async def decks(
        self, limit: Count | None = None, offset: Count = 0, token: Text | None = None
    ) -> list[Row]:
        return (await self._core.library.decks(self._anyone(token)))[page(limit, offset)]

    @remote
    async def deck(
        self, name: Text, limit: Count | None = None, offset: Count = 0, token: Text | None = None
    ) -> list[Flashcard]:
        return (await self._core.library.cards(self._anyone(token), name))[page(limit, offset)]

    @remote
    async def upload_deck(
        self,
        token: Text,
        name: Text,
        cards: Cards,
        private: Flag = False,
        replace: Flag = False,
        offset: Count = 0,
        more: Flag = False,
    ) -> Row | None:
        player, library = self._player(token), self._core.library
        library.receive(player, name, cards, offset)
        return None if more else await library.keep(player, private, replace)

    @remote
    async def send_deck_file(
        self, token: Text, file_name: Text, data: Text, size: Count, offset: Count = 0
    ) -> None:
        self._core.deck_files.receive(self._player(token), file_name, data, offset, size)

    @remote
    async def read_deck_file(self, token: Text, choices: Data | None = None) -> Row:
        core = self._core
        return dict(
            await core.workers.finish(core.deck_files.preview(self._player(token), choices or {}))
        )

    @remote
    async def keep_deck_file(
        self,
        token: Text,
        name: Text,
        choices: Data | None = None,
        private: Flag = False,
        replace: Flag = False,
    ) -> Row:
        core, player = self._core, self._player(token)
        as_file = core.deck_files.as_deck(player, choices or {})
        deck = await core.library.add(player, name, as_file, private, replace)
        core.deck_files.drop(player)
        return deck

    @remote
    async def remove_deck(self, token: Text, name: Text) -> None:
        await self._core.library.remove(self._player(token), name)

    @remote
    async def progress(
        self, token: Text, limit: Count | None = None, offset: Count = 0
    ) -> list[Row]:
        return (await self._core.library.progress(self._player(token)))[page(limit, offset)]
