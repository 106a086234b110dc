"""A puzzle together with its rule set: the board, the mechanics on it, and a ladder to solve it with."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from deduce.board.board import Board
from deduce.board.grid import Grid
from deduce.core.facts import value_of, variable_of
from deduce.core.ladder import WHAT_IF, Ladder
from deduce.core.puzzle import Puzzle
from deduce.genres.fields import BLANK
from deduce.genres.ruleset import ruleset


class Game:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.ruleset = rules = ruleset(puzzle.genre)
        rows = [line.split() for line in puzzle.to_dict()["grid"].splitlines()]
        tokens = (token for row in rows for token in row)
        printed = {cell: int(token) for cell, token in enumerate(tokens) if token != BLANK}
        numbers, givens = ({}, printed) if rules.grid.holds_digits else (printed, {})
        self.board = Board(Grid(len(rows), len(rows[0])), rules.nouns, numbers, givens)
        self._mechanics = {kind: kind(self.board, **options) for kind, options in rules.mechanics.items()}  # type: ignore[call-arg]
        self.mechanics = list(self._mechanics.values())
        self.model = self.board.model

    def ladder(self, only: Collection[str] | None = None, without: Collection[str] = ()) -> Ladder:
        def in_use(technique: str) -> bool:
            return technique not in without and (only is None or technique in only)

        techniques = [
            (entry.rung, entry.spec.make(*(self._mechanics[kind] for kind in entry.spec.requires), **entry.options))
            for entry in self.ruleset.ladder
            if in_use(entry.rung.id)
        ]
        clashes = [detector for mechanic in self.mechanics for detector in mechanic.clash_detectors()]
        what_ifs = self.ruleset.what_ifs if in_use(WHAT_IF) else replace(self.ruleset.what_ifs, levels=())
        return Ladder(self.model, clashes, techniques, what_ifs)

    def check(self, values: Sequence[int]) -> bool:
        """Whether a value for every variable solves the puzzle, by the plain statement of its rules."""
        keeps_givens = all(values[variable_of(fact)] == value_of(fact) for fact in self.model.givens)
        return keeps_givens and all(mechanic.check(values) for mechanic in self.mechanics)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {key: part for layer in self.board.layers for key, part in layer.answer(values).items()}
