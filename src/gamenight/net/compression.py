"""Compresses large replies, once for all who are sent the same."""

import asyncio
import zlib
from functools import lru_cache

ZLIB, GZIP = 15, 31
"""The two wrappings, as zlib numbers them. Pyro5 has the first, and HTTP the second."""
SMALLEST_COMPRESSED = 512

_LARGEST_ON_THE_LOOP = 256 * 1024
_LEVEL = 1

_compress = lru_cache(maxsize=16)(zlib.compress)


async def compressed(body: bytes, wrapping: int) -> bytes:
    if len(body) > _LARGEST_ON_THE_LOOP:
        return await asyncio.to_thread(zlib.compress, body, _LEVEL, wrapping)
    return _compress(body, _LEVEL, wrapping)
