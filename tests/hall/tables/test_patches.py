"""Whatever happens, and whichever replies are lost, patches give what whole replies give."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.json import encode

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.engine.registry import installed_games
from tests.support.any_game import QUICK, SEATS, some_move
from tests.support.failing import FailingSql
from tests.support.local_hall import refused
from tests.support.memory import flip
from tests.support.patches import is_whole, rebuilt

NAMES = ["ana", "ben", "cy", "di"]
TIMERS = {"wordmatch": {"reveal_ms": 300}, "pairs": {"reveal_ms": 300}}
LOBBIES = [{}, {"mine": True}, {"limit": 2, "offset": 1}, {"mine": True, "limit": 1}]


def text(reply):
    """Keeps the order of keys inside each member, and tells 1 from true."""
    return encode(sorted(reply.items()))


class Device:
    """Follows one table or lobby for a player, or for nobody, over a poor connection."""

    def __init__(self, evening, who, **asks):
        self.evening, self.who, self.asks = evening, who, asks
        self.had, self.since = [(0, None)], 0

    def may_borrow(self, other):
        """Players share the lobby's tags, each with their own `you`."""
        return other.who == self.who or "mine" not in self.asks

    async def ask(self, method, **named):
        """The reply as it is rebuilt from a patch."""
        evening, luck = self.evening, self.evening.rng.random()
        tag, document = self.had[-1]
        if luck < 0.04:
            tag, document = evening.rng.choice(self.had)
        elif luck < 0.08:  # Only if this player was sent the very same may it be taken as held.
            tag, document = evening.rng.choice(
                [self, *filter(self.may_borrow, evening.devices)]
            ).had[-1]
        reply = await getattr(evening.hall, method)(**named, patch_from=tag)
        document, whole = rebuilt(document, reply)
        is_small = len(encode(reply["patch"])) < len(encode(document)) / 2
        kind = "whole" if is_whole(reply) else "small" if is_small else "large"
        if reply["patch"] and tag and tag == self.had[-1][0]:
            evening.seen[kind] += 1
        if evening.rng.random() > 0.15:  # Or it was lost on the way.
            self.had.append((reply["tag"], document))
            self.since = reply["seq"]
        return whole

    async def look(self, compare=True):
        evening = self.evening
        named = {"token": evening.tokens.get(self.who), "since": self.since, **self.asks}
        method = "poll" if "table" in named else "lobby"
        whole = await self.ask(method, **named)
        if compare:
            assert text(whole) == text(await getattr(evening.hall, method)(**named)), evening.story

    async def move(self, action):
        named = {"token": self.evening.tokens[self.who], **self.asks}
        named |= {"action": action, "request_id": len(self.evening.story)}
        whole = await self.ask("move", **named)
        assert text(whole) == text(await self.evening.hall.move(**named)), self.evening.story
        self.evening.seen["moves"] += 1


class Evening:
    """Things happen at random in a hall, and after each some of the devices look."""

    def __init__(self, hall, seed):
        self.hall, self.rng, self.seen, self.story = hall, Random(seed), Counter(), []
        self.tokens, self.devices, self.codes, self.out = {}, [], [], None

    async def arrive(self):
        self.tokens = dict(zip(NAMES, await self.hall.tokens(*NAMES), strict=True))

    async def run(self, happenings, rounds, looks):
        """Each happens as often as its weight says, so that no seed leaves one out."""
        plan = [one for one, times in happenings.items() for _ in range(times)] * rounds
        self.rng.shuffle(plan)
        for happen in plan:
            self.story.append(happen.__name__)
            with suppress(Refusal):
                await happen()
            present = [one for one in self.devices if one.who is None or one.who != self.out]
            for device in self.rng.sample(present, min(looks, len(present))):
                try:
                    await device.look()
                except Refusal as refusal:
                    assert refusal.code == "not_found", refusal
                    self.devices.remove(device)

    def someone(self):
        return self.tokens[self.rng.choice([name for name in NAMES if name != self.out])]

    async def move(self):
        code = self.rng.choice(self.codes)
        table = self.hall.tables.find(code)
        if not table.match or not table.match.waiting_on:
            await self.hall.clock.advance(1)
            return
        seat = self.rng.choice(table.match.waiting_on)
        for who, token in self.tokens.items():
            if who != self.out and (update := await self.hall.poll(token, code))["seat"] == seat:
                own = [it for it in self.devices if (it.who, it.asks) == (who, {"table": code})]
                device = self.rng.choice(own or [Device(self, who, table=code)])
                action = some_move(update["table"]["game"], update["view"], self.rng)
                await device.move(action)
                return
        self.out = None  # The game waits for them.

    async def chat(self):
        place = self.rng.choice([None, *self.codes])
        await self.hall.say(self.someone(), place, f"remark {len(self.story)}")

    async def wait(self):
        await self.hall.clock.advance(self.rng.choice([0.4, 0.4, 3, 6]))

    async def go_out(self):
        """One player is away for a while, and the last one comes back."""
        self.out = self.rng.choice([*NAMES, None, None])
        for _ in range(3):
            await self.hall.clock.advance(23)
            await self.hall.account(self.someone())

    async def rename(self):
        name = (await self.hall.account(self.someone()))["name"]
        await self.hall.host("rename", name=name, new_name=f"name {len(self.story)}")

    async def delete(self):
        """A new player takes over the devices, with what they hold."""
        who = self.rng.choice(NAMES)
        name = (await self.hall.account(self.tokens[who]))["name"]
        await self.hall.delete_account(self.tokens[who], name)
        [self.tokens[who]] = await self.hall.tokens(f"new {len(self.story)}")

    async def restart(self):
        await self.hall.clock.advance(0)
        self.hall.crash(down_for=self.rng.choice([0, 100]))

    async def fail_to_commit(self):
        """Devices look while the change is in memory, and before it is undone.

        What they then hold is compared at their next look, since two calls now might differ.
        """
        failures = iter([True])
        sql = FailingSql(self.hall.database, lambda it: it == "COMMIT" and next(failures, False))
        change = asyncio.ensure_future(self.rng.choice([self.chat, self.move, self.rename])())
        looks = [device.look(compare=False) for device in self.rng.sample(self.devices, 3)]
        for result in await asyncio.gather(change, *looks, return_exceptions=True):
            assert not isinstance(result, Exception) or isinstance(result, Refusal), result
        sql.mend()

    def troubles(self):
        return {self.go_out: 1, self.rename: 2, self.restart: 1, self.fail_to_commit: 2}

    def check_that_most_were_small_patches(self):
        """Of the replies with news, to a device that gave the last tag that it had."""
        seen = self.seen
        assert seen["small"] > 2 * (seen["whole"] + seen["large"]) and seen["whole"], seen


