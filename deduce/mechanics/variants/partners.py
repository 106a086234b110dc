"""Techniques on pairs: what one cell leaves to its partners."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Series, Words, Would
from deduce.mechanics.variants.clue import Clue
from deduce.mechanics.variants.mechanic import Variants
from deduce.mechanics.variants.pairs import Pair
from deduce.reasoning.cases import implies, left_by
from deduce.reasoning.citing import loosest_marks, pencilled
from deduce.reasoning.digitsets import highest, stating_marks, stating_results
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.distinct.reasons import Barred
from deduce.reasoning.fillings.inward import news


class _PairEnd:
    """A pair, as seen from one `cell` towards its `partner`."""

    def __init__(self, pair: Pair, end: int) -> None:
        self.pair = pair
        self.cell = pair.cells[end]
        self.partner = pair.cells[1 - end]
        self._end = end
        self._left: dict[int, int] = {}

    def leaves(self, mask: int) -> int:
        """What the partner can be, if the cell is among these digits."""
        if mask not in self._left:
            self._left[mask] = self.pair.beside(self._end, mask)
        return self._left[mask]

    def grounds(self, own: int, partners: int) -> Grounds:
        """For what these digits of the cell say about those of its partner."""
        return self.pair.grounds([partners, own] if self._end else [own, partners])


def _ends(clues: Iterable[Clue]) -> list[_PairEnd]:
    return [_PairEnd(clue, end) for clue in clues if isinstance(clue, Pair) and clue.kind for end in (0, 1)]


class Partners(Technique):
    """A unit is a cell, with all the partners that one printed clue gives it."""

    def __init__(self, kinds: Collection[str], variants: Variants) -> None:
        self._digits = variants.layout.digits
        by_partner: dict[tuple[int, str], dict[int, _PairEnd]] = {}
        for end in _ends(variants.of_kind(kinds)):
            by_partner.setdefault((end.cell, end.pair.id), {})[end.partner] = end
        self._units = [list(ends.values()) for ends in by_partner.values()]

    def units(self) -> Sequence[Sequence[int]]:
        return [[ends[0].cell, *(end.partner for end in ends)] for ends in self._units]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ends, candidates = self._units[unit], state.candidates
        takes = [end.leaves(candidates[end.cell]) & candidates[end.partner] for end in ends]
        if facts := news(state, [end.partner for end in ends], takes):
            yield Finding(facts, partial(self._argue, ends))

    def _argue(self, every_end: Sequence[_PairEnd], state: State, wanted: Sequence[Fact]) -> Argument:
        ends = [end for end in every_end if end.partner in map(variable_of, wanted)]
        cell, digits = ends[0].cell, self._digits
        cells = [cell, *(end.partner for end in ends)]

        def follows(masks: Sequence[int]) -> bool:
            own, *theirs = masks
            return implies(
                {end.partner: end.leaves(own) & mask for end, mask in zip(ends, theirs, strict=True)}, wanted
            )

        masks = loosest_marks(state, cells, follows)

        def account(shown: Sequence[Fact]) -> Account:
            marks, result = stating_marks(digits, cells, masks), stating_results(digits, shown)
            pair = ends[0].pair
            subject = pair.subject() if len(ends) == 1 else digits.where([cell], PATTERN)
            if marks:
                return Account(subject, [*pair.demand(), marks], result)
            because = Phrase(result, ", as that would leave nothing for", digits.where([cell], PATTERN))
            return Account(subject, pair.demand(), because, link="")

        left, pairs = left_by(wanted), zip(ends, masks[1:], strict=True)
        rules = Grounds.of(end.grounds(masks[0], mask & ~left[end.partner]) for end, mask in pairs)
        return Argument(rules + Grounds(pencilled(state, cells, masks)), account)


class _Trying(Technique):
    """It tries each digit of one cell on its partners and on the cells that it sees, and looks no further."""

    def __init__(self, variants: Variants) -> None:
        self._layout = variants.layout
        self._ends_at: dict[int, list[_PairEnd]] = {}
        for end in _ends(variants.clues):
            self._ends_at.setdefault(end.cell, []).append(end)
        self._cells = list(self._ends_at)

    def _account(self, removal: Fact, ends: Sequence[_PairEnd], marks: Words | None, trouble: Words) -> Account:
        digits = self._layout.digits
        cell = digits.where([variable_of(removal)], TARGET)
        demands = dict.fromkeys(end.pair.source.statement for end in ends)
        supposing = Phrase("if", cell, f"were {value_of(removal)},", trouble)
        return Account(cell, [*demands, marks or "", supposing], stating_results(digits, [removal]))


class CrowdedPartners(_Trying):
    def units(self) -> Sequence[Sequence[int]]:
        return [[cell, *(end.partner for end in ends)] for cell, ends in self._ends_at.items()]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cell, candidates = self._cells[unit], state.candidates
        if state.placed[cell] != OPEN:
            return
        for digit in bits(candidates[cell]):
            left = {end: end.leaves(1 << digit) & candidates[end.partner] for end in self._ends_at[cell]}
            forced = [end for end, mask in left.items() if mask.bit_count() == 1]
            for one, other in combinations(forced, 2):
                if left[one] == left[other] and self._layout.sees[one.partner] >> other.partner & 1:
                    yield Finding([lacks(cell, digit)], partial(self._argue, [one, other], highest(left[one])))
                    break

    def _argue(self, ends: Sequence[_PairEnd], forced: int, state: State, wanted: Sequence[Fact]) -> Argument:
        digits, tried = self._layout.digits, 1 << value_of(wanted[0])
        partners = [end.partner for end in ends]

        def follows(masks: Sequence[int]) -> bool:
            return all(end.leaves(tried) & mask == 1 << forced for end, mask in zip(ends, masks, strict=True))

        masks = loosest_marks(state, partners, follows)

        def account(_: Sequence[Fact]) -> Account:
            trouble = Phrase(digits.where(partners, PATTERN), f"would both be {forced}, and they see each other")
            return self._account(wanted[0], ends, stating_marks(digits, partners, masks), trouble)

        rules = Grounds.of(end.grounds(tried, mask) for end, mask in zip(ends, masks, strict=True))
        rules += self._layout.sight_lines(partners[:1], partners[1:])
        return Argument(rules + Grounds(pencilled(state, partners, masks)), account)


class NoRoom(_Trying):
    """The digit bars places by sight, by its pairs, and through any partner that it leaves one digit."""

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        needs = self._needs(state)
        for cell in self._cells:
            if state.placed[cell] != OPEN:
                continue
            for digit in bits(state.candidates[cell]):
                starved = (
                    partial(self._argue, house, needed)
                    for needed, barred in self._barred_by(state, cell, digit).items()
                    for house, places in needs[needed]
                    if not places & ~barred
                )
                if argue := next(starved, None):
                    yield Finding([lacks(cell, digit)], argue)

    def _needs(self, state: State) -> dict[int, list[tuple[House, int]]]:
        """For each digit: the houses that still need it, with a bit for each of its places there."""
        layout = self._layout
        places = dict.fromkeys(layout.digits.values, 0)
        for cell in layout.digits.variables:
            for digit in bits(state.candidates[cell]):
                places[digit] |= 1 << cell
        return {
            digit: [(house, cells & found) for house, cells in layout.masks.items() if (cells & found).bit_count() > 1]
            for digit, found in places.items()
        }

    def _barred_by(self, state: State, cell: int, digit: int) -> dict[int, int]:
        """For each digit: a bit for each cell that would lose it."""
        sees, candidates = self._layout.sees, state.candidates
        barred = dict.fromkeys(bits(candidates[cell]), 1 << cell) | {digit: sees[cell]}
        for end in self._ends_at[cell]:
            for lost in bits(candidates[end.partner] & ~end.leaves(1 << digit)):
                barred[lost] = barred.get(lost, 0) | 1 << end.partner
        for end, forced in self._forced(state, cell, digit).items():
            barred[forced] = barred.get(forced, 0) | sees[end.partner]
        return barred

    def _forced(self, state: State, cell: int, digit: int) -> dict[_PairEnd, int]:
        """The free partners that would be left one digit."""
        forced = {}
        for end in self._ends_at[cell]:
            left = end.leaves(1 << digit) & state.candidates[end.partner]
            if left.bit_count() == 1 and state.placed[end.partner] == OPEN:
                forced[end] = highest(left)
        return forced

    def _argue(self, house: House, needed: int, state: State, wanted: Sequence[Fact]) -> Argument:
        layout, digits = self._layout, self._layout.digits
        cell, digit = variable_of(wanted[0]), value_of(wanted[0])
        places = [place for place in house.cells if state.candidates[place] >> needed & 1]
        barring = {end.partner: end for end in self._ends_at[cell] if not end.leaves(1 << digit) >> needed & 1}
        forcing = [end for end, forced in self._forced(state, cell, digit).items() if forced == needed]
        elsewhere = Barred(layout, state, [other for other in house.cells if other not in places], needed)
        grounds = Grounds(rules=[house.rule]) + elsewhere.grounds
        used: list[_PairEnd] = []
        # The partners that would be the needed digit, with the candidates that leave them no other.
        through: dict[int, int] = {}
        for place in places:
            if place == cell:
                continue
            if needed == digit and layout.sees[cell] >> place & 1:
                grounds += layout.sight_lines([cell], [place])
            elif place in barring:
                used.append(barring[place])
                grounds += barring[place].grounds(1 << digit, 1 << needed)
            else:
                end = next(end for end in forcing if layout.sees[end.partner] >> place & 1)
                used.append(end)
                through[end.partner] = mask = digits.domain & ~end.leaves(1 << digit) | 1 << needed
                grounds += end.grounds(1 << digit, mask) + layout.sight_lines([end.partner], [place])
                grounds += Grounds(pencilled(state, [end.partner], [mask]))

        def account(_: Sequence[Fact]) -> Account:
            partners = digits.at(through, PATTERN)
            then = Clause(partners, "be", needed) if through else None
            no_place = Clause(layout.place(house), "have", f"no place for its {needed}")
            only = Clause("which", "can only be", "in", digits.at(places, PATTERN, "or"))
            marks = stating_marks(digits, list(through), list(through.values()))
            return self._account(wanted[0], used, marks, Phrase(Would(Series([then, no_place])), ",", only))

        return Argument(grounds, account)
