"""A board and its solution, with all the clues that are true of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from deduce.board.lexing import lex
from deduce.board.printed import Corner, Number, Outside, Path, Printed, Region
from deduce.language.interpreter import Filling
from deduce.mechanics.written.setting.openboard import NO_STAMP, OpenBoard
from deduce.mechanics.written.setting.palette import CellClue, Palette, Stamp
from deduce.mechanics.written.setting.reading import Reader
from deduce.mechanics.written.setting.regions import Partition, members_of

# Paths cover at most this share of the cells.
_PATH_SHARE = 0.7


@dataclass(frozen=True)
class Layout:
    # For each variable of the open board. A hole has values too, which mean nothing.
    values: Sequence[int]
    # Empty unless the regions are drawn for this puzzle.
    partition: Partition = ()
    holes: frozenset[int] = frozenset()
    cells: Mapping[int, CellClue] = field(default_factory=dict)
    outside: Sequence[Outside] = ()
    corners: Sequence[Corner] = ()
    paths: Sequence[Path] = ()
    told: Mapping[str, int] = field(default_factory=dict)

    def printed(self, bare: Printed) -> Printed:
        regions = [Region("region", str(label), cells) for label, cells in enumerate(members_of(self.partition))]
        return replace(
            bare,
            numbers={cell: clue.numbers for cell, clue in self.cells.items() if clue.numbers},
            symbols={cell: (clue.stamp.symbol,) for cell, clue in self.cells.items() if clue.stamp.symbol},
            holes=self.holes,
            regions=regions or bare.regions,
            outside=self.outside,
            corners=self.corners,
            paths=self.paths,
            values={**bare.values, **self.told},
        )


class Filler:
    """Fills a layout's clues in."""

    def __init__(self, board: OpenBoard, palette: Palette, rng: Random) -> None:
        self._board = board
        self._palette = palette
        self._rng = rng
        self._bare = board.layers.printed
        self._grid = self._bare.grid

    def _filling(self, layout: Layout, values: Sequence[int]) -> Filling:
        whole = self._board.layers.filling(values)
        states = {cell: state for cell, state in whole.states.items() if cell not in layout.holes}
        digits = {cell: digit for cell, digit in whole.digits.items() if cell not in layout.holes}
        return replace(whole, states=states, digits=digits)

    def _reader(self, layout: Layout) -> Reader:
        return Reader(self._palette, layout.printed(self._bare), self._filling(layout, layout.values), self._rng)

    def admits(self, layout: Layout, rival: Sequence[int]) -> bool:
        """Whether another filling than its own obeys its clues."""
        filling = self._filling(layout, rival)
        if any(cell in layout.holes for cell, _ in filling.links) or filling == self._filling(layout, layout.values):
            return False
        return Reader(self._palette, layout.printed(self._bare), filling, self._rng).all_hold()

    def layout(self, values: Sequence[int], partition: Partition, old: Layout | None = None) -> Layout | None:
        """None if the rules can't be made to hold. It keeps what it can of an `old` one."""
        board, palette, grid = self._board, self._palette, self._grid
        stamps = {cell: board.stamps[values[board.stamp_variable(cell)]] for cell in grid.cells}
        holes = frozenset(cell for cell in grid.cells if palette.makes_hole(stamps[cell], grid, cell))
        untold = {cell: self._untold(cell, stamp, values) for cell, stamp in stamps.items() if stamp != NO_STAMP}
        layout = Layout(values, partition, holes, untold)
        old = old or Layout(values)
        reader = self._reader(layout)
        cells = self._in_cells(layout, reader)
        if cells is None:
            return None
        if palette.numbers_are_for_regions:
            cells |= self._for_regions(layout, reader, old)
        layout = replace(layout, cells=cells)
        reader = self._reader(layout)
        if not reader.all_hold():
            return None
        lines = {side: grid.lines_at(side) for side in palette.sides}
        outside = [reader.outside(side, line) for side, count in lines.items() for line in range(count)]
        inner = [grid.locate(cell) for cell in grid.cells if all(grid.locate(cell))]
        corners = [reader.corner(*place) for place in inner] if palette.rules_for("corner") else []
        told = {name: reader.value(name) for name in palette.untold_values}
        return replace(
            layout,
            outside=[*filter(None, outside)],
            corners=[*filter(None, corners)],
            paths=self._paths(layout, reader, old),
            told={name: value for name, value in told.items() if value is not None},
        )

    def _untold(self, cell: int, stamp: Stamp, values: Sequence[int]) -> CellClue:
        value = values[self._board.number_variable(cell)] if self._palette.has_free_numbers else None
        return CellClue(stamp, (Number(value, stamp.arrow),) if stamp.has_number else ())

    def _in_cells(self, layout: Layout, reader: Reader) -> dict[int, CellClue] | None:
        palette, game, found = self._palette, self._board.game, {}
        # A number that a mechanic reads too must be the one that the mechanic would print.
        is_shared = palette.shares_numbers(game.ruleset.grid.holds)
        theirs = {} if not is_shared else {c: t for m in game.mechanics for c, t in m.read_clues(layout.values).items()}
        for cell, untold in layout.cells.items():
            stamp, clue = untold.stamp, None
            if palette.heads_runs and cell in layout.holes:
                clue = reader.before_runs(cell)
            elif not stamp.has_number or palette.has_free_numbers:
                clue = untold
            elif not is_shared:
                clue = reader.in_cell(cell, stamp)
            elif cell in theirs:
                clue = reader.in_cell(cell, stamp, lex(theirs[cell]).numbers)
            if clue:
                found[cell] = clue
            elif cell in layout.holes:
                found[cell] = palette.filler or untold
            elif not palette.is_optional(stamp):
                return None
        return found

    def _for_regions(self, layout: Layout, reader: Reader, old: Layout) -> dict[int, CellClue]:
        """One in each, as early in it as can be, and of the kind that has been used least."""
        palette, found = self._palette, dict[int, CellClue]()
        stamps = [stamp for stamp in palette.stamps if stamp.has_number]
        regions = [region.cells for region in layout.printed(self._bare).regions]
        for cells in sorted(regions, key=len, reverse=True):
            used = [clue.stamp for clue in found.values()]
            before = [old.cells[cell].stamp for cell in cells if cell in old.cells]
            fitting = [stamp for stamp in self._rng.sample(stamps, len(stamps)) if self._suits(stamp, len(cells))]
            fitting.sort(key=lambda stamp: (stamp not in before, used.count(stamp)))
            free = [cell for cell in cells if cell not in layout.cells]
            clues = ((cell, reader.in_cell(cell, stamp)) for stamp in fitting for cell in free)
            for cell, clue in clues:
                if clue:
                    found[cell] = clue
                    break
        return found

    def _suits(self, stamp: Stamp, size: int) -> bool:
        """By custom a sign needs two cells or more, and one that sets the largest against the least has just two."""
        rules = self._palette.mentioning(stamp.symbol)
        if any({"max", "min"} <= rule.ops for rule in rules):
            return size == 2
        return size > 1 or not stamp.symbol

    def _paths(self, layout: Layout, reader: Reader, old: Layout) -> list[Path]:
        statement = self._palette.statement
        paths = [
            path
            for path in old.paths
            if layout.holes.isdisjoint(path.cells)
            and reader.holds_along(path.name, path.cells, [r for r in statement.rules if r.each.path == path.name])
        ]
        free = set(self._grid.cells).difference(layout.holes, *(path.cells for path in paths))
        names = self._rng.sample(statement.path_names, len(statement.path_names))
        while names and len(free) > (1 - _PATH_SHARE) * len(self._grid.cells):
            name = names.pop(0)
            if cells := reader.path(name, free):
                paths.append(Path(name, len(paths) + 1, cells))
                free.difference_update(cells)
                names.append(name)
        return paths
