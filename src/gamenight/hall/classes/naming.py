"""The name that each pupil of a list signs in under."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gamenight.engine import Refusal
from gamenight.hall.accounts.passwords import digest_of
from gamenight.labels import looks_like_a_label
from gamenight.names import MAX_LENGTH, name_key


class Listed(NamedTuple):
    """A person in a class list. With one name only, `last` is empty."""

    line: int
    first: str
    last: str

    @property
    def whole(self) -> str:
        return f"{self.first} {self.last}".strip()


def digest_of_name(name: str) -> str:
    """The same whichever name stands first. It is kept in place of a surname that is shortened."""
    return digest_of(" ".join(sorted(name_key(name).split()))).hex()[:16]


def name_order(name: str) -> list[str | int]:
    """Élodie stands among the Es, and Pupil 9 before Pupil 10."""
    pieces = re.split(r"(\d+)", unicodedata.normalize("NFKD", name_key(name)))
    return [int(it) if at % 2 else it for at, it in enumerate(pieces)]


def usual_name(person: Listed, initials: bool) -> str:
    return next(_names_for(person, initials, None))


def free_name(
    person: Listed, initials: bool, class_name: str | None, is_taken: Callable[[str], bool]
) -> str:
    """`class_name` may be added to it, where that tells two people apart."""
    names = _names_for(person, initials, class_name)
    if found := next((it for it in names if not (is_taken(it) or looks_like_a_label(it))), None):
        return found
    message = f"The name {person.whole} is kept for bots and former players. Choose another."
    raise Refusal("invalid", message, "name_reserved", name=person.whole)


def _names_for(person: Listed, initials: bool, class_name: str | None) -> Iterator[str]:
    _, first, last = person
    if initials or len(person.whole) > MAX_LENGTH:
        first = first if len(first) <= MAX_LENGTH - 5 else first.split()[0]
        shorter = [f"{first} {last[:end].rstrip()}." for end in (1, 2, 3) if end < len(last)]
        names = [*([] if initials else [f"{first.split()[0]} {last}".strip()]), *shorter]
    else:
        names = []
    names = [it for it in names or [person.whole] if len(it) <= MAX_LENGTH]
    usual = names[0] if names else first[:MAX_LENGTH].rstrip()
    yield from (usual, *names)
    if class_name and len(with_class := f"{usual} {class_name}") <= MAX_LENGTH:
        yield with_class
    yield from (f"{usual[: MAX_LENGTH - 4].rstrip()} {number}" for number in range(2, 1000))
