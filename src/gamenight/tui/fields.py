"""One-line form fields that work alike by arrows, typing and mouse."""

from collections.abc import Sequence
from typing import Any

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from gamenight.engine import Choice, Number, Option, Switch
from gamenight.messages import GameInfo
from gamenight.tui.look import FADED, GOLD, INK, RIM, flowed, safe_text

_LABEL_WIDTH = 15


class Field(Widget, can_focus=True):
    """One line of a form: a label, and a value that the player can change."""

    BINDINGS = [
        Binding("left", "step(-1)", show=False),
        Binding("right,space", "step(1)", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    class Changed(Message):
        """The player has given a field a new value."""

        def __init__(self, field: "Field") -> None:
            super().__init__()
            self.field = field

    def __init__(self, key: str, label: str, value: Any, help: str = "") -> None:
        super().__init__()
        self.key, self.label, self.value, self.help = key, label, value, help

    def render(self) -> Text:
        label = safe_text(self.label, f"bold {GOLD}" if self.has_focus else "", _LABEL_WIDTH - 3)
        label.pad_right(_LABEL_WIDTH - 2 - label.cell_len)
        return Text.assemble(("▸ " if self.has_focus else "  ", GOLD), label, self.control())

    def control(self) -> Text:
        raise NotImplementedError

    def action_step(self, by: int) -> None:
        """Moves to the next value, or the one before."""

    def start_at(self, value: Any) -> None:
        self.value = value

    def change(self, value: Any) -> None:
        if value != self.value:
            self.value = value
            self.refresh()
            self.post_message(self.Changed(self))

    def on_click(self, event: events.Click) -> None:
        if "step" in event.style.meta:
            self.action_step(event.style.meta["step"])

    def _chosen(self, text: str) -> Text:
        return safe_text(
            f" {text} ", f"bold {INK} on {GOLD}" if self.has_focus else f"bold on {RIM}"
        )

    def _stepper(self, text: str) -> Text:
        less, more = (Style(color=GOLD, meta={"step": by}) for by in (-1, 1))
        return Text.assemble((" ◂ ", less), self._chosen(text), (" ▸ ", more))


class Picker(Field):
    """A field with a list of choices: all in sight where they fit, else one at a time."""

    most_lines = 1

    def __init__(
        self, key: str, label: str, choices: Sequence[tuple[Any, str]], value: Any, help: str = ""
    ) -> None:
        super().__init__(key, label, value, help)
        self.offer(choices, value)

    def start_at(self, value: Any) -> None:
        self.value = value if value in self._values else self.value

    def offer(self, choices: Sequence[tuple[Any, str]], value: Any) -> None:
        self._values = [choice for choice, _ in choices]
        self._titles = [title for _, title in choices]
        self.value = value if value in self._values else self._values[0]
        self.refresh()

    def control(self) -> Text:
        at, room = self._values.index(self.value), self.size.width - _LABEL_WIDTH
        choices = []
        for index, title in enumerate(self._titles):
            choice = self._chosen(f"● {title}") if index == at else safe_text(f" ○ {title} ", FADED)
            choice.apply_meta({"step": index - at})
            choices.append(choice)
        lines = flowed(choices, room, gap="").split()
        if len(lines) <= self.most_lines and all(line.cell_len <= room for line in lines):
            return Text("\n" + " " * _LABEL_WIDTH).join(lines)
        count = (f"{at + 1} of {len(self._values)}", FADED)
        return Text.assemble(self._stepper(self._titles[at]), count)

    def action_step(self, by: int) -> None:
        self.change(self._values[(self._values.index(self.value) + by) % len(self._values)])


class GamePicker(Picker):
    """A field that chooses a game. It takes a second line rather than hide one."""

    most_lines = 2

    def __init__(self, games: Sequence[GameInfo], value: str | None = None) -> None:
        super().__init__("game", "Game", [(game.id, game.title) for game in games], value)

    def on_resize(self) -> None:
        self.styles.height = len(self.control().split())


class SeatPicker(Picker):
    """A field that names one of the players by their place, or nobody."""

    def __init__(self, key: str, label: str, seats: int, help: str) -> None:
        super().__init__(key, label, [(None, "")], None, help)
        self.limit_to(seats)

    def limit_to(self, seats: int) -> None:
        players = [(seat, f"Player {seat}") for seat in range(1, seats + 1)]
        self.offer([(None, "Nobody"), *players], self.value)


class Counter(Field):
    """A field for a whole number. If it starts as None, for "auto", it can be None again.

    With a `unit`, it is shown and typed in seconds.
    """

    def __init__(
        self,
        key: str,
        label: str,
        limits: range,
        value: int | None,
        help: str = "",
        unit: str | None = None,
    ) -> None:
        super().__init__(key, label, value, help)
        self.limits, self._optional, self._typed = limits, value is None, ""
        self._opened_at_top = len(limits) > 1 and value == limits[-1]
        self._scale, self._unit = 1000 if unit == "ms" else 1, " s" if unit else ""
        self._wanted = value
        """What the player chose, which comes back once the limits allow it again."""

    def start_at(self, value: Any) -> None:
        self.value = self._wanted = value

    def change(self, value: Any) -> None:
        self._wanted = value
        super().change(value)

    def limit_to(self, limits: range) -> None:
        """One that opened at the most, and is still there, stays at the most."""
        if limits != self.limits:
            if self._opened_at_top and self.value == self.limits[-1]:
                self._wanted = limits[-1]
            self.limits = limits
            if self._wanted is not None:
                self.value = max(limits.start, min(self._wanted, limits.stop - 1))
            self.refresh()

    def control(self) -> Text:
        value = self._typed if "." in self._typed else self._written(self.value or 0)
        low, high = self._written(self.limits.start), self._written(self.limits.stop - 1, ",")
        shown = self._stepper("auto" if self.value is None else value + self._unit)
        return Text.assemble(shown, (f"{low} to {high}{self._unit}", FADED))

    def _written(self, value: int, grouping: str = "") -> str:
        return f"{value / self._scale:{grouping}.15g}"

    def action_step(self, by: int) -> None:
        self._typed = ""
        low, high = self.limits.start, self.limits.stop - 1
        wanted = low + min(by, 0) if self.value is None else self.value + by * self.limits.step
        self.change(None if self._optional and wanted < low else max(low, min(high, wanted)))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("backspace", "delete"):
            self._typed = (self._typed or self._written(self.value or 0))[:-1]
        elif event.key.isdecimal():
            longer = self._typed + event.key
            self._typed = longer if float(longer) * self._scale < self.limits.stop else event.key
        elif event.character in (".", ",") and self._scale > 1 and "." not in self._typed:
            self._typed = (self._typed or "0") + "."
        else:
            return
        event.stop()
        empty = None if self._optional else self.limits.start
        self.change(round(float(self._typed) * self._scale) if self._typed else empty)
        self.refresh()

    def on_blur(self) -> None:
        self._typed = ""


class Entry(Field):
    """A field for a short text. Empty is None."""

    def __init__(
        self, key: str, label: str, longest: int, value: str | None, help: str, empty: str = "auto"
    ) -> None:
        super().__init__(key, label, value, help)
        self._longest, self._empty = longest, empty

    def control(self) -> Text:
        text, room = self.value or self._empty, max(8, self.size.width - _LABEL_WIDTH - 2)
        return self._chosen(text if len(text) <= room else "…" + text[1 - room :])

    def on_key(self, event: events.Key) -> None:
        text = self.value or ""
        if event.key == "backspace":
            self.change(text[:-1] or None)
        elif event.is_printable:
            event.stop()
            self.change((text + (event.character or ""))[: self._longest])


def field_for(option: Option) -> Field:
    name, label, help = option.name, option.label, option.help
    if isinstance(option, Number) and option.is_seat:
        return SeatPicker(name, label, option.max, help)
    if isinstance(option, Number):
        limits = range(option.min, option.max + 1, option.step)
        return Counter(name, label, limits, option.default, help, option.unit)
    if isinstance(option, Choice):
        choices = [(one, option.labels.get(one, one)) for one in option.choices]
        return Picker(name, label, choices, option.default, help)
    if isinstance(option, Switch):
        return Picker(name, label, [(True, "yes"), (False, "no")], option.default, help)
    empty = "all" if option.ranges_of else "auto"
    return Entry(name, label, option.max_length, option.default, help, empty)
