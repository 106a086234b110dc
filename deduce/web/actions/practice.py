"""Positions in which to find a technique, and verdicts on the answers."""

from deduce.engine.puzzle import PuzzleError
from deduce.solving.searches import broken_rule
from deduce.teach.lessons import lesson_on
from deduce.teach.practice import Exercise, exercises
from deduce.web.actions.hinting import told_steps
from deduce.web.asking import Asked, Reply
from deduce.web.opened import opened


def practise(asked: Asked) -> Reply:
    lesson = lesson_on(asked.table.game.ruleset, asked.get("technique", str))
    (exercise,) = exercises(lesson, None, 1)
    task = {"technique": lesson.id, "pencil": exercise.needs_pencil, "form": exercise.form}
    return opened(exercise.game) | {"task": task | {"question": f"Find it: {lesson.name}. {lesson.idea} {lesson.spot}"}}


def answer(asked: Asked) -> Reply:
    exercise = Exercise(asked.game.puzzle, asked.get("technique", str))
    if broken_rule(exercise.game):
        raise PuzzleError("the position breaks a rule")
    if not exercise.instances:
        raise PuzzleError("that technique does not apply here")
    verdict = exercise.judge([*asked.facts("answer"), *exercise.read(asked.get("typed", str, ""))])
    steps, message = [verdict.step] if verdict.step else [], verdict.message
    if not verdict.is_right:
        which = "last step" if steps else "step"
        message += f" The {which} below is one that was to be found."
        steps.append(exercise.step)
    return {"message": message, "steps": told_steps(asked, exercise.game, steps, is_sequence=False)}
