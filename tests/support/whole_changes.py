"""A hall with something of everything in it, faults to inject, and a comparison with a restart."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import msgspec

from gamenight.hall.accounts.players import Players
from gamenight.hall.classes.registry import Classes
from gamenight.hall.contests.registry import Contests
from gamenight.hall.kernel.changes import Changes, Undone
from gamenight.hall.kernel.events import Events, Tick
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.packer import Packer
from gamenight.store.database import FILE_NAME
from tests.support.clock import FakeClock
from tests.support.contests import PAIRS, RACE
from tests.support.failing import FailingSql
from tests.support.local_hall import LocalHall
from tests.support.memory import flip
from tests.support.private import own_deck, played

_FINISHED = "SELECT code FROM tables WHERE finished"
GAMES = ("wordmatch", "pairs", "formform", "ratscrew")


async def busy_hall(hall):
    """Fills it, and returns the tokens, the tables' codes and the like by name."""
    it = SimpleNamespace()
    names = ["ana", "ben", "cy", "dee", "eve", "gone", "early", "late"]
    vars(it).update(zip(names, await hall.tokens(*names), strict=True))
    it.over = await hall.solo_word_match(it.cy, 2, 4, 2)
    it.rated = await hall.started([it.ana, it.dee])
    await hall.leave(it.dee, it.rated)
    it.losing = await hall.started([it.cy], "wordmatch", {"pairs": 2})
    await hall.miss(it.cy, it.losing)
    it.ending = await hall.started([it.ana, it.ben], "wordmatch", {"pairs": 2})
    await hall.match(it.ana, it.ending, 1)
    first, it.last_card = hall.pairs_left(it.ending)[0]
    await hall.move(it.ana, it.ending, flip(first))
    await own_deck(hall, it.ben)
    it.private = await played(hall, [it.ben, it.cy])
    await hall.rematch(it.ben, it.private)
    it.holdup = await hall.started([it.dee, it.gone])
    it.family = await hall.seated([it.ana])
    for name in ("Mia", "Leo"):
        await hall.add_guest(it.ana, it.family, name)
    await hall.ready(it.ana, it.family)
    it.waiting = await hall.seated([it.cy, it.ben], min_seats=3)
    await hall.add_bot(it.cy, it.waiting)
    await hall.ready(it.cy, it.waiting)
    it.lonely = await hall.seated([it.dee], min_seats=2)
    await hall.ready(it.dee, it.lonely)
    it.daily = await hall.seated([it.eve], "formform", {"level": "daily"})
    it.hosted = [(await hall.host("new", game="pairs"))["id"] for _ in range(2)]
    for code in it.hosted:
        await hall.sit(it.eve, code)
    for table in (None, it.ending, it.over):
        await hall.say(it.ben, table, "hello")
    await hall.watch(it.ben, it.holdup)
    for _ in range(17):  # One player stays away for long enough to be absent.
        await hall.clock.advance(4)
        for name in set(names) - {"gone"}:
            await hall.account(getattr(it, name))
    it.code = (await hall.sign_in_code(it.ana))["code"]
    it.second = (await hall.join("cy", (await hall.sign_in_code(it.cy))["code"]))["token"]
    it.record = hall.folder / "game.json"
    record = await hall.host("record", table=it.ending)
    record["table"]["id"], record["table"]["seats"][0]["name"] = "ZZZZZ", "a stranger"
    it.record.write_bytes(msgspec.json.encode(record))
    return it


async def hall_with_contests(hall):
    """One is between its rounds, and one in a race."""
    names = ["ana", "ben", "cy", "dee", "early", "late"]
    it = SimpleNamespace(**dict(zip(names, await hall.tokens(*names), strict=True)))
    it.cup, it.race = [
        (await hall.create_contest(it.ana, "Cup", rounds))["id"] for rounds in ([PAIRS] * 2, [RACE])
    ]
    await hall.remove_from_contest(it.ana, it.race, "dee")
    for code in (it.cup, it.race):
        await hall.join_contest(it.ana, code), await hall.join_contest(it.ben, code)
        await hall.start_round(it.ana, code)
    await hall.end_round(it.ana, it.cup)
    return it


