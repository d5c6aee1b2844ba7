"""Word Race's `Game`: its options, its clock, its results and what it tells the hall."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from gamenight.display import duration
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
    phrase,
    place_by_score,
)
from gamenight.flashcards.study import (
    Answer,
    Recall,
    card_ranges,
    cards_option,
    deck_option,
    decks_in,
    find_deck,
    look_option,
    review_option,
)
from gamenight.games.wordrace import rules
from gamenight.games.wordrace.bot import RaceBot
from gamenight.games.wordrace.dealing import deal
from gamenight.games.wordrace.model import (
    Deal,
    Face,
    Racer,
    RaceState,
    RaceView,
    Reply,
    Stop,
    TimeUp,
    Word,
)

_MOST_WORDS, _QUICKEST_ANSWER_MS = 50, 250


class WordRace(Game[RaceState, Reply | Stop]):
    """The rules of Word Race: answer each word rightly twice running, before the others have."""

    title = "Word Race"
    tagline = "Learn the words, and be the first to know them all"
    menu_order = 6
    rules = (
        "Everyone is asked the same words, each at their own pace. Answer a word rightly twice "
        "running, and you have mastered it.\n\n"
        "After a wrong answer you have to wait and read the right one, and the word comes back "
        "later. When you type, capitals and punctuation don't matter, and one meaning is enough."
        "\n\n"
        "The first to master all the words wins, and the others may finish. If the time runs out, "
        "places go by words mastered, then by fewer mistakes."
    )
    max_seats = 6
    has_turns = False
    default_board_first = True
    state_type = RaceState
    action_type = Reply | Stop
    action_help = '{"type": "answer", "question": N, "text": "..."} or {"type": "stop"}'
    score_columns = (
        Column("score", "Mastered"),
        Column("mistakes", "Mistakes"),
        Column("seconds", "Time", "seconds"),
    )

    def options(self, context: Context) -> list[Option]:
        decks = decks_in(context.data_folder, context.player)
        caps = {name: {"words": it.count} for name, it in decks.items() if it.count < _MOST_WORDS}
        return [
            deck_option(decks, caps),
            cards_option(),
            Number(
                name="words",
                label="Words",
                help="How many of those cards are asked.",
                summary="{} words",
                default=12,
                min=1,
                max=_MOST_WORDS,
                shrinks=True,
                splits_boards=True,
            ),
            Choice(
                name="answer",
                label="Answers",
                help="Mixed: first you choose a word from four, and then you type it.",
                summary="{}",
                default="mixed",
                choices=["choose", "type", "mixed"],
                labels={"choose": "Choosing", "type": "Typing", "mixed": "Mixed"},
                splits_boards=True,
            ),
            review_option(),
            look_option(default=True),
            Choice(
                name="direction",
                label="Side shown",
                help="The other side of the card is the answer.",
                default="both",
                choices=["front", "back", "both"],
                labels={"front": "The front", "back": "The back", "both": "Both in turn"},
                advanced=True,
            ),
            Number(
                name="seconds",
                label="Time limit",
                help="0 is no limit.",
                default=300,
                min=0,
                max=3600,
                step=30,
                unit="s",
                advanced=True,
            ),
            Number(
                name="correction_ms",
                label="Correction",
                help="How long the right answer stays up after a wrong one.",
                default=3000,
                min=0,
                max=60_000,
                step=500,
                unit="ms",
                advanced=True,
            ),
        ]

    def settle(self, options: Options) -> Options:
        named = sum(map(len, card_ranges(options["cards"])))
        return options | {"words": min(options["words"], named)}

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return (1, 1) if options["review"] else super().seat_limits(options)

    def needs_schedule(self, given: Options) -> bool:
        return given.get("review") is True

    def prepare(self, options: Options, context: Context, rng: Random) -> Deal:
        deck = find_deck(decks_in(context.data_folder, context.player), options["deck"])
        return deal(deck, options, context, rng)

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> RaceState:
        dealt = msgspec.convert(prepared, Deal)
        count = len(dealt.words)
        state = RaceState(
            seats=seats,
            deck=options["deck"],
            deal=dealt,
            answer=options["answer"],
            direction=options["direction"],
            correction_ms=options["correction_ms"],
            ends_at=1000 * options["seconds"] or None,
            review=options["review"],
            racers=[
                Racer(rng.sample(range(count), count), [0] * count, [0] * count)
                for _ in range(seats)
            ],
        )
        for racer in state.racers:
            rules.ask_next(state, racer, rng)
        return state

    def apply(self, state: RaceState, move: Move[Reply | Stop], rng: Random) -> list[Event]:
        if isinstance(move.action, Stop):
            return rules.stop(state, move.seat)
        return rules.answer(state, move.seat, move.action, move.at, rng)

    def recalls_of_move(self, state: RaceState, seat: int) -> list[Recall]:
        if state.racers[seat].stopped:
            return []
        asked = state.asked[-1]
        front, back = state.deal.words[asked.word].faces
        answer = Answer(asked.given, asked.typed, asked.side == "back", asked.is_review)
        lone = (front.lone, back.lone)
        return [Recall(seat, state.deck, front.text, back.text, asked.right, lone, answer)]

    def is_done(self, state: RaceState, seat: int) -> bool:
        return state.racers[seat].is_done

    def why_over(self, state: RaceState) -> str:
        return "The time is up, so the game is over." if state.time_up else super().why_over(state)

    def deadline(self, state: RaceState) -> int | None:
        times = [state.ends_at, *(state.racers[seat].resumes_at for seat in state.racing)]
        return min(filter(None, times), default=None)

    def on_timer(self, state: RaceState, at: int, rng: Random) -> list[Event]:
        if state.ends_at and state.ends_at <= at:
            state.time_up = True
            return [TimeUp()]
        for racer in (state.racers[seat] for seat in state.racing):
            if racer.resumes_at and racer.resumes_at <= at:
                rules.ask_next(state, racer, rng)
        return []

    def end_early(self, state: RaceState, at: int) -> None:
        state.time_up = True

    def seat_progress(self, state: RaceState, seat: int) -> SeatProgress:
        """While the race is on, a word that is halfway counts half, so that every answer shows."""
        racer = state.racers[seat]
        halfway = racer.runs.count(1) / 2 if seat in state.racing else 0
        mistakes = sum(racer.misses) if racer.finished_at is None else 0
        return SeatProgress(racer.mastered + halfway, len(racer.runs), mistakes)

    def waiting_on(self, state: RaceState) -> list[int]:
        return state.racing

    def bot(self, seat: int, level: Level, options: Options, prepared: Any, rng: Random) -> Bot:
        return RaceBot(level, msgspec.convert(prepared, Deal), rng)

    def results(self, state: RaceState) -> Outcome | None:
        if state.racing:
            return None
        keys = [_standing(state, seat) for seat in range(state.seats)]
        results = place_by_score([sum(key < other for other in keys) for key in keys], state.left)
        outcome = Outcome(results, ranked=not state.review)
        if state.review:
            outcome.not_counted = phrase("A review enters no leaderboard.")
        for result, racer in zip(results, state.racers, strict=True):
            result.score, mistakes = racer.mastered, sum(racer.misses)
            result.details |= {"mistakes": mistakes, "words": len(racer.runs)}
            if state.seats == 1:
                result.won = racer.finished_at is not None
            if racer.finished_at is None:
                continue
            result.details["seconds"] = racer.finished_at / 1000
            if racer.finished_at >= racer.answers * _QUICKEST_ANSWER_MS:
                # Mistakes come before time, so that a shorter correction gains nothing.
                outcome.high_scores[result.seat] = (-racer.mastered, mistakes, racer.finished_at)
            elif not state.review:
                outcome.not_counted = phrase(
                    "That was quicker than anyone can read, so it is not in the high scores."
                )
        return outcome

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        first = min(results, key=lambda result: result.place)
        name, count = names[first.seat], int(first.details["words"])
        if "seconds" in first.details:
            return phrase(
                "{name} mastered {count} word in {time}",
                "{name} mastered {count} words in {time}",
                name=name,
                count=count,
                time=duration(first.details["seconds"]),
            )
        if first.won or len(results) == 1:
            return phrase(
                "{name} mastered {found} of {count} word",
                "{name} mastered {found} of {count} words",
                name=name,
                found=first.score,
                count=count,
            )
        return None

    def view(self, state: RaceState, seat: int | None) -> RaceView:
        racing, racers = state.racing, state.racers
        own = None if seat is None else racers[seat]
        asked = own if seat in racing else None
        is_done = not racing or (own and not asked)
        return RaceView(
            question=asked.question if asked else None,
            last=own.last if own else None,
            mastered=[racer.mastered for racer in racers],
            halfway=[racer.runs.count(1) for racer in racers],
            finished_at=[racer.finished_at for racer in racers],
            racing=racing,
            total=len(state.deal.words),
            ends_at=state.ends_at,
            resumes_at=asked.resumes_at if asked else None,
            mistakes=sum(own.misses) if own else 0,
            languages=state.deal.languages,
            letters=state.deal.letters,
            words=rules.words_of(state, seat) if is_done else None,
        )

    def public_action(self, action: dict[str, Any]) -> dict[str, Any]:
        return {"type": action["type"]}

    def has_pregame(self, options: Options) -> bool:
        return bool(options["look"])

    def pregame_view(self, prepared: Any) -> dict[str, Any]:
        dealt = msgspec.convert(prepared, Deal)
        return {
            "words": [rules.listed(word) for word in dealt.words],
            "languages": dealt.languages,
        }

    def ask(self, view: dict[str, Any], query: dict[str, Any]) -> Any:
        if query not in ({"type": "words"}, {"type": "languages"}):
            message = 'A question in Word Race is {"type": "words"} or {"type": "languages"}.'
            raise Refusal("invalid", message, "malformed_question", game=self.title)
        if view[query["type"]] is None:
            message = "The words are not listed during the race."
            raise Refusal("forbidden", message, "asked_before_the_end")
        return view[query["type"]]

    def erase_private(self, state: RaceState) -> None:
        blank = Face("…")
        words = [Word(word.card, (blank, blank)) for word in state.deal.words]
        state.deck, state.deal = "", Deal(words, ("", ""), ([], []))
        state.asked = [replace(one, given="…") for one in state.asked]
        for racer in state.racers:
            racer.question = racer.last = None


def _standing(state: RaceState, seat: int) -> tuple[int, int, int]:
    """Lowest first."""
    if seat in state.finishers:
        return state.finishers.index(seat), 0, 0
    return state.seats, -state.racers[seat].mastered, sum(state.racers[seat].misses)
