"""Pages that stand alone: a walkthrough, a handbook of lessons, a worksheet, and a booklet of puzzles."""

from collections.abc import Sequence
from typing import Any

from deduce.drawing.svg.scene import Scene
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.engine.steps import Step
from deduce.explain.figures import figure_of
from deduce.explain.outline import Detail, key_steps
from deduce.output.framing import heading, needs_pencil, summary, untold
from deduce.output.html.assets import filled
from deduce.output.html.film import Film, Item
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Solve, count_solutions
from deduce.teach.lessons import Lesson, lessons
from deduce.teach.practice import Exercise

# Paper has no scrubber, so it gets a figure at each key step, unless that would swell the page.
_MOST_CELLS_IN_PRINT = 2500


def told(game: Game, step: Step) -> Item:
    """A step's words, with no film to go with them."""
    return Film(Scene(game)).step(step, step.conclusions, "")


def _lesson(lesson: Lesson) -> dict[str, Any]:
    example = lesson.example()
    if example is None:
        return {"lesson": lesson, "figure": None}
    step, scene = example.step, Scene(example.game, example.needs_pencil)
    figure = scene.svg(scene.showing(step.argument, step.conclusions), f"An example of {lesson.name}")
    return {"lesson": lesson, "figure": figure, "item": told(example.game, step), "genre": example.game.ruleset}


def walkthrough(solve: Solve, detail: Detail = Detail.WRITE_UP) -> str:
    explanation, game = solve.explanation, solve.game
    scene, keys = Scene(game, pencil=True), key_steps(explanation.shown)
    film, words = Film(scene), heading(game, solve.notice)
    entries = explanation.told if detail is Detail.FULL else explanation.shown
    start, steps, frame_of = film.frame({}), [], {}
    is_printable = len(keys) * len(game.board.grid.cells) <= _MOST_CELLS_IN_PRINT
    closing = [part.replace("; --full shows all", "") for part in summary(solve, detail)]
    is_cut = False
    for entry in entries:
        facts, is_key = entry.step.conclusions if detail is Detail.FULL else entry.needed, entry.number in keys
        if not is_cut and solve.is_too_late_to_tell:
            is_cut = True
            closing.insert(0, untold(solve, entry))
        if is_cut:
            scene.sheet.write(facts)
            continue
        figure = scene.svg(scene.showing(entry.step.argument, facts), "A key step") if is_key and is_printable else None
        item = film.step(entry.step, facts, str(entry.number or "-"))
        frame_of[entry] = item
        rests_on = sorted((frame_of[e] for e in entry.rests_on if e in frame_of), key=lambda earlier: earlier.frame)
        steps.append({"item": item, "rung": entry.step.rung, "is_key": is_key, "rests_on": rests_on, "figure": figure})
    if solve.rating:
        ending = dict.fromkeys(scene.plain()) | scene.finished(explanation.final.placed)
    else:
        ending = scene.sheet.highlights(figure_of(explanation.contradiction)) if explanation.contradiction else {}
    used = set() if is_cut else {entry.step.rung.id for entry in entries}
    return filled(
        "walkthrough.html",
        title=words.title or game.ruleset.name,
        words=words,
        genre=game.ruleset,
        board=scene.svg({}, "The board"),
        puzzle=scene.svg(Scene(game).plain(), "The puzzle") if is_printable else None,
        answer=scene.svg(ending, "The solution") if is_printable and solve.rating else None,
        start=start,
        steps=steps,
        end=film.frame(ending),
        summary=closing,
        highest=max((entry.step.rung.difficulty for entry in entries), default=1) or 1,
        has_digits=game.ruleset.grid.holds_digits,
        needs_pencil=needs_pencil(solve),
        lessons=[_lesson(lesson) for lesson in lessons(game.ruleset) if lesson.id in used],
        film=film.data(),
    )


def handbook(rules: Ruleset, chosen: Sequence[Lesson]) -> str:
    return filled("handbook.html", title=f"How to solve {rules.name}", genre=rules, lessons=[*map(_lesson, chosen)])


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
