"""A course as a page to print: a sheet for each lesson, and then the answer key."""

from typing import Any

from deduce.drawing.svg.scene import Scene
from deduce.engine.facts import is_placement, variable_of
from deduce.output.framing import notation_of
from deduce.output.html.assets import filled
from deduce.output.html.parts import Worked, pictures_in, shared_rules, shown_example, worked
from deduce.rulebook.game import Game
from deduce.teach.course.building import Course, Unit
from deduce.teach.course.exercises import Moment, Task
from deduce.teach.course.publishing import extent, gaps, published

_A_COUNT = (
    "In the lessons, a count is a set of cells in which a rule asks for so many of something. Its places are the "
    "cells that could still take one."
)


def _worked(moment: Moment, title: str) -> Worked:
    return worked(moment.game, moment.step, title, moment.before)


def has_pencil_marks(game: Game) -> bool:
    return any(game.board.layer_of(variable_of(fact)).takes_notes for fact in game.marks if not is_placement(fact))


def _exercise(task: Task, label: str, example: Moment) -> dict[str, Any]:
    scene = Scene(task.game, has_pencil_marks(task.game))
    return {
        "label": label,
        "is_worked": example.game is task.game,
        "is_whole": task.is_whole,
        "has_pencil_marks": has_pencil_marks(task.game),
        "question": scene.svg(scene.plain(), f"Exercise {label}"),
        "answer": scene.svg(scene.finished(task.solve.explanation.final.placed), f"Answer {label}"),
        "key": _worked(task.first_use, f"Where the technique comes in, in exercise {label}"),
        "uses": len(task.uses),
        "is_at_once": not task.first_use.before,
    }


def _lesson(course: Course, number: int, unit: Unit) -> dict[str, Any]:
    return {
        "number": number,
        "lesson": unit.lesson,
        "builds_on": [other.lesson for other in course.builds_on(unit)],
        "example": _worked(unit.example, f"An example of {unit.lesson.name}"),
        "exercises": [_exercise(task, f"{number}.{place}", unit.example) for place, task in enumerate(unit.tasks, 1)],
    }


def _terms(course: Course) -> list[str]:
    """The lessons of written rules are shared by many genres, and so have a word that is in none of their rules."""
    ideas = " ".join(unit.lesson.idea for unit in course.units).lower()
    return [_A_COUNT] if course.rules.statement and "a count" in ideas else []


def course_page(course: Course) -> str:
    """It holds the course's records too, so that the web app can open it."""
    lessons = [_lesson(course, number, unit) for number, unit in enumerate(course.units, 1)]
    exercises = [exercise for lesson in lessons for exercise in lesson["exercises"]]
    games = [task.game for unit in course.units for task in unit.tasks]
    rules = shared_rules(games)
    for exercise, own in zip(exercises, rules.own, strict=True):
        exercise["own_rules"] = own
    shown = [*(lesson["example"] for lesson in lessons), *(exercise["key"] for exercise in exercises)]
    questions = [exercise["question"] for exercise in exercises]
    return filled(
        "course.html",
        title=f"A course in {course.rules.name}",
        genre=course.rules,
        seed=course.seed,
        extent=extent(course),
        gaps=gaps(course),
        rules=rules.common,
        notation=[*notation_of(games[0]), *_terms(course)],
        example=shown_example(course.rules),
        lessons=lessons,
        pictures=[*questions, *pictures_in(shown)],
        records=[lesson.to_dict() for lesson in published(course)],
    )
