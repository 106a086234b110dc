"""The least and the most that the other cells of a total can give, and so what one cell must."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Series, Words
from deduce.mechanics.written.sums.weighing import Share, Weighed, news_in
from deduce.reasoning.cases import implies
from deduce.reasoning.citing import fewest_marks, loosened, pencilled
from deduce.reasoning.terms.term import Masks

_MOST_NAMED = 3


class _Limit:
    """One of a total's two limits, in one position. With `way` 1 it must be reached; with -1, not passed."""

    def __init__(self, whole: Weighed, way: int, limit: int, masks: Masks) -> None:
        self.whole = whole
        self.way = way
        self.limit = limit
        self._masks = masks
        # What each share gives, when it does most to help.
        self.best = {share: (max if share.sign == way else min)(share.amounts(masks)) for share in whole.shares}
        self.slack = way * (sum(share.sign * amount for share, amount in self.best.items()) - limit)

    def marks(self, share: Share) -> Mapping[int, int]:
        options = share.options(self._masks)
        return share.marks([option for option in options if abs(option.amount - self.best[share]) <= self.slack])

    def all_marks(self) -> dict[int, int]:
        return {variable: mask for share in self.whole.shares for variable, mask in self.marks(share).items()}


def _addition(amounts: Sequence[int]) -> str:
    terms = [amount for amount in amounts if amount]
    return f"{'+'.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))


class SumLimits(Technique):
    def __init__(self, totals: Sequence[Weighed]) -> None:
        self._totals = totals

    def units(self) -> Sequence[Sequence[int]]:
        return [whole.variables for whole in self._totals]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        whole = self._totals[unit]
        for way, amount in ((1, whole.least), (-1, whole.most)):
            if amount is None:
                continue
            limit = _Limit(whole, way, amount, state.candidates)
            if limit.slack < 0:
                return
            for sign in (1, -1):
                shares = [share for share in whole.shares if share.sign == sign]
                if facts := [fact for share in shares for fact in news_in(state, limit.marks(share))]:
                    load = Load(facts=sum(map(bool, limit.best.values())))
                    yield Finding(facts, partial(self._argue, whole, way, amount), load)

    def _argue(self, whole: Weighed, way: int, amount: int, state: State, wanted: Sequence[Fact]) -> Argument:
        variables, by_variable = whole.variables, whole.requirement.by_variable

        def follows(masks: Sequence[int]) -> bool:
            return implies(_Limit(whole, way, amount, by_variable(masks)).all_marks(), wanted)

        masks = loosened(state, variables, fewest_marks(state, variables, follows), follows)
        limit = _Limit(whole, way, amount, by_variable(masks))

        def account(shown: Sequence[Fact]) -> Account:
            hit = {*map(variable_of, shown)}
            targets = [share for share in whole.shares if not hit.isdisjoint(share.variables)]
            reasons = [whole.rules.names.saying(whole.demand.rule)]
            if any(share.sign < 0 for share in whole.shares):
                reasons.append(_both_sides(limit, targets))
            else:
                reasons += _one_side(limit, targets)
            return Account(whole.subject(), reasons, whole.requirement.result(shown))

        return Argument(whole.grounds(with_house=False) + Grounds(pencilled(state, variables, masks)), account)


def _giving(limit: _Limit, shares: Sequence[Share], name: str) -> Words:
    """Such as "r1c1 and r1c2 give at most 4+5 = 9"."""
    amounts, is_most = [limit.best[share] for share in shares], shares[0].sign == limit.way
    named = shares if is_most else [share for share in shares if limit.best[share]] or shares
    cells = limit.whole.cells(named, BLOCKER)
    if len(cells.cells) > _MOST_NAMED:
        cells = cells.called(name, is_plural=True)
    return Clause(cells, "give", "at most" if is_most else "at least", _addition(amounts))


def _one_side(limit: _Limit, targets: Sequence[Share]) -> list[Words]:
    whole, is_short = limit.whole, limit.way > 0
    bound = "" if whole.least == whole.most else "at least" if is_short else "at most"
    subject, cells = whole.subject(), whole.cells(targets, TARGET)
    need = Phrase(subject, "need" if subject.is_plural else "needs", bound, limit.limit)
    if len(targets) > 1 and is_short:
        spare = f"only {limit.slack}" if limit.slack else "nothing"
        return [
            Phrase(need, ", and", _giving(limit, whole.shares, "its cells")),
            Clause("that", "leave", spare, "to spare"),
        ]
    others = [share for share in whole.shares if len(targets) > 1 or share not in targets]
    given = sum(limit.best[share] for share in others)
    if given:
        need = Phrase(need, ", and", _giving(limit, others, "its cells" if len(targets) > 1 else "its other cells"))
    left = limit.limit - given
    if len(targets) > 1:
        return [
            need,
            Clause(
                "no cell",
                "can add",
                f"more than {left} to that" if left and given else f"more than {left}" if left else "any more",
            ),
        ]
    if is_short:
        return [need, Clause(cells, "must give", "at least", left)]
    return [need, Clause(cells, "can give", f"at most {left}" if left else "nothing")]


def _both_sides(limit: _Limit, targets: Sequence[Share]) -> Words:
    whole, sign = limit.whole, targets[0].sign
    across = [share for share in whole.shares if share.sign != sign]
    alongside = [share for share in whole.shares if share.sign == sign and (len(targets) > 1 or share not in targets)]
    clauses = [_giving(limit, across, "the cells of one side")]
    if alongside:
        clauses.append(_giving(limit, alongside, "the cells that go with it"))
    return Phrase("for", whole.subject(), ",", Series(clauses))
