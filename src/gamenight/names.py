"""What a player may be called, when two names are the same, and what an email address is."""

import re
import unicodedata

from gamenight.engine import Refusal
from gamenight.engine.errors import quoted
from gamenight.labels import looks_like_a_label

MAX_LENGTH = 24

# Persian, Indic scripts and emoji need the joiners, which are otherwise in a refused category.
_JOINERS = {"\u200c", "\u200d"}
_REFUSED = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_FILLERS = {"\u034f", "\u115f", "\u1160", "\u2800", "\u3164", "\uffa0"}
# Variation selectors and skin tones.
_VARIANTS = set(
    map(chr, [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0), *range(0x1F3FB, 0x1F400)])
)
_INVISIBLE = _JOINERS | _FILLERS | _VARIANTS
# No quotes, spaces or "?", with which an address could spell another header or recipient.
_EMAIL = re.compile(r"[\w#$&'*+/=^~-]+(\.[\w#$&'*+/=^~-]+)*@[\w-]+(\.[\w-]+)*", re.ASCII)


def name_key(name: str) -> str:
    visible = "".join(letter for letter in name if letter not in _INVISIBLE)
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


def checked_name(name: str) -> str:
    name = name.strip()
    if len(name) > MAX_LENGTH or not name_key(name):
        message = f"A name is 1 to {MAX_LENGTH} characters long."
        raise Refusal("invalid", message, "name_length", most=MAX_LENGTH)
    if without_controls(name) != name:
        raise Refusal("invalid", "A name can't have control characters in it.", "name_has_controls")
    return name


def without_controls(text: str) -> str:
    """Less what no name may have. Text that is copied often has such marks, which nobody sees."""
    return "".join(it for it in text if it in _JOINERS or unicodedata.category(it) not in _REFUSED)


def checked_new_name(name: str) -> str:
    """Someone who already has a name that this refuses can still sign in under it."""
    name = checked_name(name)
    if looks_like_a_label(name):
        message = f"The name {name} is kept for bots and former players. Choose another."
        raise Refusal("invalid", message, "name_reserved", name=name)
    return name


def checked_email(given: str) -> str:
    local, _, domain = given.strip().rpartition("@")
    try:
        address = f"{local}@{domain.encode('idna').decode().lower()}" if len(given) < 255 else ""
    except UnicodeError:
        address = ""
    if not _EMAIL.fullmatch(address):
        message = f"{quoted(given)} is not an email address."
        raise Refusal("invalid", message, "bad_email", email=given)
    return address
