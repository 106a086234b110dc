"""`deduce book`."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from deduce.cli.files import guard_page, write_page
from deduce.cli.outcomes import ALL_WELL, BAD_INPUT, NOT_SOLVED, complain
from deduce.cli.output import print_record
from deduce.cli.sources import puzzles_in
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.output.book.binding import Design, bound
from deduce.output.book.entries import Entry, entries_for
from deduce.results import BookPuzzle, LeftOut
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options

_STATUSES = {"duplicate": ALL_WELL, "error": BAD_INPUT}


def book(arguments: Namespace, options: Options, asked: Ruleset | None) -> int:
    if not (arguments.html or arguments.json):
        raise PuzzleError("name the book's file with --html FILE")
    design = Design(arguments.paper, arguments.title, arguments.author, arguments.per_page)
    guard_page(arguments.html)
    puzzles, unread = [], []
    for found in puzzles_in(arguments.sources, asked):
        if isinstance(found, Puzzle):
            puzzles.append(found)
        else:
            complain(f"left out: {found.error}")
            unread.append(LeftOut(id=found.id, status="error", message=str(found.error)))
    printed, left_out = write_book(puzzles, options, design, arguments.html)
    left_out = [*unread, *left_out]
    if arguments.json:
        for puzzle in printed:
            print_record(puzzle.to_dict())
        for each in left_out:
            print_record(each.to_dict())
    statuses = (_STATUSES.get(each.status, NOT_SOLVED) for each in left_out)
    return max(statuses, default=ALL_WELL if printed else BAD_INPUT)


def write_book(
    puzzles: Iterable[Puzzle], options: Options, design: Design, path: str | None
) -> tuple[list[BookPuzzle], list[LeftOut]]:
    """Gives what is in the book, and what is not."""
    entries: list[Entry] = []
    left_out = []
    for found in entries_for(puzzles, options):
        if isinstance(found, Entry):
            entries.append(found)
        else:
            complain(f"left out: {found.id}: {found.message}")
            left_out.append(found)
    if not entries:
        complain("there is no puzzle to print, so no book was made")
        return [], left_out
    made = bound(entries, design)
    for each in made.puzzles:
        if each.warning:
            complain(f"puzzle {each.number}, {each.id}: {each.warning}")
    if path:
        write_page(Path(path), made.html)
    return [*made.puzzles], left_out
