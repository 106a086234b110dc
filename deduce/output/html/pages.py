"""Pages that stand alone: a handbook of lessons, and a worksheet."""

from collections.abc import Sequence

from deduce.drawing.svg.scene import Scene
from deduce.output.html.assets import filled
from deduce.output.html.parts import pictures_in, shared_rules, shown_example, shown_lesson, worked
from deduce.rulebook.ruleset import Ruleset
from deduce.teach.lessons import Lesson
from deduce.teach.practice import Exercise


def handbook(rules: Ruleset, chosen: Sequence[Lesson]) -> str:
    shown = [shown_lesson(lesson, may_generate=True) for lesson in chosen]
    return filled(
        "handbook.html",
        title=f"How to solve {rules.name}",
        genre=rules,
        example=shown_example(rules),
        lessons=shown,
        pictures=pictures_in(each.example for each in shown),
    )


def worksheet(rules: Ruleset, lesson: Lesson, exercises: Sequence[Exercise]) -> str:
    sheets, answers = [], []
    for number, exercise in enumerate(exercises, 1):
        scene = Scene(exercise.game, exercise.needs_pencil)
        answer = worked(exercise.game, exercise.step, f"Answer {number}")
        answers.append(answer)
        question = scene.svg(scene.plain(), f"Position {number}")
        sheets.append({"question": question, "answer": answer, "others": len(exercise.instances) - 1})
    return filled(
        "worksheet.html",
        title=f"Practice: {lesson.name}",
        genre=rules,
        rules=shared_rules([exercise.game for exercise in exercises]),
        lesson=lesson,
        sheets=sheets,
        pictures=pictures_in(answers),
    )
