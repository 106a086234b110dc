"""Finds the arguments behind a record's steps again, since a record has their words but not their letters and arrows.

An argument is used only if it gives the very step that was recorded. Other options, or another release, may not.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

from deduce.engine.ladder import WHAT_IF
from deduce.engine.puzzle import PuzzleError
from deduce.engine.state import State
from deduce.engine.steps import Move, Step
from deduce.explain.chapters import write_up
from deduce.explain.document import Chapter
from deduce.explain.recorded import Record, listed
from deduce.rulebook.game import Game
from deduce.solving.hint import Hint
from deduce.solving.publishing import publish
from deduce.solving.solve import Options, Solve

_COMPARED = ("technique", "text", "clues", "premises", "conclusions")


def is_a_solve(record: Record) -> bool:
    """The other records with steps are hints, lessons and practice positions."""
    return "status" in record


class Replay:
    def __init__(self, game: Game, record: Record, timeout: float | None, solve: Solve | None = None) -> None:
        """`solve` is the one that made the record, if that is at hand."""
        self._game = game
        self._record = record
        self._steps: list[Record] = listed(record, "steps", Mapping)
        self._options = Options(timeout=timeout)
        self._solve = solve
        self._instances: dict[str, list[Step]] = {}

    def step(self, index: int) -> Step | None:
        recorded = self._steps[index]
        if is_a_solve(self._record):
            candidates = [entry.step for entry in self._solved().explanation.entries[index : index + 1]]
        else:
            candidates = [*self._lead_up, *self._instances_of(str(recorded.get("technique")))]
        return next((step for step in candidates if self._is_recorded(step, recorded)), None)

    @cached_property
    def chapters(self) -> list[Chapter] | None:
        """None unless the whole write-up comes out as it was recorded."""
        solve = self._solved()
        entries = solve.explanation.entries
        if len(entries) != len(self._steps) or not all(map(self.step, range(len(entries)))):
            return None
        written = write_up(self._game.board, solve.explanation, bool(solve.rating), False, lambda: False)
        chapters = [chapter for chapter in written if chapter.entries]
        place = {entry: str(number) for number, entry in enumerate(entries, 1)}
        now = [(chapter.text(), [place[entry] for entry in chapter.entries]) for chapter in chapters]
        recorded = listed(self._record, "chapters", Mapping)
        then = [(chapter.get("text"), [*map(str, listed(chapter, "steps", object))]) for chapter in recorded]
        return chapters if now == then else None

    def _is_recorded(self, step: Step, recorded: Record) -> bool:
        if [*map(self._game.model.spell, step.conclusions)] != recorded.get("conclusions"):
            return False
        published = publish(self._game, step).to_dict()
        return all(published[key] == recorded.get(key) for key in _COMPARED)

    def _solved(self) -> Solve:
        """It goes no further than the record does, and stops where it parts from that."""
        remaining = self._steps[::-1]
        has_an_end = self._record.get("status") == "solved" or "contradiction" in self._record

        def is_enough(_: State, move: Move) -> bool:
            made = [*map(self._game.model.spell, move.finding.conclusions)]
            if not remaining or remaining.pop().get("conclusions") != made:
                return True
            return not remaining and not has_an_end

        self._solve = self._solve or Solve(self._game, self._options, is_enough)
        return self._solve

    @cached_property
    def _lead_up(self) -> list[Step]:
        return Hint(self._game.puzzle, self._options).steps if "technique" in self._record else []

    def _instances_of(self, technique: str) -> list[Step]:
        if technique not in self._instances:
            self._instances[technique] = []
            # This release may not know the technique.
            with suppress(PuzzleError):
                if technique != WHAT_IF:
                    self._instances[technique] = Hint(self._game.puzzle, self._options, technique, every=True).steps
        return self._instances[technique]
