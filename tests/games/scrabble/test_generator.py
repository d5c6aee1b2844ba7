"""The generator against a search that knows nothing of slots, bounds or cross-checks."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from gamenight.engine import Refusal
from gamenight.games.scrabble import legality
from gamenight.games.scrabble.generator import Search, all_plays, parts
from gamenight.games.scrabble.lexicon import Lexicon
from gamenight.games.scrabble.model import Play, Position, Tile, squares_from
from gamenight.games.scrabble.scoring import score_tiles
from gamenight.games.scrabble.slots import finder_for
from tests.support.scrabble import Sitting, listed


def brute_force(position, rack, words):
    """Every word in every place, with every use of the blanks, put to the rules."""
    board, found, held = position.board, {}, Counter(rack)
    for line, across in product(range(len(board)), (True, False)):
        squares = squares_from((line, 0) if across else (0, line), across, len(board))
        cells = "".join(board[row][col] for row, col in squares).lower()
        at_hand = set(cells + rack)
        for word in words:
            if len(set(word) - at_hand) > held["?"]:
                continue
            for start in range(len(board) - len(word) + 1):
                under = cells[start : start + len(word)]
                if any(cell not in (".", letter) for cell, letter in zip(under, word, strict=True)):
                    continue
                new = [(squares[start + n], word[n]) for n, it in enumerate(under) if it == "."]
                if new and (Counter(it for _, it in new) - held).total() <= held["?"]:
                    found |= allowed(position, rack, new, words)
    return found


def allowed(position, rack, new, words):
    found = {}
    for letters in product(*({it, it.upper()} if "?" in rack else it for _, it in new)):
        tiles = [Tile(*square, it) for (square, _), it in zip(new, letters, strict=True)]
        if Counter(legality.rack_tile(it) for it in letters) - Counter(rack):
            continue
        try:
            legality.check_shape(position, Play(tiles), 0)
            made, score = score_tiles(position, tiles)
            legality.check_words(made, words)
        except Refusal:
            return {}
        found[frozenset(tiles)] = score
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("rules", "turns", "blanks"),
    [
        ("classic", 0, 0),
        ("classic", 3, 1),
        ("classic", 12, 0),
        ("classic", 16, 2),
        ("house", 0, 0),
        ("house", 6, 0),
        ("house", 14, 0),
    ],
)
def test_it_finds_each_play_once_with_its_score(language, rules, turns, blanks):
    game = Sitting(seed=turns, rules=rules, language=language, board_size=12, target=5000)
    state = game.played("hard", turns=turns).state
    vowels = "ae" if language == "en" else "ао"
    rack = ("?" * blanks + vowels + state.racks[state.turn].replace("?", ""))[: 7 - blanks]
    position, everything = Position.of(state), listed(language)
    # All that a blank can reach would take the brute force minutes.
    words = set(Random(1).sample(everything, 15_000 // (1 + 4 * blanks)))
    words |= {word for word in everything if len(word) <= 3 - blanks // 2}
    words |= {word for word in everything if len(word) > 6 and not set(word) - set(rack)}

    plays = all_plays(position, rack, Lexicon(words))
    found = {frozenset(play.tiles(state.board)): play.score for play in plays}
    assert len(found) == len(plays) > 5
    assert found == brute_force(position, rack, words)
    for play in plays:
        assert sorted(play.kept) == sorted(legality.rack_after(rack, Play(play.tiles(state.board))))


@pytest.mark.parametrize(("rules", "bonus"), [("classic", 50), ("house", 5)])
def test_it_finds_a_play_of_all_seven(rules, bonus):
    position = Position.of(Sitting(rules=rules, opening_word="hello").state)
    words = {"retains", "hellos"}
    plays = all_plays(position, "aeinrst", Lexicon(words))
    assert max(play.score for play in plays) > bonus + 7
    found = {frozenset(play.tiles(position.board)): play.score for play in plays}
    assert found == brute_force(position, "aeinrst", words)


@pytest.mark.parametrize("rules", ["classic", "house"])
def test_no_bound_hides_the_best_play_whatever_the_kept_tiles_are_worth(rules):
    game, rng = Sitting(rules=rules, board_size=10, target=5000), Random(2)
    lexicon, tiles = Lexicon(listed("en.common")), game.state.bag.replace("?", "")
    for turn, _ in enumerate(game.bots_play("hard", turns=18)):
        position, blanks = Position.of(game.state), turn % 3
        rack = "".join(sorted(["?"] * blanks + rng.sample(tiles, 7 - blanks - turn % 2)))
        worth = {kept: rng.uniform(-30, 30) for kept in parts(rack)}
        finder = finder_for(position, lexicon)
        search = Search(finder, rack, [worth[kept] for kept in parts(rack)])
        best = search.best(finder.slots(position.board, position.bonuses))
        every = all_plays(position, rack, lexicon)
        assert best.equity == max(play.score + worth[play.kept] for play in every)


def test_a_blank_stands_only_for_a_letter_that_the_alphabet_has():
    position = Position.of(Sitting(rules="classic").state)
    words = {play.word for play in all_plays(position, "caf?", Lexicon(["cafe", "café"]))}
    assert words == {"cafE"}
