"""Seeded Hypothesis tests: the lobby as a state machine, and junk in every argument and action."""

import asyncio
import inspect
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, invariant, multiple, rule

from gamenight.engine import Refusal
from gamenight.hall.facade import SIGNATURES, Hall
from tests.hall.test_bad_input import everything_stored
from tests.support.any_game import QUICK, SEATS, some_move
from tests.support.local_hall import LocalHall

SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
NAMES = ["ana", "ben", "cy"]

WORDS = [*QUICK, *NAMES, "all", "week", "pairs", "level", "type", "deck", "german", "", "__class__"]
scalars = (
    st.none() | st.booleans() | st.integers(-2, 30) | st.integers() | st.floats()
    | st.sampled_from(WORDS) | st.text(st.characters(exclude_categories=()), max_size=8)
    | st.binary(max_size=3) | st.just("x" * 5000)
)  # fmt: skip
junk = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(scalars, inner, max_size=3),
    max_leaves=6,
)


class Blocking:
    """A local hall with a loop of its own, since Hypothesis does not await."""

    def __init__(self):
        self._folder, self._runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.hall = self.within(lambda: LocalHall(Path(self._folder.name), rate_limits=False))
        self.tokens = dict(zip(NAMES, self.run(self.hall.tokens(*NAMES)), strict=True))

    def run(self, coroutine):
        return self._runner.run(coroutine)

    def within(self, function):
        async def call():
            return function()

        return self.run(call())

    def close(self):
        self.within(self.hall.core.close)
        self._runner.close()
        self._folder.cleanup()


players = st.sampled_from(NAMES)
AT_A_TABLE = ["sit ready", "sit", "ready", "watch", "leave", "add_bot", "cancel", "stop_waiting"]


class Lobby(RuleBasedStateMachine):
    codes = Bundle("codes")

    def __init__(self):
        super().__init__()
        self.on = Blocking()
        self.hall, self.seen = self.on.hall, {}

    def teardown(self):
        self.on.close()

    def call(self, method, name, *arguments):
        """A refusal must leave the store as it was. Coming online is no part of the call."""
        with suppress(Refusal):
            self.on.run(self.hall.account(self.on.tokens[name]))
        before = everything_stored(self.hall)
        try:
            return self.on.run(getattr(self.hall, method)(self.on.tokens[name], *arguments))
        except Refusal:
            assert everything_stored(self.hall) == before
            return None

    @rule(target=codes, name=players, game=st.sampled_from(["pairs", "ratscrew"]),
          most=st.integers(1, 3), private=st.booleans(), ready=st.booleans())  # fmt: skip
    def create(self, name, game, most, private, ready):
        table = self.call("create_table", name, game, QUICK[game], most, private)
        if table and ready:
            self.call("ready", name, table["id"])
        return multiple(*([table["id"]] if table else []))

    @rule(target=codes, name=players, code=codes)
    def rematch(self, name, code):
        table = self.call("rematch", name, code)
        return multiple(*([table["id"]] if table else []))

    @rule(name=players, code=codes, methods=st.sampled_from(AT_A_TABLE))
    def act(self, name, code, methods):
        for method in methods.split():
            self.call(method, name, code)

    @rule(name=players, code=codes, seat=st.integers(0, 2),
          method=st.sampled_from(["remove_bot", "go_on_without"]))  # fmt: skip
    def act_on_a_seat(self, name, code, seat, method):
        self.call(method, name, code, seat)

    @rule(name=players, code=codes, seed=st.integers(0, 9))
    def move(self, name, code, seed):
        update = self.call("poll", name, code)
        if update and update["table"]["status"] == "playing":
            self.call(
                "move", name, code, some_move(update["table"]["game"], update["view"], Random(seed))
            )

    @rule(seconds=st.sampled_from([1, 7, 70, 130]))
    def wait(self, seconds):
        self.on.run(self.hall.clock.advance(seconds))

    @rule()
    def crash(self):
        before = self.on.run(self.hall.lobby())
        self.on.within(self.hall.crash)
        assert self.on.run(self.hall.lobby()) | {"seq": 0} == before | {"seq": 0}

    @invariant()
    def tables_make_sense(self):
        core, lobby = self.hall.core, self.on.run(self.hall.lobby())
        for shown in lobby["tables"]:
            table = core.tables.unfinished[shown["id"]]
            fresh = core.reports.table(table.record)
            assert not table.record.private
            assert [(s["name"], s["online"], s["ready"]) for s in shown["seats"]] == [
                (s.name, s.online, s.ready) for s in fresh.seats
            ], "the lobby shows a table as it was"
        for code, table in core.tables.unfinished.items():
            record, people = table.record, [s.player for s in table.record.seats if s.player]
            assert table.people and len(set(people)) == len(people)
            assert len(record.seats) <= record.max_seats and not set(record.spectators) & set(
                table.people
            )
            due = len(record.seats) >= record.min_seats and all(seat.ready for seat in record.seats)
            assert due == (record.status == "playing")
            assert record.seq >= self.seen.get(code, 0)
            self.seen[code] = record.seq
        finished = core.database.read("SELECT count(*) FROM tables WHERE finished")
        assert core.database.read("SELECT count(DISTINCT table_id) FROM scores") == finished


