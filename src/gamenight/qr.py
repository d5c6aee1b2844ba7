"""QR codes as lines of text, two modules to a character."""

from functools import lru_cache

# Black and white from the part of the 256 colours that themes leave alone.
DARK, LIGHT = 16, 231
BLOCKS = " ▄▀█"
"""The ink is the dark modules."""
PAINT = {
    " ": (" ", DARK, LIGHT),
    "▀": ("▀", DARK, LIGHT),
    "▄": ("▀", LIGHT, DARK),
    "█": ("█", DARK, DARK),
}
"""Each block as a character, its ink and its background, for where there are colours.

A font's blocks often stop short of the next line, and such seams can defeat a scanner. So the
lower module is always the background.
"""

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
            modules.append([0] * len(modules))  # There is always an odd number of rows.
            return tuple(
                "".join(BLOCKS[2 * up + down] for up, down in zip(top, under, strict=True))
                for top, under in zip(modules[::2], modules[1::2], strict=True)
            )
    return ()
