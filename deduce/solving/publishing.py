"""Turns steps into their public form."""

from collections.abc import Iterable

from deduce import results
from deduce.engine.english import said
from deduce.engine.facts import variable_of
from deduce.engine.refutation import Refutation
from deduce.engine.steps import Step
from deduce.engine.technique import Argument
from deduce.rulebook.game import Game


def publish(game: Game, step: Step, *, omitted: bool = False, supposed: bool = False) -> results.Step:
    argument, spell = step.argument, game.model.spell
    what_if = argument if isinstance(argument, Refutation) else None
    words = argument.words(step.conclusions)
    return results.Step(
        technique=step.rung.id,
        difficulty=step.rung.difficulty,
        text=said(words.text, supposed),
        clues=argument.clues,
        premises=tuple(map(spell, argument.premises)),
        conclusions=tuple(map(spell, step.conclusions)),
        cells=_cells(game, what_if.clash if what_if else argument, map(variable_of, step.conclusions)),
        omitted=omitted,
        assumes_unique=bool(argument.swappable),
        swappable=tuple(map(spell, argument.swappable)),
        eureka=words.eureka or None,
        assume=spell(what_if.assumed) if what_if else None,
        steps=tuple(publish(game, inner, supposed=True) for inner in what_if.steps) if what_if else (),
        contradiction=publish_contradiction(game, what_if.clash, supposed=True) if what_if else None,
    )


def publish_contradiction(game: Game, argument: Argument, *, supposed: bool = False) -> results.Contradiction:
    return results.Contradiction(
        text=said(argument.words(()).text, supposed),
        clues=argument.clues,
        premises=tuple(map(game.model.spell, argument.premises)),
        cells=_cells(game, argument, ()),
    )


def _cells(game: Game, argument: Argument, concluded: Iterable[int]) -> tuple[str, ...]:
    """Where to look: every cell that the argument or its conclusions touch."""
    board = game.board
    variables = {*argument.focus, *map(variable_of, (*argument.premises, *argument.tacit)), *concluded}
    cells = {*argument.nodes, *board.clue_cells(argument.clues)}
    cells.update(cell for layer in board.layers for v in variables if v in layer.variables for cell in layer.cells(v))
    return tuple(board.grid.name(cell) for cell in sorted(cells))
