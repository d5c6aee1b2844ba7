from collections import Counter
from random import Random
from statistics import mean, median

import pytest

from gamenight.engine import Context
from gamenight.engine.match import Match
from gamenight.engine.options import with_defaults
from gamenight.games.pairs.game import Pairs
from gamenight.games.ratscrew.game import RatScrew
from gamenight.games.wordmatch.game import WordMatch


def games_between(game, levels, count, folder, **given):
    """Yields each finished match with its steps. The bots change seats from game to game."""
    rng, context = Random(2013), Context(folder)
    options = game.settle(with_defaults(game.options(context), given))
    prepared = game.prepare(options, context, rng)
    for number in range(count):
        order = levels[::-1] if number % 2 else levels
        match, steps, now = Match.deal(game, len(order), options, prepared, rng), [], 0
        bots = [game.bot(seat, level, options, prepared, rng) for seat, level in enumerate(order)]
        while not match.outcome:
            plans = [b.plan(match.view(n), n in match.waiting_on, now) for n, b in enumerate(bots)]
            coming = [(plan.at, seat) for seat, plan in enumerate(plans) if plan]
            now, seat = min(coming + [(match.deadline, -1)] * (match.deadline is not None))
            step = (
                match.fire_timer(now, rng)
                if seat < 0
                else match.play(seat, plans[seat].action, now, rng)
            )
            steps.append(step)
            for event in step.events:
                for bot in bots:
                    bot.observe(event)
        yield order, match, steps


@pytest.mark.parametrize(
    ("game", "pairs", "count", "exact"),
    [
        (WordMatch(), 8, 2500, 12.392985),
        (Pairs(), 10, 600, 15.621650),
        (Pairs(), 20, 200, 31.760821),
    ],
)
def test_the_hard_bot_needs_as_few_attempts_as_perfect_memory(game, pairs, count, exact, tmp_path):
    played = games_between(game, ["hard"], count, tmp_path, pairs=pairs, reveal_ms=0)
    attempts = [match.state.attempts for _, match, _ in played]
    # Attempts have a standard deviation under 1.1, so this is three standard errors or so.
    assert mean(attempts) == pytest.approx(exact, abs=3 / count**0.5)
    assert max(attempts) < 2 * pairs


@pytest.mark.parametrize("levels", [("hard", "medium"), ("medium", "easy")], ids="-".join)
@pytest.mark.parametrize(
    ("game", "count"),
    [(WordMatch(), 150), (Pairs(), 300), (RatScrew(), 20)],
    ids=["words", "pairs", "rat"],
)
def test_the_better_bot_wins_far_more(game, count, levels, tmp_path):
    wins = Counter(
        order[result.seat]
        for order, match, _ in games_between(game, levels, count, tmp_path)
        for result in match.outcome.results
        if result.won
    )
    assert wins[levels[0]] > 1.5 * wins[levels[1]]


@pytest.mark.parametrize(("level", "typical_ms"), [("easy", 900), ("medium", 650), ("hard", 450)])
def test_slap_bots_react_and_err_as_people_do(level, typical_ms, tmp_path):
    played = games_between(RatScrew(), [level] * 2, 4, tmp_path, pace="lockstep", max_flips=250)
    events = [event for _, _, steps in played for step in steps for event in step.events]
    times = [event["ms"] for event in events if event["type"] == "slap"]
    assert min(times) >= 220
    assert median(times) == pytest.approx(typical_ms, rel=0.1)
    assert 0 < sum(event["type"] == "false_slap" for event in events) < len(times)
