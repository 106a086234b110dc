"""Reads what `solve --json` printed."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from deduce.engine.grades import FORMAT
from deduce.engine.puzzle import Puzzle, PuzzleError, quoted
from deduce.formats.mappings import Item, read_json
from deduce.formats.reading import Unreadable, read_item
from deduce.formats.sources import Document


class SavedSolve(NamedTuple):
    puzzle: Puzzle
    record: Mapping[str, Any]


def read_saved(document: Document) -> Iterator[SavedSolve | Unreadable]:
    if not document.text.strip():
        raise PuzzleError("it is empty: there is no solve in it", source=document.source, line=1)
    for number, item in enumerate(read_json(document.text), 1):
        yield read_saved_item(item, document.source, f"{document.id}#{number}")


def read_saved_item(item: Item, source: str | None, id: str) -> SavedSolve | Unreadable:
    record = item.value
    if isinstance(record, Mapping):
        id = str(record.get("id", id))
    if cause := _fault(record):
        line = record.line if isinstance(record, PuzzleError) else item.locate(None, None)
        return Unreadable(id, PuzzleError(cause, source=source, line=line))
    found = next(read_item(item, source, id, None))
    return found if isinstance(found, Unreadable) else SavedSolve(found, record)


def has_steps(record: Any) -> bool:
    """Whether it is the record of a solve or a hint, and not only a puzzle."""
    if not isinstance(record, Mapping):
        return False
    return isinstance(record.get("puzzle"), Mapping) and isinstance(record.get("steps"), list)


def format_fault(record: Mapping[str, Any]) -> str | None:
    if record.get("format", FORMAT) == FORMAT:
        return None
    return f"its format is {quoted(record['format'])}, but this version of deduce reads format {FORMAT}"


def _fault(record: Any) -> str | None:
    if isinstance(record, PuzzleError):
        return record.cause
    if isinstance(record, Mapping):
        if cause := format_fault(record):
            return cause
        if record.get("status") == "error":
            return "this record is an error, so it has no steps to verify"
        is_a_hint = "cells" in record and "status" not in record
        if has_steps(record) and not is_a_hint:
            return None
    return "this is not a saved solve: it needs the 'puzzle' and 'steps' that `deduce solve --json` prints"
