"""What a draft would like its solution and its clues to be. The rules have the last word."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.mechanics.written.setting.openboard import NO_STAMP, OpenBoard
from deduce.mechanics.written.setting.palette import Palette, Stamp
from deduce.rulebook.ruleset import Generating

# A harder puzzle is more open: each grade may have this share of the holes of the one below.
_FEWER_HOLES = 0.75
# Where a number of clues is asked for, a draft may wish for so many times more, since some wishes are not granted.
_SPARE_CLUES = 1.4


class Taste(NamedTuple):
    """Shares of the cells. They are drawn afresh for each draft, since what suits a rule set is seldom known."""

    drawn: float
    holes: float
    clues: float
    # How far the digits of a run may stray from all low or all high.
    spread: float
    # Whether the rule file asked for the share of holes.
    has_set_holes: bool
    # Whether a number of clues was asked for.
    needs_clues: bool

    @classmethod
    def random(cls, rng: Random, asked: Generating, level: int, least: float) -> "Taste":
        """`least` is the share of cells that must have clues."""
        drawn, holes = rng.uniform(0.42, 0.68), rng.uniform(0.15, 0.3)
        if asked.holes:
            holes = asked.holes * rng.uniform(_FEWER_HOLES**level, 1)
        clues = rng.uniform(0.25, 0.5)
        if least:
            least = min(1, least * rng.uniform(0.9, _SPARE_CLUES))
            holes, clues = max(holes, least), max(clues, least)
        return cls(
            asked.drawn or drawn, holes, clues, 1 + 2 * level, has_set_holes=bool(asked.holes), needs_clues=bool(least)
        )


class Wisher:
    def __init__(self, board: OpenBoard, palette: Palette, taste: Taste, rng: Random) -> None:
        self._board = board
        self._palette = palette
        self._taste = taste
        self._rng = rng
        self._grid = grid = board.layers.printed.grid
        middle = grid.cells[len(grid.cells) // 2 + grid.columns // 2 - 1]
        stamps = [stamp for stamp in board.stamps if stamp != NO_STAMP]
        self._holes = [stamp for stamp in stamps if palette.makes_hole(stamp, grid, middle)]
        self._others = [stamp for stamp in stamps if stamp not in self._holes]
        self.has_holes = bool(self._holes)
        is_alone = not board.game.ruleset.grid.holds and not board.layers.own_digits
        # Clues that can be thinned go everywhere, unless the cells have others to hold.
        self.is_dense = is_alone and not self._holes and all(map(palette.is_optional, self._others))

    def _shuffled(self, cells: Sequence[int]) -> list[int]:
        return self._rng.sample(cells, len(cells))

    def _stamping(self, cell: int, stamps: Sequence[Stamp]) -> list[Fact]:
        """One wish after another, until one is granted."""
        ranked = sorted(self._rng.sample(stamps, len(stamps)), key=self._palette.is_filler)
        return [has(self._board.stamp_variable(cell), self._board.stamps.index(stamp)) for stamp in ranked]

    def one_of_each(self) -> list[Fact]:
        """So that the solution has room for every kind of clue."""
        stamps = [stamp for stamp in (*self._holes, *self._others) if not self._palette.is_filler(stamp)]
        kinds = [*dict.fromkeys(stamp.kind for stamp in stamps)] * 2
        return [
            wish
            for kind, cell in zip(kinds, self._shuffled(self._grid.cells), strict=False)
            for wish in self._stamping(cell, [stamp for stamp in stamps if stamp.kind == kind])
        ]

    def for_cells(self, cells: Sequence[int], by_mechanics: Sequence[Fact]) -> list[Fact]:
        """Lines come first, since holes that were laid at random would seldom leave room for a loop."""
        layers = self._board.layers
        own = {variable for layer in (layers.own_states, layers.own_digits) if layer for variable in layer.variables}
        lines = [wish for wish in by_mechanics if variable_of(wish) not in own]
        holes, no_holes = self._for_holes(cells)
        # A loop would leave holes wherever it happens not to go.
        first = no_holes if lines and self._taste.has_set_holes else []
        if self._taste.needs_clues:
            first = holes
        return [*first, *lines, *holes, *no_holes, *self._for_fillings(cells), *self.for_clues(cells)]

    def _for_holes(self, cells: Sequence[int]) -> tuple[list[Fact], list[Fact]]:
        """Where they are wanted, and where they are not."""
        if not self._holes:
            return [], []
        share = self._taste.holes * (0.6 if self._palette.heads_runs else 1)
        chosen = self._shuffled(cells)[: round(share * len(cells))]
        wishes = [wish for cell in chosen for wish in self._stamping(cell, self._holes)]
        others = [self._board.stamp_variable(cell) for cell in self._shuffled(cells) if cell not in chosen]
        return wishes, [lacks(other, self._board.stamps.index(stamp)) for other in others for stamp in self._holes]

    def _for_fillings(self, cells: Sequence[int]) -> list[Fact]:
        layers, rng, wishes = self._board.layers, self._rng, list[Fact]()
        if states := layers.own_states:
            for cell in self._shuffled(cells):
                value = rng.randrange(states.plain) if rng.random() < self._drawn(states.plain) else states.plain
                wishes.append(has(states.variables[cell], value))
        if digits := layers.own_digits:
            choices = bits(digits.domain)
            if self._palette.heads_runs:
                # Sums tell most where their digits are all low, or all high.
                is_flipped = rng.random() < 0.5
                for cell in self._shuffled(cells):
                    is_high = (sum(self._grid.locate(cell)) // self._grid.longer_side + is_flipped) % 2
                    ranked = sorted(
                        choices, key=lambda digit: rng.gauss(-digit if is_high else digit, self._taste.spread)
                    )
                    wishes += [has(digits.variables[cell], digit) for digit in ranked]
            else:
                wishes += [has(digits.variables[cell], rng.choice(choices)) for cell in self._shuffled(cells)]
        return wishes

    def _drawn(self, drawn_states: int) -> float:
        return 1 - (1 - self._taste.drawn) * 2 / (drawn_states + 1)

    def for_clues(self, cells: Sequence[int]) -> list[Fact]:
        board, palette, wishes = self._board, self._palette, list[Fact]()
        for cell in self._shuffled(cells):
            if self.is_dense or palette.numbers_fill_grid or self._rng.random() < self._taste.clues:
                wishes += self._stamping(cell, self._others)
            else:
                wishes += self._stamping(cell, [NO_STAMP])
        wishes += [wish for cell in self._shuffled(cells) for wish in self._stamping(cell, [NO_STAMP])]
        for cell in self._shuffled(cells):
            wishes += self._stamping(cell, self._holes)
        for cell in self._shuffled(cells) if palette.has_free_numbers else ():
            variable = board.number_variable(cell)
            wishes.append(has(variable, self._rng.choice(board.options(variable))))
        return wishes

    def for_change(self, cell: int, values: Sequence[int]) -> list[Fact]:
        """Another clue for the cell."""
        board = self._board
        if self._palette.has_free_numbers and self._rng.random() < (1 if self._palette.numbers_fill_grid else 0.5):
            variable = board.number_variable(cell)
            return [has(variable, each) for each in self._shuffled(board.options(variable)) if each != values[variable]]
        now = board.stamps[values[board.stamp_variable(cell)]]
        return self._stamping(cell, [stamp for stamp in board.stamps if stamp != now])

    def for_other_value(self, variable: int, values: Sequence[int]) -> list[Fact]:
        others = [value for value in bits(self._board.game.model.domains[variable]) if value != values[variable]]
        return [has(variable, value) for value in self._shuffled(others)]
