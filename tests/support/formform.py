"""Playing FormForm from a view, as any program could."""

from random import Random

from gamenight.engine.jobs import done_here
from gamenight.engine.match import Match, plain
from gamenight.games.formform.game import FormForm
from gamenight.games.formform.puzzles import Puzzle, deal
from gamenight.games.formform.shapes import drawn
from gamenight.games.formform.solver import Solver

PENTOMINOES = [
    drawn(rows)
    for rows in (
        *(".##/##./.#.", "#####", "####/#...", "##../.###", "###/##.", "###/.#./.#."),
        *("#.#/###", "#../#../###", "#../##./.##", ".#./###/.#.", "####/.#..", "##./.#./.##"),
    )
]


def place(piece, cells):
    return {"type": "place", "piece": piece, "cells": [list(cell) for cell in cells]}


def remove(piece):
    return {"type": "remove", "piece": piece}


def solver_of(view):
    return Solver(map(tuple, view["target"]), [list(map(tuple, one)) for one in view["pieces"]])


def solving(view):
    return [place(piece, cells) for piece, cells in enumerate(solver_of(view).complete())]


def puzzle(target, *pieces):
    return Puzzle(list(drawn(target)), [list(drawn(piece)) for piece in pieces])


def dealt(prepared, seats=1, level="easy"):
    """Past its countdown."""
    match = Match.deal(FormForm(), seats, {"level": level}, plain(prepared), Random())
    if seats > 1:
        match.fire_timer(match.deadline, Random())
    return match


def bot_at_work(level, bot_level, seed):
    """The steps of a bot that has all the time it needs."""
    match, rng = dealt(deal(level, seed), level="battle"), Random(seed)
    bot, now = match.game.bot(0, bot_level, {}, None, rng), 0
    while not match.outcome:
        plan = bot.plan(match.view(0), True, now)
        step = match.play(0, done_here(plan.action), now := plan.at, rng)
        bot.observe(step.events[0])
        yield step
