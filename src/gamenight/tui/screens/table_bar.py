"""What a table's top line says: its clock and its troubles, or what a lost connection means."""

from math import ceil

from rich.text import Text

from gamenight import display
from gamenight.messages import Update
from gamenight.tui.look import FADED, GOLD, RED, safe_text
from gamenight.tui.page import CONNECTION_LOST
from gamenight.tui.screens.absent import absent_seat
from gamenight.tui.table_link import HallTableLink


def banner(link: HallTableLink) -> str:
    if link.unanswered:
        return "✕ Connection lost. Reconnecting… Your move is waiting to be sent."
    if link.dropped_a_move:
        return "✕ Connection lost. Reconnecting… That move was not sent."
    return CONNECTION_LOST


def time_left(of_what: str, ms: float) -> Text:
    seconds = max(0, ceil(ms / 1000))
    return Text(f"{of_what} {display.duration(seconds)}", f"bold {RED if seconds <= 5 else GOLD}")


def status(update: Update, now: int, connected: bool) -> Text:
    table, parts = update.table, []
    if update.turn_ends_at is not None and connected:
        parts.append(time_left("Turn", update.turn_ends_at - now))
    if table.round_ends_at is not None and connected and not table.results:
        parts.append(time_left("Round", table.round_ends_at - now))
    if table.stopped:
        parts.append(Text("Stopped by a fault", f"bold {RED}"))
    here = [table.seats[seat] for seat in display.seats_here(update)]
    if any(one.absent for one in here):
        parts.append(Text("You are marked away", f"bold {RED}"))
    elif (seat := absent_seat(update)) is not None and table.status == "playing":
        parts.append(safe_text(table.seats[seat].name, RED, 12) + Text(" is away", RED))
    if any(one.bot for one in here) and not table.results:
        parts.append(Text("A bot has your seat", f"bold {RED}"))
    if table.spectators and not table.results:
        parts.append(Text(f"{table.spectators} watching", FADED))
    return Text("  ").join(parts)
