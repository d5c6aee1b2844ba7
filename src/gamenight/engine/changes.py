"""What one step changed in a state, small enough to store for every move.

A change is `[path, value]`, which sets (one past a list's end, appends), or `[path]`, which
deletes a key or cuts a list short from that index.
"""

from itertools import compress, count
from operator import ne
from typing import Any

import msgspec

Change = list[Any]

_SHORT_LIST = 4
_MISSING = object()


def changes_between(old: dict[str, Any], new: dict[str, Any]) -> list[Change]:
    return _changes(old, new, [])


def _changes(old: Any, new: Any, path: list[str | int]) -> list[Change]:
    found: list[Change] = []
    if type(new) is dict and type(old) is dict:
        for key, value in new.items():
            before = old.get(key, _MISSING)
            if before == value:
                continue
            if type(value) is dict or (type(value) is list and len(value) > _SHORT_LIST):
                found += _changes(before, value, [*path, key])
            else:
                found.append([[*path, key], value])
        if old.keys() != new.keys():
            found += [[[*path, key]] for key in old if key not in new]
        return found
    if type(new) is list and type(old) is list and len(new) > _SHORT_LIST:
        for index in compress(count(), map(ne, old, new)):
            found += _changes(old[index], new[index], [*path, index])
        found += [[[*path, index], new[index]] for index in range(len(old), len(new))]
        if len(new) < len(old):
            found.append([[*path, len(new)]])
        if len(found) <= len(new) // 2:
            return found
    return [[path, new]]


def apply_changes(state: dict[str, Any], changes: list[Change]) -> None:
    for path, *value in changes:
        holder: Any = state
        for key in path[:-1]:
            holder = holder[key]
        last = path[-1]
        if not value:
            del holder[slice(last, None) if isinstance(holder, list) else last]
        elif isinstance(holder, list) and last == len(holder):
            holder.append(_copied(value[0]))
        else:
            holder[last] = _copied(value[0])


def _copied(value: Any) -> Any:
    """Of plain data, many times sooner than `deepcopy`."""
    return msgspec.to_builtins(value) if isinstance(value, list | dict) else value
