"""Finds where a run that was cut short left off."""

import csv
import json
from collections.abc import Callable, Iterator
from itertools import chain

from deduce.banks import sheets
from deduce.banks.grading import Record, Task
from deduce.banks.ledger import Ledger
from deduce.engine.english import listing
from deduce.engine.puzzle import PuzzleError
from deduce.formats.reading import Unreadable


def resumed(
    ledger: Ledger, tasks: Iterator[Task], is_csv: bool, count: Callable[[Record], None], warn: Callable[[object], None]
) -> Iterator[Task]:
    """The tasks that have no record yet. Each record that stands is given to `count`.

    Records are matched with their tasks, not merely counted: another release may have read other rows from the same
    input, and then a count would skip some puzzles and repeat others.
    """
    if ledger.repriced:
        cause = (
            f"another release began it, and priced {listing(ledger.repriced)} differently; each rating names its ladder"
        )
        warn(PuzzleError(cause, source=ledger.name))
    kept = 0
    for number, line in enumerate(ledger.finished(), 1):
        if number > 1 or not is_csv:
            task = next(tasks, None)
            try:
                record = sheets.from_row(line) if is_csv else json.loads(line)
                if task is None or not _is_record_of(task, record):
                    cause = "from here the records are not those of the input's puzzles, so they are made again"
                    warn(PuzzleError(cause, source=ledger.name, line=number))
                    tasks = chain([task], tasks) if task else tasks
                    break
                count(record)
            except (ValueError, LookupError, AttributeError, TypeError, csv.Error):
                raise PuzzleError("this is not a record of the run", source=ledger.name, line=number) from None
        kept = number
    ledger.keep(kept)
    if is_csv and not kept:
        ledger.write(sheets.HEADER)
    return tasks


def _is_record_of(task: Task, record: Record) -> bool:
    if isinstance(task, Unreadable):
        return bool(record["status"] == "error")
    return _without_file_name(task.id) == _without_file_name(record["id"])


def _without_file_name(id: str) -> str:
    """An id such as `bank#7` changes when the input is renamed. CSV's spelling of it must not count either."""
    return sheets.as_cell(id).rpartition("#")[2]
