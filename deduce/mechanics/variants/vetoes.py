"""A case of one clue, held against the houses and cells round it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, union
from deduce.engine.legacy import OldArgument
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.houses.reasons import Barred
from deduce.mechanics.variants.clue import Case, Clue, spoken
from deduce.mechanics.variants.listing import Outward, taken
from deduce.mechanics.variants.telling import gives, narrowing
from deduce.reasoning.citing import pencilled

# Whether it spoils a case; and, from the state, its reason and the marks that show it.
_Veto = tuple[Callable[[Case], bool], Callable[[State], tuple[str, list[Fact]]]]


class CaseClash(Outward):
    """A case is out if it would leave a house no place for a digit, or a cell that sees it no digit."""

    def _vetoes(self, state: State, clue: Clue) -> Iterator[_Veto]:
        layout, free = self._layout, [cell for cell in clue.cells if state.placed[cell] == OPEN]
        for house in dict.fromkeys(house for cell in free for house in layout.houses_of[cell]):
            outside, inside = [c for c in house.cells if c not in clue.cells], [c in house.cells for c in clue.cells]
            for digit in bits(layout.digits.domain & ~union(state.candidates[cell] for cell in outside)):
                yield partial(_misses, digit, inside), partial(self._needs, str(house), outside, digit)
        for cell in bits(union(layout.sees[cell] for cell in free)):
            if (
                state.placed[cell] == OPEN
                and cell not in clue.cells
                and state.candidates[cell].bit_count() <= len(free)
            ):
                unseen = [not layout.sees[cell] >> other & 1 for other in clue.cells]
                yield partial(_starves, state.candidates[cell], unseen), partial(self._sees, cell)

    def _needs(self, house: str, outside: list[int], digit: int, state: State) -> tuple[str, list[Fact]]:
        barred = Barred(self._layout, state, outside, digit)
        return barred.leaving(f"{house} no place for its {digit} but in these cells"), barred.premises

    def _sees(self, cell: int, state: State) -> tuple[str, list[Fact]]:
        mask = state.candidates[cell]
        return f"{self._layout.name(cell)} ~needs {spoken(mask)}", pencilled(state, [cell], [mask])

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        cases = clue.cases(self._masks(clue, state), self._coarse) or []
        for veto in self._vetoes(state, clue) if len(cases) > 1 else ():
            kept = [case for case in cases if not veto[0](case)]
            if 0 < len(kept) < len(cases) and (facts := narrowing(state, clue.cells, taken(kept))):
                yield Finding(facts, partial(self._argue, clue, veto))

    def _argue(self, clue: Clue, veto: _Veto, state: State, wanted: Sequence[Fact]) -> OldArgument:
        spoils, (reason, premises) = veto[0], veto[1](state)

        def follows(cases: list[Case]) -> bool:
            kept = [case for case in cases if not spoils(case)]
            return 0 < len(kept) < len(cases) and gives(clue.cells, taken(kept), wanted)

        argument, cases, lines = self._cited(clue, state, follows)
        lines.append(f"{reason}, which ~rules out {listing(case.label for case in cases if spoils(case))}")
        argument.premises = tuple(dict.fromkeys([*argument.premises, *premises]))
        return argument


def _misses(digit: int, inside: Sequence[bool], case: Case) -> bool:
    return not any(mask >> digit & 1 for mask, is_inside in zip(case.takes, inside, strict=True) if is_inside)


def _starves(digits: int, unseen: Sequence[bool], case: Case) -> bool:
    elsewhere = union(mask for mask, is_unseen in zip(case.takes, unseen, strict=True) if is_unseen)
    return not digits & ~(case.uses & ~elsewhere)
