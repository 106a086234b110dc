"""One quota at a time: it is full, needs all that is left, or can't be met."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, plural
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.counts.effects import supposing
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import being, concluded, result
from deduce.mechanics.written.counts.quota import Quota, Standing


class OnQuotas(Technique):
    def __init__(self, quotas: Sequence[Quota]) -> None:
        self.quotas = quotas

    def units(self) -> Sequence[Sequence[int]]:
        return [quota.watched for quota in self.quotas]


def _opening(standing: Standing) -> list[Words]:
    """The rule, unless it goes without saying, and any marks that bring it into force and that its name leaves out."""
    quota = standing.quota
    told = [] if quota.label.is_plain else [quota.label.saying]
    guard = [claim for claim in quota.guard if claim != standing.pending]
    return [*told, being(guard, PATTERN)] if guard and quota.place(standing) == quota.label.place else told


def _tally(standing: Standing) -> Words:
    """For a count whose totals have gaps, which the rule's own sentence gives."""
    quota, free = standing.quota, len(standing.free)
    held = quota.showing(standing.held, quota.noun.counted(len(standing.held)))
    left = quota.showing(standing.shut, f"{count(free) if free else 'no'} {plural(free, 'free cell')}", BLOCKER)
    return Clause(quota.place(standing), "have", held, quota.where, "and", left)


def breach(standing: Standing) -> Words:
    """What is wrong with one that is broken."""
    quota, held = standing.quota, standing.held
    place, where = quota.place(standing), quota.where
    if quota.has_gaps or (not quota.totals and not standing.hosts):
        return _tally(standing)
    if standing.room < 0 and quota.label.is_ban:
        return being(standing.held_claims, BLOCKER)
    if standing.room < 0:
        too_many = None if quota.is_of_partners else f", {count(-standing.room)} too many"
        return Clause(place, "have", quota.showing(held, quota.noun.counted(len(held))), where, too_many)
    most = len(held) + len(standing.free)
    room = f"room for only {quota.noun.counted(most)}" if most else f"no place for {quota.noun.a}"
    wanted = f", not {count(len(held) + standing.need)}" if most else None
    return Clause(place, "have", quota.showing((*standing.shut, *held), room, BLOCKER), where, wanted)


def breach_grounds(standing: Standing, state: State) -> Grounds:
    is_over = standing.room < 0
    return standing.quota.citing(state, standing, held=is_over, shut=not is_over)


def _fullness(standing: Standing) -> Words:
    """That it can take no more."""
    quota, held = standing.quota, standing.held
    place, amount = quota.place(standing), quota.noun.counted(len(held))
    if quota.has_gaps:
        return _tally(standing)
    if not held:
        is_clue = quota.label.subject.numbers and not quota.label.is_whole
        return Clause(place, "allow" if is_clue else "take", amount, quota.where)
    if len(quota.totals) > 1:
        return Clause(place, "have", quota.showing(held, amount), quota.where, "already")
    if len(held) == 1 and not quota.where:
        amount = quota.noun.one
    return Clause(place, "have", quota.showing(held, f"its {amount}"), quota.where)


def _tightness(standing: Standing) -> Words:
    """That it has no place to spare."""
    quota, need = standing.quota, standing.need
    place = quota.place(standing)
    if quota.has_gaps:
        return _tally(standing)
    room = quota.showing(standing.shut, f"only {counted(need, 'free cell' if standing.held else 'place')}", BLOCKER)
    if standing.held:
        return Series([quota.needing(standing), Clause(place, "have", room)])
    if need == 1:
        return Clause(place, "have", room, "for", quota.noun.a, quota.where)
    whose = "for their" if place.is_plural else "for its"
    return Clause(place, "have", room, whose, quota.noun.counted(need), quota.where)


class Full(OnQuotas):
    def find(self, state: State, unit: int) -> list[Finding]:
        standing = self.quotas[unit].in_force(state.candidates)
        if not standing or standing.room or standing.need or not standing.free:
            return []
        return [Finding(standing.quota.kind.opposite.news(state, standing.free), partial(self._argue, standing))]

    def _argue(self, standing: Standing, state: State, _: Sequence[Fact]) -> Argument:
        quota, held = standing.quota, standing.held
        kind, label, place = quota.kind, quota.label, quota.place(standing)

        def account(shown: Sequence[Fact]) -> Account:
            marks = result(kind.opposite, standing.free, shown, label.rest)
            is_brief = held and label.is_plain and not quota.guard
            gist = Phrase(Clause(place, "be", quota.showing(held, "full")), ", so", marks) if is_brief else None
            return concluded(place, [*_opening(standing), _fullness(standing)], marks, gist)

        return Argument(quota.for_room(state, standing), account, is_one_stroke=True)


class NeedsThemAll(OnQuotas):
    def find(self, state: State, unit: int) -> list[Finding]:
        standing = self.quotas[unit].in_force(state.candidates)
        if not standing or not 0 < standing.need == len(standing.free) == standing.room:
            return []
        return [Finding(standing.quota.kind.news(state, standing.free), partial(self._argue, standing))]

    def _argue(self, standing: Standing, state: State, _: Sequence[Fact]) -> Argument:
        quota = standing.quota
        kind, label, place = quota.kind, quota.label, quota.place(standing)

        def account(shown: Sequence[Fact]) -> Account:
            marks = result(kind, standing.free, shown, label.rest)
            return concluded(place, [*_opening(standing), _tightness(standing)], marks)

        return Argument(quota.for_need(state, standing), account, is_one_stroke=True)


class WouldMiscount(OnQuotas):
    """A cell can't be what would bring a broken quota into force."""

    def find(self, state: State, unit: int) -> list[Finding]:
        standing = self.quotas[unit].standing(state.candidates)
        if not standing or not standing.pending or not standing.is_broken:
            return []
        variable, kind = standing.pending.denied
        return [Finding(kind.news(state, [variable]), partial(self._argue, standing, standing.pending))]

    def _argue(self, standing: Standing, claim: Claim, state: State, _: Sequence[Fact]) -> Argument:
        variable, kind = claim

        def account(shown: Sequence[Fact]) -> Account:
            place, fault = standing.quota.place(standing), breach(standing)
            if standing.quota.label.is_ban:
                fault = being(standing.held_claims, BLOCKER)
            else:
                cell = kind.layer.where([variable], CASE)
                if cell.name == place.name and isinstance(fault, Clause):
                    fault = Would(Clause(supposing(kind, [variable]), fault.verb, fault.rest))
                else:
                    fault = Phrase("with", supposing(kind, [variable]), ",", Would(fault))
            return concluded(place, [*_opening(standing), fault], result(kind.opposite, [variable], shown))

        return Argument(breach_grounds(standing, state), account)


class Miscounted(OnQuotas):
    """The clash detector."""

    def find(self, state: State, unit: int) -> list[Finding]:
        standing = self.quotas[unit].in_force(state.candidates)
        return [Finding((), partial(self._argue, standing))] if standing and standing.is_broken else []

    def _argue(self, standing: Standing, state: State, _: Sequence[Fact]) -> Argument:
        quota = standing.quota

        def account(_: Sequence[Fact]) -> Account:
            if not quota.label.is_ban:
                return Account(quota.place(standing), [*_opening(standing), breach(standing)])
            return Account(quota.place(standing), [quota.label.saying, Phrase("but", being(standing.causes, BLOCKER))])

        return Argument(breach_grounds(standing, state), account)
