"""Why galaxies can't have a cell, with the marks that show it."""

from collections.abc import Collection, Sequence

from deduce.core.facts import Fact, has, lacks
from deduce.core.state import OPEN
from deduce.core.technique import Argument, Words
from deduce.core.voice import listing, sentences
from deduce.mechanics.galaxies.owners import Owners
from deduce.mechanics.galaxies.sky import Sky

_MOST_NAMED = 5
_NEAREST_NAMED = 3


class Evidence:
    """Gathers citations as an argument is put into words. Cells in `supposed` are held only for its sake."""

    def __init__(self, owners: Owners, sky: Sky) -> None:
        self._owners = owners
        self._sky = sky
        self._chart = sky.chart
        self._name = owners.grid.name
        self._premises: list[Fact] = []
        self.cells: list[int] = []
        self.supposed: Collection[int] = ()

    def argument(self, *lines: str) -> Argument:
        words = Words(sentences(*lines))
        return Argument(lambda _: words, self._premises, nodes=self.cells)

    def holder(self, cell: int) -> None:
        self.cells.append(cell)
        if cell not in self._chart.core_of and cell not in self.supposed:
            self._premises.append(has(self._owners.variables[cell], self._sky.owner[cell]))

    def barrier(self, galaxy: int, cell: int) -> int | None:
        """Cite why the galaxy is not allowed the cell. Gives the cell or mirror at fault; None for off the grid."""
        sky, mirror = self._sky, self._chart.mirror(galaxy, cell)
        if mirror is None:
            return None
        pair = sorted((cell, mirror), key=lambda end: self._chart.core_of.get(end, galaxy) == galaxy)
        for end in pair:
            if sky.owner[end] not in (OPEN, galaxy):
                self.holder(end)
                return end
        struck = next(end for end in pair if sky.struck[galaxy] & self._chart.bit[end])
        self._premises.append(lacks(self._owners.variables[struck], galaxy))
        return struck

    def fence(self, galaxy: int, cell: int, shut: int = 0) -> None:
        """Cite why no path leads from the cell to the centre, except through `shut`."""
        chart, allowed = self._chart, self._sky.allowed(galaxy) & ~shut
        areas = [chart.flood(start, allowed) for start in (chart.bit[cell], self._sky.core(galaxy))]
        if not all(areas):
            self.barrier(galaxy, self._chart.cores[galaxy][0] if areas[0] else cell)
            return
        for blocked in chart.cells(min((chart.beside(area) & ~shut for area in areas), key=int.bit_count)):
            self.barrier(galaxy, blocked)

    def rivals(self, cell: int, kept: Sequence[int]) -> list[str]:
        """Sentences that rule out every galaxy but those `kept`. Where there are many, only the nearest are named."""
        chart, sky, name = self._chart, self._sky, self._name(cell)
        rim = chart.cells(chart.beside(chart.flood(chart.bit[cell], sky.free)))
        bordering = {sky.owner[other] for other in rim}
        is_enclosed = len(bordering) <= _MOST_NAMED or len(bordering) < len(chart.galaxies_at[cell])
        for other in rim if is_enclosed else ():
            self.holder(other)
        row, column = chart.grid.locate(cell)
        rivals = sorted(
            (bordering if is_enclosed else set(range(len(chart.centres)))).difference(kept),
            key=lambda g: (abs(chart.centres[g][0] - 2 * row) + abs(chart.centres[g][1] - 2 * column), g),
        )
        reasons = [(self._owners.letters[galaxy], self._reason(galaxy, cell)) for galaxy in rivals]
        self.cells.append(cell)
        if len(rivals) < _MOST_NAMED and is_enclosed:
            nearby = listing(self._owners.letters[galaxy] for galaxy in sorted(bordering))
            verb = "galaxies" if len(bordering) > 1 else "galaxy"
            return [f"only {verb} {nearby} ~can get at {name}", _grouped(reasons)]
        if len(reasons) <= _MOST_NAMED:
            return [f"look at {name}", _grouped(reasons)]
        further = "the centres further off ~have no free mirror for it, or no path to it"
        return [f"look at {name}", _grouped(reasons[:_NEAREST_NAMED]), further]

    def _reason(self, galaxy: int, cell: int) -> str:
        if self._sky.allowed(galaxy) & self._chart.bit[cell]:
            self.fence(galaxy, cell)
            return "{} ~can't reach it through cells with free mirrors"
        at_fault = self.barrier(galaxy, cell)
        if at_fault is None:
            return "in {} its mirror would be off the grid"
        if at_fault == cell or self._sky.owner[at_fault] == OPEN:
            return "{} ~is ruled out already"
        holder = self._owners.letters[self._sky.owner[at_fault]]
        return f"in {{}} its mirror would be {self._name(at_fault)}, which ~is {holder}'s"


def _grouped(reasons: Sequence[tuple[str, str]]) -> str:
    letters: dict[str, list[str]] = {}
    for letter, reason in reasons:
        letters.setdefault(reason, []).append(letter)
    clauses = []
    for reason, found in letters.items():
        is_subject = reason.startswith("{}")
        wording = reason.replace("~is", "~are") if is_subject and len(found) > 1 else reason
        clauses.append(wording.format(listing(found, "and" if is_subject else "or")))
    return "; ".join(clauses)
