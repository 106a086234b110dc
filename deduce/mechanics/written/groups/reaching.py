"""Where every group needs a clue: cells that none can get to, and cells that one must."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, Clause, Phrase, Series, Words
from deduce.mechanics.written.groups.growing import indispensable, way_back
from deduce.mechanics.written.groups.owners import Errand, Owners
from deduce.mechanics.written.groups.supposed import SupposedOwners, SupposedSurvey
from deduce.mechanics.written.groups.survey import Body, Survey
from deduce.mechanics.written.groups.surveyor import OnGroups
from deduce.reasoning.cases import Fault, Outcome
from deduce.reasoning.citing import marks_of
from deduce.reasoning.reach import concluded

# So many groups or fewer are named one by one.
_MOST_NAMED = 3


class OnOwners(OnGroups):
    work = 30

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        owners = Owners.of(survey)
        return self.find_among(state, owners) if owners else iter(())

    @abstractmethod
    def find_among(self, state: State, owners: Owners) -> Iterator[Finding]: ...


def unreached(state: State, owners: Owners, errand: Errand) -> Outcome:
    """For an errand that no group can run."""
    grounds = owners.why_only(state, errand.cells)
    reaches = Clause(f"no {owners.noun.one}", "can reach", owners.place(errand))
    why = f", which needs {owners.survey.land.noun.a}" if errand.pool else None
    return Outcome(Phrase(reaches, why), grounds + owners.why_errand(state, errand))


class Unreachable(OnOwners):
    """A cell that no clue's group can get to is in no group."""

    def find_among(self, state: State, owners: Owners) -> Iterator[Finding]:
        survey = owners.survey
        beyond = owners.coverage.by_none
        for stray in owners.strays:
            if stray.held & beyond and not owners.reaching(stray.held) and owners.requiring(stray.held):
                yield Finding((), partial(self._argue_stranded, owners, Errand(stray.held)))
                return
        if cells := owners.needing_a_clue(beyond & survey.open):
            yield Finding(survey.land.marking(state, cells, False), partial(self._argue, owners))

    def _argue_stranded(self, owners: Owners, errand: Errand, state: State, _: Sequence[Fact]) -> Argument:
        return concluded(owners.place(errand), unreached(state, owners, errand))

    def _argue(self, owners: Owners, state: State, wanted: Sequence[Fact]) -> Argument:
        survey, land = owners.survey, owners.survey.land
        grounds = owners.why_only(state, land.marked(wanted))

        def account(shown: Sequence[Fact]) -> Account:
            cells = land.marked(shown)
            subject = land.targets(cells)
            near = [body for body in owners.bodies if owners.is_near(body, cells)]
            gist = Clause(subject, "be", f"out of every {owners.noun.one}'s reach")
            if not near:
                reason: Words = Clause(subject, "be", f"too far from every {owners.noun.one}")
            elif len(near) > _MOST_NAMED:
                reason = Phrase(gist, _hindrances(owners, near, cells, grounds))
            else:
                blocked = Clause(Series(map(survey.place, near)), "can't get", "to", land.targets(cells, "or"))
                reason = Phrase(blocked, _hindrances(owners, near, cells, grounds))
                if len(near) < len(owners.bodies):
                    reason = Phrase(reason, ", and", Clause(f"every other {owners.noun.one}", "be", "too far"))
            return Account(subject, [reason], land.restating(shown), gist=gist)

        return Argument(grounds, account)


def _hindrances(owners: Owners, bodies: Sequence[Body], cells: int, grounds: Grounds) -> Words:
    """What keeps those groups from cells that they are near enough to."""
    survey = owners.survey
    if any(survey.reach(body) & cells for body in bodies):
        words = f"without taking in too many {survey.land.noun.many}"
    elif any(owners.rings(body.held, survey.possible, body.spare)[-1] & cells for body in bodies):
        words = f"without touching another {survey.charter.word}"
    else:
        words = "round the walls"
    return marks_of(grounds, BLOCKER, words)


def route_cells(owners: Owners, errand: Errand) -> int:
    """The open cells without any one of which no group could run the errand."""
    survey, runners = owners.survey, owners.reaching(errand.cells)
    if not 0 < len(runners) <= _MOST_NAMED:
        return 0
    doubtful = survey.open
    for body in runners:
        doubtful &= _a_route(survey, owners.stages(body), errand)
        if not doubtful:
            return 0

    def route_without(cell: int) -> int:
        for body in runners:
            if owners.reach(body, cell) & errand.cells:
                return _a_route(survey, owners.stages(body, cell), errand)
        return 0

    return indispensable(doubtful, route_without)


