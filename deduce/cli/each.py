"""The commands that take each puzzle in turn. One bad puzzle costs only itself."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from deduce.cli.explaining import Explainer
from deduce.cli.outcomes import ALL_WELL, BAD_INPUT, NOT_SOLVED, complain
from deduce.cli.output import print_record
from deduce.engine.english import printable
from deduce.engine.puzzle import UNNAMED, Puzzle, PuzzleError
from deduce.formats.progress import open_progress, with_progress
from deduce.formats.reading import Unreadable
from deduce.formats.saved import SavedSolve
from deduce.solving.solve import Options, Solve, verify_solve

Found = TypeVar("Found")


class Command:
    """Each job prints its result, and says whether all is well with the puzzle."""

    def __init__(self, arguments: Namespace, options: Options) -> None:
        self._arguments = arguments
        self._options = options
        self._explainer = Explainer(arguments) if arguments.command == "solve" else None
        self._progress = open_progress(arguments.progress) if getattr(arguments, "progress", None) else None

    def each(self, every: Iterable[Found | Unreadable], job: Callable[[Found], bool]) -> int:
        """Gives the worst exit status."""
        return max((self._one(found, job) for found in every), default=ALL_WELL)

    def _one(self, found: Found | Unreadable, job: Callable[[Found], bool]) -> int:
        if isinstance(found, Unreadable):
            return self._unreadable(found)
        try:
            return ALL_WELL if job(found) else NOT_SOLVED
        except PuzzleError as error:
            return self._unreadable(Unreadable.named(found.id if isinstance(found, Puzzle) else UNNAMED, error))

    def _unreadable(self, found: Unreadable) -> int:
        complain(found.error)
        self._report(found.to_dict())
        return BAD_INPUT

    def _report(self, record: Mapping[str, Any], *lines: str) -> None:
        if self._arguments.json:
            print_record(record)
            return
        for line in lines:
            print(printable(line), flush=True)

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
