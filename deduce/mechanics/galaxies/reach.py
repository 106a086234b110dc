"""Which galaxies can get to a cell, and which cells a galaxy can't do without."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import listing, said
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.galaxies.mechanic import Fault, Galaxies, OnSky
from deduce.mechanics.galaxies.rivals import Evidence


class OnlyOwner(OnSky):
    """With `needs_path`, a galaxy that has a free mirror for the cell but no path to it is out as well."""

    def __init__(self, needs_path: bool, galaxies: Galaxies) -> None:
        super().__init__(galaxies)
        self._needs_path = needs_path

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky = self._owners.sky(state)
        claims = sky.reaches() if self._needs_path else [sky.allowed(galaxy) for galaxy in range(len(sky.held))]
        if uncontested := sky.contested(claims)[1]:
            for galaxy, cells in enumerate(claims):
                for cell in self._chart.cells(cells & uncontested):
                    yield Finding([has(self._owners.variables[cell], galaxy)], self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> OldArgument:
        evidence = self._evidence(state)
        lines = evidence.rivals(self._owners.cell(variable_of(wanted[0])), [value_of(wanted[0])])
        return evidence.argument(*lines, f"so {self._owners.old_stating(wanted[0])}")


class OnlyWayHome(OnSky):
    """Unless it looks `far`, it takes only a piece that has a single cell to grow into."""

    is_incremental = False

    def __init__(self, galaxies: Galaxies, far: bool = False) -> None:
        super().__init__(galaxies)
        self._looks_far = far

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky, chart = self._owners.sky(state), self._chart
        for galaxy, reach in enumerate(sky.reaches()):
            if reach == sky.held[galaxy] or not (detached := sky.detached(galaxy) & reach):
                continue
            for cell in chart.cells(reach & sky.free):
                for shut in ([cell], chart.pair(galaxy, cell)):
                    lost = detached & ~chart.flood(sky.core(galaxy), reach & ~chart.set_of(shut))
                    is_plain = not chart.flood(lost & -lost, reach & ~chart.bit[cell]) & sky.free
                    if lost and sky.owner[shut[-1]] == OPEN and (is_plain or self._looks_far):
                        argue = partial(self._argue, chart.cells(lost)[0], shut)
                        yield Finding([has(self._owners.variables[cell], galaxy)], argue)
                        break

    def _argue(self, piece: int, shut: list[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        evidence, galaxy = self._evidence(state), value_of(wanted[0])
        evidence.holder(piece)
        evidence.fence(galaxy, piece, self._chart.set_of(shut))
        evidence.cells += shut
        through = " or its mirror ".join(map(self._name, shut))
        reason = f"every path from {self._name(piece)} to the centre of its {self._owners.name(galaxy)} ~runs through"
        return evidence.argument(f"{reason} {through}, so {self._name(shut[0])} ~joins it")


class _Sketching(OnSky):
    is_incremental = False

    def _against(self, state: State, evidence: Evidence, galaxy: int, cell: int, fault: Fault) -> list[str]:
        evidence.supposed = pair = self._chart.pair(galaxy, cell)
        evidence.cells += pair
        with self._owners.sky(state).trying(galaxy, pair):
            harm, *reasons = (said(line, supposed=True) for line in self._fault_lines(state, evidence, *fault))
        taking = f"if {self._owners.name(galaxy)} took {self._name(cell)}, and so its mirror {self._name(pair[1])}"
        return [f"{taking}, {harm}", *reasons]


class DoNotCutOff(_Sketching):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky, chart = self._owners.sky(state), self._chart
        reaches, ways_home = sky.reaches(), 0
        for galaxy, reach in enumerate(reaches):
            if reach != sky.held[galaxy] and sky.detached(galaxy):
                ways_home |= reach & sky.free
        for galaxy, reach in enumerate(reaches):
            for cell in chart.cells(reach & ways_home):
                with sky.trying(galaxy, chart.pair(galaxy, cell)):
                    fault = next(self._faults(state), None)
                if fault and fault[1] is not None:
                    argue = partial(self._argue, galaxy, cell, fault)
                    yield Finding([lacks(self._owners.variables[cell], galaxy)], argue)

    def _argue(self, galaxy: int, cell: int, fault: Fault, state: State, wanted: Sequence[Fact]) -> OldArgument:
        lines = self._against(state, evidence := self._evidence(state), galaxy, cell, fault)
        return evidence.argument(*lines, f"so {self._owners.old_stating(wanted[0])}")


class TwoOwners(_Sketching):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky, chart, variables = self._owners.sky(state), self._chart, self._owners.variables
        reaches = sky.reaches()
        for cell in chart.cells(sky.contested(reaches)[2]):
            owners = [galaxy for galaxy in chart.galaxies_at[cell] if reaches[galaxy] & chart.bit[cell]]
            outcomes = []
            for galaxy, other in (owners, owners[::-1]):
                with sky.trying(galaxy, chart.pair(galaxy, cell)):
                    fault, claims = next(self._faults(state), None), sky.reaches()
                    uncontested = sky.contested(claims)[1]
                if fault:
                    yield Finding([has(variables[cell], other)], partial(self._argue_one, galaxy, cell, fault))
                    break
                outcomes.append([cells & uncontested for cells in claims])
            else:
                for galaxy, (one, other) in enumerate(zip(*outcomes, strict=True)):
                    for settled in chart.cells(one & other):
                        yield Finding([has(variables[settled], galaxy)], partial(self._argue_both, cell, owners))

    def _choice(self, cell: int, owners: Sequence[int]) -> str:
        names = listing(self._owners.letters[galaxy] for galaxy in sorted(owners))
        return f"only galaxies {names} ~can reach {self._name(cell)} with a free mirror"

    def _argue_one(self, galaxy: int, cell: int, fault: Fault, state: State, wanted: Sequence[Fact]) -> OldArgument:
        evidence, owners = self._evidence(state), [galaxy, value_of(wanted[0])]
        evidence.rivals(cell, owners)
        lines = self._against(state, evidence, galaxy, cell, fault)
        return evidence.argument(self._choice(cell, owners), *lines, f"so {self._owners.old_stating(wanted[0])}")

    def _argue_both(self, cell: int, owners: list[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        evidence, settled = self._evidence(state), self._owners.cell(variable_of(wanted[0]))
        evidence.rivals(cell, owners)
        pairs = [self._chart.pair(galaxy, cell) for galaxy in owners]
        for galaxy, pair in zip(owners, pairs, strict=True):
            evidence.supposed = pair
            evidence.cells += pair
            with self._owners.sky(state).trying(galaxy, pair):
                evidence.rivals(settled, [value_of(wanted[0])])
        mirrors = listing((self._name(mirror) for _, mirror in pairs), "or")
        return evidence.argument(
            f"{self._choice(cell, owners)}, and with it they would take {mirrors}",
            f"either way only {self._owners.name(value_of(wanted[0]))} could then reach {self._name(settled)}",
            f"so {self._owners.old_stating(wanted[0])}",
        )
