"""The difference between two JSON texts, as a JSON Patch (RFC 6902) in its compact form.

An operation is `[0, path, value]` (add), `[1, path]` (remove) or `[2, path, value]` (replace).
Texts are compared as they are, and only the members that differ are looked into. That is quicker
than decoding them, and never takes `1` for `true`, as Python would.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import ne
from typing import Any

import msgspec
from msgspec import Raw

Json = bytes | tuple[bytes, ...]
"""A JSON text, or the texts of an array's items."""
_Text = bytes | Raw

ADD, REMOVE, REPLACE = range(3)

_ADD, _REMOVE, _REPLACE = b'[0,"%s",%s]', b'[1,"%s"]', b'[2,"%s",%s]'
# A value up to this long costs hardly more to send than a path into it.
_SHORT = 56
_FEW_ITEMS = 4

_members = msgspec.json.Decoder(dict[str, Raw] | list[Raw] | str | int | float | bool | None).decode


def text_of(value: Json) -> bytes:
    return value if isinstance(value, bytes) else b"[%s]" % b",".join(value)


def operations(old: Json, new: Json, path: bytes = b"") -> bytes:
    """What makes `new` of `old`, with commas between. It is never longer than one replacement."""
    if old == new:
        return b""
    if isinstance(old, bytes) and isinstance(new, bytes):
        return _between(old, new, path)
    if isinstance(old, tuple) and isinstance(new, tuple):
        return _or_replace(_of_arrays(old, new, path), text_of(new), path)
    return _REPLACE % (path, text_of(new))


def patched(document: Any, patch: Iterable[Sequence[Any]]) -> Any:
    """Alters the document. Raises `ValueError` for a patch that does not fit it."""
    root = {"": document}
    try:
        for kind, path, *value in patch:
            holder: Any = root
            *steps, last = (key.replace("~1", "/").replace("~0", "~") for key in path.split("/"))
            for key in steps:
                holder = holder[int(key) if type(holder) is list else key]
            place = int(last) if type(holder) is list else last
            if kind == REMOVE:
                del holder[place]
            elif kind == ADD and type(holder) is list:
                holder.insert(int(last), *value)
            elif kind in (ADD, REPLACE):
                [holder[place]] = value
            else:
                raise ValueError(f"no operation has the code {kind!r}")
        return root[""]
    except (LookupError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError("the patch does not fit") from error


def _between(old: _Text, new: _Text, path: bytes) -> bytes:
    if len(new) > _SHORT:
        before, after = _members(old), _members(new)
        if type(before) is dict and type(after) is dict:
            return _or_replace(_of_objects(before, after, path), new, path)
        if type(before) is list and type(after) is list:
            return _or_replace(_of_arrays(before, after, path), new, path)
    return _REPLACE % (path, new)


def _or_replace(found: list[bytes], new: _Text, path: bytes) -> bytes:
    joined = b",".join(found)
    return joined if 0 < len(joined) < len(new) else _REPLACE % (path, new)


def _of_objects(old: dict[str, Raw], new: dict[str, Raw], path: bytes) -> list[bytes]:
    """Nothing if the keys would end up in another order, which a screen may go by."""
    found = []
    if list(old) != list(new):
        kept = [key for key in old if key in new]
        if kept != list(new)[: len(kept)]:
            return []
        found = [_REMOVE % (path + _step(key)) for key in old if key not in new]
    for key in compress(new, map(ne, map(old.get, new), new.values())):
        place, value = path + _step(key), new[key]
        if key not in old:
            found.append(_ADD % (place, value))
        elif len(value) > _SHORT:
            found.append(_between(old[key], value, place))
        else:
            found.append(_REPLACE % (place, value))
    return found


def _of_arrays(old: Sequence[_Text], new: Sequence[_Text], path: bytes) -> list[bytes]:
    """Items that are unlike each other are followed as they shift. Others keep their places."""
    differing = list(compress(count(), map(ne, old, new)))
    if len(differing) > _FEW_ITEMS or (differing and len(old) != len(new)):
        old, new = list(map(bytes, old)), list(map(bytes, new))
        had, has = set(old), set(new)
        if len(had) > len(old) * 3 // 4 and len(has) > len(new) * 3 // 4:
            return _of_shifted(old, new, had, has, path)
    found = [_between(old[at], new[at], b"%s/%d" % (path, at)) for at in differing]
    return found + _of_ends(len(old), new, path) if len(old) != len(new) else found


def _of_shifted(
    old: Sequence[_Text], new: Sequence[_Text], had: set[_Text], has: set[_Text], path: bytes
) -> list[bytes]:
    found, was_at, at = [], 0, 0
    while was_at < len(old) and at < len(new):
        before, after = old[was_at], new[at]
        if before != after:
            place, is_gone, is_new = b"%s/%d" % (path, at), before not in has, after not in had
            if is_gone == is_new:
                found.append(_between(before, after, place))
            elif is_gone:
                found.append(_REMOVE % place)
                at -= 1
            else:
                found.append(_ADD % (place, after))
                was_at -= 1
        was_at, at = was_at + 1, at + 1
    return found + _of_ends(at + len(old) - was_at, new, path)


def _of_ends(length: int, new: Sequence[_Text], path: bytes) -> list[bytes]:
    """For an array of that length which is otherwise right already."""
    removed = [_REMOVE % (b"%s/%d" % (path, len(new)))] * (length - len(new))
    return removed + [_ADD % (b"%s/%d" % (path, at), new[at]) for at in range(length, len(new))]


@lru_cache(maxsize=1024)
def _step(key: str) -> bytes:
    """A key as a JSON Pointer has it, inside a JSON string."""
    return b"/" + msgspec.json.encode(key.replace("~", "~0").replace("/", "~1"))[1:-1]
