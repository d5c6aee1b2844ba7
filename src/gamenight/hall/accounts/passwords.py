"""Salted scrypt, off the serving loop."""

import asyncio
import hashlib
import hmac
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

# One of OWASP's recommended settings, chosen for its small memory: 16 MB a hash.
_N, _R, _P = 2**14, 8, 5

# A pool of its own, so that a rush of sign-ins delays no deal.
_pool = ThreadPoolExecutor(max_workers=2, thread_name_prefix="passwords")


async def hash_password(password: str) -> str:
    salt = secrets.token_bytes(16)
    digest = await _scrypt(password, salt, _N, _R, _P)
    return f"scrypt${_N}${_R}${_P}${salt.hex()}${digest.hex()}"


async def is_password(password: str, stored: str) -> bool:
    _, n, r, p, salt, digest = stored.split("$")
    tried = await _scrypt(password, bytes.fromhex(salt), int(n), int(r), int(p))
    return hmac.compare_digest(tried.hex(), digest)


def same_secret(given: str, kept: str) -> bool:
    return hmac.compare_digest(_as_bytes(given), _as_bytes(kept))


def digest_of(secret: str) -> bytes:
    """For a token or a code, which is too random to need scrypt."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in how they spell an accented letter.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


async def _scrypt(password: str, salt: bytes, n: int, r: int, p: int) -> bytes:
    secret = _as_bytes(password)
    return await asyncio.get_running_loop().run_in_executor(
        _pool, lambda: hashlib.scrypt(secret, salt=salt, n=n, r=r, p=p, dklen=32)
    )
