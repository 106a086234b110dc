"""Runs a command on each puzzle in turn. One bad puzzle costs only itself."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from deduce.cli.arguments import parser
from deduce.cli.explaining import Explainer
from deduce.cli.outcomes import ALL_WELL, BAD_INPUT, INTERRUPTED, NOT_SOLVED, PIPE_CLOSED, complain
from deduce.cli.output import drop_unwritten, prepare_output, report_failure
from deduce.engine.english import printable
from deduce.engine.grades import FORMAT
from deduce.engine.puzzle import UNNAMED, Puzzle, PuzzleError
from deduce.formats.bounds import LARGEST_SAVED
from deduce.formats.progress import open_progress, with_progress
from deduce.formats.reading import Unreadable, read_item
from deduce.formats.rulefiles import asked_for
from deduce.formats.saved import SavedSolve, read_saved
from deduce.formats.sources import read_file, read_input
from deduce.formats.streams import Stream
from deduce.mechanics.aliases import technique_id
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options, Solve, verify_solve

Found = TypeVar("Found")


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run_and_flush(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does, which is no fault.
        return PIPE_CLOSED
    except OSError as error:
        report_failure(error)
        return BAD_INPUT
    finally:
        drop_unwritten()


def _run_and_flush(argv: Sequence[str] | None) -> int:
    try:
        prepare_output()
        return _run(parser().parse_args(argv))
    except PuzzleError as error:
        complain(error)
        return BAD_INPUT
    finally:
        # Also after --help, which exits at once.
        if sys.stdout:
            sys.stdout.flush()


def _run(arguments: Namespace) -> int:
    if arguments.command in ("learn", "practice"):
        from deduce.cli.teaching import learn, practise

        (learn if arguments.command == "learn" else practise)(arguments)
        return ALL_WELL
    asked = asked_for(getattr(arguments, "genre", None), getattr(arguments, "rules", None))
    if arguments.command == "list":
        from deduce.cli.listing import print_list

        print_list(arguments.what, asked, arguments.json)
        return ALL_WELL
    if arguments.command == "serve":
        _serve(arguments.port, asked)
        return ALL_WELL
    if getattr(arguments, "technique", None):
        technique_id(arguments.technique)
    names = ("max_depth", "budget", "timeout", "only", "without", "uniqueness")
    options = Options(**{name: value for name in names if (value := getattr(arguments, name, None)) is not None})
    if arguments.command == "rate":
        from deduce.cli.rating import rate

        return rate(arguments, options, asked)
    if arguments.command == "generate":
        from deduce.cli.generating import generate

        return generate(arguments, options, asked)
    if arguments.command == "book":
        from deduce.cli.books import book

        return book(arguments, options, asked)
    if arguments.command == "course":
        from deduce.cli.courses import course

        return course(arguments, asked)
    if arguments.command == "discover":
        from deduce.cli.discovering import discover

        return discover(arguments, options, asked)
    command = _Command(arguments, options)
    if arguments.command == "verify":
        return command.each(_saved_solves, command.verify)
    if arguments.command == "convert":
        from deduce.cli.converting import Converter

        return command.each(partial(_puzzles, asked), Converter(arguments).convert)
    return command.each(partial(_puzzles, asked), getattr(command, arguments.command))


def _puzzles(asked: Ruleset | None, source: str) -> Iterator[Puzzle | Unreadable]:
    stream = Stream(source, asked)
    return (found for item, id in stream for found in read_item(item, stream.name, id, asked))


def _saved_solves(source: str) -> Iterator[SavedSolve | Unreadable]:
    return read_saved(read_input(LARGEST_SAVED) if source == "-" else read_file(source, LARGEST_SAVED))


def _serve(port: int, rules: Ruleset | None) -> None:
    try:
        from deduce.web.server import serve
    except ModuleNotFoundError as missing:
        raise PuzzleError(f"serving needs {missing.name}; install the `web` extra: pip install '.[web]'") from None
    serve(port, rules)


class _Command:
    """Each job prints its result, and says whether all is well with the puzzle."""

    def __init__(self, arguments: Namespace, options: Options) -> None:
        self._arguments = arguments
        self._options = options
        self._explainer = Explainer(arguments) if arguments.command == "solve" else None
        self._progress = open_progress(arguments.progress) if getattr(arguments, "progress", None) else None

    def each(self, read: Callable[[str], Iterator[Found | Unreadable]], job: Callable[[Found], bool]) -> int:
        status = ALL_WELL
        for source in self._arguments.sources:
            try:
                for found in read(source):
                    status = max(status, self._one(found, job))
            except PuzzleError as error:
                status = self._unreadable(Unreadable(source, error))
        return status

    def _one(self, found: Found | Unreadable, job: Callable[[Found], bool]) -> int:
        if isinstance(found, Unreadable):
            return self._unreadable(found)
        try:
            return ALL_WELL if job(found) else NOT_SOLVED
        except PuzzleError as error:
            id = found.id if isinstance(found, Puzzle) else UNNAMED
            return self._unreadable(
                Unreadable(id, PuzzleError(error.cause, source=error.source or id, line=error.line))
            )

    def _unreadable(self, found: Unreadable) -> int:
        complain(found.error)
        self._report({"format": FORMAT, "id": found.id, "status": "error", "message": str(found.error)})
        return BAD_INPUT

    def _report(self, record: Mapping[str, Any], *lines: str) -> None:
        for line in [json.dumps(record)] if self._arguments.json else map(printable, lines):
            print(line, flush=True)

    def _marked(self, puzzle: Puzzle) -> Puzzle:
        return with_progress(puzzle, self._progress) if self._progress else puzzle

    def solve(self, puzzle: Puzzle) -> bool:
        solve = Solve(self._marked(puzzle), self._options)
        assert self._explainer
        self._explainer.tell(solve)
        return solve.rating is not None

    def hint(self, puzzle: Puzzle) -> bool:
        from deduce.solving.hint import Hint

        arguments = self._arguments
        hint = Hint(self._marked(puzzle), self._options, arguments.technique, arguments.every, arguments.level)
        if arguments.json:
            self._report(hint.result().to_dict())
        else:
            from deduce.output.hints import print_hint
            from deduce.output.page import Page

            print_hint(Page(), hint, is_sequence=not arguments.every, eureka=arguments.eureka)
        return not hint.mistakes and bool(hint.steps or hint.cells or hint.is_finished or arguments.every)

    def check(self, puzzle: Puzzle) -> bool:
        from deduce.author.diagnosis import Diagnosis

        arguments = self._arguments
        diagnosis = Diagnosis(puzzle, self._options, arguments.brief, arguments.redundant)
        self._report(diagnosis.result().to_dict(), f"{puzzle.id}: {diagnosis.message}")
        if diagnosis.solve and not arguments.json:
            from deduce.output.diagnoses import print_diagnosis
            from deduce.output.page import Page

            print_diagnosis(Page(), diagnosis)
        return len(diagnosis.solutions or ()) == 1

    def verify(self, saved: SavedSolve) -> bool:
        result = verify_solve(saved.puzzle, saved.record, self._options)
        counts = f"{result.id}: {result.proved} proved, {result.unproved} unproved, {result.refuted} refuted"
        if result.from_all_rules:
            counts += f" ({result.from_all_rules} proved from all the rules, since they name no fewer)"
        self._report(result.to_dict(), counts, *(f"  {problem}" for problem in result.problems))
        return not result.problems
