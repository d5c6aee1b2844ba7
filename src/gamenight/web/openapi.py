"""The OpenAPI document of `/api`, made from the facade's own annotations."""

from types import GenericAlias
from typing import Any, get_type_hints

import msgspec

from gamenight import __version__, messages
from gamenight.engine import Code
from gamenight.hall.facade import SIGNATURES, Hall
from gamenight.replay.frames import Replay
from gamenight.replay.record import Record
from gamenight.web.replies import STATUSES


class Deck(msgspec.Struct):
    name: str
    cards: int
    added_by: str | None
    private: bool


def _as_sent(row: type[msgspec.Struct]) -> Any:
    fields = [(one.name, one.type) for one in msgspec.structs.fields(row) if one.name != "details"]
    doc = {"__doc__": "The game's own figures stand beside these keys."}
    return GenericAlias(list, msgspec.defstruct(row.__name__, fields, namespace=doc))


# Annotations don't say what these hold, since they are encoded early or built as dictionaries.
_RESULTS: dict[str, Any] = {
    "lobby": messages.Lobby,
    "replay": Replay,
    "record": Record,
    "export_data": dict[str, Any],
    "decks": list[Deck],
    "rankings": _as_sent(messages.Ranking),
    **dict.fromkeys(("high_scores", "user_scores"), _as_sent(messages.Score)),
}


class Refusal(msgspec.Struct):
    code: Code
    message: str


def document() -> dict[str, Any]:
    methods = sorted(SIGNATURES)
    results = [
        _RESULTS.get(name) or get_type_hints(getattr(Hall, name))["return"] for name in methods
    ]
    shapes = [Refusal, *(SIGNATURES[name].struct for name in methods), *results]
    (refusal, *schemas), components = msgspec.json.schema_components(
        shapes, ref_template="#/components/schemas/{name}"
    )
    refusals = {str(status): _json(refusal, code) for code, status in STATUSES.items()}
    refusals["413"] = _json(refusal, "limit: the body is too large")
    paths = {
        f"/api/{name}": {
            "post": {
                "operationId": name,
                "requestBody": _json(given, "The named arguments"),
                "responses": {"200": _json(result, "The result"), **refusals},
            }
        }
        for name, given, result in zip(methods, schemas, schemas[len(methods) :], strict=False)
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gamenight", "version": __version__},
        "paths": paths,
        "components": {"schemas": components},
    }


def _json(schema: dict[str, Any], description: str) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}
