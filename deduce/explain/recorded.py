"""Figures for a step of which only the record is left. They mark what it names, but have no letters or arrows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deduce.engine.facts import Fact, is_placement, variable_of
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.engine.words import CASE, CLUE, PATTERN, TARGET, Place, Role
from deduce.explain.figures import SUPPOSED, Figure
from deduce.rulebook.game import Game
from deduce.rulebook.progress import read_fact

Record = Mapping[str, Any]


def _damaged(key: str) -> PuzzleError:
    return PuzzleError(f"this record is damaged: {quoted(key)} is not as deduce wrote it")


def listed(record: Record, key: str, kind: type) -> list[Any]:
    entries = record.get(key) or []
    if not isinstance(entries, list) or not all(isinstance(entry, kind) for entry in entries):
        raise _damaged(key)
    return entries


def part(record: Record, key: str) -> Record:
    found = record.get(key) or {}
    if not isinstance(found, Mapping):
        raise _damaged(key)
    return found


class Recorded:
    def __init__(self, game: Game) -> None:
        self._board = game.board
        self._cell_called = {game.board.grid.name(cell): cell for cell in game.board.grid.cells}
        self._model = game.model

    def facts(self, step: Record, key: str = "conclusions") -> list[Fact]:
        return [read_fact(self._board, fact) for fact in listed(step, key, str)]

    def place(self, names: Iterable[str], role: Role, cited: Sequence[Fact] = ()) -> Place:
        """The cells with these names, and those of the `cited` marks that are at them."""
        named = set(names)
        cells = sorted(self._cell_called[name] for name in named if name in self._cell_called)
        variables = [each for each in map(variable_of, cited) if self._model.layer_of[each].site(each) in named]
        return Place("", role, tuple(cells), tuple(variables))

    def figure(self, step: Record) -> Figure:
        """It also serves for a contradiction."""
        premises, clues, roles = self.facts(step, "premises"), listed(step, "clues", str), part(step, "roles")
        if roles:
            cited = [role for role in Role if role not in (CASE, TARGET)]
            places = [self.place(listed(roles, role, str), role, premises) for role in cited]
        else:
            # The first release saved no roles.
            cells = self.place(listed(step, "cells", str), PATTERN).cells
            places = [self.place(clues, CLUE), Place("", PATTERN, cells, (*map(variable_of, premises),))]
        noted = [fact for fact in premises if not is_placement(fact)]
        return Figure(places, self.facts(step), noted=noted, clues=clues)

    def figures(self, step: Record) -> list[Figure]:
        """One for the step, and one for each case that it supposes."""
        if step.get("assume"):
            return [Figure(concluded=self.facts(step)), self._case(step, SUPPOSED)]
        cases = enumerate(listed(step, "cases", Mapping), 1)
        return [self.figure(step), *(self._case(case, f"Case {number}") for number, case in cases)]

    def _case(self, case: Record, caption: str) -> Figure:
        supposed = [read_fact(self._board, str(case.get("assume"))), *self.facts(case, "assume_also")]
        supposed += [fact for step in listed(case, "steps", Mapping) for fact in self.facts(step)]
        return replace(self.figure(part(case, "contradiction")), supposed=supposed, caption=caption)
