"""Results that are JSON already, which a transport's encoder copies in as they are.

They keep the type of what they hold, for the sake of the API's description. Nothing may read them.
"""

from typing import TypeVar, cast

import msgspec

T = TypeVar("T")


def from_json(json: bytes, holds: type[T]) -> T:
    """For what a worker has encoded, or what many callers are sent."""
    return cast("T", msgspec.Raw(json))
