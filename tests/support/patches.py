"""A caller who asks for patches, and applies them with a library that is not ours."""

import jsonpatch
from msgspec.json import decode, encode

_NAMES = ["add", "remove", "replace"]


def applied(document, patch):
    """A new document. The library takes a root that is no object badly, so it is given a holder."""
    spelled = [
        {"op": _NAMES[kind], "path": "/root" + path} | ({"value": value[0]} if value else {})
        for kind, path, *value in decode(encode(patch))
    ]
    holder = {"root": decode(encode(document))}
    return jsonpatch.apply_patch(holder, spelled, in_place=True)["root"]


def is_whole(reply):
    return [operation[:2] for operation in reply["patch"]] == [[2, ""]]


def rebuilt(document, reply):
    """What to hold next, and the reply as a caller who did not ask would have had it."""
    document = applied(document, reply["patch"])
    return document, {key: reply[key] for key in reply if key not in ("tag", "patch")} | document
