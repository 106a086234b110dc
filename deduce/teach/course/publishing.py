"""A course's lessons as public results, and the sentences that say what it covers."""

from deduce import results
from deduce.engine.english import capitalised, counted, listing
from deduce.engine.puzzle import Puzzle
from deduce.rulebook.fields import make_puzzle
from deduce.solving.publishing import publish
from deduce.solving.rating import GRADES
from deduce.teach.course.building import Course, Unit
from deduce.teach.course.exercises import Task
from deduce.teach.lessons import Lesson


def titled(task: Task, lesson: Lesson, number: int) -> Puzzle:
    """It loses any title and author of the puzzle that it was made from."""
    fields = {key: value for key, value in task.game.puzzle.to_dict().items() if key != "author"}
    return make_puzzle(fields | {"title": f"{lesson.name}, exercise {number}"}, f"{lesson.id}#{number}")


def _published(course: Course, number: int, unit: Unit) -> results.CourseLesson:
    lesson, example = unit.lesson, unit.example
    return results.CourseLesson(
        id=lesson.id,
        genre=course.rules.id,
        seed=course.seed,
        number=number,
        name=lesson.name,
        difficulty=lesson.difficulty,
        idea=lesson.idea,
        spot=lesson.spot,
        why=lesson.why,
        builds_on=tuple(other.lesson.id for other in course.builds_on(unit)),
        example=example.position,
        step=publish(example.game, example.step),
        puzzles=tuple(titled(task, lesson, place) for place, task in enumerate(unit.tasks, 1)),
        left_out=omissions(course) if unit is course.units[-1] else (),
    )


def published(course: Course) -> tuple[results.CourseLesson, ...]:
    return tuple(_published(course, number, unit) for number, unit in enumerate(course.units, 1))


def omissions(course: Course) -> tuple[results.Omission, ...]:
    later = f"it comes after {_reach(course)}, where the course stops."
    reasons = [*course.left_out, *((lesson, later) for lesson in course.beyond)]
    return tuple(
        results.Omission(id=lesson.id, name=lesson.name, reason=capitalised(reason)) for lesson, reason in reasons
    )


def _reach(course: Course) -> str:
    return f"the grade {course.reach}" if course.reach in GRADES else course.reach


def extent(course: Course) -> str:
    """Such as "12 lessons and 36 exercises, up to the grade medium"."""
    exercises = sum(len(unit.tasks) for unit in course.units)
    size = capitalised(f"{counted(len(course.units), 'lesson')} and {counted(exercises, 'exercise')}")
    return f"{size}, up to {_reach(course)}." if course.beyond else f"{size}."


def gaps(course: Course) -> list[str]:
    """A sentence for each reason why some techniques have no lesson."""
    names: dict[str, list[str]] = {}
    for lesson, reason in course.left_out:
        names.setdefault(reason, []).append(lesson.name)
    found = [f"{listing(alike)}: {reason}" for reason, alike in names.items()]
    if course.beyond:
        found.append(f"{listing(lesson.name for lesson in course.beyond)}: harder than this course goes.")
    return found
