"""QR codes as lines of text, two modules to a character."""

from functools import lru_cache
from itertools import zip_longest

# Black and white from the part of the 256 colours that themes leave alone.
DARK, LIGHT = 16, 231
BLOCKS = " ▄▀█"
"""The ink is the dark modules."""

_LONGEST = 500
# The standard asks for four modules. Phones manage with two.
_QUIET_ZONES = (4, 3, 2)


@lru_cache(maxsize=8)
def qr_lines(text: str, columns: int = 80, rows: int = 40) -> tuple[str, ...]:
    """With the widest quiet zone that fits. There are no lines if the code can't fit."""
    if not 0 < len(text) <= _LONGEST:
        return ()
    import segno

    try:
        code = segno.make_qr(text, encoding="utf-8")
    except ValueError:
        return ()
    for quiet in _QUIET_ZONES:
        if len(code.matrix) + 2 * quiet <= min(columns, 2 * rows):
            modules = [list(row) for row in code.matrix_iter(border=quiet)]
            return tuple(
                "".join(BLOCKS[2 * up + down] for up, down in zip_longest(top, under, fillvalue=0))
                for top, under in zip_longest(modules[::2], modules[1::2], fillvalue=[])
            )
    return ()
