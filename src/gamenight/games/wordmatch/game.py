"""What Word Match adds to the memory game: decks, a limit on attempts, and its own rankings."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec
from msgspec.structs import asdict

from gamenight.engine import (
    Bot,
    Column,
    Context,
    Event,
    Level,
    Move,
    Number,
    Option,
    Options,
    Outcome,
    Phrase,
    Refusal,
    Result,
    Standing,
    Tally,
    phrase,
)
from gamenight.flashcards.study import (
    Flashcard,
    cards_option,
    deck_option,
    decks_in,
    distinct,
    face_key,
    find_deck,
    largest_deal,
    look_option,
    part_of,
    review_option,
    to_review,
)
from gamenight.games.memory.bot import MemoryBot
from gamenight.games.memory.game import (
    MemoryGame,
    deal,
    pair_caps,
    pairs_matched,
    pairs_option,
    places,
    reveal_option,
)
from gamenight.games.memory.model import Flip, MemoryState
from gamenight.games.wordmatch import evidence
from gamenight.games.wordmatch.evidence import WordState, WordView
from gamenight.media import Media

_SAMPLE = 200
_MOST_PAIRS = 20


class WordMatch(MemoryGame):
    """The rules of Word Match: match each flashcard's front with its back."""

    title = "Word Match"
    tagline = "Match each word with its translation"
    menu_order = 1
    rules = (
        "Every word is on the table twice, once in each language. "
        "Turn two cards. If they mean the same, they stay up. If not, they are turned back, so "
        "remember where they were.\n\n"
        "Alone, match them all before your attempts run out. High scores go by how much you "
        "matched, then by how few attempts you allowed yourself.\n\n"
        "Together, take turns. A match earns another go, and the most pairs wins."
    )
    state_type = WordState
    score_columns = (
        Column("percent_matched", "Matched", "percent"),
        Column("difficulty", "Difficulty", "ratio"),
        Column("attempts", "Attempts"),
    )
    ranking_columns = (Column("average_difficulty", "Difficulty", "ratio"),)
    hall_averages = ("attempts",)
    default_for = ("seat",)

    def options(self, context: Context) -> list[Option]:
        decks = decks_in(context.data_folder, context.player)
        sizes = {name: deck.most_pairs for name, deck in decks.items()}
        return [
            deck_option(decks, pair_caps(sizes, _MOST_PAIRS)),
            cards_option(),
            pairs_option(default=8, fewest=1, most=_MOST_PAIRS),
            Number(
                name="max_attempts",
                label="Attempts",
                help="At least the number of pairs; twice that if left out.",
                default=None,
                min=1,
                max=10_000,
                at_least="pairs",
                solo_only=True,
            ),
            review_option(),
            look_option(default=False),
            reveal_option(default=2000),
        ]

    def settle(self, options: Options) -> Options:
        pairs, attempts = options["pairs"], options["max_attempts"]
        if attempts is not None and attempts < pairs:
            raise Refusal(
                "invalid",
                f"{pairs} pairs need at least {pairs} attempts.",
                "too_few_attempts",
                pairs=pairs,
            )
        return options | {"max_attempts": attempts or 2 * pairs}

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return (1, 1) if options.get("review") else super().seat_limits(options)

    def needs_schedule(self, given: Options) -> bool:
        return given.get("review") is True

    def prepare(self, options: Options, context: Context, rng: Random) -> list[list[Any]]:
        """Each card's front and back, and whether each is the only such face in its deck.

        A card with a picture or a sound adds the `Media` of both.
        """
        name, wanted = options["deck"], options["pairs"]
        deck = find_deck(decks_in(context.data_folder, context.player), name)
        if options["review"]:
            drawn = distinct(to_review(deck, options, context), wanted)
        else:
            drawn = draw(part_of(deck, options), wanted, rng)
        # A review is unranked, so it makes do with fewer.
        if len(drawn) < (1 if options["review"] else wanted):
            raise Refusal(
                "invalid",
                f"The deck {name} has different words for only {len(drawn)} of {wanted} pairs.",
                "deck_too_small",
                deck=name,
                found=len(drawn),
                pairs=wanted,
            )
        fronts, backs = deck.by_lone_face
        return [
            [card.front, card.back, face_key(card.front) in fronts, face_key(card.back) in backs]
            + ([card.media(0), card.media(1)] if any(card.paths) else [])
            for card in drawn
        ]

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> MemoryState:
        state = WordState(
            **asdict(deal([card[:2] for card in prepared], seats, options["reveal_ms"], rng))
        )
        state.max_attempts = options["max_attempts"] if seats == 1 else None
        state.deck, state.review = options["deck"], options.get("review", False)
        state.media = _media_of(prepared)
        state.lone_faces = [(card[2], card[3]) for card in prepared if card[2:]]
        return state

    def apply(self, state: MemoryState, move: Move[Flip], rng: Random) -> list[Event]:
        first = state.up[0] if len(state.up) == 1 else None
        events = super().apply(state, move, rng)
        evidence.observe(_of_words(state), move.seat, first, move.action.position)
        return events

    def view(self, state: MemoryState, seat: int | None) -> WordView:
        return WordView(
            **asdict(super().view(state, seat)),
            widest_face=max(map(evidence.width_of, state.faces)),
        )

    def has_pregame(self, options: Options) -> bool:
        return bool(options.get("look"))

    def pregame_view(self, prepared: Any) -> dict[str, Any]:
        """Their order tells nothing of the board, which is shuffled at the start."""
        media = _media_of(prepared).get
        words = [
            evidence.Word(front, back, False, [], None, media(front), media(back))
            for front, back, *_ in prepared
        ]
        return {"words": words}

    def postgame_view(self, state: MemoryState) -> dict[str, Any]:
        return {"words": evidence.words(_of_words(state))}

    def erase_private(self, state: MemoryState) -> None:
        super().erase_private(state)
        _of_words(state).deck = ""

    def ask(self, view: dict[str, Any], query: dict[str, Any]) -> Any:
        if query != {"type": "words"}:
            raise Refusal(
                "invalid",
                'The one question in Word Match is {"type": "words"}.',
                "malformed_question",
                game=self.title,
            )
        if "words" not in view:
            raise Refusal(
                "forbidden",
                "The words are listed only when the game is over.",
                "asked_before_the_end",
            )
        return view["words"]

    def bot(self, seat: int, level: Level, options: Options, prepared: Any, rng: Random) -> Bot:
        # It knows the language: it can ask what a word that it has seen means, and no more.
        english = {front: back for front, back, *_ in prepared}
        return MemoryBot(level, rng, lambda face: english.get(face, face))

    def results(self, state: MemoryState) -> Outcome | None:
        if not state.over:
            return None
        words = _of_words(state)
        outcome = Outcome(places(state), ranked=not words.review, recalls=evidence.recalls(words))
        if words.review:
            outcome.not_counted = phrase("A review enters no leaderboard.")
        # With no limit on attempts, a shared game has no difficulty to speak of.
        difficulty = state.pairs / state.max_attempts if state.max_attempts else 0.0
        for result in outcome.results:
            percent = 100 * result.score / state.pairs
            result.details |= {"percent_matched": percent, "difficulty": difficulty}
            if state.seats == 1:
                outcome.high_scores[result.seat] = (-percent, -difficulty)
        return outcome

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        if len(results) > 1:
            return super().summary(results, options, names)
        [result], [name], allowed = results, names, options["max_attempts"]
        if result.won:
            return phrase(
                "{name} matched every pair in {count} attempt",
                "{name} matched every pair in {count} attempts",
                name=name,
                count=int(result.details["attempts"]),
            )
        if result.details["attempts"] < allowed:
            return pairs_matched(name, result.score)
        return phrase(
            "{name} ran out of attempts with {found} of {count} pair matched",
            "{name} ran out of attempts with {found} of {count} pairs matched",
            name=name,
            found=result.score,
            count=round(result.details["difficulty"] * allowed),  # A review may have dealt fewer.
        )

    def standing(self, tally: Tally, rating: float) -> Standing:
        games, wins = tally.solo_games, tally.solo_wins
        if not games:
            return Standing((1, 0, 0, -rating), 0, 0, {"average_difficulty": 0.0})
        difficulty = tally.solo_totals["difficulty"] / games
        key = (0, -wins / games, -round(difficulty, 9), -rating)
        return Standing(key, games, wins, {"average_difficulty": difficulty})


def _media_of(prepared: list[list[Any]]) -> dict[str, Media]:
    """By face. No two of a deal are alike."""
    sides = (one for card in prepared for one in zip(card[:2], card[4:], strict=False))
    return {face: msgspec.convert(media, Media) for face, media in sides if media}


def _of_words(state: MemoryState) -> WordState:
    assert isinstance(state, WordState)
    return state


def draw(deck: list[Flashcard], wanted: int, rng: Random) -> list[Flashcard]:
    """Up to `wanted` random flashcards, among which no face appears twice."""
    best: list[Flashcard] = []
    # In a small deck full of synonyms an unlucky order can fall short, so try a few. In a large
    # one a sample nearly always has enough.
    sizes = [len(deck)] * _SAMPLE if len(deck) <= _SAMPLE else [_SAMPLE, len(deck)]
    for size in sizes:
        best = max(best, distinct(rng.sample(deck, size), wanted), key=len)
        if len(best) == wanted:
            return best
    sure = largest_deal(deck)
    return max(best, rng.sample(sure, min(wanted, len(sure))), key=len)
