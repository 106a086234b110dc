"""The few sets of amounts that make up a total, when not every cell need give one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, islice
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, listing
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Words
from deduce.mechanics.written.sums.weighing import Option, Share, Weighed, news_in
from deduce.reasoning.cases import implies, in_every_case
from deduce.reasoning.citing import fewest_marks, pencilled
from deduce.reasoning.remembering import Remembering
from deduce.reasoning.sums.combinations import Combination, choices
from deduce.reasoning.terms.term import Masks

_MOST_OPEN = 16
_MOST_NAMED = 4
_MOST_REMEMBERED = 500


class _Picks:
    """What is `lacking` once the `settled` shares are in, and the `ways` to make it from the others."""

    def __init__(self, whole: Weighed, masks: Masks) -> None:
        self.whole = whole
        self._masks = masks
        amounts = {share: share.amounts(masks) for share in whole.shares}
        self.settled = {share: min(own) for share, own in amounts.items() if len(own) == 1}
        self.open = {share: own for share, own in amounts.items() if len(own) > 1}
        self.lacking = (whole.least or 0) - sum(self.settled.values())
        self._must_give = sum(0 not in own for own in self.open.values())
        self._givers = Counter(amount for own in self.open.values() for amount in own if amount)
        self.offered = sorted({*self._givers} - {*self.settled.values()} if whole.house else self._givers.elements())
        sizes = range(self._must_give, len(self.open) + 1) if len(self.open) <= _MOST_OPEN else range(0)
        self.ways = _few_ways(tuple(self.offered), sizes, self.lacking)
        # For each way, the amounts that it takes from every share that has them.
        self._scarce = [{each for each in way if self._givers[each] == way.count(each)} for way in self.ways]

    @property
    def are_few(self) -> bool:
        return 0 < len(self.ways) <= MOST_CASES

    def _may_give(self, own: frozenset[int], way: Combination, scarce: set[int]) -> frozenset[int]:
        """Which of its `own` amounts an open share may give, if the total is made this way."""
        demanded = own & scarce
        if len(demanded) > 1:
            return frozenset()
        left = demanded or own
        if 0 in own and len(way) == self._must_give:
            return left & {0}
        return left.intersection(way if len(way) == len(self.open) else (0, *way))

    def kept(self, share: Share) -> list[Option]:
        options, own = share.options(self._masks), self.open.get(share)
        amounts: set[int] = set()
        # The ways in which it may give nothing.
        idle = []
        for way, scarce in zip(self.ways, self._scarce, strict=True):
            given = self._may_give(own, way, scarce) if own else {self.settled[share]}
            amounts |= given
            if 0 in given:
                idle.append(way)
        kept = [option for option in options if option.amount in amounts]
        # A digit that the total needs comes once in the house, so it is not in a cell that gives nothing.
        if self.whole.house and idle and (needed := set(idle[0]).intersection(*idle)):
            digit_at = self.whole.digit_at[share]
            return [option for option in kept if option.amount or option.values[digit_at] not in needed]
        return kept


@lru_cache(maxsize=10_000)
def _few_ways(offered: tuple[int, ...], sizes: range, total: int) -> list[Combination]:
    """It stops once they are too many."""
    every = (way for size in sizes for way in choices(offered, size, total))
    return [*islice(every, MOST_CASES + 1)]


def _left_by(whole: Weighed, masks: Masks) -> dict[Share, list[Option]]:
    """The options that suit some way to make the total. Nothing, if it is made already or has too many ways."""
    key = whole.read(masks)
    if key not in whole.picked:
        if len(whole.picked) > _MOST_REMEMBERED:
            whole.picked.clear()
        picks = _Picks(whole, masks)
        shares = whole.shares if picks.are_few and picks.lacking else ()
        whole.picked[key] = {share: picks.kept(share) for share in shares}
    return whole.picked[key]


def _marks(whole: Weighed, masks: Masks) -> dict[int, int]:
    marks: dict[int, int] = {}
    for share, kept in _left_by(whole, masks).items():
        if len(kept) < len(share.options(masks)):
            marks |= share.marks(kept)
    return marks


class SubsetSums(Remembering):
    def __init__(self, totals: Sequence[Weighed]) -> None:
        self._totals = [whole for whole in totals if whole.is_exact]

    def units(self) -> Sequence[Sequence[int]]:
        return [whole.variables for whole in self._totals]

    def look(self, state: State, unit: int) -> Iterator[Finding]:
        whole = self._totals[unit]
        marks = _marks(whole, state.candidates)
        if all(marks.values()) and (facts := news_in(state, marks)):
            yield Finding(facts, partial(self._argue, whole), Load(cases=len(_Picks(whole, state.candidates).ways)))

    def _argue(self, whole: Weighed, state: State, wanted: Sequence[Fact]) -> Argument:
        requirement = whole.requirement

        def follows(masks: Sequence[int]) -> bool:
            return implies(_marks(whole, requirement.by_variable(masks)), wanted)

        masks = fewest_marks(state, whole.variables, follows)
        picks = _Picks(whole, requirement.by_variable(masks))

        def account(shown: Sequence[Fact]) -> Account:
            reasons = [whole.saying(), requirement.marks(masks) or "", _need(picks)]
            return Account(whole.subject(), reasons, requirement.result(shown), in_every_case(len(picks.ways)))

        return Argument(whole.grounds(with_house=True) + Grounds(pencilled(state, whole.variables, masks)), account)


class _Crossing(NamedTuple):
    """Two totals, and the share that each has of one cell."""

    totals: tuple[Weighed, Weighed]
    shares: tuple[Share, Share]

    @property
    def variables(self) -> list[int]:
        return [*dict.fromkeys(variable for whole in self.totals for variable in whole.variables)]

    def marks(self, masks: Masks) -> dict[int, int]:
        """What both leave to the cell. Nothing, if either has too many ways."""
        kept = []
        for whole, share in zip(self.totals, self.shares, strict=True):
            left = _left_by(whole, masks)
            if not left:
                return {}
            kept.append(left[share])
        own, others = kept
        rows = {option.values for option in others}
        return self.shares[0].marks([option for option in own if option.values in rows])


class CrossingSubsets(Remembering):
    """For a cell with both a digit and a state, where each total allows some pairs of them and no one mark follows."""

    is_for_trials = False

    def __init__(self, totals: Sequence[Weighed]) -> None:
        through: dict[tuple[int, ...], list[tuple[Weighed, Share]]] = {}
        for whole in totals:
            for share in whole.shares:
                if whole.is_exact and len(share.variables) > 1:
                    through.setdefault(share.variables, []).append((whole, share))
        self._crossings = [
            _Crossing((one, other), (own, others))
            for pairs in through.values()
            for (one, own), (other, others) in combinations(pairs, 2)
        ]

    def units(self) -> Sequence[Sequence[int]]:
        return [crossing.variables for crossing in self._crossings]

    def look(self, state: State, unit: int) -> Iterator[Finding]:
        crossing = self._crossings[unit]
        marks = crossing.marks(state.candidates)
        if all(marks.values()) and (facts := news_in(state, marks)):
            cases = max(len(_Picks(whole, state.candidates).ways) for whole in crossing.totals)
            yield Finding(facts, partial(self._argue, crossing), Load(cases=cases))

    def _argue(self, crossing: _Crossing, state: State, wanted: Sequence[Fact]) -> Argument:
        variables, (first, _) = crossing.variables, crossing.totals

        def follows(masks: Sequence[int]) -> bool:
            return implies(crossing.marks(dict(zip(variables, masks, strict=True))), wanted)

        masks = fewest_marks(state, variables, follows)
        known = dict(zip(variables, masks, strict=True))

        def account(shown: Sequence[Fact]) -> Account:
            cell = first.cells(crossing.shares[:1], TARGET)
            reasons = [*dict.fromkeys(whole.saying() for whole in crossing.totals)]
            for whole in crossing.totals:
                reasons.append(whole.requirement.marks([known[variable] for variable in whole.variables]) or "")
                reasons.append(_need(_Picks(whole, known)))
            reasons.append(Phrase(cell, "counts in both, and must suit a way of each"))
            return Account(cell, reasons, first.requirement.result(shown))

        grounds = Grounds.of(whole.grounds(with_house=True) for whole in crossing.totals)
        return Argument(grounds + Grounds(pencilled(state, variables, masks)), account)


def _need(picks: _Picks) -> Words:
    whole = picks.whole
    given = {share: amount for share, amount in picks.settled.items() if amount}
    lacking: Words = picks.lacking
    if given:
        subtraction = f"{' - '.join(map(str, [whole.least, *given.values()]))} = {picks.lacking}"
        lacking = whole.cells([*given], BLOCKER).called(subtraction)
    cells = whole.cells([*picks.open], PATTERN)
    if len(cells.cells) > _MOST_NAMED:
        cells = cells.called("its undecided cells", is_plural=True)
    ways = listing(("+".join(map(str, way)) for way in picks.ways), "or")
    source = Phrase("from", cells, ", with no digit twice" if whole.house else None)
    return Clause(whole.subject(), "need", lacking, source, ":", f"a lone {ways}" if ways.isdigit() else ways)
