"""Checks a remote call's arguments against its method's annotations."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import Meta, convert
from msgspec.json import encode
from msgspec.structs import asdict

from gamenight.engine import Refusal, quoted
from gamenight.hall.rpc.arguments import (
    LARGEST_NUMBER,
    Caller,
    Count,
    Flag,
    Password,
    Seconds,
    Text,
)
from gamenight.net.frames import not_plain_data

MAX_DEPTH = 12
# msgspec checks all that there is to check of these, but for a text's being valid Unicode.
_SIMPLE = (Text, Text | None, Count, Count | None, Seconds, Flag)

_PASSES = {"token": Text | None, "hall_password": Password | None}


class Signature:
    """The arguments that a method takes on the wire, and the type of its result.

    A parameter `caller` is `token` on the wire, and may default to None. A keyword-only `address`
    is not the caller's to give: the transport supplies it.
    """

    def __init__(self, method: Callable[..., object], guarded: bool) -> None:
        """A `guarded` one that needs no token takes `passes`, for a hall with a password."""
        self._method = method.__name__
        hints = get_type_hints(method, include_extras=True)
        _, *parameters = inspect.signature(method).parameters.values()
        self.result: Any = hints["return"]
        self.takes_address, self.takes_caller = "address" in hints, "caller" in hints
        fields = [
            (one.name, hints[one.name], one.default)
            if one.name != "caller"
            else ("token", Text if hints["caller"] is Caller else Text | None, one.default)
            for one in parameters
            if one.name != "address"
        ]
        names = [name for name, _, _ in fields]
        self.positional = names[: sum(one.kind != one.KEYWORD_ONLY for one in parameters)]
        self.required = [name for name, _, default in fields if default is inspect.Parameter.empty]
        self.passes: list[str] = []
        if guarded and "token" not in self.required:
            self.passes = [name for name in _PASSES if name not in names]
            fields += [(name, _PASSES[name], None) for name in self.passes]
        self._types = {name: kind for name, kind, _ in fields}
        self._others = [name for name, kind, _ in fields if kind not in _SIMPLE]
        self.struct = msgspec.defstruct(
            self._method,
            [field[:2] if field[0] in self.required else field for field in fields],
            forbid_unknown_fields=True,
        )

    def bind(self, args: Sequence[Any], kwargs: dict[str, Any]) -> dict[str, Any]:
        named = dict(zip(self.positional, args), **kwargs)  # noqa: B905 (they may be fewer)
        if len(named) != len(args) + len(kwargs):
            message = f"{self._usage} was given too many arguments."
            raise Refusal("invalid", message, "too_many_arguments", method=self._method)
        try:
            bound = asdict(convert(named, self.struct))
            if self._others:
                _require_plain(map(named.get, self._others), MAX_DEPTH)
            encode(bound)
        except (msgspec.ValidationError, UnicodeError):
            _require_plain(named, MAX_DEPTH)
            raise self._explain(named) from None
        return bound

    def _explain(self, named: dict[str, Any]) -> Refusal:
        for name, value in named.items():
            if name not in self._types:
                message = f"{self._usage} has no argument {quoted(name)}."
                return Refusal("invalid", message, "unknown_argument", argument=name)
            try:
                convert(value, self._types[name])
            except msgspec.ValidationError:
                message = f"The {name} must be {_described(self._types[name])}."
                return Refusal("invalid", message, "bad_argument", argument=name)
        missing = [name for name in self.required if name not in named]
        message = f"{self._usage} needs {' and '.join(missing)}."
        return Refusal("invalid", message, "missing_arguments", arguments=missing)

    @property
    def _usage(self) -> str:
        return f"{self._method}({', '.join(self.positional)})"


def _described(annotation: object) -> str:
    if isinstance(annotation, Meta):
        return annotation.description or ""
    return next(filter(None, map(_described, get_args(annotation))), "")


def _require_plain(values: Any, depth: int) -> None:
    """Of a dictionary or other collection: only what every reader of JSON holds exactly."""
    if depth == 0:
        raise Refusal("invalid", "That is nested too deeply.", "nested_too_deeply")
    if type(values) is dict:
        try:
            keys = "".join(values)
        except TypeError:
            message = "The keys of a dictionary must be text."
            raise Refusal("invalid", message, "key_not_text") from None
        if not keys.isascii():
            _require_unicode(keys)
        values = values.values()
    for value in values:
        kind = type(value)
        if kind is str:
            if not value.isascii():
                _require_unicode(value)
        elif kind is int or kind is float:
            if not -LARGEST_NUMBER <= value <= LARGEST_NUMBER:  # NaN fails this too.
                raise Refusal("invalid", "That number is out of range.", "number_out_of_range")
        elif kind is dict or kind is list or kind is tuple:
            _require_plain(value, depth - 1)
        elif value is not None and kind is not bool:
            raise not_plain_data()


def _require_unicode(text: str) -> None:
    try:
        text.encode()
    except UnicodeError:
        raise Refusal("invalid", "That text is not valid Unicode.", "bad_unicode") from None
