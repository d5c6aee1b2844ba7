"""The host's commands that ask for a class's figures."""

import asyncio
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from gamenight.engine import Refusal
from gamenight.flashcards.deck import Deck, Key, key_of
from gamenight.flashcards.decks import decks_in
from gamenight.flashcards.storage import find_deck
from gamenight.hall.accounts.players import Players
from gamenight.hall.admin.host import host_command
from gamenight.hall.classes.answers import latest_deck
from gamenight.hall.classes.naming import name_order
from gamenight.hall.classes.records import ClassRecord
from gamenight.hall.classes.registry import Classes
from gamenight.hall.classes.report import Question, Report, report
from gamenight.hall.classes.span import Day, Span
from gamenight.hall.classes.workbooks import class_workbook, report_workbook
from gamenight.hall.kernel.long_reads import LongReads
from gamenight.hall.rpc.arguments import Count, Flag, Text

Titles = Annotated[dict[str, str], Meta(description="English headings, with their translations")]


class Reporting:
    """`class_report`, `report_workbook` and `class_workbook`. Workbooks are sent in Base64."""

    def __init__(
        self, folder: Path, classes: Classes, players: Players, long_reads: LongReads
    ) -> None:
        self._folder, self._classes, self._players = folder, classes, players
        self._long_reads = long_reads
        if classes.has_pupils():  # Starting the worker takes as long as a year's report does.
            long_reads.start_hosts_worker(report)

    @host_command(read_only=True)
    async def class_report(
        self,
        class_name: Text,
        deck: Text | None = None,
        since: Day | None = None,
        until: Day | None = None,
        lesson: Flag = False,
        limit: Count | None = None,
    ) -> Report:
        """With no deck, the one last played. `lesson` is the time since the lesson began."""
        question = await self._question(class_name, deck, since, until, lesson)
        return await self._long_reads.run(None, report, question._replace(limit=limit))

    @host_command(read_only=True)
    async def report_workbook(
        self,
        class_name: Text,
        deck: Text | None = None,
        since: Day | None = None,
        until: Day | None = None,
        lesson: Flag = False,
        titles: Titles | None = None,
    ) -> str:
        question = await self._question(class_name, deck, since, until, lesson)
        return await self._long_reads.run(None, report_workbook, question, titles or {})

    @host_command(read_only=True)
    async def class_workbook(self, class_name: Text, titles: Titles | None = None) -> str:
        record = self._classes.named(class_name)
        arguments = self._names(record), record.assignments, titles or {}
        return await self._long_reads.run(None, class_workbook, *arguments)

    async def _question(
        self, class_name: str, deck: str | None, since: str | None, until: str | None, lesson: bool
    ) -> Question:
        record, span = self._classes.named(class_name), Span.of(since, until)
        if lesson and (since or until):
            message = "Give either the lesson or dates."
            raise Refusal("invalid", message, "bad_argument", argument="lesson")
        if lesson:
            if record.lesson is None:
                message = f"The class {record.name} has no lesson now."
                raise Refusal("conflict", message, "no_lesson", name=record.name)
            span = Span(record.lesson.started)
        decks = await asyncio.to_thread(decks_in, self._folder)
        if deck is None:
            played = await self._long_reads.run(None, latest_deck, list(record.pupils))
            likely = [played, *(one.deck for one in record.assignments), *decks]
            deck = next((one for one in likely if one and one in decks), "")
        found = find_deck(decks, deck)
        cards = await asyncio.to_thread(_numbered, found)
        return Question(record.name, found.name, self._names(record), cards, span)

    def _names(self, record: ClassRecord) -> dict[int, str]:
        names = [(one, self._players.name_of(one)) for one in record.pupils if one in self._players]
        return dict(sorted(names, key=lambda pair: name_order(pair[1])))


def _numbered(deck: Deck) -> list[tuple[Key, int, str, str]]:
    found: dict[Key, tuple[int, str, str]] = {}
    for number, card in enumerate(deck.cards, 1):
        found.setdefault(key_of(card), (number, card.front, card.back))
    return [(key, *rest) for key, rest in found.items()]
