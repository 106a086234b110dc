"""A mark beside one group that would spoil things for another, or for some other rule."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.cellsets import CellSets, first
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, union
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, Clause, Phrase, Series, Would
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.ways_out import corridor_from
from deduce.mechanics.written.groups.ahead import Move, OneMoveAhead, Trial
from deduce.mechanics.written.groups.faults import faults_in, shortage
from deduce.mechanics.written.groups.growing import needed_cells
from deduce.mechanics.written.groups.joining import conflict
from deduce.mechanics.written.groups.land import Land
from deduce.mechanics.written.groups.owners import Errand, Owners
from deduce.mechanics.written.groups.quotas import Quota
from deduce.mechanics.written.groups.reaching import route_cells, stranding, why_route
from deduce.mechanics.written.groups.supposed import SupposedOwners, SupposedSurvey
from deduce.mechanics.written.groups.supposing import Supposition, Surroundings
from deduce.mechanics.written.groups.survey import Body, Survey
from deduce.mechanics.written.groups.surveyor import OnGroups, Surveyor
from deduce.reasoning.cases import Fault, Outcome
from deduce.reasoning.citing import marks_of
from deduce.reasoning.terms.areas import Extent


class Crowding(OnGroups):
    """A cell beside a group is kept out if, with it, some group would lack room or some place be out of reach."""

    is_for_trials = False

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        for cell in survey.sets.singly(survey.exits):
            if self._fault(state, survey, cell):
                yield Finding(survey.land.marking(state, cell, False), partial(self._argue, survey, cell))

    def _fault(self, state: State, survey: Survey, cell: int) -> Fault | None:
        supposed = SupposedSurvey(survey, Extent(survey.sure | cell, survey.possible))
        return next(faults_in(state, supposed), None) or stranding(state, supposed)

    def _argue(self, survey: Survey, cell: int, state: State, _: Sequence[Fact]) -> Argument:
        fault, land = self._fault(state, survey, cell), survey.land
        assert fault
        words, grounds = fault()

        def account(shown: Sequence[Fact]) -> Account:
            subject, taker = land.targets(cell), survey.place(survey.touching(cell)[0])
            reason = Phrase("with", subject, "joined to", taker, ",", Would(words))
            return Account(subject, [reason], land.stating(shown))

        return Argument(grounds, account)


class _AheadOfGroups(OneMoveAhead):
    def __init__(self, surveyors: Sequence[Surveyor]) -> None:
        self._surveyors = surveyors

    def _survey(self, trial: Trial, supposed: Supposition) -> SupposedSurvey:
        return next(survey for survey in supposed.surveys if survey.land is trial.land)


class ClosingWall(_AheadOfGroups):
    """With one more cell, a group would be complete or come close to another. The wall that this calls for is fatal."""

    def trials(self, state: State) -> Iterator[Trial]:
        for surveyor in self._surveyors:
            survey = surveyor.survey(state)
            yield from (Trial(survey.land, cell, True) for cell in survey.sets.singly(survey.exits))

    def moves(self, trial: Trial, supposed: Supposition) -> Iterator[Move]:
        survey, state = self._survey(trial, supposed), supposed.state
        [body] = survey.touching(trial.cell)
        if body.cap and not body.spare and body.exits:
            yield Move(survey.land, body.exits, False, partial(self._complete, state, survey, body, body.cap))
        elif rivals := [other for other in survey.touching(body.exits) if other is not body and conflict(body, other)]:
            wall = body.exits & union([other.exits for other in rivals])
            yield Move(survey.land, wall, False, partial(self._parted, state, survey, body, rivals))

    def _complete(self, state: State, survey: Survey, body: Body, cap: Quota, cells: int) -> Outcome:
        wall = Phrase(", with", survey.land.supposed(cells, False), "in its wall")
        words = Clause(survey.place(body), "be", "complete", wall)
        return Outcome(words, survey.why_held(state, body) + cap.why(state))

    def _parted(self, state: State, survey: Survey, body: Body, rivals: Sequence[Body], cells: int) -> Outcome:
        others = [other for other in rivals if other.exits & cells]
        rules = Grounds.of(quota.why(state) for other in others for quota in conflict(body, other))
        held = Grounds.of(survey.why_held(state, each) for each in (body, *others))
        being = survey.land.other_noun.being(cells.bit_count())
        parting = Phrase("to part", survey.place(body), "from", Series(map(survey.place, others)))
        return Outcome(Clause(survey.land.supposed(cells, False), "must be", being, parting), held + rules)


class ForcedGrowth(_AheadOfGroups):
    """A mark would leave a group so little room that it must take certain cells, and those are fatal."""

    def trials(self, state: State) -> Iterator[Trial]:
        for surveyor in self._surveyors:
            survey = surveyor.survey(state)
            near = survey.exits | survey.sets.beside(survey.exits) & survey.open
            yield from (Trial(survey.land, cell, False) for cell in survey.sets.singly(near))
            yield from (Trial(survey.land, cell, True) for cell in survey.sets.singly(survey.exits))

    def moves(self, trial: Trial, supposed: Supposition) -> Iterator[Move]:
        survey = self._survey(trial, supposed)
        for body in survey.affected:
            for quota, need in body.needs:
                if cells := needed_cells(survey, body, quota, need):
                    why = partial(self._needing, supposed.state, survey, body, quota, need)
                    yield Move(survey.land, cells, True, why)

    def _needing(self, state: State, survey: Survey, body: Body, quota: Quota, need: int, cells: int) -> Outcome:
        shortages = (shortage(state, survey, body, quota, need, cell) for cell in survey.sets.singly(cells))
        noun = quota.measure.noun
        purpose = "to have enough"
        if quota.measure.is_size:
            purpose = "to have room"
        elif noun and need == 1:
            purpose = "to reach the edge" if quota.measure.is_edge else f"to reach {noun.a}"
        words = Clause(survey.place(body), "need", survey.land.supposed(cells, True), purpose)
        return Outcome(words, Grounds.of(each.grounds for each in shortages))


class ForcedRoute(ForcedGrowth):
    """A mark would leave one route to a place that some clue's group must reach, and that route is fatal."""

    def moves(self, trial: Trial, supposed: Supposition) -> Iterator[Move]:
        survey = self._survey(trial, supposed)
        if not (owners := SupposedOwners.among(survey)):
            return
        near = trial.cell | union(owners.affected_reaches.values())
        for errand in owners.errands_among(near):
            if cells := route_cells(owners, errand):
                yield Move(survey.land, cells, True, partial(self._routed, supposed.state, owners, errand))

    def _routed(self, state: State, owners: Owners, errand: Errand, cells: int) -> Outcome:
        runners = Series(map(owners.survey.place, owners.reaching(errand.cells)), "or")
        through = Phrase(", through", owners.survey.land.supposed(cells, True))
        words = Clause(owners.place(errand), "can be", "reached only by", runners, through)
        return Outcome(words, why_route(state, owners, errand, cells))


