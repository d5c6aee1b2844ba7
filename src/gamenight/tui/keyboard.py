"""Keys that mean the same in every game, in the Latin and Russian layouts."""

STEPS = {"left": (0, -1), "down": (1, 0), "up": (-1, 0), "right": (0, 1)}

_SAME_KEY = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))


def as_latin(character: str) -> str:
    """The letter that is on the same key."""
    return _SAME_KEY.get(character, character)
