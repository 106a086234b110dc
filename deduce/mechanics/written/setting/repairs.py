"""Changes to a puzzle's board that might mend it, where no change of one clue will."""

from collections.abc import Collection, Iterator, Sequence

from deduce.board.grid import DOWN, RIGHT, opposite, rows_of
from deduce.board.lexing import Token
from deduce.board.printed import Number
from deduce.board.tokens import glyph
from deduce.engine.english import listing
from deduce.mechanics.setting import Edit
from deduce.mechanics.written.setting.composing import region_rows
from deduce.mechanics.written.setting.editing import STEPS, ClueEditor
from deduce.mechanics.written.setting.regions import is_connected
from deduce.rulebook.cells import BLANK
from deduce.rulebook.printing import token_of


class Editor(ClueEditor):
    def edits(self, cells: Sequence[int]) -> Iterator[Edit]:
        """Changes to the board at these cells."""
        palette = self._palette
        for cell in cells:
            yield from self._border_moves(cell)
            yield from self._renumberings(cell)
            if self._filler and not palette.heads_runs and self._tokens("grid")[cell] in (BLANK, self._filler):
                is_there = cell in self._printed.holes
                words = f"{'without the' if is_there else 'with a'} {self.words(cell, self._filler)}"
                yield Edit(words, {"grid": self._with_token("grid", cell, "" if is_there else self._filler)})
            yield from self._clue_moves(cell)
            yield from self._crossing_sums(cell)
        if not palette.has_free_numbers and not all(map(palette.is_optional, palette.stamps)):
            yield from self._other_numbers({other for cell in cells for other in (cell, *self._grid.neighbours(cell))})
        if not self._statement.has_boxes:
            for name, value in self._printed.values.items():
                for other in (value - 1, value + 1) if value and name not in palette.untold_values else ():
                    yield Edit(f"with {other} for '{name}'", dict([self.value_with(("values", name), str(other))]))

    def _other_numbers(self, cells: Collection[int]) -> Iterator[Edit]:
        for cell in sorted(self._printed.grid_clues.keys() & cells):
            old = self._tokens("grid")[cell]
            for new in self._others(token_of(old, self._statement)):
                words = f"with the {self.words(cell, old)} changed to {self._noun(new)}"
                yield Edit(words, {"grid": self._with_token("grid", cell, new)})

    def _crossing_sums(self, cell: int) -> Iterator[Edit]:
        """A digit can't change unless the sums of both its runs do."""
        grid, printed = self._grid, self._printed
        if not self._palette.heads_runs or cell in printed.holes:
            return
        before = {way: [c for c in grid.ray(cell, opposite(way)) if c in printed.holes] for way in (DOWN, RIGHT)}
        heads = {way: holes[0] for way, holes in before.items() if holes}
        for step in STEPS:
            tokens, changes = self._tokens("grid"), []
            for way, head in heads.items():
                for number in printed.numbers.get(head, ()):
                    if number.arrow == way and number.value and number.value + step > 0:
                        old, new = (str(Token((each,))) for each in (number, Number(number.value + step, way)))
                        tokens[head] = tokens[head].replace(old, new)
                        changes.append(f"the {self.words(head, old)} changed to {glyph(new)}")
            if changes:
                yield Edit(f"with {listing(changes)}", {"grid": rows_of(tokens, grid.columns)})

    def _border_moves(self, cell: int) -> Iterator[Edit]:
        if "regions" not in self._fields or self._holds:
            return
        printed, grid = self._printed, self._grid
        own = printed.region_of[cell]
        left = [other for other in own.cells if other != cell]
        beside = dict.fromkeys(printed.region_of[other] for other in grid.neighbours(cell))
        for region in beside if left and is_connected(grid, left) and not printed.has_clue(cell) else ():
            if region is not own:
                partition = tuple((region if each == cell else printed.region_of[each]).cells[0] for each in grid.cells)
                words = f"with {grid.name(cell)} moved from {own} to {region}"
                yield Edit(words, {"regions": region_rows(partition, grid.columns)})

    def _renumberings(self, cell: int) -> Iterator[Edit]:
        old = self._tokens("grid")[cell]
        if self._palette.has_free_numbers and old.isdigit() and cell not in self._printed.given_digits:
            for new in map(str, range(1, self._grid.longer_side + 1)):
                words = f"with the {self.words(cell, old)} changed to {new}"
                yield Edit(words, {"grid": self._with_token("grid", cell, new)})

    def _clue_moves(self, cell: int) -> Iterator[Edit]:
        """Of clues that can't simply be added, such as an island's number or a tree."""
        palette, tokens = self._palette, self._tokens("grid")
        if tokens[cell] != BLANK or all(map(palette.is_optional, palette.stamps)):
            return
        for other in self._grid.neighbours(cell):
            if self._printed.has_clue(other) and other not in self._printed.given_digits and tokens[other] != BLANK:
                rows = self._with_token("grid", cell, tokens[other])
                row, column = self._grid.locate(other)
                rows[row][column] = BLANK
                yield Edit(
                    f"with the {self.words(other, tokens[other])} moved to {self._grid.name(cell)}", {"grid": rows}
                )
