"""A group that has too much, or no room for enough, and how a sentence tells of that."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words
from deduce.mechanics.written.groups.quotas import SUCH, Quota
from deduce.mechanics.written.groups.survey import Body, Survey
from deduce.mechanics.written.groups.surveyor import OnGroups
from deduce.reasoning.cases import Fault, Outcome
from deduce.reasoning.citing import marks_of


def saying(survey: Survey, quota: Quota) -> list[Words]:
    """The rule's own sentence, for a quota that a few words don't convey."""
    if quota.measure.noun in (None, SUCH) or quota.has_gaps or quota.variables:
        return [survey.land.rules.names.saying(quota.demand.rule)]
    return []


def lacking(body: Body, quota: Quota, need: int) -> str:
    """What it needs: "two more cells", "a number", "a way to the edge"."""
    noun, amount = quota.measure.noun, quota.measure.most(body.held)
    if noun is None:
        return f"{need - amount} more"
    if not amount and need == 1:
        return "a way to the edge" if quota.measure.is_edge else noun.a
    number, rest = noun.counted(need - amount).split(" ", 1)
    return f"{number} more {rest}" if amount else f"{number} {rest}"


def shortage(state: State, survey: Survey, body: Body, quota: Quota, need: int, without: int = 0) -> Outcome:
    """For a group that `falls_short`."""
    *_, area = stages = [*survey.stages(body, without)]
    fence, measure = survey.fence(body, without), quota.measure
    why_fenced = survey.why_out(state, body, fence)
    grounds = survey.why_held(state, body) + why_fenced + quota.why(state, area)
    besides = f"without touching another {survey.charter.word}" if fence & survey.possible else None
    if body.cap and len(stages) > body.spare:
        grounds += body.cap.why(state)
        besides = "within the size that it may have"
    room = survey.sets.at(area, PATTERN)
    if measure.noun and need == 1 and not measure.is_size:
        goal = "the edge" if measure.is_edge else f"any {measure.noun.one}"
        what = Phrase(room.called("no way"), "to", goal)
    elif area == body.held and area:
        what = Phrase(f"only {measure.words(measure.most(area))} and no room to grow")
    elif measure.most(area):
        what = Phrase(room.called(f"room for only {measure.words(measure.most(area))}"))
    else:
        what = Phrase("no room")
    return Outcome(Clause(survey.place(body), "have", what, marks_of(why_fenced, BLOCKER), besides), grounds)


def excess(state: State, survey: Survey, body: Body, quota: Quota) -> Outcome:
    amount = quota.measure.words(quota.measure.least(body.held))
    words = Clause(survey.place(body), "have", amount, ", which is too", "many" if quota.measure.noun else "much")
    return Outcome(words, survey.why_held(state, body) + quota.why(state, body.held))


def faults_in(state: State, survey: Survey) -> Iterator[Fault]:
    """Each group that has too much, or no room for enough."""
    for body, quota, need in _failures(survey):
        yield partial(_failing, state, survey, body, quota, need)


def _failures(survey: Survey) -> Iterator[tuple[Body, Quota, int]]:
    for body in survey.affected:
        if body.broken:
            yield body, body.broken, 0
            continue
        for quota, need in body.needs:
            if survey.falls_short(body, quota, need):
                yield body, quota, need


def _failing(state: State, survey: Survey, body: Body, quota: Quota, need: int) -> Outcome:
    return shortage(state, survey, body, quota, need) if need else excess(state, survey, body, quota)


class BrokenQuota(OnGroups):
    """The clash detector."""

    is_incremental = True

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        for body, quota, need in _failures(survey):
            yield Finding((), partial(self._argue, survey, body, quota, need))

    def _argue(self, survey: Survey, body: Body, quota: Quota, need: int, state: State, _: Sequence[Fact]) -> Argument:
        words, grounds = _failing(state, survey, body, quota, need)
        return Argument(grounds, lambda _: Account(survey.place(body), [*saying(survey, quota), words]))
