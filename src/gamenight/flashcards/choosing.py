"""Chooses the two columns that hold the faces, or asks which they are."""

import re
from collections import Counter
from collections.abc import Sequence

from gamenight.flashcards.column_kinds import (
    Texts,
    article_columns,
    labels,
    may_be_examples,
    may_be_labels,
    may_be_words,
    mostly,
    pronunciations,
    usual_script,
    with_words,
)
from gamenight.flashcards.headers import BACK, FRONT, OTHERS, answers_in, meaning_of
from gamenight.flashcards.language_names import TAGS
from gamenight.flashcards.model import Choices, DeckError, face_key, tidy_face

Pair = tuple[int, int]
"""The columns of the front and the back, from 0."""

_NUMBER_OR_FILE = re.compile(r"\d|\.\w{3,4}$")


def choose(names: Sequence[str], sample: list[list[str]], choices: Choices) -> Pair:
    width = max(map(len, [names, *sample]))
    front = _given(choices.front, "--front", names, width)
    back = _given(choices.back, "--back", names, width)
    if front is not None and front == back:
        raise DeckError("invalid", "--front and --back name the same column", "deck_same_column")
    may_ask, given = not choices.guess, (front, back)
    meanings = _meanings(names)
    meanings += [None] * (width - len(meanings))
    if front is None:
        front = next((n for n, it in enumerate(meanings) if it == FRONT and n != back), None)
    if back is None:
        back = next((n for n, it in enumerate(meanings) if it == BACK and n != front), None)

    texts = with_words(sample, width)
    free = [n for n in texts if n not in (front, back)]
    languages = [n for n in free if meanings[n] in TAGS]
    wanted = (front is None) + (back is None)
    rivals = _rivals(languages, meanings, texts) if len(languages) >= wanted == 2 else []
    if may_ask and len(languages) + len(rivals) > wanted > 0:
        raise _ambiguous(sorted(languages + rivals), names)
    articles = article_columns(texts, names)
    # With no article twice, they may be what the deck teaches.
    is_taught = free and free[0] in articles and len(set(texts[free[0]])) == len(texts[free[0]])
    if may_ask and is_taught and wanted == 2 and meanings[free[0]] is None:
        raise _ambiguous(free, names)

    minor, most = labels(texts) | set(articles), max(map(len, texts.values()), default=0)
    sparse = {n for n in free if 3 * len(texts[n]) < most}
    aside = pronunciations(texts) if may_ask else set()
    free.sort(
        key=lambda n: (
            n not in languages,
            n in minor,
            meanings[n] in OTHERS,
            n in sparse,
            n in aside,
        )
    )
    spare = [*free, *(n for n in range(width + 2) if n not in (front, back, *free))]
    if front is None and back is None:
        spare[:2] = sorted(spare[:2])
    front = spare.pop(0) if front is None else front
    back = spare.pop(0) if back is None else back

    unsure = [n for n in (front, back) if n in texts and n not in given and meanings[n] is None]
    passed_over = [n for n in spare if n in texts and n not in minor | sparse | aside]
    has_rival = any(meanings[n] is None and may_be_words(texts[n]) for n in passed_over)
    is_in_doubt = has_rival and any(
        may_be_labels(texts[n]) or (n == back and may_be_examples(back, front, sample))
        for n in unsure
    )
    if may_ask and (is_in_doubt or (back not in given and _is_quiz(names, texts, front, back))):
        raise _ambiguous(list(texts), names)
    return front, back


def _ambiguous(columns: list[int], names: Sequence[str]) -> DeckError:
    """Each is offered as `--front` takes it: by its number, if it has no name of its own."""
    tidy = [tidy_face(name) for name in names]
    uses = Counter(map(face_key, tidy))
    own = {n: name for n, name in enumerate(tidy) if name and uses[face_key(name)] == 1}
    offered = [own.get(column, str(column + 1)) for column in columns]
    return DeckError(
        "invalid",
        f"it has the columns {', '.join(map(repr, offered))}; choose two with --front and --back",
        "deck_columns_ambiguous",
        columns=offered,
    )


def _is_quiz(names: Sequence[str], texts: Texts, front: int, back: int) -> bool:
    """It has answers to pick from, like `Option A` and `Option B`, and none is named as right."""
    answers = [column for column in answers_in(names) if column in texts]
    if not answers or front in answers:
        return False
    if back in answers or back >= len(names) or not meaning_of(names[back]):
        return True
    pointers = {*"abcdef"[: len(answers)], *map(str, range(len(answers) + 1))}
    pointers |= {face_key(names[column].strip()) for column in answers}
    return mostly(texts.get(back, []), lambda cell: face_key(cell).strip("().") in pointers)


def _rivals(languages: list[int], meanings: list[str | None], texts: Texts) -> list[int]:
    """Columns under unknown names that may be a language: first, or in a script of their own."""
    scripts = {n: usual_script(cells) for n, cells in texts.items()}
    usual = {"", "LATIN", *(scripts[n] for n in languages)}
    return [
        column
        for column in texts.keys() - labels(texts)
        if meanings[column] is None
        and 3 * len(set(texts[column])) > 2 * len(texts[languages[0]])
        and not mostly(texts[column], _NUMBER_OR_FILE.search)
        and column not in article_columns({n: texts[n] for n in (column, *languages)}, [])
        and (scripts[column] not in usual or (scripts[column] and column < languages[0]))
    ]


def _meanings(names: Sequence[str]) -> list[str | None]:
    """A name counts only the first time. After two languages, `Source` or `Phrase` is an extra."""
    meanings: list[str | None] = []
    seen: set[str] = set()
    languages = 0
    for name in names:
        meaning = "note" if name.strip() and face_key(name.strip()) in seen else meaning_of(name)
        meanings.append("note" if languages >= 2 and meaning in (FRONT, BACK) else meaning)
        seen.add(face_key(name.strip()))
        languages += meaning in TAGS
    return meanings


def _given(name: str | None, option: str, names: Sequence[str], width: int) -> int | None:
    if name is None:
        return None
    keys = [face_key(tidy_face(one)) for one in names]
    if face_key(name) in keys:
        return keys.index(face_key(name))
    if name in map(str, range(1, width + 1)):
        return int(name) - 1
    named = [tidy_face(one) for one in names if one.strip()]
    listed = "".join(f", {one!r}" for one in named)
    raise DeckError(
        "invalid",
        f"it has no column {name!r}; {option} can be 1 to {width}{listed}",
        "deck_unknown_column",
        column=name,
        side=option.removeprefix("--"),
        count=width,
        columns=named,
    )
