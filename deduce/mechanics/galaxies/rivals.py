"""Why galaxies can't have a cell, with the marks that show it."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from deduce.engine.english import listing, plural, sentences
from deduce.engine.facts import Fact, has, lacks
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN
from deduce.mechanics.galaxies.owners import Owners
from deduce.mechanics.galaxies.sky import Sky

_MOST_NAMED = 5


class _Why(Enum):
    """Why a galaxy can't have a cell, in the order of telling."""

    TAKEN = auto()
    NO_PATH = auto()
    STRUCK = auto()
    OFF_GRID = auto()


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

    def argument(self, *lines: str) -> OldArgument:
        words = OldWords(sentences(*lines))
        return OldArgument(lambda _: words, self._premises, nodes=self.cells)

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
        bordering = {sky.owner[other] for other in rim}.intersection(chart.galaxies)
        is_enclosed = len(bordering) <= _MOST_NAMED or len(bordering) < len(chart.galaxies_at[cell])
        for other in rim if is_enclosed else ():
            self.holder(other)
        row, column = chart.grid.locate(cell)
        rivals = sorted(
            (bordering if is_enclosed else set(chart.galaxies)).difference(kept),
            key=lambda g: (abs(chart.centres[g][0] - 2 * row) + abs(chart.centres[g][1] - 2 * column), g),
        )
        self.cells.append(cell)
        outcomes: dict[_Why, list[int]] = {why: [] for why in _Why}
        for galaxy in rivals:
            outcomes[self._rule_out(galaxy, cell)].append(galaxy)
        if len(rivals) < _MOST_NAMED and is_enclosed:
            verb = "galaxies" if len(bordering) > 1 else "galaxy"
            return [f"only {verb} {self._letters(sorted(bordering))} ~can get at {name}", self._told(cell, outcomes)]
        rest = "no other galaxy ~borders its area" * is_enclosed
        if any(len(galaxies) > _MOST_NAMED for why, galaxies in outcomes.items() if why is not _Why.OFF_GRID):
            rest = "the centres further off ~have no free mirror for it, or no path to it"
        elif len(outcomes[_Why.OFF_GRID]) >= _MOST_NAMED:
            others = "other galaxy" + " round its area" * is_enclosed + f" but {self._letters(kept)}" * bool(kept)
            rest = f"in every {others}, its mirror would be off the grid"
        return [f"try each centre on {name}", self._told(cell, outcomes), rest]

    def _letters(self, galaxies: Sequence[int], joint: str = "and") -> str:
        return listing((self._owners.letters[galaxy] for galaxy in galaxies), joint)

    def _rule_out(self, galaxy: int, cell: int) -> _Why:
        if self._sky.allowed(galaxy) & self._chart.bit[cell]:
            self.fence(galaxy, cell)
            return _Why.NO_PATH
        at_fault = self.barrier(galaxy, cell)
        if at_fault is None:
            return _Why.OFF_GRID
        return _Why.STRUCK if at_fault == cell or self._sky.owner[at_fault] == OPEN else _Why.TAKEN

    def _told(self, cell: int, outcomes: dict[_Why, list[int]]) -> str:
        taken, no_path, struck, off_grid = (outcomes[why][:_MOST_NAMED] for why in _Why)
        off_grid *= len(outcomes[_Why.OFF_GRID]) < _MOST_NAMED
        mirrors = listing((self._name(self._chart.pair(galaxy, cell)[1]) for galaxy in taken), "or")
        already = f"{mirrors}, which ~{plural(len(taken), 'is', 'are')} taken"
        clauses = [
            (taken, f"in {self._letters(taken, 'or')} its mirror would be {already}"),
            (off_grid, f"in {self._letters(off_grid, 'or')} {'it' if taken else 'its mirror'} would be off the grid"),
            (no_path, f"{self._letters(no_path)} ~can't reach it through cells with free mirrors"),
            (struck, f"{self._letters(struck)} ~{plural(len(struck), 'is', 'are')} ruled out already"),
        ]
        return "; ".join(clause for galaxies, clause in clauses if galaxies)
