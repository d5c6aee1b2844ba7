"""A game's options, declared once for validation, `info()` and every form."""

import json
from collections.abc import Iterable, Mapping, Sequence
from math import prod
from typing import Any, Literal

from msgspec import Struct

from gamenight.engine.errors import Refusal, quoted

Options = dict[str, Any]


class _Declared(Struct, frozen=True, kw_only=True, tag_field="type"):
    """What every kind of option has."""

    name: str
    label: str
    help: str
    summary: str = ""
    """How a lobby shows the value, with `{}` in its place. Empty leaves it out."""
    splits_boards: bool = False
    """Each value has leaderboards of its own."""
    solo_only: bool = False
    advanced: bool = False
    only_with: dict[str, str] = {}
    """The values that earlier options must have for this one to mean anything."""

    def applies(self, values: Options) -> bool:
        return all(values.get(name) == value for name, value in self.only_with.items())

    def refusal(self, value: object, wanted: str) -> Refusal:
        """For a value that a game's own check turns down."""
        message = self._must_be(wanted, value)
        return Refusal("invalid", message, "bad_option", option=self.name, wanted=wanted)

    def _must_be(self, wanted: str, value: object) -> str:
        return f"The option {self.name} must be {wanted}, not {quoted(value)}."


class Number(_Declared, frozen=True, kw_only=True, tag="integer"):
    """An option that is a whole number in a range."""

    default: int | None
    """None lets the game work it out from the other options."""
    min: int
    max: int
    step: int = 1
    unit: Literal["ms", "s"] | None = None
    """For a length of time. Forms show either in seconds."""
    at_least: str | None = None
    """An earlier option that forms keep this one from falling below. `settle` must check it."""
    shrinks: bool = False
    """A value above what `Choice.caps` allows is lowered to that."""
    is_seat: bool = False
    """It names a player by their place, from 1. In a rematch it follows them."""
    half_of: list[str] = []
    """When all of these options are given, forms keep this one at half their product."""

    def worked_out(self, values: Options) -> int | None:
        """What `half_of` makes it, if those are all given. `settle` must do the same."""
        factors = [values.get(name) or 0 for name in self.half_of]
        return prod(factors) // 2 if factors and all(factors) else None

    def limits(self, declared: Iterable["Option"], values: Options) -> tuple[int, int]:
        """The least and the most that the other options' values leave."""
        choices = (one for one in declared if isinstance(one, Choice) and one.name in values)
        caps = (one.caps.get(values[one.name], {}).get(self.name, self.max) for one in choices)
        least = min(max(self.min, values.get(self.at_least or "") or self.min), self.max)
        return least, max(least, min([self.max, *caps]))

    def check(self, value: object) -> None:
        if type(value) is not int or not self.min <= value <= self.max:
            raise Refusal(
                "invalid",
                self._must_be(f"a whole number from {self.min} to {self.max}", value),
                "option_out_of_range",
                option=self.name,
                min=self.min,
                max=self.max,
            )


class Choice(_Declared, frozen=True, kw_only=True, tag="choice"):
    """An option that is one of a list of texts."""

    default: str
    choices: list[str]
    seats: dict[str, tuple[int, int]] = {}
    """The fewest and most players, for the choices that narrow the game's own limits."""
    caps: dict[str, dict[str, int]] = {}
    """For the choices that lower another option's `max`, such as `{"pets": {"pairs": 3}}`."""
    private: list[str] | None = None
    """Those of the choices that are `Context.player`'s alone. None if there can be no such."""
    labels: dict[str, str] = {}
    """What people call the choices, such as "English" for `en`. Only these are translated."""
    sizes: dict[str, int] = {}
    """How many numbered things each choice has, for an option whose `ranges_of` names this."""

    def check(self, value: object) -> None:
        if value not in self.choices:
            message = self._must_be("one of " + ", ".join(self.choices), value)
            raise Refusal(
                "invalid", message, "option_not_a_choice", option=self.name, choices=self.choices
            )


class Switch(_Declared, frozen=True, kw_only=True, tag="boolean"):
    """An option that is on or off."""

    default: bool

    def check(self, value: object) -> None:
        if type(value) is not bool:
            message = self._must_be("true or false", value)
            raise Refusal("invalid", message, "option_not_a_switch", option=self.name)


class Text(_Declared, frozen=True, kw_only=True, tag="text"):
    """An option that is a short text."""

    default: str | None
    max_length: int
    is_today: bool = False
    """The hall fills in its date. Tables of one day with the same options then share one deal,
    only a player's first try counts, and the others' tries are hidden until it has ended."""
    ranges_of: str = ""
    """A choice with `sizes`. The text names a part of it, and forms offer 1-20, 21-40 and so on."""

    def check(self, value: object) -> None:
        if type(value) is not str or len(value) > self.max_length or not value.isprintable():
            message = self._must_be(f"text of at most {self.max_length} characters", value)
            raise Refusal(
                "invalid", message, "option_not_text", option=self.name, max=self.max_length
            )


Option = Number | Choice | Switch | Text


def missing_option(title: str, option: str) -> Refusal:
    """For a change to an option that a table was not made with."""
    message = f"That game of {title} has no {option.replace('_', ' ')}."
    return Refusal("invalid", message, "option_not_at_table", game=title, option=option)


def narrowed(
    limits: tuple[int, int], declared: Iterable[Option], options: Options
) -> tuple[int, int]:
    """A game's fewest and most players, with these options."""
    fewest, most = limits
    for option in declared:
        if isinstance(option, Choice) and options.get(option.name) in option.seats:
            low, high = option.seats[options[option.name]]
            fewest, most = max(fewest, low), min(most, high)
    return fewest, most


def dated_names(declared: Iterable[Option]) -> list[str]:
    return [option.name for option in declared if isinstance(option, Text) and option.is_today]


def private_names(declared: Iterable[Option], options: Options) -> tuple[str, ...]:
    """Those of a table's options whose values are private choices."""
    choices = (option for option in declared if isinstance(option, Choice))
    return tuple(one.name for one in choices if options.get(one.name) in (one.private or ()))


def board_of(declared: Iterable[Option], options: Options) -> Options:
    """Those of a table's options that name its leaderboards."""
    return {o.name: options[o.name] for o in declared if o.splits_boards and o.name in options}


def typed_value(text: str) -> Any:
    """An option's value as it is written on a command line or in a query."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def with_defaults(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    """The value of every option that applies: the given one once checked, else the default."""
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            known = ", ".join(names) or "none"
            message = f"There is no option {quoted(name)}. This game has: {known}."
            raise Refusal("invalid", message, "unknown_option", option=name, options=names)
    values: Options = {}
    for option in declared:
        value = given.get(option.name, option.default)
        if value is not None or option.default is not None:
            option.check(value)
        if isinstance(option, Number) and option.shrinks and isinstance(value, int):
            value = min(value, option.limits(declared, values)[1])
        if option.applies(values):
            values[option.name] = value
    return values
