"""Cuts CSV into records, one at a time, so that a stray quotation mark costs only its own line."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from deduce.formats.oneline import Lines

# An id may start with `#` too, so a comment needs a space after the mark, and then no number.
_COMMENT = re.compile(r"\s*(//|#+[A-Z]? +[^\s0-9,;|]|#+\s*$)")


class Record(NamedTuple):
    line: int
    cells: list[str]
    # Why it has no cells.
    fault: str | None = None


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def records(lines: Lines, delimiter: str) -> Iterator[Record]:
    """Lines keep their ends. Comments and empty records are left out."""
    unread = iter(lines)
    put_back = deque[tuple[int, str]]()
    taken: list[tuple[int, str]] = []

    def lines_of_one_record() -> Iterator[str]:
        while entry := put_back.popleft() if put_back else next(unread, None):
            if taken or not is_comment(entry[1]):
                taken.append(entry)
                yield entry[1]

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(lines_of_one_record(), delimiter=delimiter, skipinitialspace=True), None)
            if len(taken) > 1:
                # Only a well-formed record may take in the lines below it.
                texts = [text for _, text in taken]
                next(csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            fault = f"a field of this row is longer than the limit of {csv.field_size_limit():,} characters"
            if len(taken) > 1:
                fault = "a quotation mark in this row is not closed where a field ends"
            first_line, _ = taken[0]
            yield Record(first_line, [], fault)
            put_back.extendleft(reversed(taken[1:]))
            continue
        if cells is None:
            return
        cells = [cell.strip() for cell in cells]
        if any(cells):
            first_line, _ = taken[0]
            yield Record(first_line, cells)
