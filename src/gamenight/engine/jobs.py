"""Work that is too slow for the hall's own process, where even a thread would delay others."""

from collections.abc import Callable
from typing import Any


class Job:
    """A call for the hall to have made elsewhere. It must pickle, and so must its result."""

    def __init__(self, function: Callable[..., Any], *arguments: object) -> None:
        self._function, self._arguments = function, arguments

    def run(self) -> Any:
        return self._function(*self._arguments)


def done_here(answer: Any) -> Any:
    """For tools that have nobody to keep waiting."""
    return answer.run() if isinstance(answer, Job) else answer