TestLobby = Lobby.TestCase
TestLobby.settings = settings(SEEDED, max_examples=25, stateful_step_count=30)


@pytest.fixture(scope="module")
def busy():
    on = Blocking()
    tokens = list(on.tokens.values())
    on.codes = {
        game: on.run(on.hall.started(tokens[: SEATS[game]], game, options))
        for game, options in (QUICK | {"ratscrew": {"pace": "lockstep", "flip_ms": 0}}).items()
    }
    on.run(on.hall.clock.advance(0.1))
    yield on
    on.close()


def only_refuses(on, method, arguments):
    """Anything but a result or a refusal fails the test. A poll that waits is a result."""

    async def call():
        task = asyncio.ensure_future(getattr(on.hall, method)(**arguments))
        if method in ("poll", "lobby"):
            await on.hall.clock.advance(0)
            task.cancel()
        with suppress(Refusal, asyncio.CancelledError):
            await task

    on.run(call())


@pytest.mark.parametrize("method", sorted(SIGNATURES.keys() - {"admin"}))
@settings(SEEDED, max_examples=25)
@given(data=st.data())
def test_junk_in_a_methods_arguments_is_only_ever_refused(busy, method, data):
    good = {
        "token": busy.tokens["cy"],
        "table": busy.codes["pairs"],
        "game": "pairs",
        "name": "ben",
    }
    good |= {"action": {}, "query": {}, "seat": 0, "text": "hi", "email": None, "ticket": "x"}
    good |= {"cards": [{"front": "", "back": ""}]}
    names = [
        n
        for n in inspect.signature(getattr(Hall, method)).parameters
        if n not in ("self", "address")
    ]
    spoiled = data.draw(
        st.dictionaries(st.sampled_from([*names, "token"]), junk, min_size=1, max_size=2)
    )
    if method != "delete_account" or spoiled.get("name") != "cy":
        only_refuses(busy, method, {name: good[name] for name in names if name in good} | spoiled)


def spoiled_copy(data, value):
    """With junk in one place, at any depth."""
    keys = (
        list(value)
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else []
    )
    if not keys or data.draw(st.integers(0, 5)) == 0:
        return data.draw(junk)
    copy, key = value.copy(), data.draw(st.sampled_from(keys))
    copy[key] = spoiled_copy(data, value[key])
    return copy


QUERIES = [{"type": "best_plays", "turn": 0}, {"type": "solution", "seat": 0}, {"type": "words"}]


@pytest.mark.parametrize("game", QUICK)
@settings(SEEDED, max_examples=80)
@given(data=st.data())
def test_junk_in_a_games_actions_questions_and_options_is_only_ever_refused(busy, game, data):
    token, code = busy.tokens["ana"], busy.codes[game]
    if not hasattr(busy, game):
        setattr(busy, game, busy.run(busy.hall.poll(token, code)))
    first = getattr(busy, game)
    action = some_move(game, first["view"], Random(data.draw(st.integers(0, 9))))
    at_table = {"token": token, "table": code}
    only_refuses(busy, "move", at_table | {"action": spoiled_copy(data, action)})
    query = data.draw(st.sampled_from([action, *QUERIES]))
    only_refuses(busy, "ask", at_table | {"query": spoiled_copy(data, query)})
    options = spoiled_copy(data, first["table"]["options"])
    only_refuses(busy, "create_table", {"token": token, "game": game, "options": options})
    only_refuses(busy, "high_scores", {"game": game, "options": options})
