"""Cells whose digits count themselves: among them, a 3 comes three times or not at all."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, a, count, counted, listing
from deduce.engine.facts import Fact, bits, has, lacks, union, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.distinct.reading import digit_cell, digit_cells
from deduce.mechanics.written.naming import Names
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.distinct.houses import House, Layout
from deduce.reasoning.fillings.outward import removing
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.tests import ALWAYS
from deduce.reasoning.terms.values import ONE, Total, When


def _counting_cell(layout: Layout, demand: Demand) -> int | None:
    """The cell whose digit must be how many of the demand's cells have that digit, itself included."""
    test, digits = demand.test, layout.digits
    if demand.guard is not ALWAYS or not isinstance(test, Compare) or test.op != "==":
        return None
    for side, other in ((test.left, test.right), (test.right, test.left)):
        cell = digit_cell(digits, other)
        if cell is None or not isinstance(side, Total) or side.taken or side.constant != 1:
            continue
        tests = [term.test for term in side.added if isinstance(term, When) and term.value is ONE]
        matches = [each for each in tests if isinstance(each, Compare) and each.op == "=="]
        pairs = [digit_cells(digits, [match.left, match.right]) or [] for match in matches]
        if len(side.added) == len(test.variables) - 1 == sum(cell in pair and len(pair) == 2 for pair in pairs):
            return cell
    return None


class Family(NamedTuple):
    """Cells that each count among all of them, with the demand on each."""

    layout: Layout
    names: Names
    demands: dict[int, Demand]

    @property
    def noun(self) -> str:
        """Such as "circles"."""
        test = next(iter(self.demands.values())).rule.each.test
        return f"{test.name.replace('_', ' ')}s" if test and test.op == "symbol" else "counting cells"

    def subject(self) -> Place:
        return self.layout.digits.where(self.demands, CLUE).called(f"the {count(len(self.demands))} {self.noun}", True)

    def saying(self) -> Words:
        return self.names.saying(next(iter(self.demands.values())).rule)

    def grounds(self, cells: Sequence[int]) -> Grounds:
        return Grounds.of(self.demands[cell].grounds for cell in cells)

    def places(self, state: State, digit: int) -> list[int]:
        return [cell for cell in self.demands if state.candidates[cell] >> digit & 1]

    def lacking(self, state: State, digit: int) -> Grounds:
        return Grounds(lacks(cell, digit) for cell in self.demands if not state.candidates[cell] >> digit & 1)


def families_among(layout: Layout, names: Names, demands: Sequence[Demand]) -> list[Family]:
    alike: dict[frozenset[int], dict[int, Demand]] = {}
    for demand in demands:
        if (cell := _counting_cell(layout, demand)) is not None:
            alike.setdefault(frozenset(demand.test.variables), {})[cell] = demand
    return [Family(layout, names, own) for cells, own in alike.items() if len(own) == len(cells)]


class _Tally(NamedTuple):
    """The sets of different digits that add up to the number of cells, and have those that are written there."""

    family: Family
    written: dict[int, int]
    absent: list[int]
    ways: list[tuple[int, ...]]
    grounds: Grounds

    def reasons(self) -> list[Words]:
        family, marks = self.family, []
        if self.written:
            shown = family.layout.digits.at(self.written.values(), BLOCKER).called(listing(sorted(self.written)))
            marks.append(Clause("they", "include", shown))
        if self.absent:
            marks.append(Clause("they", "can't include", listing(self.absent, "or")))
        ways = listing(("+".join(map(str, way)) for way in self.ways), "or")
        adding = Phrase("so the different digits in", family.subject(), "add up to", len(family.demands))
        if not marks:
            return [Phrase(adding, ":", ways)]
        return [adding, Phrase(Series(marks), ",", Clause("which", "leave", ways))]


def _tally(family: Family, state: State) -> _Tally | None:
    written = {state.placed[cell]: cell for cell in family.demands if state.placed[cell] != OPEN}
    lacking = len(family.demands) - sum(written)
    others = [digit for digit in family.layout.digits.values if digit not in written and digit <= lacking]
    offered = [digit for digit in others if family.places(state, digit)]
    chosen = (way for size in range(len(offered) + 1) for way in combinations(offered, size) if sum(way) == lacking)
    ways = [tuple(sorted([*written, *way])) for way in islice(chosen, MOST_CASES + 1)]
    if not 0 < len(ways) <= MOST_CASES:
        return None
    absent = [digit for digit in others if digit not in offered]
    grounds = family.grounds([*family.demands]) + Grounds(has(cell, digit) for digit, cell in written.items())
    return _Tally(family, written, absent, ways, grounds + Grounds.of(family.lacking(state, digit) for digit in absent))


