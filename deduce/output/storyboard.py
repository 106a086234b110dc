"""The pictures of a record: its end, each step and each chapter. They depend on nothing but what it says."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from deduce.drawing.svg.panels import Panel, side_by_side
from deduce.drawing.svg.scene import Scene
from deduce.engine.facts import Fact
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.engine.state import OPEN
from deduce.engine.words import PATTERN
from deduce.explain.document import step_figures
from deduce.explain.figures import Figure
from deduce.explain.recorded import Record, Recorded, listed, part
from deduce.explain.slicing import needed_facts
from deduce.rulebook.game import Game
from deduce.solving.replaying import Replay, is_a_solve
from deduce.solving.solve import Options, Solve

_MOST_KEPT = 8


class Storyboard:
    def __init__(self, game: Game, record: Record, replay: Replay) -> None:
        self._game = game
        self._record = record
        self._replay = replay
        self._recorded = Recorded(game)
        self._steps: list[Record] = listed(record, "steps", Mapping)
        self._made = [*map(self._recorded.facts, self._steps)]
        self._kind = "solve" if is_a_solve(record) else "hint"
        # A list of every instance names no one technique, and each of its steps starts from the same board.
        self._is_sequence = is_a_solve(record) or "technique" in record

    def whole(self) -> str:
        """A solve as far as it got. Of a hint, the last step, or else where to look."""
        if not is_a_solve(self._record):
            if self._steps:
                return self.step(len(self._steps))
            where = self._recorded.place(listed(self._record, "cells", str), PATTERN)
            return self._picture(self._scene(()), [Figure([where])], "Where to look")
        scene = self._scene(range(len(self._steps)))
        if self._record.get("status") != "solved":
            clash = self._recorded.figure(part(self._record, "contradiction"))
            return self._picture(scene, [clash], "How far the steps got")
        values = scene.sheet.state.placed
        if any(values[variable] == OPEN for variable in self._game.model.answer_variables):
            raise PuzzleError("this record is damaged: its steps do not reach an answer")
        return scene.svg(scene.finished(values), "The solution", stands_alone=True)

    def step(self, number: int) -> str:
        index = self._index("step", number, len(self._steps))
        scene = self._scene(range(index) if self._is_sequence else ())
        return self._picture(scene, self._figures(index), f"Step {number}")

    def chapter(self, number: int) -> str:
        chapters = listed(self._record, "chapters", Mapping)
        if is_a_solve(self._record) and "chapters" not in self._record:
            raise PuzzleError("this solve was saved without chapters; draw its steps, or solve its puzzle again")
        index, title = self._index("chapter", number, len(chapters)), f"Chapter {number}"
        if self._replay.chapters is None:
            return self._recorded_chapter(chapters[:index], chapters[index], title)
        scene, panels = Scene(self._game), list[Panel]()
        for earlier in self._replay.chapters[:index]:
            scene.sheet.write(needed_facts(earlier.entries))
        for section in self._replay.chapters[index].sections:
            drawn = needed_facts(section.drawn)
            scene.sheet.write(drawn)
            panels += _panels(scene, section.figures or [Figure(routine=drawn)])
            scene.sheet.write(needed_facts(section.told))
        return side_by_side(scene, panels, title)

    def _recorded_chapter(self, earlier: Sequence[Record], chapter: Record, title: str) -> str:
        """Its last step that is as hard as any is argued, with those before it drawn in and those after it as new."""
        own = self._places(chapter)
        if not own:
            raise PuzzleError("this record is damaged: a chapter has no steps")
        key = max(reversed(own), key=lambda index: _difficulty(self._steps[index]))
        before, after = own[: own.index(key)], own[own.index(key) + 1 :]
        scene = self._scene([*(index for each in earlier for index in self._places(each)), *before])
        main, *cases = self._figures(key)
        main = replace(main, routine=self._facts(before), concluded=[*main.concluded, *self._facts(after)])
        return self._picture(scene, [main, *cases], title)

    def _places(self, chapter: Record) -> list[int]:
        index_of = {str(index + 1): index for index in range(len(self._steps))}
        numbers = [*map(str, listed(chapter, "steps", object))]
        if not index_of.keys() >= {*numbers}:
            raise PuzzleError("this record is damaged: a chapter names a step that it does not have")
        return [index_of[number] for number in numbers]

    def _index(self, what: str, number: int, total: int) -> int:
        if type(number) is not int:
            raise PuzzleError(f"a {what} is given by its number, not as {type(number).__name__}")
        if not 1 <= number <= total:
            has = f"has {what}s 1 to {total}" if total > 1 else f"has only {what} 1" if total else f"has no {what}s"
            why = f". {self._record['message']}" if self._record.get("message") else ""
            raise PuzzleError(f"there is no {what} {number}: this {self._kind} {has}{why}")
        return number - 1

    def _figures(self, index: int) -> list[Figure]:
        step = self._replay.step(index)
        return step_figures(step, step.conclusions) if step else self._recorded.figures(self._steps[index])

    def _facts(self, steps: Iterable[int]) -> list[Fact]:
        return [fact for index in steps for fact in self._made[index]]

    def _scene(self, steps: Iterable[int]) -> Scene:
        scene = Scene(self._game)
        scene.sheet.write(self._facts(steps))
        return scene

    def _picture(self, scene: Scene, figures: Sequence[Figure], title: str) -> str:
        return side_by_side(scene, _panels(scene, figures), title)


def _panels(scene: Scene, figures: Sequence[Figure]) -> list[Panel]:
    return [Panel(scene.drawn(figure), figure.caption) for figure in figures]


def _difficulty(step: Record) -> float:
    try:
        return float(step.get("difficulty", 0))
    except (TypeError, ValueError, OverflowError):
        raise PuzzleError("this record is damaged: a step's difficulty is no number") from None


def storyboard_of(puzzle: Puzzle, record: Record, timeout: float | None = None) -> Storyboard:
    """The last few are kept, so that drawing each step in turn replays the solve only once."""
    try:
        text = json.dumps(dict(record))
    except (TypeError, ValueError, RecursionError):
        raise PuzzleError("a record may hold only text, numbers, lists and mappings") from None
    return _from_text(puzzle, text, timeout)


@lru_cache(maxsize=_MOST_KEPT)
def _from_text(puzzle: Puzzle, text: str, timeout: float | None) -> Storyboard:
    game, record = Game(puzzle), json.loads(text)
    return Storyboard(game, record, Replay(game, record, timeout))


@lru_cache(maxsize=_MOST_KEPT)
def storyboard_of_solving(puzzle: Puzzle, timeout: float | None) -> Storyboard:
    solve = Solve(puzzle, Options(timeout=timeout))
    record = solve.solve_result().to_dict()
    return Storyboard(solve.game, record, Replay(solve.game, record, timeout, solve))
