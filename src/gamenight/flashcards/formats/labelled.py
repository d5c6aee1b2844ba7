"""Cards whose faces each have a line and a label, such as `Q:` and `A:`. The labels are columns."""

import re
from collections import Counter
from itertools import islice

from gamenight.engine import phrase
from gamenight.flashcards.formats.list_marks import Lines, without_emphasis
from gamenight.flashcards.headers import is_header
from gamenight.flashcards.model import Skipped, Table

_FIELD = re.compile(
    r"[-*•#\s]{0,8}(?:\d{1,5}[.)][*\s]{1,4})?"
    r"([^\W\d_]{1,20}) ?\d{0,5}\*{0,2} ?[:：](?:\*\*(?!\w))?(.*)"
)
_ANSWER_IN_THE_LINE = re.compile(r"(?: ?[,;|] ?| [-–—/] |\s)(?=A\d{0,5}: )")
_BREAK = re.compile(r"\s*+(?:$|#+ |//|[-*_=]{3})")
_SAMPLE_LINES = 200


def read_labelled(lines: Lines) -> Table | None:
    """None unless such lines take turns, and make up the list."""
    names = _labels(
        [part for line in islice(lines.values(), _SAMPLE_LINES) for part in _parts(line)]
    )
    if not names:
        return None
    table = Table([], [phrase("each face on a line with its label")], names)
    columns = {name.casefold(): column for column, name in enumerate(names)}
    cards: dict[int, list[list[str]]] = {}
    card: list[list[str]] = []
    face: list[str] = []
    for number, line in lines.items():
        for part in _parts(line):
            found = _FIELD.match(part)
            if found and (column := columns.get(found[1].casefold())) is not None:
                if column == 0 or not card:
                    card = cards[number] = [[] for _ in names]
                face = card[column]
                face.append(found[2])
            elif face and not _BREAK.match(part):
                face.append(part)
            else:
                face = []
                if any(map(str.isalnum, part)):
                    table.skipped.append(Skipped.of(number, phrase("it is outside the list")))
    table.rows = [
        (number, [without_emphasis(" ".join(face)) for face in card])
        for number, card in cards.items()
    ]
    return table


def _parts(line: str) -> list[str]:
    return _ANSWER_IN_THE_LINE.split(line, 1) if line.startswith("Q") else [line]


def _labels(lines: list[str]) -> list[str]:
    found = [field[1].capitalize() for line in lines if (field := _FIELD.match(line))]
    uses, filled = Counter(found), sum(not _BREAK.match(line) for line in lines)
    most = max(uses.values(), default=0)
    names = [name for name, count in uses.items() if count > 1 or most == 1]
    if len(names) < 2 or (most == 1 and filled > 2) or 2 * len(found) < filled:
        return []
    turns = [name for name in found if name in names[:2]]
    pairs = sum(turns[n : n + 2] == names[:2] for n in range(len(turns)))
    are_initials = most > 1 and len(names[0]) == len(names[1]) == 1
    takes_turns = 5 * pairs >= 2 * len(turns) and 4 * sum(uses[it] for it in names) >= 3 * len(
        found
    )
    return names if takes_turns and (are_initials or is_header(names)) else []
