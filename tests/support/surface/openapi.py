"""Reads a hall's OpenAPI document without regard to the names of its schemas."""

import re

from tests.support.http import fetch


class OpenApi:
    def __init__(self, hall):
        self._document = fetch(f"{hall.url}/api/openapi.json")[1]
        self.methods = [path.removeprefix("/api/") for path in self._document["paths"]]

    def arguments(self, method):
        [schema] = self.alternatives(_schema_of(self._operation(method)["requestBody"]))
        return schema

    def result(self, method):
        return _schema_of(self._operation(method)["responses"]["200"])

    def alternatives(self, schema):
        """The plain schemas behind references and unions."""
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            return self.alternatives(self._document["components"]["schemas"][name])
        if union := schema.get("anyOf") or schema.get("oneOf"):
            return [plain for one in union for plain in self.alternatives(one)]
        return [schema]

    def example(self, schema):
        """Some value that fits."""
        schema = self.alternatives(schema)[0]
        if "enum" in schema:
            return schema["enum"][0]
        match schema.get("type"):
            case "object":
                required = schema.get("required", ())
                return {key: self.example(schema["properties"][key]) for key in required}
            case "array" if "prefixItems" in schema:
                return [self.example(one) for one in schema["prefixItems"]]
            case "string" if "pattern" in schema and re.search(schema["pattern"], ""):
                return ""
            case "array":
                return [self.example(schema.get("items", {}))]
            case "integer" | "number":
                return schema.get("minimum", 1)
            case "boolean":
                return False
        return "x"

    def _operation(self, method):
        return self._document["paths"][f"/api/{method}"]["post"]


def _schema_of(message):
    return message["content"]["application/json"]["schema"]
