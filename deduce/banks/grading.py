"""Rates the puzzles of a bank. One task gives one record, so a count of records says how far a run got."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.formats.mappings import Item, at_line
from deduce.formats.reading import Unreadable, read_item
from deduce.formats.streams import Stream
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options, Solve

Record = dict[str, Any]


class Unchecked(NamedTuple):
    """A sudoku from one line. Checking it is left to a worker, so that the reader keeps up with many."""

    fields: Mapping[str, Any]
    source: str | None
    line: int
    id: str


Task = Puzzle | Unreadable | Unchecked


def tasks_of(source: str, stream: Stream, asked: Ruleset | None) -> Iterator[Task]:
    try:
        for item, id in stream:
            fields = item.value
            if not asked and isinstance(fields, dict) and {*fields} <= {"id", "genre", "grid"} and _is_line(fields):
                yield Unchecked(fields, stream.name, item.locate("grid", 0) or 1, str(fields.get("id", id)))
            else:
                yield from read_item(item, stream.name, id, asked)
    except PuzzleError as error:
        yield Unreadable(source, error)


def _is_line(fields: Mapping[str, Any]) -> bool:
    return fields.get("genre") == "sudoku" and isinstance(grid := fields.get("grid"), str) and "\n" not in grid


def rated(options: Options, task: Task) -> Record:
    if isinstance(task, Unchecked):
        task = next(read_item(Item(task.fields, at_line(task.line)), task.source, task.id, None))
    if isinstance(task, Unreadable):
        return task.to_dict()
    try:
        return Solve(task, options).rate_result().to_dict()
    except PuzzleError as error:
        return Unreadable.named(task.id, error).to_dict()


def lost(task: Task, cause: str) -> Record:
    return Unreadable.named(task.id, PuzzleError(cause)).to_dict()
