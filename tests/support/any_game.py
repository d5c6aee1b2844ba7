"""A player of all the built-in games, who knows only its views. Its games are short."""

from tests.support.formform import remove, solving
from tests.support.memory import flip
from tests.support.wordrace import reply

QUICK = {
    "wordmatch": {"pairs": 3, "reveal_ms": 0},
    "pairs": {"pairs": 4, "reveal_ms": 0},
    "ratscrew": {"pace": "lockstep", "flip_ms": 0, "max_flips": 8},
    "scrabble": {"check_words": False},
    "formform": {"level": "easy"},
    "wordrace": {"words": 2, "answer": "choose", "correction_ms": 0, "seconds": 0},
}
SEATS = {game: 1 if game == "formform" else 2 for game in QUICK}


def some_move(game, view, rng):
    """For the seat whose view it is, when the game waits on it."""
    if game == "ratscrew":
        slap = {"type": "slap", "flip": view["flip"], "reaction_ms": rng.randrange(300)}
        return slap if rng.random() < 0.2 else {"type": "pass", "flip": view["flip"]}
    if game == "scrabble":
        if rng.random() < 0.2:
            return {"type": "play", "tiles": [joining(view["board"], view["rack"][0])]}
        return rng.choice([{"type": "pass"}, {"type": "play", "exchange": view["rack"][:2]}])
    if game == "formform":
        down = [piece for piece, cells in enumerate(view["placed"][0]) if cells]
        if down and rng.random() < 0.2:
            return remove(down[-1])
        return solving(view)[len(down)]
    if game == "wordrace":
        question = view["question"]
        if not question or rng.random() < 0.1:
            return {"type": "stop"}
        return reply(question, rng.choice(question["choices"]))
    return flip(
        rng.choice([at for at, card in enumerate(view["cards"]) if card["state"] == "down"])
    )


def joining(board, letter):
    """A tile on the first free square beside the others."""
    taken = {(r, c) for r, line in enumerate(board) for c, mark in enumerate(line) if mark != "."}
    beside = {(r + dr, c + dc) for r, c in taken for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    row, col = min(at for at in beside - taken if min(at) >= 0 and max(at) < len(board))
    return {"row": row, "col": col, "letter": letter}
