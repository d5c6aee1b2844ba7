"""When a turn's time is up.

A table with a clock then skips the turn, and after a few of those the player is overdue, which lets
the others go on without them. A table with no clock waits longer, once, and skips nothing.
"""

from gamenight.hall.tables.table import Table

PATIENCE_SECONDS = 300


def next_expiry(table: Table) -> tuple[int, int] | None:
    """The table's time at which a seat's turn runs out, and the seat."""
    record, match = table.record, table.match
    if not match or not table.game.has_turns or len(record.seats) == 1:
        return None
    seats = record.seats
    if not record.turn_seconds and record.has_guests and len(table.people) == 1:
        return None  # All are at one device, and nobody else is kept waiting.
    # Turns are skipped only for the sake of someone who is still playing.
    skipping = record.turn_seconds and not all(seats[one].overdue for one in table.human_seats)
    for number in match.waiting_on:
        seat = seats[number]
        if not (seat.bot or seat.left) and (skipping or not seat.overdue):
            return match.state.turn_began + 1000 * (record.turn_seconds or PATIENCE_SECONDS), number
    return None


def shown_end(table: Table) -> int | None:
    expiry = next_expiry(table)
    return expiry[0] if expiry else None
