"""Pages that stand alone: a handbook of lessons, a worksheet, and a booklet of puzzles."""

from collections.abc import Sequence
from typing import Any

from deduce.drawing.svg.scene import Scene
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.engine.steps import Step
from deduce.output.framing import heading, notes_on
from deduce.output.html.assets import filled
from deduce.output.html.film import Film, Item
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import count_solutions
from deduce.teach.examples import solved_example
from deduce.teach.lessons import Lesson
from deduce.teach.practice import Exercise


def told(game: Game, step: Step) -> Item:
    """A step's words, with no film to go with them."""
    return Film(Scene(game)).step(step, step.conclusions, "")


def shown_example(rules: Ruleset) -> dict[str, str] | None:
    """A small puzzle beside its answer."""
    if not (example := solved_example(rules)):
        return None
    scene = Scene(example.game)
    return {
        "note": " ".join(notes_on(example.game)),
        "question": scene.svg(scene.plain(), "An example"),
        "answer": scene.svg(scene.finished(example.solution), "Its answer"),
    }


def shown_lesson(lesson: Lesson, may_generate: bool = False) -> dict[str, Any]:
    example = lesson.example(may_generate)
    if example is None:
        return {"lesson": lesson, "figure": None}
    step, scene = example.step, Scene(example.game, example.needs_pencil)
    figure = scene.svg(scene.showing(step.argument, step.conclusions), f"An example of {lesson.name}")
    return {"lesson": lesson, "figure": figure, "item": told(example.game, step), "genre": example.game.ruleset}


def handbook(rules: Ruleset, chosen: Sequence[Lesson]) -> str:
    shown = [shown_lesson(lesson, may_generate=True) for lesson in chosen]
    title = f"How to solve {rules.name}"
    return filled("handbook.html", title=title, genre=rules, example=shown_example(rules), lessons=shown)


def booklet(rules: Ruleset, puzzles: Sequence[tuple[Puzzle, str]]) -> str:
    """Each puzzle comes with its grade."""
    sheets = []
    for number, (puzzle, grade) in enumerate(puzzles, 1):
        scene = Scene(game := Game(puzzle))
        question = scene.svg(scene.plain(), f"Puzzle {number}")
        answer = scene.svg(scene.finished(count_solutions(game, Meter())[0]), f"Answer {number}")
        sheets.append({"question": question, "answer": answer, "grade": grade, "id": puzzle.id})
    return filled("booklet.html", title=rules.name, words=heading(game), sheets=sheets)


def worksheet(rules: Ruleset, lesson: Lesson, exercises: Sequence[Exercise]) -> str:
    sheets = []
    for number, exercise in enumerate(exercises, 1):
        scene, step = Scene(exercise.game, exercise.needs_pencil), exercise.step
        sheets.append(
            {
                "question": scene.svg(scene.plain(), f"Position {number}"),
                "answer": scene.svg(scene.showing(step.argument, step.conclusions), f"Answer {number}"),
                "item": told(exercise.game, step),
                "others": len(exercise.instances) - 1,
                "genre": exercise.game.ruleset,
            }
        )
    return filled("worksheet.html", title=f"Practice: {lesson.name}", genre=rules, lesson=lesson, sheets=sheets)
