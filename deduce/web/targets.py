"""What the page's pen needs to know of a board. All of it comes from the layers."""

from typing import Any

from deduce.board.layer import BoardLayer, Choice, Gesture
from deduce.drawing.svg.geometry import at
from deduce.engine.facts import bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.model import Model
from deduce.rulebook.game import Game


def instructions(game: Game) -> str:
    """How to mark this board."""
    return " ".join(dict.fromkeys(layer.instructions() for layer in game.board.layers if layer.takes_input))


def targets(game: Game) -> list[dict[str, Any]]:
    """One for each variable that a player can mark; and for each printed one that paint can spread from."""
    printed = set(map(variable_of, game.model.printed))
    found = []
    for index, layer in enumerate(game.board.layers):
        if not layer.takes_input:
            continue
        for variable in layer.variables:
            is_fixed = variable in printed
            if (
                variable not in layer.fixed
                and layer.choices(variable)
                and (not is_fixed or layer.gesture is Gesture.PAINT)
            ):
                found.append(_target(game.model, layer, variable) | {"layer": index, "isFixed": is_fixed})
    return found


def _target(model: Model, layer: BoardLayer, variable: int) -> dict[str, Any]:
    target = {
        "place": layer.place(variable),
        "cells": layer.cells(variable),
        "gesture": layer.gesture,
        "takesNotes": layer.takes_notes,
        "choices": [_choice(model, layer, choice) for choice in layer.choices(variable)],
    }
    if segment := layer.segment(variable):
        row, column = segment[0]
        starts_at_corner = row % 2 == column % 2 == 1
        target |= {"ends": [at(end) for end in segment], "isBorder": starts_at_corner}
    return target


def _choice(model: Model, layer: BoardLayer, choice: Choice) -> dict[str, Any]:
    variable, value = variable_of(choice.fact), value_of(choice.fact)
    found: dict[str, Any] = {"fact": model.spell(choice.fact), "label": choice.label, "key": choice.key}
    if not is_placement(choice.fact):
        # A hint may write a stronger fact, from which the next tap must go on as it would from this one.
        others = (other for other in bits(model.domains[variable]) if other != value)
        found["impliedBy"] = [model.spell(has(variable, other)) for other in others]
    if layer.takes_notes:
        found |= {"note": value, "struck": model.spell(lacks(variable, value))}
    return found
