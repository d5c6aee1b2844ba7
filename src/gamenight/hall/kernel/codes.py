"""The hall's chance, and the short codes that people read out to each other."""

from random import Random, SystemRandom

# The system's generator: no number of deals or codes seen predicts the next.
rng = SystemRandom()

# No vowels, so that no code spells a word, and no digit that looks like a letter.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ3479"


def own_rng() -> Random:
    """For one deal, whose many draws would each be a call to the system. It shares no seed."""
    return Random(rng.getrandbits(512))


def new_code(length: int) -> str:
    return "".join(rng.choice(_ALPHABET) for _ in range(length))


def is_code(text: str) -> bool:
    return set(text) <= set(_ALPHABET)


def as_typed(code: str) -> str:
    """Forgives lower case, spaces and hyphens."""
    return "".join(code.split()).replace("-", "").upper()
