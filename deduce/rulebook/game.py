"""A puzzle together with its rule set: the board, the mechanics on it, and a ladder to solve it with."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from math import inf
from typing import TYPE_CHECKING, Any

from deduce.board.board import Board
from deduce.board.edges import Nouns
from deduce.board.grid import Grid
from deduce.engine.facts import Fact, holds, is_placement
from deduce.engine.ladder import WHAT_IF, Ladder, WhatIfLevel
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic
from deduce.mechanics.instances import Instance, bases_of
from deduce.rulebook.catalogue import ruleset_of
from deduce.rulebook.cells import BLANK
from deduce.rulebook.ladders import unlisted
from deduce.rulebook.printing import mechanics_share, read_printed
from deduce.rulebook.progress import add_progress
from deduce.rulebook.ruleset import LadderEntry, Ruleset

if TYPE_CHECKING:
    from deduce.rulebook.patterns.proving import Prover

_FENCE_NOUNS = Nouns(node="dot", line="wall", gap="border", loop="fence")


def grid_of(fields: Mapping[str, Any]) -> Grid:
    if "size" in fields:
        return Grid(*fields["size"])
    rows = fields["grid"].splitlines()
    return Grid(len(rows), len(rows[0].split()))


def _given_digits(fields: Mapping[str, Any]) -> dict[int, int]:
    return {cell: int(token) for cell, token in enumerate(fields.get("grid", "").split()) if token != BLANK}


def _board(fields: Mapping[str, Any], rules: Ruleset) -> Board:
    grid = grid_of(fields)
    if statement := rules.statement:
        whole = read_printed(fields, grid, statement)
        shares = {cell: mechanics_share(text, statement, rules.grid.holds) for cell, text in whole.grid_clues.items()}
        tokens = {cell: share for cell, share in shares.items() if share}
        return Board(grid, rules.nouns, tokens, whole.given_digits, fields, whole)
    if rules.grid.holds_digits:
        return Board(grid, rules.nouns, {}, _given_digits(fields), fields)
    printed = {cell: token for cell, token in enumerate(fields.get("grid", "").split()) if token != BLANK}
    return Board(grid, rules.nouns, printed, {}, fields)


def _with_ids(level: WhatIfLevel, entries: Sequence[LadderEntry]) -> WhatIfLevel:
    """The engine knows a technique only by its id, and not by the other names that a rule set may call it."""
    return replace(level, without=tuple(entry.rung.id for entry in entries if any(map(entry.is_called, level.without))))


class Game:
    def __init__(self, puzzle: Puzzle, rules: Ruleset | None = None) -> None:
        """`rules` take the place of the puzzle's own."""
        self.puzzle = puzzle
        self.ruleset = rules = rules or ruleset_of(puzzle)
        self.board = _board(puzzle.to_dict(), rules)
        self._mechanics: dict[Instance, Mechanic] = {}
        for instance in rules.instances:
            make: Callable[..., Mechanic] = instance.kind
            bases = [self._mechanics[base] for base in bases_of(instance, rules.instances)]
            if instance.kind.builds_on_all:
                bases = [*self._mechanics.values()]
            self._mechanics[instance] = make(self.board, *bases, **instance.options)
        if any(instance.is_repeated and instance.layer == "walls" for instance in rules.instances):
            # A sentence must show which of two loops or networks it is about.
            self.board.walls().nouns = _FENCE_NOUNS
        self.mechanics = list(self._mechanics.values())
        self.model = self.board.model
        # What the `candidates` key rules out. A puzzle may be made of these, but of no other marks.
        self.candidate_marks = [fact for fact in self.marks if not is_placement(fact)]
        if marks := self.board.fields.get("progress"):
            add_progress(self.board, marks.split())

    def with_givens(self, puzzle: Puzzle) -> "Game":
        """The game of a puzzle that differs from this one only in its given digits. It shares the mechanics."""
        other, fields = copy(self), puzzle.to_dict()
        other.puzzle, other.board = puzzle, self.board.with_givens(_given_digits(fields), fields)
        other.model = other.board.model
        return other

    def with_marks(self, marks: Iterable[Fact]) -> "Game":
        return Game(self.puzzle_with(marks))

    def puzzle_with(self, marks: Iterable[Fact]) -> Puzzle:
        """The same puzzle, with these in place of the player's marks. A grid of candidates stays if it is all kept."""
        fields = {k: v for k, v in self.puzzle.to_dict().items() if k not in ("entries", "candidates", "progress")}
        marks, candidates = list(marks), set(self.candidate_marks)
        if candidates and candidates.issubset(marks):
            fields["candidates"] = self.board.fields["candidates"]
            marks = [fact for fact in marks if fact not in candidates]
        spelled = " ".join(map(self.model.spell, marks))
        return Puzzle(self.puzzle.id, fields | ({"progress": spelled} if spelled else {}))

    @property
    def marks(self) -> list[Fact]:
        """The player's, in order."""
        return [fact for fact in self.model.givens if fact in self.model.progress]

    @cached_property
    def prover(self) -> "Prover":
        """For the patterns of a rule file."""
        from deduce.rulebook.patterns.proving import Prover

        return Prover(self)

    def ladder(
        self,
        only: Collection[str] | None = None,
        without: Collection[str] = (),
        below: float = inf,
        meter: Meter | None = None,
    ) -> Ladder:
        """A technique that is too exotic for the ladder joins it if `only` names it."""
        return self.growing_ladder(only, without, below, meter or Meter()).whole()

    def growing_ladder(
        self, only: Collection[str] | None, without: Collection[str], below: float, meter: Meter
    ) -> Ladder:
        """For one run of the engine, which makes each technique when it first climbs to it."""

        def in_use(entry: LadderEntry) -> bool:
            is_wanted = only is None or any(map(entry.is_called, only))
            return is_wanted and entry.rung.difficulty < below and not any(map(entry.is_called, without))

        exotic = unlisted(self.ruleset) if only else []
        entries = [entry for entry in (*self.ruleset.ladder, *exotic) if in_use(entry)]
        makers = [(entry.rung, partial(self._technique, entry)) for entry in entries]
        clashes = [detector for mechanic in self.mechanics for detector in mechanic.clash_detectors()]
        has_what_ifs = WHAT_IF not in without and (only is None or WHAT_IF in only)
        levels = [_with_ids(level, entries) for level in self.ruleset.what_ifs.levels] if has_what_ifs else []
        return Ladder(self.model, clashes, makers, replace(self.ruleset.what_ifs, levels=tuple(levels)), meter, below)

    def _technique(self, entry: LadderEntry) -> Technique:
        is_pattern = entry.spec in self.ruleset.patterns
        sources = [self.prover] if is_pattern else [self._mechanics[instance] for instance in entry.instances]
        return entry.spec.make(*sources, **entry.options)

    def check(self, values: Sequence[int]) -> bool:
        """Whether a value for every variable solves the puzzle, by the plain statement of its rules."""
        keeps_givens = all(holds(fact, values) for fact in self.model.givens)
        return keeps_givens and all(mechanic.check(values) for mechanic in self.mechanics)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        parts = [layer.answer(values) for layer in self.board.layers] + [m.answer(values) for m in self.mechanics]
        return {key: value for part in parts for key, value in part.items()}

    def code(self, values: Sequence[int]) -> str | None:
        """The solution code, if the puzzle or its genre asks for one."""
        grid = self.board.grid
        usual = [grid.rows if row < 0 else row for row in self.ruleset.code_rows if row <= grid.rows]
        asked = self.board.fields.get("code", {"rows": usual})
        lines = [grid.cells[(row - 1) * grid.columns : row * grid.columns] for row in asked.get("rows", ())]
        lines += [grid.cells[column - 1 :: grid.columns] for column in asked.get("columns", ())]
        for mechanic in reversed(self.mechanics):
            if code := "".join(mechanic.code(values, line) for line in lines):
                return code
        return None
