"""What Word Match adds to the memory game: decks, a limit on attempts, and its own rankings."""

from random import Random
from typing import Any

from gamenight.engine import (
    Bot,
    Choice,
    Column,
    Context,
    Level,
    Number,
    Option,
    Options,
    Outcome,
    Refusal,
    Standing,
    Tally,
)
from gamenight.flashcards.decks import Flashcard, decks_in, face_key
from gamenight.games.memory.bot import MemoryBot
from gamenight.games.memory.game import MemoryGame, deal, pairs_option, places, reveal_option
from gamenight.games.memory.model import MemoryState


class WordMatch(MemoryGame):
    title = "Word Match"
    tagline = "Match each word with its translation"
    menu_order = 1
    rules = (
        "Every word is on the table twice: once in a foreign language and once in English. "
        "Turn two cards. If they mean the same, they stay up. If not, they are turned back, so "
        "remember where they were.\n\n"
        "Alone, match them all before your attempts run out. High scores go by how much you "
        "matched, then by how few attempts you allowed yourself.\n\n"
        "Together, take turns. A match earns another go, and the most pairs wins."
    )
    score_columns = (
        Column("percent_matched", "Matched", "percent"),
        Column("difficulty", "Difficulty", "ratio"),
        Column("attempts", "Attempts"),
    )
    ranking_columns = (Column("average_difficulty", "Difficulty", "ratio"),)

    def options(self, context: Context) -> list[Option]:
        return [
            Choice(
                name="deck",
                label="Deck",
                help="The flashcards to play with.",
                summary="{}",
                default="german",
                choices=list(decks_in(context.data_folder)),
            ),
            pairs_option(default=8, fewest=1, most=20),
            Number(
                name="max_attempts",
                label="Attempts",
                help="At least the number of pairs; twice that if left out.",
                default=None,
                min=1,
                max=10_000,
                solo_only=True,
            ),
            reveal_option(default=2000),
        ]

    def settle(self, options: Options) -> Options:
        pairs, attempts = options["pairs"], options["max_attempts"]
        if attempts is not None and attempts < pairs:
            raise Refusal("invalid", f"{pairs} pairs need at least {pairs} attempts.")
        return options | {"max_attempts": attempts or 2 * pairs}

    def prepare(self, options: Options, context: Context, rng: Random) -> list[list[str]]:
        name, wanted = options["deck"], options["pairs"]
        drawn = draw(decks_in(context.data_folder).get(name, []), wanted, rng)
        if len(drawn) < wanted:
            raise Refusal(
                "invalid",
                f"The deck {name} has different words for only {len(drawn)} of {wanted} pairs.",
            )
        return [[card.front, card.back] for card in drawn]

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> MemoryState:
        state = deal(prepared, seats, options["reveal_ms"], rng)
        state.max_attempts = options["max_attempts"] if seats == 1 else None
        return state

    def bot(self, seat: int, level: Level, options: Options, prepared: Any, rng: Random) -> Bot:
        # It knows the language: it can ask what a word that it has seen means, and no more.
        english = dict(prepared)
        return MemoryBot(level, rng, lambda face: english.get(face, face))

    def results(self, state: MemoryState) -> Outcome | None:
        if not state.over:
            return None
        outcome = Outcome(places(state))
        # With no limit on attempts, a shared game has no difficulty to speak of.
        difficulty = state.pairs / state.max_attempts if state.max_attempts else 0.0
        for result in outcome.results:
            percent = 100 * result.score / state.pairs
            result.details |= {"percent_matched": percent, "difficulty": difficulty}
            if state.seats == 1:
                outcome.high_scores[result.seat] = (-percent, -difficulty)
        return outcome

    def standing(self, tally: Tally, rating: float) -> Standing:
        games, wins = tally.solo_games, tally.solo_wins
        if not games:
            return Standing((1, 0, 0, -rating), 0, 0, {"average_difficulty": 0.0})
        difficulty = tally.solo_totals["difficulty"] / games
        key = (0, -wins / games, -round(difficulty, 9), -rating)
        return Standing(key, games, wins, {"average_difficulty": difficulty})


def draw(deck: list[Flashcard], wanted: int, rng: Random) -> list[Flashcard]:
    """Up to `wanted` random flashcards, among which no face appears twice."""
    order = rng.sample(deck, len(deck))
    best: list[Flashcard] = []
    # In a small deck full of synonyms an unlucky order can fall short, so try a few.
    for _ in range(200 if len(deck) <= 200 else 1):
        drawn: list[Flashcard] = []
        taken: set[str] = set()
        for card in order:
            faces = {face_key(card.front), face_key(card.back)}
            if len(faces) == 2 and taken.isdisjoint(faces):
                taken |= faces
                drawn.append(card)
                if len(drawn) == wanted:
                    return drawn
        best = max(best, drawn, key=len)
        rng.shuffle(order)
    return best
