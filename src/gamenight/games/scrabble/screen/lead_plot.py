"""Draws one seat's lead after each turn as columns, above what the turns gave away."""

from collections.abc import Sequence

from rich.text import Text

from gamenight.tui.game_view import FADED, GOLD, GREEN, RED, clickable

_LABEL_WIDTH = 6
_BARS = "▁▂▃▄▅▆▇█"


def lead_plot(
    leads: Sequence[int], gave_away: dict[int, int], marked: Sequence[int], width: int, rows: int
) -> list[Text]:
    """`gave_away` has the turns that a click may go to, and `marked` those that are numbered.

    It takes three lines more than `rows`: the axis, the bars and the numbers.
    """
    count, room = len(leads), width - _LABEL_WIDTH - 1
    columns = min(3, room // count) * count or room
    spans = [
        range(n * count // columns, max(n * count // columns + 1, (n + 1) * count // columns))
        for n in range(columns)
    ]
    values = [max((leads[turn] for turn in span), key=abs) for span in spans[:-1]] + [leads[-1]]
    low, high = min(0, *values), max(0, *values)
    above = min(rows - (low < 0), max(high > 0, round(rows * high / (high - low or 1))))
    below = rows - above if low else 0
    scale = max(high / max(1, above), -low / max(1, below), 1)

    def row(label: str, cells: Sequence[str], style: str) -> Text:
        line = Text(f"{label:>{_LABEL_WIDTH - 1}} ", style=FADED)
        for span, cell in zip(spans, cells, strict=True):
            turn = _turn_for(span, gave_away)
            line += Text(cell, style) if turn is None else clickable(Text(cell, style), turn=turn)
        return line

    def blocks(sign: int, level: int, half: str) -> list[str]:
        filled = (sign * value / scale - level for value in values)
        return ["█" if part > 0.5 else half if part > 0 else " " for part in filled]

    most = max(gave_away.values(), default=0) or 1
    lost = [max(gave_away.get(turn, 0) for turn in span) for span in spans]
    numbers = [" "] * columns
    for place, turn in reversed(list(enumerate(marked, 1))):
        numbers[next(n for n, span in enumerate(spans) if turn in span)] = str(place)
    return [
        *(
            row(f"{high:+}" * (n == above - 1), blocks(1, n, "▄"), GREEN)
            for n in range(above)[::-1]
        ),
        row("0", "─" * columns, FADED),
        *(row(f"{low:+}" * (n == below - 1), blocks(-1, n, "▀"), RED) for n in range(below)),
        row("given", [_BARS[(len(_BARS) - 1) * n // most] if n else " " for n in lost], GOLD),
        row("away", numbers, f"bold {GOLD}"),
    ]


def _turn_for(span: range, gave_away: dict[int, int]) -> int | None:
    """The costliest turn in a column, or else the nearest."""
    return min(
        gave_away,
        key=lambda turn: (max(span[0] - turn, turn - span[-1], 0), -gave_away[turn]),
        default=None,
    )
