"""The subjects of a rule on one board. Each is a rule instance, which a step cites by its name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from deduce.board.printed import Numbers, Outside, Path, Printed
from deduce.language.each import Each
from deduce.language.expression import Expr, Kind
from deduce.language.statement import Rule

_NO_RULE = Rule(0, "", Each("cell"), None, Expr("cell", Kind.TEST))


@dataclass(frozen=True, eq=False)
class Subject:
    """Stretches and groups depend on the solution. So a stretch's subject here is a line, and a group's is the grid."""

    rule: Rule
    # What follows "rule 2" in its name. Saved solves hold these.
    where: str
    cells: tuple[int, ...]
    numbers: Numbers = ()
    # Where an arrow points, or the way in which an outside clue looks.
    direction: int | None = None
    # The printed clue that it is, if any.
    clue: str | None = None
    # For a row, a column or an outside clue: "row" or "column", and which, from 1.
    line: str = ""
    line_number: int = 0
    outside: Outside | None = None
    path: Path | None = None

    @property
    def name(self) -> str:
        return f"rule {self.rule.number} {self.where}".strip()


def subjects_of(rule: Rule, printed: Printed, sizes: Sequence[int]) -> list[Subject]:
    """Before the test of its `each` and its `if`. `sizes` are those of its `each`, on this board."""
    grid, form = printed.grid, rule.each.form
    if min(sizes, default=1) < 1:
        return []
    if form == "cell":
        return [_of_cell(rule, printed, cell) for cell in grid.cells]
    if form == "arrow":
        return [*_arrows(rule, printed)]
    if form in ("row", "column", "line", "stretch"):
        return [line for line in _lines(rule, printed) if form not in ("row", "column") or line.line == form]
    if form == "region":
        return [*_regions(rule, printed)]
    if form == "outside":
        return [_of_outside(rule, printed, clue) for clue in printed.outside]
    if form == "corner":
        return [Subject(rule, f"at {c.clue}", c.cells(grid), c.numbers, clue=c.clue) for c in printed.corners]
    if rule.each.path:
        return [*_along_paths(rule, printed, sizes)]
    if form == "window":
        shapes = dict.fromkeys([(1, sizes[0]), (sizes[0], 1)])
        return [block for rows, columns in shapes for block in _blocks(rule, printed, rows, columns)]
    if form == "block":
        return [*_blocks(rule, printed, *sizes)]
    return [Subject(rule, "", tuple(grid.cells))]


def lone_cell(printed: Printed, cell: int) -> Subject:
    """For a test that belongs to no subject, such as that of `holes` or of a group."""
    return _of_cell(_NO_RULE, printed, cell)


def _of_cell(rule: Rule, printed: Printed, cell: int) -> Subject:
    name, numbers = printed.grid.name(cell), printed.numbers.get(cell, ())
    direction = next((number.arrow for number in numbers if number.arrow is not None), None)
    clue = name if rule.reads_clues and printed.has_clue(cell) else None
    return Subject(rule, f"at {name}", (cell,), numbers, direction, clue)


def _arrows(rule: Rule, printed: Printed) -> Iterator[Subject]:
    for cell, numbers in printed.numbers.items():
        name = printed.grid.name(cell)
        for index, number in enumerate(numbers, 1):
            if number.arrow is not None:
                where = f"at {name}" if len(numbers) == 1 else f"at {name}, number {index}"
                yield Subject(rule, where, (cell,), (number,), number.arrow, name)


def _lines(rule: Rule, printed: Printed) -> Iterator[Subject]:
    grid = printed.grid
    for row in range(grid.rows):
        yield Subject(rule, f"in row {row + 1}", grid.row(row), line="row", line_number=row + 1)
    for column in range(grid.columns):
        yield Subject(rule, f"in column {column + 1}", grid.column(column), line="column", line_number=column + 1)


def _regions(rule: Rule, printed: Printed) -> Iterator[Subject]:
    """A region's numbers are those printed in it."""
    for region in printed.regions:
        numbers = tuple(number for cell in region.cells for number in printed.numbers.get(cell, ()))
        yield Subject(rule, f"in {region}", region.cells, numbers)


def _of_outside(rule: Rule, printed: Printed, clue: Outside) -> Subject:
    subject = Subject(rule, f"at {clue.clue}", clue.cells(printed.grid), clue.numbers, clue.direction, clue.clue)
    return replace(subject, line="row" if clue.is_of_row else "column", line_number=clue.line + 1, outside=clue)


def _along_paths(rule: Rule, printed: Printed, sizes: Sequence[int]) -> Iterator[Subject]:
    for path in printed.paths:
        if path.name != rule.each.path:
            continue
        if not sizes:
            yield Subject(rule, f"on {path.clue}", path.cells, clue=path.clue, path=path)
            continue
        for start in range(len(path.cells) - sizes[0] + 1):
            cells = path.cells[start : start + sizes[0]]
            yield Subject(rule, f"on {path.clue}, from its cell {start + 1}", cells, clue=path.clue, path=path)


def _blocks(rule: Rule, printed: Printed, rows: int, columns: int) -> Iterator[Subject]:
    grid = printed.grid
    for top in range(grid.rows - rows + 1):
        for left in range(grid.columns - columns + 1):
            cells = tuple(cell for row in range(top, top + rows) for cell in grid.row(row)[left : left + columns])
            yield Subject(rule, f"from {grid.name(cells[0])} to {grid.name(cells[-1])}", cells)
