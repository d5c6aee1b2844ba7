"""What Pairs adds to the memory game: pictures, and a race against the clock."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Any

from msgspec.structs import replace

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
from gamenight.media import Media, picture_sets_in

# Twenty flips a second, which is more than two fingers can drum on one spot.
_QUICKEST_FLIP_MS = 50
_MOST_PAIRS = 32
_LABELS = {"animals": "Animals", "food": "Food", "letters": "Letters", "travel": "Travel"}


def _side(name: str, label: str, help: str) -> Number:
    return Number(name=name, label=label, help=help, default=None, min=1, max=16, advanced=True)


class Pairs(MemoryGame):
    """The rules of Pairs: find the two of each picture, quickly or in turns."""

    title = "Pairs"
    tagline = "Find the two of each picture"
    menu_order = 2
    view_gives_deal_away = False
    rules = (
        "Every picture is on the table twice. Turn two cards. If they are the same, they get a "
        "tick. If not, they are turned back, so remember where they were.\n\n"
        "Alone, be quick: the clock runs from your first flip to your last, and you need not "
        "wait for a miss to be turned back.\n\n"
        "Together, take turns. A match earns another go, and the most pairs wins."
    )
    score_columns = (Column("seconds", "Time", "seconds"), Column("attempts", "Attempts"))

    def options(self, context: Context) -> list[Option]:
        sets = picture_sets_in(context.data_folder, context.player)
        sizes = {name: len(it.pictures) for name, it in sets.items()}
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
                private=[name for name, it in sets.items() if it.is_private],
            ),
            replace(
                pairs_option(default=6, fewest=2, most=_MOST_PAIRS), half_of=["rows", "columns"]
            ),
            Number(
                name="helped",
                label="Helping hand",
                help="That player has a second try in each turn. It enters no leaderboard.",
                summary="a second try for player {}",
                default=None,
                min=1,
                max=self.max_seats,
                is_seat=True,
            ),
            _side("rows", "Rows", "With the columns, it sets the number of pairs."),
            _side("columns", "Columns", "The board fits itself to the screen if left out."),
            reveal_option(default=1000),
            pause_option(
                "match_ms",
                "Show a match",
                "How long a match shows before its ticks.",
                default=750,
            ),
        ]

    def settle(self, options: Options) -> Options:
        rows, columns = options.get("rows"), options.get("columns")
        if not (rows and columns):
            return options
        if (cards := rows * columns) % 2 or not 4 <= cards <= 2 * _MOST_PAIRS:
            message = f"Rows times columns must be an even number from 4 to {2 * _MOST_PAIRS}."
            raise Refusal("invalid", message, "bad_board_shape", most=2 * _MOST_PAIRS)
        return options | {"pairs": cards // 2}

    def prepare(self, options: Options, context: Context, rng: Random) -> dict[str, Any]:
        name, wanted = options["pictures"], options["pairs"]
        chosen = picture_sets_in(context.data_folder, context.player).get(name)
        if chosen is None or len(chosen.pictures) < wanted:
            raise Refusal(
                "invalid",
                f"The set {name} has too few pictures for {wanted} pairs.",
                "too_few_pictures",
                pictures=name,
                pairs=wanted,
            )
        faces = rng.sample(chosen.pictures, wanted)
        prepared: dict[str, Any] = {"back": chosen.back, "pictures": faces}
        if chosen.paths:
            prepared["files"] = {face: chosen.files[face] for face in faces if face in chosen.files}
            prepared["back_file"] = chosen.back_file
        return prepared

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> MemoryState:
        pairs = [(picture, picture) for picture in prepared["pictures"]]
        state = deal(pairs, seats, options["reveal_ms"], rng)
        state.card_back, state.back_picture = prepared["back"], prepared.get("back_file")
        files = prepared.get("files", {})
        state.media = {face: Media(path, wordless=True) for face, path in files.items()}
        rows, helped = options.get("rows"), options.get("helped")
        state.columns = options.get("columns") or (rows and ceil(len(state.faces) / rows))
        state.helped = helped - 1 if helped and helped <= seats and seats > 1 else None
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
        if state.helped is not None:
            outcome.ranked = False
            outcome.not_counted = phrase("A game with a helping hand enters no leaderboard.")
        elif state.seats == 1 and state.cleared and by_hand:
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
