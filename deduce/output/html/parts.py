"""What several pages have in common. templates/parts.html lays these out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deduce.drawing.svg.scene import Scene
from deduce.engine.facts import Fact
from deduce.engine.steps import Step
from deduce.explain.document import step_figures
from deduce.output.framing import notes_on
from deduce.output.html.film import Film, Item
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.teach.examples import solved_example
from deduce.teach.lessons import Lesson, needs_pencil


class Captioned(NamedTuple):
    caption: str
    svg: str


class Worked(NamedTuple):
    """A step, in words and as SVG."""

    item: Item
    figure: str
    # What it supposes can't share a board with its result, so each case has a picture of its own.
    cases: list[Captioned]
    genre: Ruleset


def worked(game: Game, step: Step, title: str, before: Sequence[Fact] = ()) -> Worked:
    scene = Scene(game, needs_pencil(game, step))
    scene.sheet.write(before)
    main, *cases = step_figures(step, step.conclusions)
    captioned = [Captioned(case.caption, scene.svg(scene.drawn(case), case.caption)) for case in cases]
    figure = scene.svg(scene.drawn(main), title)
    # This comes last, since it writes the step in.
    item = Film(scene).step(step, step.conclusions, "")
    return Worked(item, figure, captioned, game.ruleset)


def pictures_in(steps: Iterable[Worked | None]) -> list[str]:
    """For a legend."""
    return [svg for step in steps if step for svg in (step.figure, *(case.svg for case in step.cases))]


class ShownLesson(NamedTuple):
    lesson: Lesson
    example: Worked | None


def shown_lesson(lesson: Lesson, may_generate: bool = False) -> ShownLesson:
    position = lesson.example(may_generate)
    example = worked(position.game, position.step, f"An example of {lesson.name}") if position else None
    return ShownLesson(lesson, example)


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


class SharedRules(NamedTuple):
    """The rules of several puzzles: the sentences that all have, and each one's others."""

    common: list[str]
    own: list[list[str]]


def shared_rules(games: Sequence[Game]) -> SharedRules:
    each = [[*game.ruleset.rules, *notes_on(game)] for game in games]
    common = [sentence for first in each[:1] for sentence in first if all(sentence in other for other in each)]
    return SharedRules(common, [[sentence for sentence in own if sentence not in common] for own in each])
