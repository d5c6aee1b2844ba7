"""Scrabble's `Game`: its options, its views and its results."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from gamenight.engine import (
    Bot,
    Choice,
    Column,
    Context,
    Event,
    Game,
    Level,
    Move,
    Number,
    Option,
    Options,
    Outcome,
    Phrase,
    Refusal,
    Result,
    SeatProgress,
    Switch,
    Text,
    phrase,
    place_by_score,
)
from gamenight.games.scrabble import preparation, questions, rules
from gamenight.games.scrabble.bot import WordBot
from gamenight.games.scrabble.language import languages_in
from gamenight.games.scrabble.model import (
    Lists,
    Pass,
    Passed,
    Play,
    Prepared,
    Record,
    ScrabbleState,
    ScrabbleView,
)
from gamenight.games.scrabble.word_list import ListFiles, LoadedLists

_HOUSE = {"rules": "house"}
_SEATS = {"house": (2, 8), "classic": (2, 4)}


class Scrabble(Game[ScrabbleState, Play | Pass]):
    """The rules of Scrabble, house or classic, with the word lists that its tables use."""

    title = "Scrabble"
    tagline = "Build words on the board from your seven tiles"
    menu_order = 4
    rules = (
        "Lay tiles from your rack so that they join those on the board. Every run of letters, "
        "across or down, must be a word. A word that is not in the list costs you nothing: try "
        "another.\n\n"
        "House rules: a word scores its length, times the sum of the bonuses under it. A bonus "
        "serves once. All seven tiles add 5. You may make several words in a move, and exchange "
        "tiles in it too. The first to the target wins.\n\n"
        "Classic rules: one line a move, the first through the star. Letters have values. 2L and "
        "3L multiply a new letter, 2W and 3W its word, and all seven tiles add 50. A blank is any "
        "letter, and worth 0. You may exchange instead of playing. At the end your tiles count "
        "against you, and for whoever went out.\n\n"
        "A game also ends when the bag and a rack are empty, or after three rounds with no score."
    )
    min_seats = 2
    max_seats = seats_per_device = 8
    contest_turn_seconds = 120
    view_gives_deal_away = False
    state_type = ScrabbleState
    action_type = Play | Pass
    action_help = (
        '{"type": "play", "tiles": [{"row": N, "col": N, "letter": "a"}], "exchange": "abc"} '
        'or {"type": "pass"}'
    )
    score_columns = (Column("score", "Score"), Column("best_play", "Best play"))
    default_for = ("new",)
    data_folders = ("words", "languages")

    def __init__(self) -> None:
        self._lists = LoadedLists()

    def options(self, context: Context) -> list[Option]:
        languages = languages_in(context.data_folder)
        return [
            Choice(
                name="rules",
                label="Rules",
                help="House is a race on a large board, for up to 8. Classic is the tournament "
                "game, for up to 4.",
                summary="{}",
                default="house",
                choices=["house", "classic"],
                labels={"house": "House", "classic": "Classic"},
                seats=_SEATS,
                splits_boards=True,
            ),
            Choice(
                name="language",
                label="Language",
                help="The tiles and the words. In Russian only nouns count.",
                summary="{}",
                default="en",
                choices=list(languages),
                labels={name: language.title for name, language in languages.items()},
                splits_boards=True,
            ),
            Number(
                name="target",
                label="Target",
                help="The first to reach this score wins.",
                summary="to {}",
                default=100,
                min=10,
                max=5000,
                step=10,
                splits_boards=True,
                only_with=_HOUSE,
            ),
            Number(
                name="board_size",
                label="Board",
                help="Squares along each side. Past 20, the board scrolls in a small window.",
                summary="{}×{}",
                default=20,
                min=10,
                max=25,
                splits_boards=True,
                advanced=True,
                only_with=_HOUSE,
            ),
            Text(
                name="opening_word",
                label="First word",
                help="It lies across the middle, and scores for nobody. Auto is a random one.",
                default=None,
                max_length=60,
                advanced=True,
                only_with=_HOUSE,
            ),
            Switch(
                name="check_words",
                label="Check words",
                help="Without the check any letters will do, and the game enters no high scores.",
                default=True,
                advanced=True,
            ),
            Choice(
                name="word_list",
                label="Word list",
                help="The language's own, or one that the host has added.",
                default=preparation.STANDARD,
                choices=preparation.list_choices(context.data_folder),
                labels={preparation.STANDARD: "Standard"},
                advanced=True,
            ),
        ]

    def options_for_start(self, word: str | None, language: str | None) -> Options:
        return super().options_for_start(None, language) | ({"opening_word": word} if word else {})

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return _SEATS[options["rules"]]

    def prepare(self, options: Options, context: Context, rng: Random) -> Any:
        return preparation.prepare(options, context.data_folder, rng)

    def load(self, prepared: Any, context: Context) -> None:
        self._lists.load(msgspec.convert(prepared["lists"], Lists), context.data_folder)

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> ScrabbleState:
        return rules.deal(seats, options, msgspec.convert(prepared, Prepared), rng)

    def apply(self, state: ScrabbleState, move: Move[Play | Pass], rng: Random) -> list[Event]:
        if move.seat != state.turn:
            raise Refusal("illegal_move", "It is not your turn.", "not_your_turn")
        if isinstance(move.action, Pass):
            return [Passed(move.seat), *rules.skip(state)]
        known = self._lists[state.lists.words] if state.check_words else None
        return rules.play(state, move.action, known, rng)

    def on_leave(self, state: ScrabbleState, seat: int, at: int, rng: Random) -> list[Event]:
        return rules.withdraw(state, seat)

    def on_timeout(self, state: ScrabbleState, seat: int, at: int, rng: Random) -> list[Event]:
        return rules.skip(state)

    def end_early(self, state: ScrabbleState, at: int) -> None:
        state.ending = "abandoned"

    def seat_progress(self, state: ScrabbleState, seat: int) -> SeatProgress:
        return SeatProgress(state.scores[seat])

    def results(self, state: ScrabbleState) -> Outcome | None:
        if state.ending is None:
            return None
        outcome = Outcome(place_by_score(state.scores, state.left))
        for result in outcome.results:
            scores = (turn.score for turn in state.turns if turn.seat == result.seat)
            result.details["best_play"] = max(scores, default=0)
            if state.check_words and result.seat not in state.left:
                outcome.high_scores[result.seat] = (-result.score,)
        if not state.check_words:
            outcome.not_counted = phrase(
                "The words were not checked, so this game enters no high scores."
            )
        return outcome

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        first, *rest = sorted(results, key=lambda result: result.place)
        others = [result.score for result in rest]
        if not first.won:
            return phrase(
                "{names} draw with {count} point each",
                "{names} draw with {count} points each",
                names=[names[result.seat] for result in results if result.place == first.place],
                count=first.score,
            )
        if first.score <= max(others):  # Someone who was ahead has resigned.
            return phrase(
                "{name} wins with {count} point",
                "{name} wins with {count} points",
                name=names[first.seat],
                count=first.score,
            )
        return phrase(
            "{name} wins by {count} point to {other_scores}",
            "{name} wins by {count} points to {other_scores}",
            name=names[first.seat],
            count=first.score,
            other_scores=others,
        )

    def waiting_on(self, state: ScrabbleState) -> list[int]:
        return [state.turn]

    def view(self, state: ScrabbleState, seat: int | None) -> ScrabbleView:
        others = (rack for holder, rack in enumerate(state.racks) if holder != seat)
        unseen = Counter(state.bag + "".join(others))
        return ScrabbleView(
            rules=state.rules,
            alphabet=state.alphabet,
            lists=state.lists,
            check_words=state.check_words,
            target=state.target,
            board=state.board,
            bonuses=state.bonuses,
            scores=state.scores,
            turn=state.turn,
            bag=len(state.bag),
            rack_sizes=[len(rack) for rack in state.racks],
            unseen={tile: unseen[tile] for tile in state.alphabet.in_order("".join(unseen))},
            last_tiles=next((turn.tiles for turn in reversed(state.turns) if turn.tiles), []),
            rounds_left=rules.rounds_left(state),
            ending=state.ending,
            rack=None if seat is None else state.racks[seat],
            record=state.ending and Record(state.turns, state.racks, state.counted_racks),
            scoreless_turns=sum(state.scoreless_turns[one] for one in state.remaining),
        )

    def public_action(self, action: dict[str, Any]) -> dict[str, Any]:
        if "exchange" not in action:
            return action
        shown = {key: value for key, value in action.items() if key != "exchange"}
        return shown | {"exchanged": len(action["exchange"])}

    def ask(self, view: dict[str, Any], query: dict[str, Any]) -> Any:
        return questions.answer(msgspec.convert(view, ScrabbleView), query, self._lists)

    def bot(self, seat: int, level: Level, options: Options, prepared: Any, rng: Random) -> Bot:
        return WordBot(level, self._files(prepared), rng)

    def expert_bot(self, seat: int, options: Options, prepared: Any, rng: Random) -> Bot:
        return WordBot("expert", self._files(prepared), rng)

    def _files(self, prepared: Any) -> ListFiles:
        return self._lists.files[msgspec.convert(prepared["lists"], Lists)]
