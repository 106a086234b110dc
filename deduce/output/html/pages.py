"""Pages that stand alone: a handbook of lessons, and a worksheet."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from deduce.drawing.svg.scene import Scene
from deduce.engine.steps import Step
from deduce.explain.document import step_figures
from deduce.explain.figures import Figure
from deduce.output.framing import notes_on
from deduce.output.html.assets import filled
from deduce.output.html.film import Film, Item
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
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


class Pictures(NamedTuple):
    """A step, as SVG."""

    main: str
    # What it supposes can't share a board with its result, so each case has a caption and a picture of its own.
    cases: list[tuple[str, str]]

    def all(self) -> list[str]:
        return [self.main, *(picture for _, picture in self.cases)]


def pictures_of(scene: Scene, figures: Sequence[Figure], title: str) -> Pictures:
    main, *cases = figures
    drawn = [(case.caption, scene.svg(scene.drawn(case), case.caption)) for case in cases]
    return Pictures(scene.svg(scene.drawn(main), title), drawn)


def shown_lesson(lesson: Lesson, may_generate: bool = False) -> dict[str, Any]:
    example = lesson.example(may_generate)
    if example is None:
        return {"lesson": lesson, "figure": None, "cases": []}
    step, scene = example.step, Scene(example.game, example.needs_pencil)
    figure, cases = pictures_of(scene, step_figures(step, step.conclusions), f"An example of {lesson.name}")
    item, genre = told(example.game, step), example.game.ruleset
    return {"lesson": lesson, "figure": figure, "cases": cases, "item": item, "genre": genre}


def lesson_pictures(shown: Sequence[dict[str, Any]]) -> list[str]:
    return [picture for each in shown if each["figure"] for picture in Pictures(each["figure"], each["cases"]).all()]


class SharedRules(NamedTuple):
    """The rules of several puzzles: the sentences that all have, and each one's others."""

    common: list[str]
    own: list[list[str]]


def shared_rules(games: Sequence[Game]) -> SharedRules:
    each = [[*game.ruleset.rules, *notes_on(game)] for game in games]
    common = [sentence for first in each[:1] for sentence in first if all(sentence in other for other in each)]
    return SharedRules(common, [[sentence for sentence in own if sentence not in common] for own in each])


def handbook(rules: Ruleset, chosen: Sequence[Lesson]) -> str:
    shown = [shown_lesson(lesson, may_generate=True) for lesson in chosen]
    return filled(
        "handbook.html",
        title=f"How to solve {rules.name}",
        genre=rules,
        example=shown_example(rules),
        lessons=shown,
        pictures=lesson_pictures(shown),
    )


def worksheet(rules: Ruleset, lesson: Lesson, exercises: Sequence[Exercise]) -> str:
    sheets, pictures = [], []
    for number, exercise in enumerate(exercises, 1):
        scene, step = Scene(exercise.game, exercise.needs_pencil), exercise.step
        answer = pictures_of(scene, step_figures(step, step.conclusions), f"Answer {number}")
        pictures += answer.all()
        sheets.append(
            {
                "question": scene.svg(scene.plain(), f"Position {number}"),
                "answer": answer,
                "item": told(exercise.game, step),
                "others": len(exercise.instances) - 1,
                "genre": exercise.game.ruleset,
            }
        )
    return filled(
        "worksheet.html",
        title=f"Practice: {lesson.name}",
        genre=rules,
        rules=shared_rules([exercise.game for exercise in exercises]),
        lesson=lesson,
        sheets=sheets,
        pictures=pictures,
    )
