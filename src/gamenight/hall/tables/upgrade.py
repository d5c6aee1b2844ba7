"""The part of the upgrade to store format 4 that needs the decks, which SQL can't see."""

from collections.abc import Container, Mapping
from dataclasses import replace as with_fields
from functools import cache

from msgspec.structs import replace

from gamenight.engine import Choice, Context
from gamenight.engine.game import AnyGame
from gamenight.engine.registry import declared_options
from gamenight.hall.tables.store import TableStore


def mark_private_decks(
    store: TableStore, games: Mapping[str, AnyGame], context: Context, deleted: Container[int]
) -> None:
    """Earlier formats did not note that a table's deck was private, and left the table public."""

    @cache
    def may_be_private(game: str, player: int | None) -> list[Choice]:
        if player and not may_be_private(game, None):
            return []
        declared = declared_options(games[game], with_fields(context, player=player))
        return [one for one in declared if isinstance(one, Choice) and one.private is not None]

    for record in store.take_unchecked():
        owner, options = record.opened_by, record.options
        if owner is None or record.game not in games:
            continue
        chosen = [one for one in may_be_private(record.game, owner) if one.name in options]
        chosen = [one for one in chosen if one.name != "pictures"]  # No set could be private then.
        names = [one.name for one in chosen if options[one.name] in (one.private or ())]
        # A deck that is missing may have been private or not, so it is hidden. It is left to be
        # erased with its owner only where no other person would lose a replay.
        missing = [one.name for one in chosen if options[one.name] not in one.choices]
        if owner in deleted and all(seat.player in (None, owner) for seat in record.seats):
            names += missing
        if names or missing:
            store.save_table(replace(record, private=True, private_options=tuple(names)))
