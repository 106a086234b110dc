"""The least and the most that the other cells of a total can give, and so what one cell must."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Series, Words
from deduce.mechanics.written.sums.clue import needing
from deduce.mechanics.written.sums.weighing import Share, Weighed, news_in
from deduce.reasoning.cases import implies
from deduce.reasoning.citing import fewest_marks, loosest_marks, pencilled
from deduce.reasoning.remembering import Remembering
from deduce.reasoning.terms.term import Masks

_MOST_NAMED = 3
# A total's two limits: the one that it must reach, and the one that it must not pass. Each is a sign.
_FLOOR, _CEILING = 1, -1


class _Limit:
    """One of a total's two limits, in one position. Its `way` tells which."""

    def __init__(self, whole: Weighed, way: int, limit: int, masks: Masks) -> None:
        self.whole = whole
        self.way = way
        self.limit = limit
        self._masks = masks
        # What each share gives, when it does most to help.
        self.best: dict[Share, int] = {}
        self.slack = -way * limit
        # The most that any one share can cost by not doing so.
        self.widest = 0
        for share in whole.shares:
            choice = share.choice(masks)
            self.best[share] = best = choice.most if share.sign == way else choice.least
            self.slack += way * share.sign * best
            self.widest = max(self.widest, choice.most - choice.least)

    def marks(self, share: Share) -> Mapping[int, int]:
        choice, best = share.choice(self._masks), self.best[share]
        if choice.most - choice.least <= self.slack:
            return {}
        return share.marks([option for option in choice.options if abs(option.amount - best) <= self.slack])

    def all_marks(self) -> dict[int, int]:
        return {variable: mask for share in self.whole.shares for variable, mask in self.marks(share).items()}


def _addition(amounts: Sequence[int]) -> str:
    terms = [amount for amount in amounts if amount]
    return f"{'+'.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))


class SumLimits(Remembering):
    def __init__(self, totals: Sequence[Weighed]) -> None:
        self._totals = totals

    def units(self) -> Sequence[Sequence[int]]:
        return [whole.variables for whole in self._totals]

    def look(self, state: State, unit: int) -> Iterator[Finding]:
        whole = self._totals[unit]
        for way, amount in ((_FLOOR, whole.least), (_CEILING, whole.most)):
            if amount is None:
                continue
            limit = _Limit(whole, way, amount, state.candidates)
            if limit.slack < 0:
                return
            if limit.widest <= limit.slack:
                continue
            for sign in (1, -1):
                shares = [share for share in whole.shares if share.sign == sign]
                if facts := [fact for share in shares for fact in news_in(state, limit.marks(share))]:
                    load = Load(facts=sum(map(bool, limit.best.values())))
                    yield Finding(facts, partial(self._argue, whole, way, amount), load)

    def _argue(self, whole: Weighed, way: int, amount: int, state: State, wanted: Sequence[Fact]) -> Argument:
        variables, by_variable = whole.variables, whole.requirement.by_variable

        def follows(masks: Sequence[int]) -> bool:
            return implies(_Limit(whole, way, amount, by_variable(masks)).all_marks(), wanted)

        masks = loosest_marks(state, variables, follows)
        limit = _Limit(whole, way, amount, by_variable(masks))

        def account(shown: Sequence[Fact]) -> Account:
            hit = {*map(variable_of, shown)}
            targets = [share for share in whole.shares if not hit.isdisjoint(share.variables)]
            reasons = [whole.saying()]
            if any(share.sign < 0 for share in whole.shares):
                reasons.append(_both_sides(limit, targets))
            else:
                reasons += _one_side(limit, targets)
            return Account(whole.subject(), reasons, whole.requirement.result(shown))

        return Argument(whole.grounds(with_house=False) + Grounds(pencilled(state, variables, masks)), account)


def _others_give(whole: Weighed, share: Share, way: int, masks: Masks) -> list[int]:
    """The highest digits on offer, one for each other share that may give one; or the lowest, for each that must."""
    return _given_by(tuple(other.amounts(masks) for other in whole.shares if other is not share), way)


@lru_cache(maxsize=10_000)
def _given_by(others: tuple[frozenset[int], ...], way: int) -> list[int]:
    known = [min(amounts) for amounts in others if len(amounts) == 1]
    givers = [amounts for amounts in others if len(amounts) > 1 and (way == _FLOOR or 0 not in amounts)]
    offered = sorted(frozenset[int]().union(*givers) - {0, *known}, reverse=way == _FLOOR)
    return [*known, *offered[: len(givers)]]


@lru_cache(maxsize=10_000)
def _limited(amounts: tuple[frozenset[int], ...], way: int, limit: int) -> list[int]:
    """Which open shares have an amount that the others can't make up for."""
    found = []
    for index, own in enumerate(amounts):
        if len(own) > 1:
            left = limit - sum(_given_by(amounts[:index] + amounts[index + 1 :], way))
            if (min(own) < left) if way == _FLOOR else (max(own) > left):
                found.append(index)
    return found