@pytest.mark.parametrize("game", sorted(installed_games()))
async def test_patches_always_give_the_whole_table(open_hall, game):
    hall = open_hall(rate_limits=False)
    await (evening := Evening(hall, game)).arrive()
    tokens, options = evening.tokens, QUICK[game] | TIMERS.get(game, {})

    async def play_on():
        """At the same table while its game lasts, and then at a rematch or a new one."""
        table = evening.codes and hall.tables.get(evening.codes[0])
        if table and table.record.status == "playing":
            await evening.move()
            return
        players, code = [tokens[name] for name in NAMES[: SEATS[game]]], None
        if table:
            with suppress(Refusal):
                code = (await hall.rematch(players[0], table.code))["id"]
        private = evening.rng.random() < 0.5
        code = code or await hall.seated(players, game, options, private=private)
        evening.codes[:] = [code]
        # Ana has two devices. Those at the last table stay there, and see it being left.
        devices = [Device(evening, who, table=code) for who in ["ana", *NAMES]]
        evening.devices[:] = evening.devices[-2:] + devices[::-1]
        await hall.watch(tokens["cy"], code)
        for token in players:
            await devices[0].look()
            await hall.sit(token, code)
            await hall.ready(token, code)

    async def resign():
        await hall.leave(tokens["ana"], evening.codes[0])

    await play_on()
    happenings = {play_on: 45, evening.chat: 3, evening.wait: 5, resign: 1, evening.delete: 1}
    await evening.run(happenings | evening.troubles(), rounds=2, looks=3)
    evening.check_that_most_were_small_patches()
    assert evening.seen["moves"] > 20, evening.seen


@pytest.mark.parametrize("seed", range(2))
async def test_patches_always_give_the_whole_lobby(open_hall, seed):
    hall = open_hall(rate_limits=False)
    await (evening := Evening(hall, seed)).arrive()
    rng = evening.rng
    evening.devices += [Device(evening, who, **it) for who in (None, "ana") for it in LOBBIES]
    evening.devices += [Device(evening, who, mine=True) for who in NAMES]

    async def open_table():
        players = rng.sample(list(evening.tokens.values()), 2)
        terms = {"private": rng.random() < 0.4, "turn_seconds": rng.choice([None, 30])}
        opening = rng.choice([hall.seated, hall.started, hall.started])
        code = await opening(players, "pairs", {"pairs": 3, "reveal_ms": 0}, **terms)
        evening.codes[:] = [*evening.codes[-3:], code]

    async def act():
        method = rng.choice(["sit", "ready", "watch", "leave", "rematch", "cancel", "step_away"])
        await getattr(hall, method)(evening.someone(), rng.choice(evening.codes))

    async def host():
        command, arguments = rng.choice(
            [
                ("announce", {"text": f"notice {len(evening.story)}"}),
                ("chat", {"on": rng.random() < 0.7}),
                ("offer", {"games": rng.choice([[], ["pairs"]])}),
            ]
        )
        await hall.host(command, **arguments)

    await open_table()
    happenings = {open_table: 5, act: 14, evening.move: 20, evening.chat: 6, evening.wait: 4}
    happenings |= {host: 3, evening.delete: 1}
    await evening.run(happenings | evening.troubles(), rounds=2, looks=7)
    evening.check_that_most_were_small_patches()


