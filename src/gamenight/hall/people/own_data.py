"""All that the hall holds on one player: handing it over, and deleting it."""

import asyncio
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from gamenight.engine import Job
from gamenight.engine.match import Step
from gamenight.flashcards.decks import decks_in, upload_folder
from gamenight.hall.clock import date_text
from gamenight.hall.people.presence import Stage
from gamenight.hall.reports import score_row
from gamenight.store.accounts import Player
from gamenight.store.snapshot import Snapshot, snapshot

if TYPE_CHECKING:
    from gamenight.hall.core import Core


async def export(core: "Core", player: Player) -> msgspec.Raw:
    store = core.accounts.store
    account = {
        "name": player.name,
        "joined": date_text(store.joined(player.id)),
        "email": player.email,
        "reminders": bool(player.wants_reminders),
        "has_password": player.password_hash is not None,
        "linked": [{"issuer": one, "subject": it} for one, it in store.identities_of(player.id)],
    }
    unfinished = [table.code for table in core.tables.involving(player.id)]
    await core.commits.settled()
    job = Job(_gather, core.context.data_folder, player.id, account, unfinished)
    return msgspec.Raw(await core.workers.finish(job))


def _gather(folder: Path, player: int, account: dict[str, Any], unfinished: list[str]) -> bytes:
    decks = [deck for deck in decks_in(folder, player).values() if deck.uploader == player]
    with snapshot(folder) as stored:
        scores = list(stored.scores(player))
        games = (_part_in(stored, code, player) for code in [s.table for s in scores] + unfinished)
        everything = {
            "account": account,
            "scores": [score_row(score, account["name"]) for score in scores],
            "games": [game for game in games if game],
            "chat": [
                {"table": table, "text": text, "date": date}
                for table, text, date in stored.remarks(player)
            ],
            "flashcards": stored.studied(player),
            "decks": [{"name": d.name, "private": d.is_private, "cards": d.cards} for d in decks],
        }
    return msgspec.json.encode(everything)


def _part_in(stored: Snapshot, code: str, player: int) -> dict[str, Any] | None:
    """With their own moves only, since the game may be in play."""
    table = stored.table(code)
    seats = [seat.player for seat in table.seats] if table else []
    if table is None or player not in seats:
        return None
    steps = (msgspec.json.decode(step, type=Step) for step in stored.steps(table.id))
    return {
        "table": code,
        "game": table.game,
        "options": table.options,
        "status": table.status,
        "created": table.created,
        "seat": (seat := seats.index(player)),
        "moves": [step.action for step in steps if step.seat == seat],
    }


async def delete(core: "Core", player: Player) -> None:
    core.seating.withdraw(player.id)
    core.presence.drop(player.id, Stage.FORGOTTEN)
    core.leaderboards.forget(player.id)
    core.accounts.erase(player)
    core.tables.forget_remarks_of(player.id)
    core.name_changed(player.id)
    await core.commits.settled()
    core.database.empty_the_journal()
    private = upload_folder(core.context.data_folder, player.id, private=True)
    await asyncio.shield(asyncio.to_thread(shutil.rmtree, private, ignore_errors=True))
