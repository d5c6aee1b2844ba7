"""Word Match and Pairs as a player meets them."""

import asyncio

from rich.cells import cell_len

from gamenight.display import showable
from gamenight.tui.sounds import Speaker
from tests.support.memory import PerfectMemory, flip
from tests.support.tui import signed_in


async def test_pairs_has_ticks_three_sounds_and_an_end_screen(visit, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "_play", lambda self, name, tune: heard.append(name))
    async with visit("ana") as user:
        await user.press("n")
        await user.sees("Who plays")
        await user.click("Pairs")
        await user.sees("Pictures")
        await user.press("enter")
        await user.sees("Time 0:00")
        [table], memory, expected = user.me.my_games(), PerfectMemory(), []
        for update in user.me.follow(table.id):
            memory.note(update.events)
            expected += [e["type"] for e in update.events if e["type"] in ("match", "miss")]
            await user.until(lambda so_far=expected: len(heard) == len(so_far))
            if update.waiting_on:
                await asyncio.sleep(0.06)  # A real hall ranks no time that a hand could not make.
                last = user.me.move(table.id, flip(memory.choose(update.view["cards"])))
        assert heard == [*expected[:-1], "fanfare"]
        await user.sees("You win!")
        await user.sees(f"{last.view['attempts']} attempts")
        await user.sees("Your best yet, and 1st for 6 pairs!")
        await user.click("Moves")
        await user.sees("✓ a match")
        await user.press("escape")
        await user.click("Board")
        await user.until(lambda: user.screen().count("✓") == 12)
        assert not any(face in user.screen() for face in memory.seen.values())
        await user.press("m")
        await user.sees("Sound on")
        assert Speaker(bell=print).muted
        await user.press("e")
        await user.click("Play again (r)")
        await user.sees("Attempts 0")


async def test_a_window_too_small_for_the_board_scrolls_with_the_cursor(visit):
    async with visit("ana", size=(50, 14)) as user:
        code = user.me.create_table("wordmatch", {"pairs": 20}).id
        user.me.ready(code)
        await user.click(code)
        await user.sees("Your turn")
        await user.press("up", "enter")
        await user.until(lambda: user.me.history(code))
        word = user.me.poll(code).view["cards"][35]["face"].split()[-1]
        await user.until(lambda: user.screen().count(word) >= 2)


def test_forty_thai_cards_line_up_and_can_be_read(launch, terminal):
    process = launch.hall()
    ana = signed_in(process, "ana")
    code = ana.create_table("wordmatch", {"deck": "thai", "pairs": 20, "max_attempts": 99}).id
    ana.ready(code)
    update, memory = ana.poll(code), PerfectMemory("thai")
    while update.view["scores"] != [16]:
        update = ana.move(code, flip(memory.choose(update.view["cards"])))
        memory.note(update.events)
    screen = terminal("play", "--server", process.address, "--name", "ana", "--table", code)
    lines = screen.shows("Attempts left[^$]*Turn card").string.splitlines()
    for position, card in enumerate(update.view["cards"]):
        row, column = divmod(position, 8)
        cell = [
            "".join(c for n, c in enumerate(line) if (cell_len(line[: n + 1]) - 1) // 10 == column)
            for line in lines[2 + 4 * row : 5 + 4 * row]
        ]
        assert all(word in "\n".join(cell) for word in showable(card.get("face", "◇")).split()), (
            cell
        )


async def test_a_match_is_shown_whole_with_who_made_it(visit, process):
    deck = {
        f"the long phrase that is number {n} ends": f"and its long meaning {n} too"
        for n in range(20)
    }
    async with visit("ana") as ana:
        ana.me.upload_deck("long", list(deck.items()))
        ben = signed_in(process, "ben")
        code = ben.create_table("wordmatch", {"deck": "long", "pairs": 20, "reveal_ms": 0}).id
        ana.me.sit(code), ana.me.ready(code), ben.ready(code)
        ana.app.take_seat(code)
        await ana.sees("ben's turn")
        update, memory, players = ben.poll(code), PerfectMemory(deck), [ben, ana.me]
        while not any(update.view["scores"]):
            position = memory.choose(update.view["cards"])
            update = players[update.view["turn"]].move(code, flip(position))
            memory.note(update.events)
        match = update.events[-1]
        first, second = (update.view["cards"][at]["face"] for at in match["positions"])
        await ana.sees(f"= {second}")
        assert first in ana.screen() and f"✓ {players[match['seat']].name}" in ana.screen()
        ben.leave(code)
        await ana.sees("not found")
