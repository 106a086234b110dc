"""Cells that a group can't take, since it would then have too much."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, union
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.groups.faults import saying
from deduce.mechanics.written.groups.quotas import Quota
from deduce.mechanics.written.groups.survey import Body, Survey
from deduce.mechanics.written.groups.surveyor import OnGroups


class Finished(OnGroups):
    """A group that has all the cells that it may have takes no more."""

    is_incremental = True

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        for body in survey.growing:
            if body.cap and not body.spare:
                facts = survey.land.marking(state, body.exits, False)
                yield Finding(facts, partial(self._argue, survey, body, body.cap))

    def _argue(self, survey: Survey, body: Body, cap: Quota, state: State, _: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            subject = survey.place(body)
            gist = Clause(subject, "be", "complete")
            if not body.held:
                reason = Clause(subject, "can have", survey.land.noun.counted(0), "joined to it")
            elif cap.is_exact:
                reason = Clause(subject, "have", "its", f"{count(cap.most)} cells" if cap.most > 1 else "one cell")
            else:
                reason = Clause(subject, "have", cap.measure.words(cap.most), ", the most allowed")
            result = survey.land.stating(shown, "the cells round it")
            return Account(subject, [*saying(survey, cap), reason], result, gist=gist)

        return Argument(survey.why_held(state, body) + cap.why(state), account, is_one_stroke=True)


def conflict(one: Body, other: Body) -> list[Quota]:
    """What keeps two groups apart, whatever their sizes so far: a clue too many, or clues that disagree."""
    for own, rival in ((one, other), (other, one)):
        for quota in own.sated:
            if quota.measure.counted & rival.held:
                return [quota]
    for quota in one.quotas:
        for second in other.quotas:
            if quota.measure is second.measure and not quota.allowed & second.allowed:
                return [quota, second]
    return []


def _shared_exits(survey: Survey) -> int:
    once = twice = 0
    for piece in survey.pieces:
        twice |= once & piece.exits
        once |= piece.exits
    return twice


class BetweenGroups(OnGroups):
    """A cell that touches two groups would join them."""

    is_incremental = True

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        shared = _shared_exits(survey)
        for one, other in combinations(survey.touching(shared), 2):
            if (cells := one.exits & other.exits) and (quotas := conflict(one, other)):
                facts = survey.land.marking(state, cells, False)
                yield Finding(facts, partial(self._argue, survey, (one, other), quotas))

    def _argue(
        self, survey: Survey, pair: Sequence[Body], quotas: Sequence[Quota], state: State, _: Sequence[Fact]
    ) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            subject = survey.land.targets(survey.land.marked(shown))
            touches = Clause(subject, "touch", "both", Series(map(survey.place, pair)))
            noun = quotas[0].measure.noun
            if len(quotas) > 1:
                why = ", which need different " + ("sizes" if quotas[0].measure.is_size else "amounts")
            elif noun and noun.name == "number" and quotas[0].most == 1:
                why = ""
            else:
                why = f", which can't be joined, with {quotas[0].measure.words(quotas[0].most)} the most allowed"
            reasons = [*saying(survey, quotas[0]), Phrase(touches, why)]
            return Account(subject, reasons, survey.land.stating(shown))

        held = Grounds.of(survey.why_held(state, body) for body in pair)
        return Argument(held + Grounds.of(quota.why(state) for quota in quotas), account)


class TooBig(OnGroups):
    """A cell would bring a group more than it may have: by itself, or with the groups that it would join on."""

    is_incremental = True

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        sets, charter = survey.sets, survey.charter
        for cell in sets.singly(_shared_exits(survey) | charter.special & survey.open & self._tight(survey)):
            pieces = survey.touching(cell)
            joined = cell | union(piece.held for piece in pieces)
            for quota in charter.on(joined):
                if quota.measure.least(joined) > quota.most:
                    yield self._finding(state, survey, cell, pieces, quota)
                    break
        for body in survey.growing:
            if body.seeds != body.held and (quota := body.quotas[0]).most < quota.measure.most(survey.possible):
                for cell in sets.singly(body.exits):
                    pieces = [piece for piece in survey.touching(cell) if not piece.held & body.held]
                    joined = cell | body.held | union(piece.held for piece in pieces)
                    if quota.measure.least(joined) > quota.most:
                        yield self._finding(state, survey, cell, [body, *pieces], quota)

    def _tight(self, survey: Survey) -> int:
        """The cells beside a group, and those that may be too much alone."""
        quotas = survey.charter.quotas
        alone = (quota.seeds or survey.open for quota in quotas if quota.most < 1 or not quota.measure.noun)
        return survey.sets.beside(survey.sure) | union(alone)

    def _finding(self, state: State, survey: Survey, cell: int, bodies: Sequence[Body], quota: Quota) -> Finding:
        return Finding(survey.land.marking(state, cell, False), partial(self._argue, survey, cell, bodies, quota))

    def _argue(
        self, survey: Survey, cell: int, bodies: Sequence[Body], quota: Quota, state: State, _: Sequence[Fact]
    ) -> Argument:
        land, measure = survey.land, quota.measure
        joined = cell | union(body.held for body in bodies)

        def account(shown: Sequence[Fact]) -> Account:
            subject, amount = land.targets(cell), measure.words(measure.least(joined))
            places = [survey.place(body) for body in bodies]
            supposed = Phrase(land.noun.a, "at", subject)
            if len(places) > 1:
                what: Words = Clause(supposed, "join", places[0], "to", Series(places[1:]), ", making", amount)
            else:
                what = Clause(supposed, "give", places[0] if places else f"its {survey.charter.word}", amount)
            reason = Phrase(Would(what), ", which is too", "many" if measure.noun else "much")
            return Account(subject, [*saying(survey, quota), reason], land.stating(shown))

        return Argument(land.why(state, joined, True) + quota.why(state, joined), account)
