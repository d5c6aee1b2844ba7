"""The games and the chat in a player's export of their own data."""

from gamenight.hall.accounts.store import Player
from gamenight.hall.tables.records import TableRecord
from gamenight.hall.tables.store import chat_in, game_in, tables_in
from gamenight.store.snapshot import Snapshot


def export_tables(stored: Snapshot, player: Player) -> dict[str, object]:
    chat = chat_in(stored, player.id)
    return {
        "games": [_part_in(stored, table, player.id) for table in tables_in(stored, player.id)],
        "chat": [{"table": table, "text": text, "date": date} for table, text, date in chat],
    }


def _part_in(stored: Snapshot, table: TableRecord, player: int) -> dict[str, object]:
    """With their own moves only, since the game may be in play."""
    seat = [seat.player for seat in table.seats].index(player)
    game = game_in(stored, table.id, table.code)
    assert game
    return {
        "table": table.code,
        "game": table.game,
        "options": table.options,
        "status": table.status,
        "created": table.created,
        "seat": seat,
        "guests": [one.guest for one in table.seats if one.holder == player],
        "moves": [step.action for step in game.steps if step.seat == seat],
    }