def _a_route(survey: Survey, stages: Sequence[int], errand: Errand) -> int:
    steps = next(index for index, area in enumerate(stages) if area & errand.cells)
    return way_back(survey, stages[: steps + 1], errand.cells)


def why_route(state: State, owners: Owners, errand: Errand, cells: int) -> Grounds:
    """For some of its `route_cells`."""
    runners, doors = owners.reaching(errand.cells), owners.survey.sets.singly(cells)
    fences = Grounds.of(owners.why_not(state, body, errand.cells, door) for door in doors for body in runners)
    return owners.why_errand(state, errand) + owners.why_only(state, errand.cells, runners) + fences


class OnlyRoute(OnOwners):
    """A cell is taken if, without it, no clue's group could get to where one must."""

    def find_among(self, state: State, owners: Owners) -> Iterator[Finding]:
        survey = owners.survey
        for errand in owners.errands:
            if needed := route_cells(owners, errand):
                load = Load(cases=len(owners.reaching(errand.cells)), length=needed.bit_count())
                yield Finding(survey.land.marking(state, needed, True), partial(self._argue, owners, errand), load)

    def _argue(self, owners: Owners, errand: Errand, state: State, wanted: Sequence[Fact]) -> Argument:
        survey, land, runners = owners.survey, owners.survey.land, owners.reaching(errand.cells)
        grounds = why_route(state, owners, errand, land.marked(wanted))

        def account(shown: Sequence[Fact]) -> Account:
            through = Phrase(marks_of(grounds, BLOCKER, "only through"), land.targets(land.marked(shown)))
            only = Clause(Phrase("only", Series(map(survey.place, runners))), "can reach", "it, and", through)
            return Account(owners.place(errand), [owners.needing(errand), only], land.restating(shown))

        return Argument(grounds, account)


def sole_runner(state: State, owners: Owners, body: Body, errand: Errand) -> Outcome:
    """That the errand is for this group."""
    only = Clause(Phrase("only", owners.survey.place(body)), "can reach", "it")
    grounds = owners.why_errand(state, errand) + owners.why_only(state, errand.cells, [body])
    return Outcome(Phrase(owners.needing(errand), ", and", only), grounds)


class TiedUp(OnOwners):
    """A group that must get to one place has too few cells left for another, which no other group can get to."""

    is_for_trials = False

    def find_among(self, state: State, owners: Owners) -> Iterator[Finding]:
        survey = owners.survey
        for body in owners.bodies:
            if body.cap and body.exits:
                for errand in owners.errands_of(body):
                    lost = owners.reach(body) & ~owners.reach_on(body, errand) & owners.coverage.by_one & survey.open
                    if cells := owners.needing_a_clue(lost):
                        argue = partial(self._argue, owners, body, errand)
                        yield Finding(survey.land.marking(state, cells, False), argue, Load(length=body.spare))

    def _argue(self, owners: Owners, body: Body, errand: Errand, state: State, wanted: Sequence[Fact]) -> Argument:
        land = owners.survey.land
        duty, reach = sole_runner(state, owners, body, errand), owners.why_reach(state, body)

        def account(shown: Sequence[Fact]) -> Account:
            subject, cells = owners.survey.place(body), land.targets(land.marked(shown), "or")
            left = marks_of(reach, BLOCKER, f"with {counted(body.spare, 'cell')} to add,")
            short = Phrase(left, Clause(subject, "can't get", "to", cells, "as well"))
            nor = Clause(f"no other {owners.noun.one}", "can", "")
            return Account(subject, [duty.words, Phrase(short, ", and", nor)], land.restating(shown))

        return Argument(duty.grounds + reach + owners.why_only(state, land.marked(wanted), [body]), account)


def stranding(state: State, survey: SupposedSurvey) -> Fault | None:
    """A place that some clue's group must get to, and none can."""
    owners = SupposedOwners.among(survey)
    if owners and (errand := next(owners.errands_among(survey.possible, owners.reached()), None)):
        return partial(unreached, state, owners, errand)
    return None
