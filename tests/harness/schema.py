"""Checks records against the JSON Schema, and more strictly than it does: every key must be one that it describes."""

import json

from jsonschema import Draft202012Validator

from deduce.web.service.openapi import record_schema

SCHEMA = json.loads(record_schema())


def _closed(part):
    is_a_mapping = part.get("type") == "object" and "properties" in part
    return {"additionalProperties": False, **part} if is_a_mapping else part


_CLOSED = json.loads(record_schema(), object_hook=_closed)


def check_record(record, kind):
    Draft202012Validator({"$ref": f"#/$defs/{kind}", "$defs": _CLOSED["$defs"]}).validate(record)
