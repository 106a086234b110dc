"""Which techniques a course teaches, and in what order."""

from math import inf

from deduce.engine.facts import is_placement, value_of, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.rating import GRADES
from deduce.solving.solve import Solve
from deduce.teach.examples import BOUNDS, small_puzzle
from deduce.teach.lessons import Lesson, ladder_ids, lesson_on, lessons

USUAL_REACH = "medium"


def is_basic(lesson: Lesson) -> bool:
    """Whether its steps are seen at a glance."""
    return any(entry.rung.routine for entry in lesson.rules.ladder if entry.rung.id == lesson.id)


def _drawing_techniques(rules: Ruleset) -> set[str]:
    """Those that put something of the answer on the board, in a small puzzle, and don't only cross out."""
    if not (puzzle := small_puzzle(rules)):
        return set()
    solve = Solve(puzzle, BOUNDS)
    drawing = set()
    for move in solve.log.moves:
        for fact in move.finding.conclusions:
            layer = solve.game.board.layer_of(variable_of(fact))
            is_background = value_of(fact) == layer.background
            if is_placement(fact) != is_background and not layer.is_scratch:
                drawing.add(move.rung.id)
    return drawing


def every_lesson(rules: Ruleset) -> list[Lesson]:
    """By price, but for two. Crosses follow from marks, so one that makes a mark is first. A what-if uses them all."""
    on_ladder = ladder_ids(rules)
    named = [lesson for lesson in lessons(rules) if lesson.id in on_ladder]
    drawing = _drawing_techniques(rules)
    opening = [lesson for lesson in named if lesson.id in drawing and is_basic(lesson)][:1]
    return [*opening, *(lesson for lesson in named if lesson not in opening), lesson_on(rules, WHAT_IF)]


def syllabus(rules: Ruleset, up_to: str | None) -> list[Lesson]:
    """`up_to` is the last grade or the last technique."""
    reach = USUAL_REACH if up_to is None else up_to
    if reach in GRADES or reach == "all":
        ceiling = GRADES[reach].ceiling if reach in GRADES else inf
        chosen = [lesson for lesson in every_lesson(rules) if lesson.difficulty < ceiling]
        if not chosen and up_to is not None:
            raise PuzzleError(f"{rules.name} has no technique that is {reach} or easier")
        return chosen or every_lesson(rules)
    try:
        last = lesson_on(rules, reach)
    except PuzzleError as error:
        raise PuzzleError(f"a course goes up to a grade ({', '.join(GRADES)}) or a technique: {error.cause}") from None
    every = every_lesson(rules)
    if last not in every:
        raise PuzzleError(f"{last.id} is not on the ladder of a plain {rules.name}, so no course has it")
    return every[: every.index(last) + 1]
