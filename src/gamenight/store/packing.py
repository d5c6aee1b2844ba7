"""Compresses JSON text, without parsing it, and gives it back byte for byte.

Most of what zstd can't shorten in a game is times and counters. So in a long text each number is
moved to a column for the bytes that come before it, and stored as its distance from the last there.
What this module has packed is on hosts' disks: `unpack` must always read it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from operator import sub

import msgspec

PART = 24_000
"""So many bytes take about a millisecond. A text of one part is not worth that."""

_NUMBER = re.compile(rb"([1-9][0-9]{0,8})(?=[,\]}])")
_CONTEXT = 6
_GAP, _END = b"\1", b"\2"  # JSON escapes these.


def pack(text: bytes) -> Iterator[bytes]:
    """Yields the blob a piece at a time, so that the caller can pause between them."""
    import zstandard  # Not at the start, which it would delay.

    if _GAP in text or _END in text:
        raise ValueError("That is not JSON.")
    if len(text) <= PART:
        yield zstandard.ZstdCompressor(1, write_checksum=True).compress(text + _GAP + b"[]")
        return
    settings = zstandard.ZstdCompressionParameters.from_level(
        9, source_size=min(len(text), 1 << 18), write_checksum=True
    )
    stream = zstandard.ZstdCompressor(compression_params=settings).compressobj()
    for start in range(0, len(text), PART):
        piece = stream.compress(_in_columns(text[start : start + PART]))
        if start + PART < len(text):
            yield piece + stream.compress(_END) + stream.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK)
        else:
            yield piece + stream.flush()


def unpack(blob: bytes) -> bytes:
    """Damage raises what damaged JSON does."""
    import zstandard

    stream = zstandard.ZstdDecompressor().decompressobj()
    try:
        parts = stream.decompress(blob).split(_END)
    except zstandard.ZstdError as error:
        raise msgspec.DecodeError(f"Packed JSON is damaged: {error}") from None
    if not stream.eof:
        raise msgspec.DecodeError("Packed JSON is damaged: it is cut short")
    return b"".join(map(_from_columns, parts))


def _in_columns(text: bytes) -> bytes:
    pieces, columns = _NUMBER.split(text), defaultdict[bytes, list[int]](list)
    for before, number in zip(pieces[::2], pieces[1::2], strict=False):
        columns[before[-_CONTEXT:]].append(int(number))
    distances = [list(map(sub, column, [0, *column])) for column in columns.values()]
    return _GAP.join([*pieces[::2], msgspec.json.encode(distances)])


def _from_columns(part: bytes) -> bytes:
    *texts, last, distances = part.split(_GAP)
    unseen = map(accumulate, msgspec.json.decode(distances))
    columns = defaultdict[bytes, Iterator[int]](unseen.__next__)
    return b"".join([b"%b%d" % (one, next(columns[one[-_CONTEXT:]])) for one in texts]) + last
