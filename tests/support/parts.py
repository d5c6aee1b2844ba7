"""Finds the parts inside a hall, which it shows to nobody, for tests that must look at them."""

from functools import partial
from types import MethodType

from gamenight.hall.rpc.methods import Method

# They hold no part, and are most of what can be reached.
_ENDS = {str, int, float, bytes, bool, type(None), Method}


def parts_of(hall):
    """One object of each of the hall's and the store's classes that can be reached from it."""
    parts, seen, coming = {}, set(), [hall]
    while coming:
        if type(one := coming.pop()) in _ENDS or id(one) in seen:
            continue
        seen.add(id(one))
        if isinstance(one, MethodType):
            coming.append(one.__self__)
        elif isinstance(one, partial):
            coming.append(one.func)
        elif isinstance(one, dict | list | tuple):
            coming += one.values() if isinstance(one, dict) else one
        elif type(one).__module__.startswith(("gamenight.hall", "gamenight.store")):
            parts[type(one)] = one
            coming += getattr(one, "__dict__", {}).values()
    return parts
