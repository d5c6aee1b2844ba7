"""A pupil's card: a long secret for its QR code, and from that a short code to type."""

import re
import secrets
import unicodedata

from gamenight.hall.accounts.passwords import digest_of, same_secret
from gamenight.hall.kernel.codes import as_typed
from gamenight.names import name_key

# Every language's keyboard has digits. 0 and 1 could be taken for letters.
_DIGITS, _LENGTH = "23456789", 8
_STROKES = str.maketrans("łøđħı", "lodhi")  # Unicode does not take these apart.


def new_card(player: int) -> str:
    return f"{player}.{secrets.token_urlsafe(16)}"


def player_on(card: str) -> int | None:
    """Whose it claims to be."""
    found = re.match(r"([0-9]{1,15})\.", card)
    return int(found[1]) if found else None


def code_of(card: str) -> str:
    digits = "".join(_DIGITS[byte % len(_DIGITS)] for byte in digest_of(card)[:_LENGTH])
    return f"{digits[:4]}-{digits[4:]}"


def is_code_of(card: str | None, typed: str) -> bool:
    """In any script's digits, with anything between them."""
    digits = "".join(str(unicodedata.decimal(one, one)) for one in typed if one.isalnum())
    return card is not None and same_secret(digits, as_typed(code_of(card)))


def is_start_of(typed: str, name: str) -> bool:
    """Whether a child has typed the name, or its first words, perhaps with no accents."""
    start = plain_words(typed)
    return plain_words(name)[: len(start)] == start


def plain_words(name: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", name_key(name).translate(_STROKES))
    bare = "".join(it for it in letters if unicodedata.category(it)[0] != "M")
    return tuple(re.findall(r"\w+", bare) or [letters])
