"""What a sentence calls the houses that written rules make."""

from collections.abc import Sequence

from deduce.board.digits import Digits
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.distinct.reading import Ban
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.distinct.houses import COLUMN, ROW, House

# By how many rows and columns lie between two cells, the fewer first: where one is from the other, and how it bars it.
_SIGHTS = {
    (0, 1): ("around it", "by touching"),
    (1, 1): ("around it", "by touching"),
    (1, 2): ("a knight's move away", "by a knight's move"),
}
_ON_A_PATH = ("on a path with it", "along its path")
_FURTHER = ("within its reach", "by being too close")


def house_for(rules: WrittenRules, demand: Demand, variables: Sequence[int], is_extra: bool) -> House:
    """One that `is_extra` must not pass for a row, a box or a region of the houses that the board has already."""
    kind, label = _kind_and_label(rules, demand, [*map(rules.layers.digits.cell, variables)])
    if is_extra and not label.startswith("at "):
        kind = f"marked {kind}"
    return House(kind, label, tuple(variables), rule_name=demand.subject.name, is_written=True)


def _kind_and_label(rules: WrittenRules, demand: Demand, cells: Sequence[int]) -> tuple[str, str]:
    grid, printed, subject = rules.board.grid, rules.printed, demand.subject
    row, column = grid.locate(cells[0])
    start = f"at {grid.name(cells[0])}"
    if subject.path:
        return f"{subject.path.name.replace('_', ' ')} path", f"at {grid.name(subject.cells[0])}"
    for kind, way, index, line in ((ROW, "across", row, grid.row(row)), (COLUMN, "down", column, grid.column(column))):
        if subject.rule.each.form != "region" and {*cells} <= {*line}:
            is_whole = len(cells) == len(line) and subject.rule.each.form != "stretch"
            return (kind, str(index + 1)) if is_whole else (f"{way} run", start)
    region = printed.region_of[cells[0]] if printed.regions else None
    if region and {*cells} == {*region.cells} - {*printed.holes}:
        return region.kind, region.label
    if subject.rule.each.form == "block":
        return "block", start
    return "group", f"at {grid.name(subject.cells[0])}" if len(subject.cells) == 1 else start


def pair_for(digits: Digits, demand: Demand, ban: Ban) -> House:
    (row, column), (other_row, other_column) = (digits.grid.locate(digits.cell(cell)) for cell in (ban.cell, ban.other))
    near, far = sorted([abs(row - other_row), abs(column - other_column)])
    by, how = _ON_A_PATH if demand.subject.path else _SIGHTS.get((near, far), _FURTHER)
    cells = tuple(sorted([ban.cell, ban.other]))
    return House("pair", f"at {digits.place(cells[0])}", cells, by, demand.subject.name, is_written=True, how=how)
