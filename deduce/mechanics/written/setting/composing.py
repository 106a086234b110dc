"""Lays a board and finds a solution for it, and changes the two a little where a puzzle is in doubt."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from deduce.board.edges import LINE
from deduce.engine.english import letters
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.limits import Meter
from deduce.engine.puzzle import PuzzleError
from deduce.mechanics.setting import BaseDraft, Doubt, Parts
from deduce.mechanics.written.setting.layout import Filler, Layout
from deduce.mechanics.written.setting.openboard import OpenBoard
from deduce.mechanics.written.setting.palette import Palette
from deduce.mechanics.written.setting.plans import Plan
from deduce.mechanics.written.setting.regions import Partition, carved, members_of, random_partition, redrawn, shifted
from deduce.mechanics.written.setting.wishes import Taste, Wisher

# How many changes are looked at, to find one that rules a rival out.
_CHANGES_TRIED = 40
# Work for each cell, to read and check a layout.
_READING_WORK = 30
# The chance that regions which spoil the solution are given another.
_SOLVING_AGAIN = 0.1
# The chances that a change is to the regions, and that it then adds one.
_MOVING_BORDERS, _CARVING = 0.85, 0.25
# The chances that a rival becomes the solution, that regions change beside the cell, and that they are parted anew.
_TAKING_RIVAL, _STEPPING_ASIDE, _REDRAWING = 0.3, 0.3, 0.25
# Shares that a lively layout keeps within: of holes, of noughts or ones among its numbers, and of one region.
_MOST_HOLES, _MOST_ALIKE, _LARGEST_REGION = 0.42, 0.6, 0.55


def region_rows(partition: Partition, columns: int) -> list[list[str]]:
    label_of = {cell: letters(index).upper() for index, cells in enumerate(members_of(partition)) for cell in cells}
    return [[label_of[start + column] for column in range(columns)] for start in range(0, len(partition), columns)]


class Composer:
    """It serves one draft, and all that are varied from it."""

    def __init__(self, draft: BaseDraft, palette: Palette, plan: Plan, rng: Random) -> None:
        self._draft = draft
        self._grid = draft.grid
        self._palette = palette
        self.plan = plan
        self._rng = rng
        least = draft.bench.clues / len(draft.grid.cells)
        self._taste = Taste.random(rng, draft.rules.generating, draft.bench.level, least)
        self._partition: Partition | None = None
        self._vain_carvings = 0.0
        self.board: OpenBoard

    def frame(self, partition: Partition) -> Parts:
        """What is laid before there is a solution."""
        parts: Parts = {"values": dict(self.plan.values)} if self.plan.values else {}
        return parts | ({"regions": region_rows(partition, self._grid.columns)} if partition else {})

    def _open(self, partition: Partition, meter: Meter) -> OpenBoard:
        if partition != self._partition:
            self.board = OpenBoard(self._draft, self._draft.board | self.frame(partition), self._palette, meter)
            self._partition = partition
        return self.board

    def _wisher(self) -> Wisher:
        return Wisher(self.board, self._palette, self._taste, self._rng)

    def _filler(self) -> Filler:
        return Filler(self.board, self._palette, self._rng)

    def first(self, meter: Meter) -> tuple[list[int], Partition] | None:
        """None if the board that was laid has no solution."""
        partition = self._new_partition()
        try:
            board = self._open(partition, meter)
        except PuzzleError:
            if not (partition or self.plan.values):
                raise
            return None
        wisher = self._wisher()
        wishes = wisher.for_cells(self._grid.cells, self._draft.wishes(board.game, self._rng, meter))
        values = board.granting((), [*wisher.one_of_each(), *wishes], meter)
        return (values, partition) if values else None

    def filled(
        self, values: Sequence[int], partition: Partition, meter: Meter, old: Layout | None = None
    ) -> Layout | None:
        meter.spend(_READING_WORK * len(self._grid.cells))
        return self._filler().layout(values, partition, old)

    def is_lively(self, layout: Layout) -> bool:
        """Not nearly all holes, one state, noughts, ones or tiny regions, and with no short loop."""
        grid, layers = self._grid, self.board.layers
        cells = [cell for cell in grid.cells if cell not in layout.holes]
        frame = grid.rows + grid.columns - 1 if self._palette.heads_runs else 0
        if len(layout.holes) - frame > _MOST_HOLES * (len(grid.cells) - frame):
            return False
        if states := layers.own_states:
            counts = Counter(layout.values[states.variables[cell]] for cell in cells)
            if min(counts[state] for state in range(len(states.nouns))) < len(cells) / (5 * len(states.nouns)):
                return False
        lines = layers.own_links or layers.own_walls
        if lines and sum(layout.values[edge] == LINE for edge in lines.variables) < len(cells) / 2:
            return False
        numbers = Counter(clue.numbers[0].value for clue in layout.cells.values() if clue.numbers)
        if numbers.total() > 4 and max(numbers[0], numbers[1]) > numbers.total() * _MOST_ALIKE:
            return False
        return self._has_fair_regions(layout.partition)

    def _has_fair_regions(self, partition: Partition) -> bool:
        if not (style := self.plan.style):
            return True
        sizes = [*map(len, members_of(partition))]
        # Where a region holds digits, a large one means many more of them.
        largest = style.size + 2 if self._palette.statement.vocabulary.has_digits else len(partition) * _LARGEST_REGION
        return sizes.count(1) <= len(sizes) / 4 and max(sizes) <= largest

    def _new_partition(self) -> Partition:
        partition: Partition = ()
        for _ in range(_CHANGES_TRIED):
            if self.plan.style and not (partition and self._has_fair_regions(partition)):
                partition = random_partition(self._grid, self.plan.style, self._rng)
        return partition

    def changed(self, layout: Layout, doubt: Doubt, meter: Meter) -> Layout | None:
        """One that differs near the doubt, and has lost a rival if there are any."""
        rng, is_choosy = self._rng, self.is_lively(layout)
        for _ in range(_CHANGES_TRIED):
            values, rival = layout.values, rng.choice(doubt.rivals) if doubt.rivals else None
            cells = doubt.cells
            if rival:
                rival = self._completed(rival, layout)
                cells = [c for v in self.board.variables if rival[v] != values[v] for c in self.board.cells_of(v)]
                if rng.random() < _TAKING_RIVAL:
                    values, rival = rival, [*values]
            cell = rng.choice(cells or self._grid.cells)
            if layout.partition and rng.random() < (_MOVING_BORDERS if self._palette.kinds or not rival else 1):
                other = self._with_other_regions(layout, values, cell, cells, meter)
            else:
                self._open(layout.partition, meter)
                found = self._solved_again(values, cell, meter)
                other = self.filled(found, layout.partition, meter, layout) if found and found != values else None
            if (
                other
                and (not is_choosy or self.is_lively(other))
                and not (rival and self._filler().admits(other, rival))
            ):
                return other
        return None

    def _for_new_regions(self, values: Sequence[int], partition: Partition, old: Layout, meter: Meter) -> Layout | None:
        """With a solution that is as like the old one as they allow."""
        if not self._has_fair_regions(partition):
            return None
        board = self._open(partition, meter)
        as_before = [has(variable, values[variable]) for variable in board.variables]
        found = board.granting((), self._rng.sample(as_before, len(as_before)), meter)
        return self.filled(found, partition, meter, old) if found else None

    def _completed(self, rival: Sequence[int], layout: Layout) -> list[int]:
        """With the layout's stamps, and its values in the holes."""
        values = [*rival, *layout.values[len(rival) :]]
        for layer in filter(None, (self.board.layers.own_states, self.board.layers.own_digits)):
            for variable in (layer.variables[cell] for cell in layout.holes):
                values[variable] = layout.values[variable]
        return values

    def _with_other_regions(
        self, layout: Layout, values: Sequence[int], cell: int, doubtful: Sequence[int], meter: Meter
    ) -> Layout | None:
        grid, style, rng, partition = self._grid, self.plan.style, self._rng, layout.partition
        assert style
        if style.form in ("even", "uneven") and rng.random() < _CARVING / (1 + self._vain_carvings):
            moved = carved(grid, partition, cell, doubtful, rng.randint(2, round(style.size)), rng)
            other = self._for_new_regions(values, moved, layout, meter)
            self._vain_carvings = 0 if other else self._vain_carvings + 0.3
            return other
        if rng.random() < _STEPPING_ASIDE:
            cell = rng.choice(grid.neighbours(cell))
        if style.form == "rectangles" or rng.random() < _REDRAWING:
            changed = redrawn(grid, partition, cell, style, rng)
        else:
            changed = shifted(grid, partition, cell, rng)
        if not changed or changed == partition:
            return None
        if other := self.filled(values, changed, meter, layout):
            return other
        return self._for_new_regions(values, changed, layout, meter) if rng.random() < _SOLVING_AGAIN else None

    def _solved_again(self, values: Sequence[int], cell: int, meter: Meter) -> list[int] | None:
        """One thing is changed at the cell, and as little as can be round it."""
        board, rng, grid, wisher = self.board, self._rng, self._grid, self._wisher()
        near = {*self._draft.bench.partners(cell), cell}
        for _ in range(rng.randint(1, 3)):
            near |= {other for each in near for other in grid.neighbours(each)}
        if self._draft.bench.partners(cell):
            near |= {partner for each in near for partner in self._draft.bench.partners(each)}
        as_before = [has(variable, values[variable]) for variable in board.variables]
        fixed = [fact for fact in as_before if not near.issuperset(board.cells_of(variable_of(fact)))]
        loose = sorted({*as_before}.difference(fixed))
        rng.shuffle(loose)
        change: list[Fact]
        if len(board.stamps) > 1 and rng.random() < (0.2 if self._palette.heads_runs else 0.6):
            change = wisher.for_change(cell, values)
        else:
            here = [v for v in board.game.model.answer_variables if cell in board.cells_of(v)]
            change = wisher.for_other_value(rng.choice(here), values) if here else []
        is_stamp = {board.stamp_variable(each) for each in near}
        fillings = [fact for fact in loose if variable_of(fact) not in is_stamp]
        stamps = [fact for fact in loose if variable_of(fact) in is_stamp]
        if wisher.is_dense:
            stamps = wisher.for_clues(sorted(near))
        return board.granting(fixed, [*change, *(stamps + fillings if wisher.has_holes else fillings + stamps)], meter)
