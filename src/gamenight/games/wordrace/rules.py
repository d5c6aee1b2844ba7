"""One seat's way through the words: what it is asked next, and what an answer does."""

from random import Random
from typing import Any

from msgspec import UNSET

from gamenight.display import without_direction_controls
from gamenight.engine import Event, Refusal
from gamenight.games.wordrace.dealing import WRONG_CHOICES
from gamenight.games.wordrace.marking import Mark, mark
from gamenight.games.wordrace.model import (
    SIDES,
    TO_MASTER,
    Asked,
    Deal,
    Finished,
    Last,
    Listed,
    Mastered,
    Question,
    Racer,
    RaceState,
    Reply,
    Stopped,
    Word,
)
from gamenight.media import Media

LONGEST_ANSWER = 2_000

# The other words that are asked before one comes back. After each further miss it is two more, so
# that a few hard words can't keep a player from the rest.
_AFTER_A_MISS, _AFTER_A_SUCCESS = 3, 7
_LONGEST_KEPT = 200


def ask_next(state: RaceState, racer: Racer, rng: Random) -> None:
    racer.resumes_at = None
    if racer.is_done:
        return
    word = racer.queue[0]
    faces, run = state.deal.words[word].faces, racer.runs[word]
    shown = run if state.direction == "both" else SIDES.index(state.direction)
    prompt, answer, choices, media_of = faces[shown], faces[1 - shown], None, state.deal.media_of
    is_chosen = state.answer == "choose" or (state.answer == "mixed" and not run)
    own = answer.media
    if (answer.wrong and is_chosen) or (own and own.wordless):  # A picture can't be typed.
        choices = [answer.text, *rng.sample(answer.wrong, min(WRONG_CHOICES, len(answer.wrong)))]
        rng.shuffle(choices)
    media = [own if it == answer.text else media_of(it, 1 - shown) for it in choices or ()]
    racer.question = Question(
        racer.answers + 1,
        prompt.text,
        choices,
        SIDES[shown],
        prompt.media,
        media if any(media) else None,
    )


def answer(state: RaceState, seat: int, reply: Reply, at: int, rng: Random) -> list[Event]:
    racer = state.racers[seat]
    question = _open_question(racer, reply)
    word, side = racer.queue.pop(0), 1 - SIDES.index(question.side)
    face, is_typed = state.deal.words[word].faces[side], question.choices is None
    found = (
        Mark(face.text, False)
        if reply.text == face.text
        else mark(reply.text, [face.text, *face.also], state.deal.languages[side])
    )
    right, given = found is not None, without_direction_controls(" ".join(reply.text.split()))
    given = given if reply.text in (question.choices or ()) else given[:_LONGEST_KEPT]
    # Once it has been corrected, or shown in the same way, a word says nothing more of memory.
    is_news = not right or not racer.runs[word] or (is_typed and state.answer == "mixed")
    is_review = is_news and not racer.misses[word]
    state.asked.append(Asked(seat, word, question.side, is_typed, given, right, is_review))
    shown, misspelt = found or (face.text, False)
    given_media = face.media if given == face.text else state.deal.media_of(given, side)
    media = question.prompt_media, given_media, face.media
    racer.last = Last(question.prompt, given, shown, right, misspelt, question.side, *media)
    racer.question, racer.answers = None, question.number
    events: list[Event] = []
    if not right:
        racer.queue.insert(_AFTER_A_MISS + 2 * racer.misses[word], word)
        racer.runs[word], racer.misses[word] = 0, racer.misses[word] + 1
        if state.correction_ms:
            racer.resumes_at = at + state.correction_ms
            return []
    else:
        racer.runs[word] += 1
        if racer.runs[word] < TO_MASTER:
            racer.queue.insert(_AFTER_A_SUCCESS, word)
        else:
            events.append(Mastered(seat, racer.mastered))
    if not racer.queue:
        racer.finished_at = at
        state.finishers.append(seat)
        events.append(Finished(seat, at))
    ask_next(state, racer, rng)
    return events


def stop(state: RaceState, seat: int) -> list[Event]:
    racer = state.racers[seat]
    _require_questions(racer)
    racer.stopped, racer.question, racer.resumes_at = True, None, None
    return [Stopped(seat)]


def words_of(state: RaceState, seat: int | None) -> list[Listed]:
    """The most missed first, then those not mastered. With no seat, in the deck's order."""
    own = [one for one in state.asked if one.seat == seat]
    found = [
        listed(
            word,
            mastered=seat is not None and state.racers[seat].runs[number] == TO_MASTER,
            answers=sum(one.word == number for one in own),
            wrong=[one.given for one in wrong],
            wrong_media=_media_given(state.deal, wrong) or UNSET,
        )
        for number, word in enumerate(state.deal.words)
        for wrong in [[one for one in own if one.word == number and not one.right]]
    ]
    return sorted(found, key=lambda one: (-len(one.wrong), one.mastered))


def listed(word: Word, **how_it_went: Any) -> Listed:
    front, back = word.faces
    how_it_went |= {"front_media": front.media, "back_media": back.media}
    return Listed(word.card, front.text, back.text, **how_it_went)


def _media_given(deal: Deal, answers: list[Asked]) -> dict[str, Media]:
    found = {one.given: deal.media_of(one.given, 1 - SIDES.index(one.side)) for one in answers}
    return {text: media for text, media in found.items() if media}


def _require_questions(racer: Racer) -> None:
    if racer.is_done:
        raise Refusal("illegal_move", "You have no more questions.", "no_more_questions")


def _open_question(racer: Racer, reply: Reply) -> Question:
    if len(reply.text) > LONGEST_ANSWER:
        message = f"An answer can have at most {LONGEST_ANSWER:,} characters."
        raise Refusal("invalid", message, "answer_too_long", most=LONGEST_ANSWER)
    _require_questions(racer)
    if racer.question is None:
        raise Refusal("illegal_move", "Read the right answer first.", "correction_showing")
    if reply.question != racer.question.number:
        message = f"You are on question {racer.question.number}."
        raise Refusal("illegal_move", message, "not_that_question", number=racer.question.number)
    return racer.question