def _marks_without_repeats(whole: Weighed, share: Share, way: int, limit: int, masks: Masks) -> Mapping[int, int]:
    left = limit - sum(_others_give(whole, share, way, masks))
    if all(way * (amount - left) >= 0 for amount in share.amounts(masks)):
        return {}
    return share.marks([option for option in share.options(masks) if way * (option.amount - left) >= 0])


class DistinctLimits(Remembering):
    """The same for the digits of one house, which can't all be the largest, nor all the smallest."""

    def __init__(self, totals: Sequence[Weighed]) -> None:
        self._totals = [whole for whole in totals if whole.house and all(share.sign > 0 for share in whole.shares)]

    def units(self) -> Sequence[Sequence[int]]:
        return [whole.variables for whole in self._totals]

    def look(self, state: State, unit: int) -> Iterator[Finding]:
        whole = self._totals[unit]
        amounts = tuple(share.amounts(state.candidates) for share in whole.shares)
        for way, limit in ((_FLOOR, whole.least), (_CEILING, whole.most)):
            if limit is None:
                continue
            for index in _limited(amounts, way, limit):
                share = whole.shares[index]
                marks = _marks_without_repeats(whole, share, way, limit, state.candidates)
                if all(marks.values()) and (facts := news_in(state, marks)):
                    yield Finding(facts, partial(self._argue, whole, share, way, limit))

    def _argue(
        self, whole: Weighed, share: Share, way: int, limit: int, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        requirement = whole.requirement

        def follows(masks: Sequence[int]) -> bool:
            return implies(_marks_without_repeats(whole, share, way, limit, requirement.by_variable(masks)), wanted)

        masks = fewest_marks(state, whole.variables, follows)
        given = _others_give(whole, share, way, requirement.by_variable(masks))

        def account(shown: Sequence[Fact]) -> Account:
            others = whole.cells([other for other in whole.shares if other is not share], BLOCKER)
            bound = "at most" if way == _FLOOR else "at least"
            giving = Clause(others.called("its other cells", is_plural=True), "give", bound, _addition(given))
            cell, left = whole.cells([share], TARGET), limit - sum(given)
            if way == _FLOOR:
                upshot = Clause(cell, "must give", "at least", left)
            else:
                upshot = Clause(cell, "can give", "at most", left)
            needs = Phrase(_need(whole, way, limit), ", and with no digit twice", giving)
            reasons = [whole.saying(), needs, upshot]
            return Account(whole.subject(), reasons, requirement.result(shown))

        return Argument(whole.grounds(with_house=True) + Grounds(pencilled(state, whole.variables, masks)), account)


def _need(whole: Weighed, way: int, limit: int) -> Words:
    if whole.least == whole.most:
        return needing(whole.subject(), limit)
    return needing(whole.subject(), "at least" if way == _FLOOR else "at most", limit)


def _giving(limit: _Limit, shares: Sequence[Share], name: str) -> Words:
    """Such as "r1c1 and r1c2 give at most 4+5 = 9"."""
    amounts, is_most = [limit.best[share] for share in shares], shares[0].sign == limit.way
    named = shares if is_most else [share for share in shares if limit.best[share]] or shares
    cells = limit.whole.cells(named, BLOCKER)
    if len(cells.cells) > _MOST_NAMED:
        cells = cells.called(name, is_plural=True)
    return Clause(cells, "give", "at most" if is_most else "at least", _addition(amounts))


def _one_side(limit: _Limit, targets: Sequence[Share]) -> list[Words]:
    whole = limit.whole
    need, is_alone = _need(whole, limit.way, limit.limit), len(targets) == 1
    counted = [share for share in whole.shares if not is_alone or share not in targets]
    given = sum(limit.best[share] for share in counted)
    if given:
        need = Phrase(need, ", and", _giving(limit, counted, "its other cells" if is_alone else "its cells"))
    left, cells = limit.limit - given, whole.cells(targets, TARGET)
    if is_alone and limit.way == _FLOOR:
        return [need, Clause(cells, "must give", "at least", left)]
    if is_alone:
        return [need, Clause(cells, "can give", f"at most {left}" if left else "nothing")]
    if limit.way == _FLOOR:
        return [need, Clause("that", "leave", f"only {limit.slack}" if limit.slack else "nothing", "to spare")]
    return [need, Clause("no cell", "can add", f"more than {left}" if left else "any more")]


def _both_sides(limit: _Limit, targets: Sequence[Share]) -> Words:
    whole, sign = limit.whole, targets[0].sign
    across = [share for share in whole.shares if share.sign != sign]
    alongside = [share for share in whole.shares if share.sign == sign and (len(targets) > 1 or share not in targets)]
    clauses = [_giving(limit, across, "the cells of one side")]
    if alongside:
        clauses.append(_giving(limit, alongside, "the cells that go with it"))
    return Phrase("for", whole.subject(), ",", Series(clauses))
