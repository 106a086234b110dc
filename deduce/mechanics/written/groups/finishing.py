"""The few ways to finish a group."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from deduce.board.cellsets import first
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.ways import Way, Ways
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.groups.ahead import Trial
from deduce.mechanics.written.groups.faults import saying
from deduce.mechanics.written.groups.owners import Errand, Owners
from deduce.mechanics.written.groups.reaching import sole_runner
from deduce.mechanics.written.groups.sketches import MOST_WAYS, SketchedCases, weigh_sketches
from deduce.mechanics.written.groups.survey import Body, Survey
from deduce.mechanics.written.groups.surveyor import OnGroups
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of

# A shape is named by the cells that it adds, so it may add only a few.
_MOST_ADDED = 5
# To name so many cells takes as long as to tell a fault.
_CELLS_PER_FAULT = 7


class LastCell(OnGroups):
    """A group that lacks just one cell takes one of its exits. A cell beside them all is then on its wall."""

    is_incremental = True

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        for body in survey.growing:
            if body.spare == 1 and body.needs:
                corner = survey.open & ~body.exits
                for cell in survey.sets.singly(body.exits):
                    corner &= survey.sets.beside(cell)
                if corner:
                    yield Finding(survey.land.marking(state, corner, False), partial(self._argue, survey, body))

    def _argue(self, survey: Survey, body: Body, state: State, _: Sequence[Fact]) -> Argument:
        land = survey.land
        unmet, _need = body.needs[0]
        quotas = [unmet, body.cap] if body.cap else [unmet]
        walls = land.why(state, body.outline & ~survey.possible, False)

        def account(shown: Sequence[Fact]) -> Account:
            subject, exits = survey.place(body), survey.sets.at(body.exits, CASE, "or")
            ends = Clause(subject, "must end", "in", exits, marks_of(walls, BLOCKER))
            which = "both" if body.exits.bit_count() > 1 else "that"
            touches = Clause(land.targets(land.marked(shown)), "touch", which)
            return Account(subject, [*saying(survey, unmet), Series([ends, touches])], land.stating(shown))

        rules = Grounds.of(quota.why(state, body.held) for quota in quotas)
        return Argument(survey.why_held(state, body) + walls + rules, account)


class Shapes(SketchedCases[int]):
    """The ways to finish a group of limited size, each as all its cells. They are those that run the errand, if any."""

    def __init__(self, survey: Survey, body: Body, errand: Errand | None, state: State) -> None:
        self._survey = survey
        self._body = body
        self._errand = errand
        self.purpose = "to get there" if errand else "to finish"
        self._reach = survey.reach(body)
        super().__init__(state, survey.land, [*islice(self._grown(body.held, self._reach), MOST_WAYS + 1)])

    def _grown(self, held: int, room: int) -> Iterator[int]:
        sets, quotas = self._survey.sets, self._body.quotas
        held = sets.flood(held, held | self._survey.sure)
        if any(quota.measure.least(held) > quota.most for quota in quotas):
            return
        goal = self._errand.cells if self._errand else held
        if not sets.flood(held, room | held) & goal:
            return
        is_full = held.bit_count() == self._body.held.bit_count() + self._body.spare
        if not is_full and (cell := first(sets.beside(held) & room)):
            yield from self._grown(held | cell, room)
            yield from self._grown(held, room & ~cell)
        elif held & goal and all(quota.allowed >> quota.measure.least(held) & 1 for quota in quotas):
            yield held

    def subject(self) -> Place:
        return self._survey.place(self._body)

    @cached_property
    def _duty(self) -> list[Outcome]:
        owners = Owners.of(self._survey)
        return [sole_runner(self.state, owners, self._body, self._errand)] if owners and self._errand else []

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        survey, body, state = self._survey, self._body, self.state
        met = survey.sets.flood(self._reach | survey.sets.beside(self._reach), survey.sure)
        return Grounds.of(
            [
                self.land.why(state, met, True),
                survey.why_out(state, body, survey.fence(body)),
                *(quota.why(state) for quota in body.quotas),
                *(duty.grounds for duty in self._duty),
            ]
        )

    def preamble(self) -> list[Words]:
        return [duty.words for duty in self._duty]

    def cells(self, case: int) -> tuple[int, int]:
        survey = self._survey
        return case & survey.open, survey.sets.beside(case) & survey.open

    def burden(self, cases: Sequence[int]) -> int:
        named = sum((case & self._survey.open).bit_count() for case in cases)
        for_errand = 1 if self._errand else 0
        return for_errand + named // _CELLS_PER_FAULT

    def forced_to(self, case: int, trial: Trial) -> Words:
        if added := case & self._survey.open & ~trial.cell:
            return Clause(self.subject(), "must", "finish with", self.land.supposed(added, True))
        return Clause(self.subject(), "be", "complete")

    def doing(self, cases: Sequence[int]) -> Words:
        added = [case & self._survey.open for case in cases]
        named = [self._survey.sets.at(cells, CASE) for cells in added if cells]
        taking = Phrase("take", Series(named, "or")) if named else None
        return Series([taking, None if all(added) else "stay as it is"], "or")


def _is_listable(body: Body) -> bool:
    return body.spare <= _MOST_ADDED and not any(quota.measure.variables for quota in body.quotas)


class FewShapes(OnGroups):
    is_for_trials = False

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        owners = Owners.of(survey)
        for body in survey.pieces:
            if body.exits and _is_listable(body):
                errands = owners.errands_of(body) if owners and body in owners.bodies else ()
                for errand in (None, *errands):
                    if findings := weigh_sketches(state, partial(Shapes, survey, body, errand)):
                        yield from findings
                        break

    def ways(self, state: State) -> Iterator[Ways]:
        for surveyor in self._surveyors:
            survey = surveyor.survey(state)
            for body in survey.pieces:
                if body.exits and _is_listable(body) and (shapes := Shapes(survey, body, None, state)).are_few:
                    ways = [self._way(state, survey, shapes, case) for case in shapes.cases]
                    yield Ways(shapes.subject(), ways, partial(shapes.grounds, ()))

    def _way(self, state: State, survey: Survey, shapes: Shapes, case: int) -> Way:
        land, added = survey.land, case & survey.open
        if not added:
            return Way(land.marking(state, survey.sets.beside(case), False))
        facts = land.marking(state, added, True)
        return Way(facts, Clause(shapes.subject(), "take", survey.sets.at(added, CASE)))