async def test_two_devices_agree_on_whose_turn_it_is_though_nothing_public_changed(hall):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.started([ana, ben], options={"reveal_ms": 0})
    first = await hall.lobby(ben, mine=True, patch_from=0)
    await hall.miss(ana, code)
    await hall.lobby(ben, mine=True, patch_from=0)
    reply = await hall.lobby(ben, mine=True, patch_from=first["tag"])
    assert rebuilt(rebuilt(None, first)[0], reply)[1]["you"]["seats"][0]["your_turn"]


@pytest.fixture
async def scrabble(hall):
    ana, ben, cy = await hall.tokens("ana", "ben", "cy")
    return ana, ben, cy, await hall.started([ana, ben], "scrabble", QUICK["scrabble"])


async def test_another_seats_tag_gets_the_same_reply_as_no_tag(hall, scrabble):
    ana, ben, cy, code = scrabble
    anas = (await hall.poll(ana, code, patch_from=0))["tag"]
    for other in (ben, cy):
        reply = await hall.poll(other, code, patch_from=anas)
        assert is_whole(reply) and reply == await hall.poll(other, code, patch_from=0)
    assert (await hall.poll(ana, code, patch_from=anas))["patch"] == []


async def test_another_players_tag_tells_nothing_of_their_private_tables(hall):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.seated([ana], private=True)
    anas = await hall.lobby(ana, patch_from=0)
    assert code in str(anas)
    for other in (ben, None):
        reply = await hall.lobby(other, patch_from=anas["tag"])
        assert is_whole(reply) and code not in str(reply)


async def test_a_patch_has_no_trace_of_a_change_that_the_seat_may_not_see(hall, scrabble):
    *tokens, code = scrabble
    [turn] = (await hall.poll(tokens[0], code))["waiting_on"]
    mover, rack = tokens.pop(turn), hall.state(code).racks[turn]
    tags = [(await hall.poll(token, code, patch_from=0))["tag"] for token in tokens]
    await hall.move(mover, code, {"type": "play", "exchange": rack})
    for token, tag in zip(tokens, tags, strict=True):
        reply = await hall.poll(token, code, patch_from=tag)
        assert reply["patch"] and not is_whole(reply)
        assert rack not in str(reply) and hall.state(code).racks[turn] not in str(reply)


async def test_a_tag_that_is_too_old_or_from_before_a_restart_gets_the_whole(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana], options={"pairs": 8, "reveal_ms": 0})
    oldest = latest = await hall.poll(ana, code, patch_from=0)
    for _ in range(40):
        await hall.miss(ana, code)
        assert not is_whole(latest := await hall.poll(ana, code, patch_from=latest["tag"]))
    assert is_whole(await hall.poll(ana, code, patch_from=oldest["tag"]))
    lobby = await hall.lobby(ana, patch_from=0)
    hall.crash()
    assert is_whole(await hall.poll(ana, code, patch_from=latest["tag"]))
    assert is_whole(await hall.lobby(ana, patch_from=lobby["tag"]))


async def test_a_waiting_poll_gets_a_patch_however_busy_the_players_other_device_is(hall):
    [ana] = await hall.tokens("ana")
    quiet, busy = [await hall.started([ana], options={"reveal_ms": 0}) for _ in range(2)]
    first = await hall.poll(ana, quiet, patch_from=0)
    waiting = asyncio.ensure_future(hall.poll(ana, quiet, first["seq"], 30, first["tag"]))
    for _ in range(40):
        await hall.miss(ana, busy)
        await hall.poll(ana, busy, patch_from=0)
    await hall.move(ana, quiet, flip(0))
    reply = await waiting
    assert not is_whole(reply)
    _, whole = rebuilt(rebuilt(None, first)[0], reply)
    assert whole == await hall.poll(ana, quiet, first["seq"])


async def test_each_kind_of_reply_has_exactly_the_fields_of_its_message(hall):
    [ana] = await hall.tokens("ana")
    code, patch = await hall.started([ana]), set(messages.Patch.__struct_fields__)
    for update in (await hall.poll(ana, code), await hall.move(ana, code, flip(0))):
        assert sorted(update) == sorted(messages.Update.__struct_fields__)
    for lobby in (await hall.lobby(), await hall.lobby(ana), await hall.lobby(ana, mine=True)):
        assert sorted(lobby) == sorted(messages.Lobby.__struct_fields__)
    assert set(await hall.poll(ana, code, patch_from=0)) == patch
    assert set(await hall.lobby(patch_from=0)) == patch - {"events"}


@pytest.mark.parametrize("tag", [-1, "1", 1.5, True, [0]], ids=repr)
async def test_a_tag_that_is_no_count_is_refused(hall, tag):
    with refused("invalid", "patch_from"):
        await hall.lobby(patch_from=tag)
