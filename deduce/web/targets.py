"""What the page needs to take marks on a board. All of it comes from the layers. See static/board/layers.js."""

from collections.abc import Hashable
from typing import Any, NamedTuple, TypeVar

from deduce.board.layer import BoardLayer, Gesture
from deduce.board.marks import Ink, Mark, Pencil
from deduce.drawing.svg.geometry import at
from deduce.drawing.svg.scene import Scene
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.rulebook.game import Game
from deduce.web.stamps import Stamps

Item = TypeVar("Item", bound=Hashable)


class Value(NamedTuple):
    name: str
    sign: str
    label: str
    key: str
    # The stamps for having it and for lacking it. Where there is none, the page writes its sign.
    has: int | None
    lacks: int | None
    # Whether its stamp is also that of a weaker fact, as one bridge is of "at least one".
    vague: bool = False
    # In a layer that takes notes: its number, and the stamp of its note.
    digit: int | None = None
    note: int | None = None


def _index(known: dict[Item, int], item: Item) -> int:
    return known.setdefault(item, len(known))


class Targets:
    """A target is a variable that a player can mark, or a printed one that paint can spread from.

    Its menu lists its values. Most targets are alike, so each menu and each value is sent once.
    """

    def __init__(self, game: Game, scene: Scene) -> None:
        self._model = model = game.model
        self._layers = [layer for layer in game.board.layers if layer.takes_input]
        self._printed = {variable_of(fact): fact for fact in model.printed if is_placement(fact)}
        self._blank = State(model, peers=model.peers_under(()))
        self._stamps = Stamps(game.board.grid, scene)
        self._values: dict[Value, int] = {}
        self._menus: dict[tuple[int, ...], int] = {}

    def described(self) -> dict[str, Any]:
        layers: list[dict[str, Any]] = []
        targets = []
        for layer in self._layers:
            if variables := [variable for variable in layer.variables if self._is_target(layer, variable)]:
                targets += [target | {"layer": len(layers)} for target in self._targets(layer, variables)]
                layers.append(self._layer(layer, variables))
        return {
            "layers": layers,
            "targets": targets,
            "menus": [*self._menus],
            "values": [value._asdict() for value in self._values],
            "stamps": self._stamps.drawn,
        }

    def _is_target(self, layer: BoardLayer, variable: int) -> bool:
        is_open = variable not in self._printed or layer.gesture is Gesture.PAINT
        return is_open and variable not in layer.fixed and bool(layer.choices(variable))

    def _layer(self, layer: BoardLayer, variables: list[int]) -> dict[str, Any]:
        fullest = max(variables, key=lambda variable: layer.domain_of(variable).bit_count())
        choices = layer.choices(fullest) if layer.gesture is Gesture.CYCLE or layer.segment(fullest) else []
        return {
            "title": layer.title,
            "instructions": layer.instructions(),
            "gesture": layer.gesture,
            "takesNotes": layer.takes_notes,
            "isWrittenIn": layer.written_in,
            "choices": [{"says": self._says(layer, choice.fact), "label": choice.label} for choice in choices],
        }

    def _says(self, layer: BoardLayer, fact: Fact) -> str:
        return self._model.spell(fact).removeprefix(layer.place(variable_of(fact)))

    def _targets(self, layer: BoardLayer, variables: list[int]) -> list[dict[str, Any]]:
        found = []
        menus: dict[int, int] = {}
        for variable in variables:
            # Digits are many, and look the same in every cell.
            alike = layer.domain_of(variable) if layer.takes_notes else variable
            if alike not in menus:
                menus[alike] = self._menu(layer, variable)
            target = {
                "place": layer.place(variable),
                "variable": variable,
                "at": at(layer.position(variable)),
                "cells": layer.cells(variable),
                "menu": menus[alike],
            }
            if segment := layer.segment(variable):
                target["ends"] = [at(end) for end in segment]
            if variable in self._printed:
                target["printed"] = self._says(layer, self._printed[variable])
            found.append(target)
        return found

    def _menu(self, layer: BoardLayer, variable: int) -> int:
        choices = [choice for choice in layer.choices(variable) if is_placement(choice.fact)]
        keys = {value_of(choice.fact): choice.key for choice in choices}
        numbers = [*dict.fromkeys([*keys, *bits(layer.domain_of(variable))])]
        denials = {number: self._stamp(layer, lacks(variable, number)) for number in numbers}
        values = []
        for number in numbers:
            stamp = self._stamp(layer, has(variable, number))
            value = Value(
                name=layer.value_name(number),
                sign=layer.sign(variable, number),
                label=layer.label(number),
                key=keys.get(number, ""),
                has=stamp,
                lacks=denials[number],
                vague=len(numbers) > 2 and stamp is not None and stamp in denials.values(),
            )
            values.append(self._with_notes(value, layer, variable, number) if layer.takes_notes else value)
        return _index(self._menus, tuple(_index(self._values, value) for value in values))

    def _with_notes(self, value: Value, layer: BoardLayer, variable: int, digit: int) -> Value:
        cell, origin = layer.cells(variable)[0], layer.position(variable)
        return value._replace(
            digit=digit,
            note=self._stamps.of(Pencil(cell, (digit,), (), Ink.PENCILLED), origin),
            lacks=self._stamps.of(Pencil(cell, (), (digit,), Ink.PENCILLED), origin),
        )

    def _stamp(self, layer: BoardLayer, fact: Fact) -> int | None:
        mark = self._mark(layer, fact)
        return self._stamps.of(mark, layer.position(variable_of(fact))) if mark else None

    def _mark(self, layer: BoardLayer, fact: Fact) -> Mark | None:
        before = self._blank.mark()
        self._blank.write(fact)
        mark = layer.mark(self._blank, variable_of(fact), Ink.PLAIN, ())
        self._blank.undo(before)
        return mark
