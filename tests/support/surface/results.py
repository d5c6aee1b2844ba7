"""Facts about results: each key, with the JSON types that it may have.

There are two witnesses. Real replies show what is sent, even where OpenAPI has no type for it.
OpenAPI adds the fixed sets of values, and the nulls that one short evening never meets.
"""

import json
import re
from collections import Counter, defaultdict

from tests.support.surface.calls import replies
from tests.support.surface.openapi import OpenApi

# A shape that many results share is told once. It is known by these keys.
_SHAPES = {
    "Contest": {"id", "standings"},
    "Table": {"id", "game", "seats"},
    "Update": {"seq", "table"},
    "Score": {"name", "game", "won"},
    "Ranking": {"rank", "win_percentage"},
    "Game": {"id", "tagline"},
    "Option": {"label", "help"},
    "Lobby": {"players", "chat_on"},
    "Progress": {"added_by", "hardest"},
    "Deck": {"added_by", "cards"},
    "Phrase": {"template", "params"},
    "Event": {"type", "seq"},
}
# Objects whose keys are data, such as the ids of games.
_MAPS = re.compile(
    r"Game\.options|profile\(\)\.games|Option\.(seats|only_with|labels|sizes|caps(\.\*)?)|.*\.totals"
)
# What each game fills in its own way, which the playthroughs hold.
_GAMES_OWN = re.compile(
    r"Option\.default|(Phrase|ask\(.*\))\.params|(?!Game\.).*\.options|board_sizes\(\)\[\]"
    r"|.*\.(view|action|details|prepared|first_state|changes|moves|(frames|steps)\[\]\.events)"
)
# Sent too, though only after days of study, in a longer game or on a full disk.
_RARE = {
    "export_data().contests[].rank": "null",
    "export_data().contests[].points": "null",
    "export_data().flashcards[].step": "null",
    "ask(wordmatch words)[].matched_by": "integer",
    "`gamenight admin status --json`.trouble": "string",
}
_TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def facts(hall):
    api, shapes = OpenApi(hall), _Shapes()
    for subject, reply in replies(hall):
        shapes.see(subject, reply)
    for method in set(api.methods) - {"admin", "ask", "ask_contest", "wall"}:
        shapes.read(f"{method}()", api.result(method), api)
    return shapes.facts()


def _shape_of(keys):
    return next((name for name, marks in _SHAPES.items() if marks <= set(keys)), None)


def _path_of(owner, key):
    return f"{owner}.{'*' if _MAPS.fullmatch(owner) else key}"


class _Shapes:
    def __init__(self):
        self._types, self._values = defaultdict(set), defaultdict(set)
        self._objects_seen, self._times_seen = Counter(), Counter()

    def see(self, path, value):
        self._times_seen[path] += 1
        shape = isinstance(value, dict) and _shape_of(value)
        if path.endswith(".prepared"):  # It is whatever the game likes.
            self._types[path].add("any")
            return
        self._types[path].add(shape or _TYPES[type(value)])
        if _GAMES_OWN.fullmatch(path):
            return
        if isinstance(value, list):
            for item in value:
                self.see(f"{path}[]", item)
        elif isinstance(value, dict):
            if shape == "Event" and value["type"] != "chat":  # The rest of it is the game's own.
                value = {key: value[key] for key in _SHAPES[shape]}
            self._objects_seen[shape or path] += 1
            for key, item in value.items():
                self.see(_path_of(shape or path, key), item)

    def read(self, path, schema, api):
        for one in api.alternatives(schema):
            properties = one.get("properties", {})
            shape, values = _shape_of(properties), one.get("enum", ())
            self._values[path].update(map(json.dumps, values))
            kinds = {shape or one.get("type"), *(_TYPES[type(value)] for value in values)} - {None}
            # A bare "object" says less than the replies have.
            if kinds != {"object"} or self._types[path].isdisjoint(_SHAPES):
                self._types[path] |= kinds
            if _GAMES_OWN.fullmatch(path):
                continue
            if isinstance(items := one.get("items"), dict):
                self.read(f"{path}[]", items, api)
            if _MAPS.fullmatch(path) and isinstance(items := one.get("additionalProperties"), dict):
                self.read(f"{path}.*", items, api)
            for key, inner in properties.items():
                self.read(_path_of(shape or path, key), inner, api)

    def facts(self):
        for path, types in self._types.items():
            types = types | {_RARE[path]} if path in _RARE else types
            types = sorted(types - {"integer"} if "number" in types else types)
            owner, _, key = path.rpartition(".")
            if key.isidentifier() and self._times_seen[path] < self._objects_seen[owner]:
                types.append("absent")
            if types:
                yield f"{path}: {' | '.join(types)}"
            if values := self._values[path]:
                yield f"{path} is one of: {', '.join(sorted(values))}"
