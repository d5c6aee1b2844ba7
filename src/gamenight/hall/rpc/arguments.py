"""The types of the arguments that many remote methods take, and paging through long lists."""

from typing import Annotated, Any

from msgspec import Meta, Struct

LONGEST_WAIT = 30
DEFAULT_PAGE = 1_000
LARGEST_PAGE = 10_000
LARGEST_NUMBER = 2**53
"""The last whole number that every JSON reader holds exactly."""

# Each description completes "The ... must be", in the refusal of a wrong value.
Text = Annotated[str, Meta(description="text")]
Texts = Annotated[tuple[str, ...], Meta(description="a list of texts")]
Flag = Annotated[bool, Meta(description="true or false")]
Count = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER, description="a whole number, 0 or more")]
Seconds = Annotated[
    float, Meta(ge=0, le=LARGEST_NUMBER, description="a number of seconds, 0 or more")
]
Data = Annotated[dict[str, Any], Meta(description="a dictionary")]
Password = Annotated[str, Meta(max_length=256, description="text of at most 256 characters")]


class Caller(Struct, frozen=True, gc=False):
    """The player whose token came with a call. After an await, the token may no longer be good."""

    id: int
    token: str


def page_size(limit: int | None) -> int:
    return DEFAULT_PAGE if limit is None else min(limit, LARGEST_PAGE)


def page(limit: int | None, offset: int) -> slice:
    return slice(offset, offset + page_size(limit))
