"""The OpenAPI description. Its requests come from the table that checks them, and its replies from the JSON Schema."""

import json
from importlib.resources import files
from typing import Any

from deduce import __version__
from deduce.results import FORMAT
from deduce.web.service.table import CALLS, DEFAULT_SECONDS, FIELDS, LISTS, Call

Schema = dict[str, Any]

_REFUSALS = {
    "400": "Bad input.",
    "403": "It came from a page that is not served from this machine.",
    "413": "The request is too large.",
    "500": "The worker died, or deduce has a fault.",
    "504": "The work went on past its time-out, and was stopped.",
}


def record_schema() -> str:
    return files("deduce").joinpath("records.schema.json").read_text(encoding="utf-8")


def _named(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": [*properties]}


def _json(schema: Schema, **more: Any) -> Schema:
    return {"content": {"application/json": {"schema": schema, **more}}}


def _request(call: Call) -> Schema:
    defaults = {name: each.default for name, each in call.parameters.items()} | {"timeout": DEFAULT_SECONDS}
    properties: Schema = {}
    for name in call.fields:
        kinds = [kind.schema for kind in FIELDS[name].kinds]
        properties[name] = (kinds[0] if len(kinds) == 1 else {"anyOf": kinds}) | {"description": FIELDS[name].meaning}
        if isinstance(defaults.get(name), int):
            properties[name]["default"] = defaults[name]
    needs: Schema = {"oneOf": [{"required": [name]} for name in call.sources]} if call.sources else {}
    needs |= {"required": call.required} if call.required else {}
    return {"type": "object", "properties": properties, "additionalProperties": False, **needs}


def _reply(route: str) -> Schema:
    if route == "draw":
        return _object(svg={"type": "string"})
    if route == "generate":
        meaning = "Every record, if the request has a `count` or several grades. The other keys are the first's."
        records = {"type": "array", "items": _named(route), "description": meaning}
        return {"allOf": [_named(route), {"type": "object", "properties": {"records": records}}]}
    return _named(route)


def _operation(name: str, summary: str, reply: Schema) -> Schema:
    refusals = {status: {"description": cause, **_json(_named("refusal"))} for status, cause in _REFUSALS.items()}
    return {
        "operationId": name,
        "summary": summary,
        "responses": {"200": {"description": summary, **_json(reply)}} | refusals,
    }


def description() -> Schema:
    paths: Schema = {}
    for route, call in CALLS.items():
        body = {"required": True, **_json(_request(call), example=call.example)}
        paths[f"/api/{route}"] = {"post": _operation(route, call.summary, _reply(route)) | {"requestBody": body}}
    genre = {"name": "genre", "in": "query", "description": "Only this genre's.", "schema": {"type": "string"}}
    for route, record in LISTS.items():
        operation = _operation(route, f"List the {route}", {"type": "array", "items": _named(record)})
        paths[f"/api/{route}"] = {"get": operation | {"parameters": [genre]}}
    records = json.loads(record_schema().replace("#/$defs/", "#/components/schemas/"))["$defs"]
    refusal = _object(format={"const": FORMAT}, status={"const": "error"}, message={"type": "string"})
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "deduce",
            "version": __version__,
            "description": "Solves pencil puzzles the way a person does, and says how. "
            "A puzzle that is stuck, or has no solution or several, is answered with status 200 and its record.",
        },
        "paths": paths,
        "components": {"schemas": records | {"refusal": refusal}},
    }
