"""What the studio says of a whole puzzle: first how many solutions it has, which is quick, and then what logic does."""

import re
from collections.abc import Sequence
from dataclasses import replace

from deduce.author.diagnosis import Diagnosis
from deduce.board.marks import Ink
from deduce.drawing.sheet import is_part_of_answer
from deduce.drawing.svg.scene import Scene
from deduce.engine.alarm import alarm
from deduce.engine.english import counted, sentence
from deduce.engine.facts import has, variable_of
from deduce.engine.state import OPEN
from deduce.rulebook.caveats import joined, warning_for
from deduce.rulebook.game import Game
from deduce.rulebook.mixing import without_plug_ins
from deduce.solving.solve import Solve, count_solutions, several
from deduce.web.asking import OPTIONS, Asked, Reply
from deduce.web.pictures import spots_on

# Nested what-ifs would not show a setter what is wrong, and can take minutes.
_FOR_A_FLAW = replace(OPTIONS, max_depth=1, timeout=8.0)


def _scene(game: Game, values: Sequence[int]) -> Scene:
    scene = Scene(game)
    scene.sheet.write([has(each, values[each]) for each in game.model.answer_variables if values[each] != OPEN])
    return scene


def _solution(game: Game, values: Sequence[int], rival: Sequence[int]) -> str:
    """What it has that its rival lacks stands out."""
    scene = _scene(game, values)
    inks = {each: Ink.SUPPOSED for each in game.model.answer_variables if values[each] != rival[each]}
    own = {key: mark for key, mark in scene.marks(inks, Ink.SUPPOSED).items() if mark and is_part_of_answer(mark)}
    return scene.svg(scene.finished(values) | own | scene.spots(inks), "A solution")


@without_plug_ins()
def count(asked: Asked) -> Reply:
    game, meter = asked.table.game, OPTIONS.meter()
    with alarm(meter):
        found = count_solutions(game, meter)
        warning = warning_for(game)
    differing = [each for each in game.model.answer_variables if len({values[each] for values in found}) > 1]
    return {
        "differences": sorted({cell for each in differing for cell in game.board.cells_of(each)}),
        "solutions": [_solution(game, values, rival) for values, rival in zip(found, found[::-1], strict=True)],
        "message": several(game, found).partition(". ")[2] if len(found) > 1 else "",
        "warning": warning,
    }


@without_plug_ins()
def reason(asked: Asked) -> Reply:
    """`solutions` is how many `count` found, and `differences` are the cells in which they differ."""
    game, solutions = asked.table.game, asked.get("solutions", int)
    if not solutions:
        return _clash(Diagnosis(game.puzzle, _FOR_A_FLAW))
    solve = Solve(game.puzzle, OPTIONS if solutions == 1 else _FOR_A_FLAW)
    placed, model = solve.explanation.final.placed, game.model
    given = {*map(variable_of, model.givens), *model.fixed}
    unknown = [each for each in model.answer_variables if each not in given]
    decided = [each for each in unknown if placed[each] != OPEN]
    scene = _scene(game, placed)
    tints = spots_on(
        (cell for cell in game.board.grid.cells if cell in asked.get("differences", list, [])), Ink.SUPPOSED
    )
    svg = scene.svg(scene.plain() | scene.marks(decided, Ink.ROUTINE) | tints, "How far logic gets")
    steps = solve.explanation.shown
    if solve.rating:
        hardest = max((entry.step.rung for entry in steps), key=lambda rung: rung.difficulty, default=None)
        told = f"Logic solves it in {counted(len(steps), 'step')}."
        told += f" The hardest: {hardest.name}." if hardest else ""
        return {"svg": svg, "message": told, "grade": f"{solve.rating.grade}, {solve.rating.score:.1f}"}
    reach = f"Logic decides {100 * len(decided) // len(unknown)}% of the board." if decided else None
    limit = sentence(f"it stopped because {solve.log.limit}") if solve.log.limit and not solve.log.solutions else None
    stuck = solve.verdict if solutions == 1 else limit
    return {"svg": svg, "message": joined(reach or "Logic decides nothing yet.", stuck)}


def _clash(diagnosis: Diagnosis) -> Reply:
    game, solve = diagnosis.game, diagnosis.solve
    if solve is None:
        return {"svg": Scene(game).svg({}, "The board"), "message": "The cause was not found in time."}
    scene, clash = _scene(game, solve.explanation.final.placed), solve.explanation.contradiction
    clues = [id for id in diagnosis.clash if id in game.model.clues]
    givens = [game.board.grid.cell(id) for id in diagnosis.clash if re.fullmatch(r"r\d+c\d+", id)]
    marks = scene.showing(clash) if clash else scene.plain()
    blamed = spots_on([*game.board.clue_cells(clues), *givens], Ink.WRONG)
    cannot = "can't hold" if len(diagnosis.clash) == 1 else "can't hold together"
    _, colon, why = (solve.verdict or "").partition("no solution: ")
    # The reason names a lone clue itself.
    is_listed = len(diagnosis.clash) > (1 if colon else 0)
    told = (
        sentence(f"{diagnosis.clash_words()} {cannot}") if is_listed else None,
        sentence(why.removesuffix(".")) if colon else "No short deduction shows why.",
        f"It would have one solution {diagnosis.fixes[0].words}." if diagnosis.fixes else None,
    )
    return {"svg": scene.svg(marks | blamed, "Why there is no solution"), "message": joined(*told)}
