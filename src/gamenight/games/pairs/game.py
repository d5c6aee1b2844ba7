"""What Pairs adds to the memory game: pictures, and a race against the clock."""

from collections.abc import Sequence
from random import Random
from typing import Any

from gamenight.engine import (
    Bot,
    Choice,
    Column,
    Context,
    Level,
    Option,
    Options,
    Outcome,
    Phrase,
    Refusal,
    Result,
    phrase,
)
from gamenight.games.memory.bot import MemoryBot
from gamenight.games.memory.game import (
    MemoryGame,
    deal,
    pair_caps,
    pairs_option,
    pause_option,
    places,
    reveal_option,
)
from gamenight.games.memory.model import MemoryState
from gamenight.games.pairs.picture_sets import picture_sets_in

# Twenty flips a second, which is more than two fingers can drum on one spot.
_QUICKEST_FLIP_MS = 50
_MOST_PAIRS = 32
_LABELS = {"animals": "Animals", "food": "Food", "letters": "Letters", "travel": "Travel"}


class Pairs(MemoryGame):
    """The rules of Pairs: find the two of each picture, quickly or in turns."""

    title = "Pairs"
    tagline = "Find the two of each picture"
    menu_order = 2
    view_gives_deal_away = False
    data_folders = ("pictures",)
    rules = (
        "Every picture is on the table twice. Turn two cards. If they are the same, they get a "
        "tick. If not, they are turned back, so remember where they were.\n\n"
        "Alone, be quick: the clock runs from your first flip to your last, and you need not "
        "wait for a miss to be turned back.\n\n"
        "Together, take turns. A match earns another go, and the most pairs wins."
    )
    score_columns = (Column("seconds", "Time", "seconds"), Column("attempts", "Attempts"))

    def options(self, context: Context) -> list[Option]:
        sizes = {
            name: len(it.pictures) for name, it in picture_sets_in(context.data_folder).items()
        }
        return [
            Choice(
                name="pictures",
                label="Pictures",
                help="What is on the cards.",
                summary="{}",
                default="animals",
                choices=list(sizes),
                labels=_LABELS,
                caps=pair_caps(sizes, _MOST_PAIRS),
            ),
            pairs_option(default=6, fewest=2, most=_MOST_PAIRS),
            reveal_option(default=1000),
            pause_option(
                "match_ms",
                "Show a match",
                "How long a match shows before its ticks.",
                default=750,
            ),
        ]

    def prepare(self, options: Options, context: Context, rng: Random) -> dict[str, Any]:
        name, wanted = options["pictures"], options["pairs"]
        chosen = picture_sets_in(context.data_folder).get(name)
        if chosen is None or len(chosen.pictures) < wanted:
            raise Refusal(
                "invalid",
                f"The set {name} has too few pictures for {wanted} pairs.",
                "too_few_pictures",
                pictures=name,
                pairs=wanted,
            )
        return {"back": chosen.back, "pictures": rng.sample(chosen.pictures, wanted)}

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> MemoryState:
        pairs = [(picture, picture) for picture in prepared["pictures"]]
        state = deal(pairs, seats, options["reveal_ms"], rng)
        state.card_back = prepared["back"]
        return state

    def bot(self, seat: int, level: Level, options: Options, prepared: Any, rng: Random) -> Bot:
        return MemoryBot(level, rng)

    def results(self, state: MemoryState) -> Outcome | None:
        if not state.over:
            return None
        outcome = Outcome(places(state))
        elapsed_ms = (state.last_flip_at or 0) - (state.first_flip_at or 0)
        for result in outcome.results:
            result.details["seconds"] = elapsed_ms / 1000
        by_hand = elapsed_ms >= (2 * state.attempts - 1) * _QUICKEST_FLIP_MS
        if state.seats == 1 and state.cleared and by_hand:
            # Times compare only within a size, so a list of all sizes keeps them apart.
            outcome.high_scores[0] = (-state.pairs, elapsed_ms)
        elif state.seats == 1 and state.cleared:
            outcome.not_counted = phrase(
                "That was quicker than a hand can turn cards, so it is not in the high scores."
            )
        return outcome

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        if len(results) > 1 or not results[0].won:
            return super().summary(results, options, names)
        return phrase(
            "{name} matched every pair in {seconds} s, with {count} attempt",
            "{name} matched every pair in {seconds} s, with {count} attempts",
            name=names[0],
            seconds=int(results[0].details["seconds"] * 10) / 10,
            count=int(results[0].details["attempts"]),
        )
