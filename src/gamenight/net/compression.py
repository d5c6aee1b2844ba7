"""Compresses large replies, once for all who are sent the same."""

import asyncio
import zlib
from functools import lru_cache

ZLIB, GZIP = 15, 31
"""The two wrappings, as zlib numbers them. Pyro5 has the first, and HTTP the second."""
SMALLEST_COMPRESSED = 512

_LARGEST_ON_THE_LOOP = 256 * 1024
_LEVEL = 1


async def compressed(body: bytes, wrapping: int) -> bytes:
    if len(body) > _LARGEST_ON_THE_LOOP:
        return await asyncio.to_thread(zlib.compress, body, _LEVEL, wrapping)
    return _compress(body, wrapping)


@lru_cache(maxsize=16)
def _compress(body: bytes, wrapping: int) -> bytes:
    # Most of the time for a small body would go on clearing tables that are made for a large one.
    memory = min(len(body).bit_length() - 7, zlib.DEF_MEM_LEVEL)
    compressor = zlib.compressobj(_LEVEL, zlib.DEFLATED, wrapping, max(1, memory))
    return compressor.compress(body) + compressor.flush()
