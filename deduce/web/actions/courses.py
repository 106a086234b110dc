"""A course for one pupil, whose lessons get their exercises as they are opened."""

import json
from typing import Any

from deduce.drawing.svg.scene import Scene
from deduce.engine.limits import Meter
from deduce.engine.puzzle import PuzzleError
from deduce.output.html.course import has_pencil_marks
from deduce.output.html.parts import worked
from deduce.rulebook.game import Game
from deduce.solving.publishing import publish
from deduce.teach.course.building import lone_unit
from deduce.teach.course.publishing import titled
from deduce.teach.course.syllabus import every_lesson, is_basic, syllabus
from deduce.teach.lessons import Lesson, Position, lesson_on
from deduce.web.actions.practice import marking_of
from deduce.web.asking import SECONDS_TO_SOLVE, Asked, Reply, one_puzzle

_EXERCISES, _WORK = 3, 8_000_000


def _is_promising(lesson: Lesson) -> bool:
    """A pupil should not wait for a search that the genre's own puzzles give no hope of."""
    if lesson.rules.written or is_basic(lesson):
        return True
    example = lesson.example()
    return example is not None and lesson.is_own(example)


def outline(asked: Asked) -> Reply:
    rules = asked.rules
    chosen = [*filter(_is_promising, syllabus(rules, None))]
    return {
        "genre": rules.name,
        "lessons": [{key: getattr(lesson, key) for key in ("id", "name", "idea", "spot", "why")} for lesson in chosen],
        "leftOut": [lesson.name for lesson in every_lesson(rules) if lesson not in chosen],
    }


def exercises(asked: Asked) -> Reply:
    """`earlier` has the techniques of the lessons before it. There may be no `puzzles`."""
    lesson = lesson_on(asked.rules, asked.get("technique", str))
    earlier = [lesson_on(asked.rules, str(name)).id for name in asked.get("earlier", list)]
    unit = lone_unit(lesson, earlier, asked.get("seed", int, 1), _EXERCISES, Meter(_WORK, SECONDS_TO_SOLVE))
    if not unit:
        example = lesson.example()
        fields = example.game.puzzle.to_dict() if example and lesson.is_own(example) else None
        return {"example": fields, "puzzles": []}
    puzzles = [titled(task, lesson, number).to_dict() for number, task in enumerate(unit.tasks, 1)]
    return {"example": unit.example.position.to_dict(), "puzzles": puzzles}


def _example(fields: dict[str, Any], technique: str) -> Reply:
    position = Position(one_puzzle(json.dumps(fields), None), technique)
    if not position.instances:
        raise PuzzleError("the lesson's technique does not apply in its example")
    shown = worked(position.game, position.step, "The worked example")
    return {"text": publish(position.game, position.step).text, "pictures": [("", shown.figure), *shown.cases]}


def _exercise(fields: Any) -> Reply:
    game = Game(one_puzzle(json.dumps(fields), None))
    scene = Scene(game, has_pencil_marks(game))
    return {
        "svg": scene.svg(scene.plain(), "The exercise"),
        "isWhole": not game.marks,
        "start": marking_of(game, has_pencil_marks(game)),
    }


def show(asked: Asked) -> Reply:
    """The pictures of a lesson, which may come from a teacher's file."""
    example = asked.get("example", dict, {})
    return {
        "example": _example(example, asked.get("technique", str)) if example else None,
        "exercises": [*map(_exercise, asked.get("puzzles", list))],
    }
