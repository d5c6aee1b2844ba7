"""The OpenAPI document of `/api`, made from the remote methods' annotations and docstrings."""

from typing import Any

import msgspec

from gamenight import __version__, messages
from gamenight.hall.wiring import METHODS
from gamenight.web.replies import STATUSES


def document() -> dict[str, Any]:
    methods = sorted(METHODS)
    signatures = [METHODS[name].signature for name in methods]
    shapes = [*(one.struct for one in signatures), *(one.result for one in signatures)]
    (refusal, _, *schemas), components = msgspec.json.schema_components(
        [messages.Refusal, messages.Patch, *shapes], ref_template="#/components/schemas/{name}"
    )
    refusals = {str(status): _json(refusal, code) for code, status in STATUSES.items()}
    refusals["413"] = _json(refusal, "limit: the body is too large")
    paths = {
        f"/api/{name}": {
            "post": {
                "operationId": name,
                "description": METHODS[name].description,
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