class _Lot(NamedTuple):
    """Places of which one at most can have the digit. A single cell needs no house."""

    cells: list[int]
    house: House | None


def _fewest_lots(layout: Layout, places: Sequence[int], most: int) -> list[_Lot] | None:
    if not places or not most:
        return None if places else []
    first = places[0]
    lots = [_Lot([cell for cell in places if cell in house.cells], house) for house in layout.all_houses_of[first]]
    best = None
    for lot in [lot for lot in lots if len(lot.cells) > 1] or [_Lot([first], None)]:
        rest = _fewest_lots(layout, [cell for cell in places if cell not in lot.cells], most - 1)
        if rest is not None:
            best, most = [lot, *rest], len(rest)
            if not most:
                break
    return best


class _OnFamilies(Technique):
    def __init__(self, families: Sequence[Family]) -> None:
        self._families = families

    def units(self) -> Sequence[None]:
        return [None for _ in self._families]


class DigitsInUse(_OnFamilies):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        family = self._families[unit]
        if tally := _tally(family, state):
            unused = family.layout.digits.domain & ~union(map(mask_of, tally.ways))
            if gone := [fact for digit in bits(unused) for fact in removing(state, digit, family.demands)]:
                yield Finding(gone, partial(self._argue, tally), Load(cases=len(tally.ways)))

    def _argue(self, tally: _Tally, state: State, _: Sequence[Fact]) -> Argument:
        family = tally.family

        def account(shown: Sequence[Fact]) -> Account:
            return Account(family.subject(), [family.saying(), *tally.reasons()], family.layout.digits.stating(shown))

        return Argument(tally.grounds, account)


class RoomToCount(_OnFamilies):
    """A digit needs as many places that do not see each other as it counts. With just so many, it takes them all."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        family = self._families[unit]
        tally = _tally(family, state)
        for digit in family.layout.digits.values:
            places = family.places(state, digit)
            lots = _fewest_lots(family.layout, places, digit)
            if not lots:
                continue
            is_written = any(state.placed[cell] == digit for cell in places)
            if len(lots) < digit:
                facts = [] if is_written else removing(state, digit, places)
            elif is_written or (tally and all(digit in way for way in tally.ways)):
                facts = self._taking(state, digit, lots)
            else:
                continue
            if facts:
                needs = tally if len(lots) == digit and not is_written else None
                load = Load(cases=len(needs.ways) if needs else 0, length=len(lots))
                yield Finding(facts, partial(self._argue, family, digit, lots, needs), load)

    def _taking(self, state: State, digit: int, lots: Sequence[_Lot]) -> list[Fact]:
        for lot in lots:
            if not lot.house and state.placed[lot.cells[0]] == OPEN:
                return [has(lot.cells[0], digit)]
        outside = {cell for lot in lots if lot.house for cell in lot.house.cells if cell not in lot.cells}
        return removing(state, digit, sorted(outside))

    def _argue(
        self, family: Family, digit: int, lots: list[_Lot], tally: _Tally | None, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        layout, is_short = family.layout, len(lots) < digit
        grounds = family.lacking(state, digit) + Grounds(rules=[lot.house.rule for lot in lots if lot.house])
        opening = [family.saying()]
        if is_short:
            grounds += family.grounds([*map(variable_of, wanted)])
        elif tally:
            grounds += tally.grounds
            opening += tally.reasons()
        else:
            cell = next(cell for cell in family.demands if state.placed[cell] == digit)
            grounds += Grounds([has(cell, digit)]) + family.grounds([cell])
            opening.append(Clause(layout.digits.at([cell], BLOCKER), "be", a(digit)))

        def account(shown: Sequence[Fact]) -> Account:
            homes = Series(
                layout.place(lot.house) if lot.house else layout.digits.at(lot.cells, PATTERN) for lot in lots
            )
            every = layout.digits.at([cell for lot in lots for cell in lot.cells], PATTERN)
            room = Clause(every.called(f"the {family.noun} that can be {digit}", True), "lie", "in", homes)
            upshot = Clause("that", "be", "room for", "only" if is_short else "just", counted(len(lots), str(digit)))
            reasons = [*opening, room, upshot if is_short else Phrase(upshot, ", one in each")]
            return Account(family.subject(), reasons, layout.digits.stating(shown))

        return Argument(grounds, account)
