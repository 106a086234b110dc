"""One quota at a time: it is full, needs all that is left, or can't be met."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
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
    left = quota.showing(standing.shut, f"{count(free) if free else 'no'} free cell{'s' * (free != 1)}", BLOCKER)
    return Clause(quota.place(standing), "have", held, quota.where, "and", left)


def breach(standing: Standing) -> Words:
    """What is wrong with one that is broken."""
    quota, held = standing.quota, standing.held
    kind, place, where = quota.kind, quota.place(standing), quota.where
    if quota.has_gaps or (not quota.totals and not standing.hosts):
        return _tally(standing)
    if standing.room < 0 and quota.label.is_ban:
        return being([Claim(variable, kind) for variable in held], BLOCKER)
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
            if quota.has_gaps:
                reason = _tally(standing)
            elif not held and label.subject.numbers and not label.is_whole:
                reason = Clause(place, "allow", quota.noun.counted(0), quota.where)
            elif not held:
                reason = Clause(place, "take", quota.noun.counted(0), quota.where)
            else:
                amount = quota.noun.counted(len(held))
                if len(quota.totals) > 1:
                    reason = Clause(place, "have", quota.showing(held, amount), quota.where, "already")
                else:
                    amount = quota.noun.one if len(held) == 1 and not quota.where else amount
                    reason = Clause(place, "have", quota.showing(held, f"its {amount}"), quota.where)
            marks = result(kind.opposite, standing.free, shown, label.rest)
            is_brief = held and label.is_plain and not quota.guard
            gist = Phrase(Clause(place, "be", quota.showing(held, "full")), ", so", marks) if is_brief else None
            return concluded(place, [*_opening(standing), reason], marks, gist)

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
            wanted = len(standing.held) + standing.need
            if quota.has_gaps:
                reason = _tally(standing)
            elif standing.held:
                free = len(standing.free)
                room = quota.showing(standing.shut, f"only {count(free)} free cell{'s' * (free > 1)}", BLOCKER)
                reason = Series([quota.needing(standing), Clause(place, "have", room)])
            elif wanted == 1:
                room = quota.showing(standing.shut, "only one place", BLOCKER)
                reason = Clause(place, "have", room, "for", quota.noun.a, quota.where)
            else:
                room = quota.showing(standing.shut, f"only {count(wanted)} places", BLOCKER)
                reason = Clause(
                    place,
                    "have",
                    room,
                    "for their" if place.is_plural else "for its",
                    quota.noun.counted(wanted),
                    quota.where,
                )
            return concluded(place, [*_opening(standing), reason], result(kind, standing.free, shown, label.rest))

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
                fault = being([Claim(held, standing.quota.kind) for held in standing.held], BLOCKER)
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
            claims = [*quota.guard, *(Claim(variable, quota.kind) for variable in standing.held)]
            return Account(quota.place(standing), [quota.label.saying, Phrase("but", being(claims, BLOCKER))])

        return Argument(breach_grounds(standing, state), account)