async def hall_with_classes(hall):
    """The smaller has a lesson."""
    await hall.tokens("ana", "ben", "cy", "dee", "early", "late")
    [card, _] = await hall.host("enrol", class_name="7b", names=["ana", "ben"])
    await hall.host("enrol", class_name="8a", names=["cy"])
    await hall.host("enrol", class_name="empty", names=[])
    await hall.host("assign", class_name="7b", deck="german")
    await hall.host("start_lesson", class_name="8a")
    return SimpleNamespace(code=card["code"])


def copy_of(hall, folder):
    """A hall freshly loaded from what this one has committed."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with (
        closing(sqlite3.connect(hall.database.path)) as source,
        closing(sqlite3.connect(folder / FILE_NAME)) as copy,
    ):
        copy.execute("PRAGMA synchronous = OFF")
        source.backup(copy)
    copied = LocalHall(folder, hall.games, FakeClock(hall.clock.wall()), rate_limits=False)
    copied.database.read("PRAGMA synchronous = OFF")
    return copied


async def memory_of(hall):
    """What the hall holds, and what it tells from its caches. It changes nothing."""
    players = hall.parts[Players]
    tables = hall.tables.unfinished()
    return {
        "players": list(players),
        "names": dict(players._by_key),
        "tokens": dict(players._by_token),
        "contests": dict(hall.parts[Contests]._held),
        "classes": await hall.host("classes"),
        "lesson": await hall.host("lesson"),
        "visible": [hall.parts[Classes].visible_to(player.id) for player in players],
        "settings": hall.parts[HostSettings].now,
        "tables": [_table(table) for table in tables],
        "involved": [[one.code for one in hall.tables.involving(player.id)] for player in players],
        "awaited": [[one.code for one in hall.tables.awaiting(player.id)] for player in players],
        "finished": [_table(hall.tables.find(code)) for (code,) in hall.database.read(_FINISHED)],
        "lobby": await hall.lobby() | {"seq": 0},
        "profiles": [
            await hall.profile(name) for name in ("ana", "ben", "cy", "dee") if players.find(name)
        ],
        "boards": [(await hall.high_scores(game), await hall.rankings(game)) for game in GAMES],
        "attempts": await hall.average_attempts(),
    }


def _table(table):
    match, seats = table.match, [None, *range(len(table.record.seats))]
    held = [table.record, table.seq, table.prepared, table.chat, table.steps, [*table._by_request]]
    if match:
        held += [match.saved, match.state, match.deadline, match.waiting_on, match.outcome]
        held += [match.view(seat) for seat in seats]
    return msgspec.json.decode(msgspec.json.encode(held))


class Fault:
    """Fails one point of what the hall does next: a statement, or a subscriber once it has run.

    With `in_company`, one other player's change comes before it in the same commit, and one after.
    """

    def __init__(self, hall, point, in_company=False, loses_all=False):
        self.struck, self.others = None, {}
        self._hall, self._left, self._armed = hall, point, True
        hall.parts[Packer].close()  # Or the fault could strike that, which has its own test.
        FailingSql(hall.database, self._fails, loses_all)
        for kind, subscribers in hall.parts[Events]._subscribers.items():
            if kind not in (Tick, Undone):
                subscribers[:] = [self._watched(kind, one) for one in subscribers]
        self._changes, self._in_company = hall.parts[Changes], in_company
        if in_company:
            self._changes.atomic = self._after_another

    def disarm(self):
        self._armed = self._in_company = False

    def _fails(self, what):
        if not self._armed or "uptime" in what:  # Saving that leaves nothing in memory.
            return False
        self._left -= 1
        if self._left < 0:
            self.struck, self._armed = what, False
            if self._in_company:
                asyncio.get_running_loop().call_soon(self._change_of, "late")
        return self._left < 0

    def _watched(self, kind, subscriber):
        def hear(event):
            subscriber(event)
            if self._fails(f"a subscriber to {kind.__name__}"):
                raise ZeroDivisionError

        return hear

    def _after_another(self):
        if self._armed:
            self._change_of("early")
        return self._changes

    def _change_of(self, name):
        players, armed, self._armed = self._hall.parts[Players], self._armed, False
        with self._changes:
            self.others[name] = players.update(players.named(name).id, email="new@example.org")
        self._armed = armed
