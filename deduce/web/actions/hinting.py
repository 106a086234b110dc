"""Hints, from the marks as they stand."""

from collections.abc import Sequence
from dataclasses import asdict

from deduce.board.marks import Ink, Spot
from deduce.drawing.svg.scene import Marks
from deduce.engine.steps import Step
from deduce.output.html.pages import told
from deduce.rulebook.game import Game
from deduce.solving.hint import WHOLE, Hint
from deduce.web.asking import OPTIONS, Asked, Reply


def told_steps(asked: Asked, game: Game, steps: Sequence[Step], is_sequence: bool = True) -> list[Reply]:
    scene, found = asked.scene(game), []
    for step in steps:
        picture = asked.picture(scene, scene.showing(step.argument, step.conclusions))
        found.append({"picture": picture, "words": asdict(told(game, step))})
        if is_sequence:
            scene.sheet.write(step.conclusions)
    return found


def hint(asked: Asked) -> Reply:
    level = asked.get("level", int, WHOLE)
    given = Hint(asked.game.puzzle, OPTIONS, level=level)
    spots: Marks = {spot: spot for spot in (Spot(cell, Ink.CITED) for cell in given.cells if not given.mistakes)}
    return {
        "picture": asked.picture(asked.scene(), spots, given.mistakes),
        "message": given.message,
        "steps": told_steps(asked, given.game, given.steps),
        "erase": [*map(given.game.model.spell, given.mistakes)],
        "write": [given.game.model.spell(f) for step in given.steps if not given.mistakes for f in step.conclusions],
    }
