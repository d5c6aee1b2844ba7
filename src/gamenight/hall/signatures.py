"""Checks a remote call's arguments against its method's annotations."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta

from gamenight import engine, messages
from gamenight.engine import Refusal
from gamenight.engine.errors import quoted
from gamenight.flashcards.model import Flashcard

MAX_DEPTH = 12
_LARGEST = 2**53  # The last whole number that every JSON reader holds exactly.

# Each description completes "... must be".
Text = Annotated[str, Meta(description="text")]
Texts = Annotated[tuple[str, ...], Meta(description="a list of texts")]
Flag = Annotated[bool, Meta(description="true or false")]
Count = Annotated[int, Meta(ge=0, description="a whole number, 0 or more")]
Seconds = Annotated[float, Meta(ge=0, description="a number of seconds, 0 or more")]
Data = Annotated[dict[str, Any], Meta(description="a dictionary")]
Cards = Annotated[
    list[Flashcard], Meta(min_length=1, description='a list of {"front", "back"}, not empty')
]
Password = Annotated[str, Meta(max_length=256, description="text of at most 256 characters")]
NewPassword = Annotated[str, Meta(min_length=1, max_length=256, description="1 to 256 characters")]
Level = Annotated[engine.Level, Meta(description='"easy", "medium" or "hard"')]
TurnSeconds = Annotated[int, Meta(ge=1, le=3600, description="a whole number from 1 to 3600")]
Period = Annotated[messages.Period, Meta(description='"all" or "week"')]
Order = Annotated[messages.Order, Meta(description='"standard", "rating" or "wins"')]
SignOut = Annotated[messages.SignOut, Meta(description='"here", "elsewhere" or "everywhere"')]
Sheet = Annotated[Literal["scores", "words"], Meta(description='"scores" or "words"')]
RequestId = (
    Annotated[str, Meta(max_length=128, description="a number, or text of at most 128 characters")]
    | int
)

_PASSES = {"token": Text | None, "hall_password": Password | None}


class Signature:
    """A keyword-only `address` is not the caller's to give: the transport supplies it."""

    def __init__(self, method: Callable[..., object], guarded: bool = False) -> None:
        """A `guarded` one that needs no token takes `passes`, for a hall with a password."""
        self._method = method.__name__
        hints = get_type_hints(method, include_extras=True)
        _, *parameters = inspect.signature(method).parameters.values()
        self.takes_address = any(parameter.name == "address" for parameter in parameters)
        given = [parameter for parameter in parameters if parameter.name != "address"]
        self._positional = [parameter.name for parameter in given]
        self._required = [p.name for p in given if p.default is p.empty]
        fields = [
            (p.name, hints[p.name], msgspec.NODEFAULT if p.default is p.empty else p.default)
            for p in given
        ]
        self.passes: list[str] = []
        if guarded and "token" not in self._required:
            self.passes = [name for name in _PASSES if name not in self._positional]
            fields += [(name, _PASSES[name], None) for name in self.passes]
        self._types = {name: kind for name, kind, _ in fields}
        self.struct = msgspec.defstruct(self._method, fields, forbid_unknown_fields=True)

    def bind(self, args: Sequence[Any], kwargs: dict[str, Any]) -> dict[str, Any]:
        named = dict(zip(self._positional, args), **kwargs)  # noqa: B905 (they may be fewer)
        if len(named) != len(args) + len(kwargs):
            raise self._usage("was given too many arguments")
        _require_plain(named, MAX_DEPTH)
        try:
            return msgspec.structs.asdict(msgspec.convert(named, self.struct))
        except msgspec.ValidationError:
            raise self._explain(named) from None

    def _explain(self, named: dict[str, Any]) -> Refusal:
        for name, value in named.items():
            if name not in self._types:
                return self._usage(f"has no argument {quoted(name)}")
            try:
                msgspec.convert(value, self._types[name])
            except msgspec.ValidationError:
                return Refusal("invalid", f"The {name} must be {_described(self._types[name])}.")
        missing = [name for name in self._required if name not in named]
        return self._usage("needs " + " and ".join(missing))

    def _usage(self, fault: str) -> Refusal:
        return Refusal("invalid", f"{self._method}({', '.join(self._positional)}) {fault}.")


def _described(annotation: object) -> str:
    if isinstance(annotation, Meta):
        return annotation.description or ""
    return next(filter(None, map(_described, get_args(annotation))), "")


def _require_plain(values: Any, depth: int) -> None:
    """Of a dictionary or a list: only what every reader of JSON holds exactly."""
    if depth == 0:
        raise Refusal("invalid", "That is nested too deeply.")
    if type(values) is dict:
        try:
            _require_unicode("".join(values))
        except TypeError:
            raise Refusal("invalid", "The keys of a dictionary must be text.") from None
        values = values.values()
    for value in values:
        kind = type(value)
        if kind is str:
            if not value.isascii():
                _require_unicode(value)
        elif kind is int or kind is float:
            if not -_LARGEST <= value <= _LARGEST:  # NaN fails this too.
                raise Refusal("invalid", "That number is out of range.")
        elif kind is dict or kind is list or kind is tuple:
            _require_plain(value, depth - 1)
        elif value is not None and kind is not bool:
            raise Refusal("invalid", "Send plain data: text, numbers, lists and dictionaries.")


def _require_unicode(text: str) -> None:
    try:
        text.encode()
    except UnicodeError:
        raise Refusal("invalid", "That text is not valid Unicode.") from None
