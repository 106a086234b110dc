"""Ratings as CSV, a record to a line."""

import csv
import io
from collections.abc import Iterable, Mapping
from typing import Any

from deduce.engine.english import printable

_OF_RATING = ("grade", "score", "effort", "hardest", "hardest_at")
COLUMNS = ("id", "genre", "status", *_OF_RATING, "techniques", "ladder", "message")


def as_cell(value: object) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first."""
    text = "" if value is None else printable(str(value))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(map(as_cell, cells))
    return line.getvalue()


HEADER = _line(COLUMNS)


def as_row(record: Mapping[str, Any]) -> str:
    rating = record.get("rating", {})
    used = " ".join(f"{technique}:{times}" for technique, times in rating.get("techniques", {}).items())
    message = record.get("message", record.get("warning"))
    return _line(map({**record, **rating, "techniques": used, "message": message}.get, COLUMNS))


def from_row(line: str) -> dict[str, Any]:
    """As much of the record as a resumed run needs."""
    row = dict(zip(COLUMNS, next(csv.reader([line])), strict=True))
    rating = {"grade": row["grade"], "techniques": dict(pair.split(":") for pair in row["techniques"].split())}
    return {"id": row["id"], "status": row["status"]} | ({"rating": rating} if row["grade"] else {})
