"""A puzzle as the page plays it: where marks can be made, how they look, and whether they finish it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from deduce.board.bridges import DOUBLE, Doubled
from deduce.board.digits import Digits
from deduce.board.edges import EMPTY, LINE, Edges
from deduce.board.layer import BoardLayer
from deduce.board.links import CellEdges
from deduce.board.marks import Ink, Pencil, Shade
from deduce.drawing.svg.geometry import border, middle
from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.alarm import alarm
from deduce.engine.facts import Fact, bits, has, holds, lacks, variable_of
from deduce.engine.puzzle import Puzzle
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.explain.voice import spoken
from deduce.rulebook.caveats import joined, warning_for
from deduce.rulebook.game import Game
from deduce.rulebook.progress import read_fact
from deduce.solving.mistakes import Basis
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Options, basis_of, several


@lru_cache(maxsize=16)
def _basis(puzzle: Puzzle, options: Options) -> Basis:
    meter = options.meter()
    with alarm(meter):
        return basis_of(Game(puzzle), meter)


class Table:
    """A game remembers things as it is used, so a table serves one request. Only its solutions are kept."""

    def __init__(self, puzzle: Puzzle, options: Options) -> None:
        game = Game(puzzle)
        own_marks = _basis(puzzle, options).own_marks if game.candidate_marks else []
        self.game = game.with_marks(own_marks) if game.marks else game
        self._options = options

    def facts(self, marks: Sequence[str]) -> list[Fact]:
        return [read_fact(self.game.model, mark) for mark in marks]

    def targets(self) -> list[dict[str, Any]]:
        """An edge steps through its options in turn; a cell offers them all."""
        state, grid, found = State(self.game.model), self.game.board.grid, []
        printed = set(map(variable_of, self.game.model.printed))
        for layer in self.game.board.layers:
            for variable in layer.variables if isinstance(layer, Edges) or not layer.is_scratch else ():
                kind, options = self._options_at(layer, variable, state)
                target: dict[str, Any] = {"kind": kind, "place": layer.place(variable), "cells": layer.cells(variable)}
                if isinstance(layer, Edges):
                    at = layer.position(variable)
                    ends = (
                        [middle(grid, c) for c in layer.cells(variable)] if isinstance(layer, CellEdges) else border(at)
                    )
                    target |= {"ends": ends, "isWall": not isinstance(layer, CellEdges)}
                if variable not in printed or kind == "region":
                    found.append(target | {"options": options, "isFixed": variable in printed})
        return found

    def _options_at(self, layer: BoardLayer, variable: int, state: State) -> tuple[str, list[tuple[str, str]]]:
        """The kind of target; and for each mark, its fact and its label."""
        spell = self.game.model.spell
        if isinstance(layer, Edges):
            lines = (
                [lacks(variable, EMPTY), has(variable, DOUBLE)] if isinstance(layer, Doubled) else [has(variable, LINE)]
            )
            return "edge", [(spell(fact), "") for fact in (*lines, has(variable, EMPTY))]
        kind, options = "digit" if isinstance(layer, Digits) else "choice", []
        for value in bits(self.game.model.domains[variable]):
            state.write(fact := has(variable, value))
            if isinstance(mark := layer.mark(state, variable, Ink.PLAIN, ()), Shade):
                kind = "region"
                options.append((spell(fact), mark.text.upper()))
            elif mark:
                options.append((spell(fact), str(value) if kind == "digit" else spoken(layer.stating([fact]))))
            state.undo(0)
        return kind, options

    def scene(self, facts: Sequence[Fact], pencil: bool = False) -> Scene:
        scene = Scene(self.game, pencil)
        for fact in facts:
            # A digit that a wrong one has struck out must still be shown.
            if scene.sheet.state.is_news(fact):
                scene.sheet.state.write(fact)
        return scene

    def drawn(self, scene: Scene, notes: Mapping[str, Sequence[int]], wrong: Sequence[Fact] = ()) -> Marks:
        marks, model = scene.plain(), self.game.model
        for place, digits in notes.items():
            variables = {variable_of(read_fact(model, f"{place}={digit}")) for digit in digits}
            for variable in variables:
                if scene.sheet.state.placed[variable] == OPEN and not marks[variable]:
                    marks[variable] = Pencil(self.game.board.cells_of(variable)[0], tuple(digits), (), Ink.PENCILLED)
        roles = dict.fromkeys(map(variable_of, wrong), Ink.WRONG)
        return marks | scene.marks(roles, Ink.WRONG) | scene.spots(roles)

    @property
    def basis(self) -> Basis:
        return _basis(self.game.puzzle, self._options)

    @property
    def caveat(self) -> str | None:
        """What to add to any verdict on a player's marks."""
        basis = self.basis
        flaw = several(self.game, basis.solutions) if len(basis.solutions) > 1 else None
        return joined(flaw, warning_for(self.game, basis.own_marks))

    def is_solved(self, facts: Sequence[Fact]) -> bool:
        """Crosses may be left out, and so may regions where there are digits or lines; walls may stand for regions."""
        model, layers = self.game.model, self.game.board.layers
        state = State(model, peers=model.peers_under(()))
        write_all(state, [*model.givens, *facts])
        main = [layer for layer in layers if isinstance(layer, Digits | Edges) and not layer.is_scratch]
        for chosen in [main] if main else [[layer] for layer in layers]:
            written = [(layer, variable) for layer in chosen for variable in layer.variables]
            if all(isinstance(layer, Edges) or state.placed[variable] != OPEN for layer, variable in written):
                values = [has(v, bits(state.candidates[v])[0]) for _, v in written if state.candidates[v]]
                if self._is_possible([*facts, *values]):
                    return True
        return False

    def _is_possible(self, facts: Sequence[Fact]) -> bool:
        solutions = self.basis.solutions
        if len(solutions) < 2:
            return any(all(holds(fact, solution) for fact in facts) for solution in solutions)
        model = self.game.model
        meter = self._options.meter()
        with alarm(meter), Oracle(self.game, meter) as oracle:
            return oracle.example([*model.givens, *facts], model.clues, meter) is not None
