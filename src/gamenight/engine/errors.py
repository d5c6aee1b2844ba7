"""The two ways in which Gamenight says no."""

from typing import Literal

Code = Literal[
    "invalid", "unauthorized", "forbidden", "not_found", "conflict", "illegal_move", "limit"
]


class Refusal(ValueError):
    """A request that changed nothing. The message is for the player, the code for a program."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code


class SetupError(Exception):
    """Something that the person running a command must put right, said in one line."""


def quoted(value: object) -> str:
    """Someone's input, made short and harmless enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