class SharedRoom(_AheadOfGroups):
    """If a group took this cell, those that must be connected would need others to get round it, and that is fatal."""

    def trials(self, state: State) -> Iterator[Trial]:
        for surveyor in self._surveyors:
            survey = surveyor.survey(state)
            for cell in survey.sets.singly(survey.open & union([survey.extents[body] for body in survey.growing])):
                yield from (Trial(survey.land, cell, passes) for passes in (True, False))

    def moves(self, trial: Trial, supposed: Supposition) -> Iterator[Move]:
        for join, land in trial.land.rules.shape(Surroundings).joins:
            sure, possible = extent = supposed.extent(land)
            if not sure or join.is_broken(sure, possible):
                continue
            if cells := _necks(land.sets, sure, possible, trial.cell):
                yield Move(land, cells, True, partial(self._joining, supposed.state, join, land, extent))
            if cells := possible & ~land.sets.flood(sure, possible):
                yield Move(land, cells, False, partial(self._sealed, supposed.state, join, land, extent))

    def _sealed(self, state: State, join: Join, land: Land, extent: Extent, cells: int) -> Outcome:
        wall = land.sets.beside(land.sets.flood(cells, extent.possible))
        marks = land.why(state, wall, False) + land.why(state, first(extent.sure), True)
        sealed = marks_of(marks, BLOCKER, f"walled off from the {land.noun.many}")
        being = land.other_noun.being(cells.bit_count())
        return Outcome(Clause(land.supposed(cells, False), "be", sealed, "and so", being), join.demand.grounds + marks)

    def _joining(self, state: State, join: Join, land: Land, extent: Extent, cells: int) -> Outcome:
        cuts = [join.broken(extent.sure, extent.possible & ~cell) for cell in land.sets.singly(cells)]
        marks = Grounds.of(land.why_cut(state, cut) for cut in cuts)
        purpose = marks_of(marks, BLOCKER, f"to keep the {land.noun.many} connected")
        words = Clause(land.supposed(cells, True), "must be", land.noun.being(cells.bit_count()), purpose)
        return Outcome(words, join.demand.grounds + marks)


def _necks(sets: CellSets, sure: int, room: int, cell: int) -> int:
    """The only way out of each piece by the cell that has just one, as far as that goes without a fork."""
    found = 0
    for piece in sets.pieces(sets.flood(cell | sets.beside(cell), sure)):
        if piece != sure:
            found |= corridor_from(sets, piece, sure, room)
    return found
