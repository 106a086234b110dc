"""The rules of a rule file, on one board."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from itertools import takewhile
from typing import TypeVar
from weakref import WeakKeyDictionary, proxy

from deduce.board.board import Board
from deduce.board.marks import Mark
from deduce.board.printed import INWARDS
from deduce.board.states import States
from deduce.board.walls import Walls
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, has
from deduce.engine.technique import Technique
from deduce.language.clauses.rules import RuleClauses
from deduce.language.grounding.demands import Demand, demands_on
from deduce.language.grounding.grounder import Grounder
from deduce.language.interpreter import Interpreter
from deduce.language.layers import Layers
from deduce.language.statement import Rule, Statement
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.written.doubts import doubts_about
from deduce.mechanics.written.drawing import Drawing
from deduce.mechanics.written.naming import Names
from deduce.mechanics.written.packages import shapes_in
from deduce.mechanics.written.shape import Shape

Wanted = TypeVar("Wanted", bound=Mechanic)
Kind = TypeVar("Kind", bound=Shape)


class WrittenRules(Mechanic):
    builds_on_all = True
    needs_full_houses = False
    has_shapes = True

    def __init__(self, board: Board, *others: Mechanic, statement: Statement) -> None:
        self.board = board
        self.printed = board.printed
        self.statement = statement
        self._others = others
        self._drawing = Drawing(board, statement)
        self.layers = self._add_layers()
        self.names = Names(board, statement)
        self._add_clues()
        reader = Interpreter(self.printed)
        self.subjects = {rule: reader.subjects(rule) for rule in statement.rules}
        for subjects in self.subjects.values():
            for subject in subjects:
                board.model.rules.add(subject.name)
        self._demands: dict[Rule, list[Demand]] = {}
        self._clauses: WeakKeyDictionary[ClauseSink, RuleClauses] = WeakKeyDictionary()
        self._shapes: dict[type[Shape], Shape] = {}
        for package in shapes_in(statement) if self.has_shapes else ():
            for kind in import_module(f"{__package__}.{package}.techniques").SHAPES:
                self.shape(kind)

    def _add_layers(self) -> Layers:
        board, printed, vocabulary = self.board, self.printed, self.statement.vocabulary
        digits = board.digits if vocabulary.has_digits else None
        states = None
        if self.statement.states:
            nouns, appearance = self.statement.state_nouns, self._drawing.appearance()
            states = board.add(States(board.grid, board.model.size, nouns, printed.holes, appearance))
            for cell, name in printed.given_states.items():
                board.model.givens.append(has(states.variables[cell], states.value_named(name)))
        walls = next((layer for layer in board.layers if isinstance(layer, Walls)), None)
        return Layers(printed, states, digits, board.links if vocabulary.has_links else None, walls)

    def _add_clues(self) -> None:
        board, printed = self.board, self.printed
        for outside in printed.outside:
            board.add_clue(outside.clue, ())
        for corner in printed.corners:
            board.add_clue(corner.clue, corner.cells(board.grid))
        for path in printed.paths:
            board.add_clue(path.clue, path.cells)

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        statement: Statement = options["statement"]
        optional = {
            "marks": statement.reads_cell_numbers or bool(statement.symbols),
            "corners": statement.has_subject("corner"),
            **dict.fromkeys(INWARDS, statement.has_subject("outside")),
            "paths": bool(statement.path_names),
            "values": bool(statement.settings),
            "regions": statement.has_boxes,
        }
        keys = {key: False for key, is_read in optional.items() if is_read}
        if statement.uses_regions and not statement.has_boxes:
            keys["regions"] = True
        return keys

    def other(self, kind: type[Wanted]) -> Wanted | None:
        """The rule set's first mechanic of that kind, if it has one."""
        return next(iter(self.others(kind)), None)

    def others(self, kind: type[Wanted]) -> list[Wanted]:
        return [other for other in self._others if isinstance(other, kind)]

    def is_state(self, variable: int) -> bool:
        states = self.layers.own_states
        return states is not None and variable in states.variables

    def shape(self, kind: type[Kind]) -> Kind:
        if kind not in self._shapes:
            self._shapes[kind] = kind(self)
        found = self._shapes[kind]
        assert isinstance(found, kind)
        return found

    @cached_property
    def grounder(self) -> Grounder:
        return Grounder(self.layers, self.board.model.domains)

    def demands_of(self, rule: Rule) -> list[Demand]:
        if rule not in self._demands:
            model = self.board.model
            variables = [variable for variable in model.answer_variables if variable not in model.fixed]
            self._demands[rule] = [
                demand for subject in self.subjects[rule] for demand in demands_on(subject, self.grounder, variables)
            ]
        return self._demands[rule]

    @cached_property
    def demands(self) -> list[Demand]:
        return [demand for rule in self.statement.rules for demand in self.demands_of(rule)]

    @cached_property
    def uncovered(self) -> list[Demand]:
        """Those that are left to the plain techniques."""
        covered = {demand for shape in [*self._shapes.values()] for demand in shape.covered()}
        return [demand for demand in self.demands if demand not in covered]

    def covered_ahead_of(self, shape: Shape) -> set[Demand]:
        """By the shapes that were made before it."""
        earlier = takewhile(lambda other: other is not shape, [*self._shapes.values()])
        return {demand for other in earlier for demand in other.covered()}

    def check(self, values: Sequence[int]) -> bool:
        interpreter = Interpreter(self.printed, self.layers.filling(values))
        return all(interpreter.holds(subject) for subjects in self.subjects.values() for subject in subjects)

    def add_clauses(self, sink: ClauseSink) -> None:
        subjects = [subject for subjects in self.subjects.values() for subject in subjects]
        self._clauses[sink] = RuleClauses(proxy(sink), self.layers, subjects)

    def anticipate(self, sink: ClauseSink, facts: Collection[Fact], clues: Collection[str]) -> None:
        # A subclass may leave the stating to others.
        if sink in self._clauses:
            self._clauses[sink].anticipate()

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        return self._clauses[sink].refine()

    def clash_detectors(self) -> list[Technique]:
        return [detector for shape in [*self._shapes.values()] for detector in shape.clash_detectors()]

    def doubts(self) -> list[str]:
        return [*doubts_about(self)]

    def marks(self) -> list[Mark]:
        return self._drawing.marks()

    def notes(self) -> list[str]:
        values = self._drawing.values()
        return [f"In this puzzle, {'; '.join(values)}."] if values else []
