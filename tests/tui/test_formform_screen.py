"""FormForm as a player meets it: through the pilot, and with a real terminal's mouse."""

import msgspec
from textual.geometry import Offset, Region

from gamenight.client import connect
from gamenight.games.formform.model import FormView
from gamenight.games.formform.screen.layout import arrange
from gamenight.games.formform.shapes import at_origin, flipped, turned
from tests.support.formform import solver_of
from tests.support.processes import eventually

LEFT, RIGHT, DRAG, WHEEL_DOWN = 0, 2, 32, 65


def turns_to(cells, wanted):
    """The keys that turn a piece as wanted, and its cells then, from where the first one was."""
    for keys in (["f"] * flips + ["r"] * turns for flips in (0, 1) for turns in range(4)):
        around = [(row - cells[0][0], col - cells[0][1]) for row, col in cells]
        for key in keys:
            around = flipped(around) if key == "f" else turned(around)
        if at_origin(around) == at_origin(wanted):
            return keys, around
    raise AssertionError("that is another piece")


async def solve_by_keys(user, code):
    await user.sees("1-4 pick one up")
    view, editor = user.me.poll(code).view, user.app.screen.view._editor
    await user.press("1")
    for piece, cells in enumerate(solver_of(view).complete()):
        await user.press(*turns_to(view["pieces"][piece], cells)[0])
        for _ in view["target"]:
            if editor.held.cells != cells:
                await user.press("n")
        await user.sees("✓")
        await user.press("enter")


async def test_puzzles_are_won_by_keys_alone_one_after_another(visit):
    async with visit("ana") as ana:
        await ana.click("FormForm")
        await ana.press("n")
        await ana.sees("○ Daily")
        assert "Day " not in ana.screen()
        await ana.press("enter")
        for run in (1, 2):
            await ana.sees(" left")
            await solve_by_keys(ana, ana.me.my_games(active=True)[0].id)
            await ana.sees(f"Run of wins: {run}")
            await ana.click("Next puzzle")


async def test_a_hint_asks_first_and_a_loss_shows_a_solution(visit):
    async with visit("ana") as ana:
        code = ana.me.create_table("formform", {"level": "daily"}).id
        ana.me.ready(code)
        ana.app.take_seat(code)
        await ana.click("Hint")
        await ana.sees("spends your one ranked try")
        assert ana.me.history(code) == []
        await ana.press("y")
        await ana.sees("Not counted")
        await ana.press("u")
        await ana.until(lambda: ana.me.poll(code).view["covered"] == [[]])
        await ana.press("g", "g")
        await ana.sees("Giving up spends your one ranked try")
        assert ana.me.poll(code).view["phase"] == "open"
        await ana.click("Go ahead")
        await ana.sees("A solution")
        await ana.press("r")
        await ana.sees("Try again")
        assert len(ana.me.my_games()) == 1
        await ana.sees("enters no leaderboard")


async def test_the_form_follows_the_level(visit):
    async with visit("ana") as ana:
        await ana.click("FormForm")
        await ana.press("n")
        await ana.click("Battle")
        await ana.sees("● With others")
        assert "Alone" not in ana.screen()
        await ana.click("Daily")
        await ana.sees("● Alone")
        assert "With the computer" not in ana.screen()


def test_a_battle_of_four_is_won_with_a_real_terminals_mouse(launch, terminal):
    process = launch.hall()
    hall = connect(process.address)
    others = [hall.join(name) for name in ("bo", "雪之下", "dee[/b]")]
    code = others[0].create_table("formform", {"level": "battle"}, private=True).id
    screen = terminal("play", "--server", process.address, "--name", "ana", "--table", code.lower())
    screen.shows("Ready")
    screen.press("r")
    for player in others:
        player.sit(code)
    for player in others:
        player.ready(code)
    screen.shows("Get ready")
    screen.shows(r"bo 0/8 .*雪之下 0/8 .*dee\[/b\] 0/8")
    view = others[0].poll(code).view
    solution = solver_of(view).complete()
    others[0].move(code, {"type": "place", "piece": 0, "cells": solution[0]})
    screen.shows("bo 1/8")

    def mouse(button, point, edge="M"):
        x, y = point + Offset(1, 3)
        screen.type(f"\x1b[<{button};{x};{y}{edge}")

    layout = arrange(Region(0, 0, 80, 20), seen := msgspec.convert(view, FormView), 3)
    for piece, (shape, cells) in enumerate(zip(seen.pieces, solution, strict=True)):
        keys, around = turns_to(shape, cells)
        (top, left), (row, col) = min(around), cells[0]
        end = layout.board.region_of((row - top, col - left)).offset
        mouse(LEFT, layout.tray_grid(piece, shape).region_of(shape[0]).offset)
        mouse(DRAG, end)
        for key in keys:
            if key == "f":
                mouse(RIGHT, end), mouse(RIGHT, end, "m")
            else:
                mouse(WHEEL_DOWN, end)
        screen.shows("✓")
        assert len(others[0].history(code)) == 1 + piece
        mouse(LEFT, end, "m")
        eventually(lambda: len(others[0].history(code)) == 2 + piece)  # noqa: B023
    screen.shows("You win")
