"""Reads what a request sends."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request

from deduce.engine.puzzle import PuzzleError
from deduce.formats.mappings import parse_json

LARGEST_REQUEST = 1_000_000
# Far more than any record has, and far less than what can't be sent to a worker.
_DEEPEST = 100


async def fields_of(request: Request) -> dict[str, Any]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LARGEST_REQUEST:
            raise HTTPException(413, f"a request may have at most {LARGEST_REQUEST:,} bytes")
    try:
        fields = parse_json(body.decode("utf-8-sig"), 1)
    except UnicodeDecodeError:
        raise HTTPException(400, "a request must be a JSON object, in UTF-8") from None
    if not isinstance(fields, dict):
        fault = f", but {fields.cause}" if isinstance(fields, PuzzleError) else ""
        raise HTTPException(400, f"a request must be a JSON object{fault}")
    if _is_too_deep(fields):
        raise HTTPException(400, "this JSON is nested too deeply")
    return fields


def _is_too_deep(fields: dict[str, Any]) -> bool:
    level: list[Any] = [fields]
    for _ in range(_DEEPEST):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inside for value in values if isinstance(value, dict | list)]
    return bool(level)
