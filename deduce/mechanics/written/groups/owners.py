"""Where every group needs a clue: which clue's group can get to which cells, and the cells that one of them must."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from deduce.board.nouns import StateNoun
from deduce.engine.argument import Grounds
from deduce.engine.facts import union
from deduce.engine.state import State
from deduce.engine.words import PATTERN, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.groups.quotas import Measure, Quota
from deduce.mechanics.written.groups.survey import Body, Survey
from deduce.reasoning.reach import Coverage, coverage


class Errand(NamedTuple):
    """Some clue's group must get to one of the `cells`: those of a group with no clue, or the open ones of a pool."""

    cells: int
    # For a pool: all its cells, and the demand that one of them passes.
    pool: int = 0
    demand: Demand | None = None


def settled_clues(survey: Survey) -> Measure | None:
    """A kind of clue that groups need, once each is known to be in a group, or not to be."""
    for measure in survey.charter.required:
        if not measure.counted & survey.open:
            return measure
    return None


class Owners:
    """The groups that have a clue, which is a cell that the `measure` counts."""

    def __init__(self, survey: Survey, measure: Measure) -> None:
        self.survey = survey
        self.measure = measure
        self.noun = measure.noun or StateNoun("clue", True)
        self._sets = survey.sets
        self.strays = survey.strays(measure.counted)
        self._stages: dict[tuple[Body, int], list[int]] = {}

    @staticmethod
    def of(survey: Survey) -> "Owners | None":
        measure = settled_clues(survey)
        return Owners(survey, measure) if measure else None

    @cached_property
    def bodies(self) -> list[Body]:
        return [piece for piece in self.survey.pieces if piece.held & self.measure.counted]

    def requiring(self, cells: int) -> Quota | None:
        """What says that a group with these cells has a clue."""
        quotas = self.survey.charter.on(cells)
        return next((quota for quota in quotas if quota.measure is self.measure and not quota.allows_none), None)

    def _too_much(self, body: Body, stages: Sequence[int]) -> int:
        """The strays that it comes near but can't take in whole. It must keep clear of them."""
        found = 0
        for stray in self.strays:
            if stray.outline & stages[-1]:
                last_chance = body.spare + 1 - stray.held.bit_count()
                if last_chance < 0 or not stages[min(last_chance, len(stages) - 1)] & stray.held:
                    found |= stray.held
        return found

    def stages(self, body: Body, without: int = 0) -> list[int]:
        if (body, without) not in self._stages:
            stages = [*self.survey.stages(body, without)]
            if body.cap and (shunned := self._too_much(body, stages)):
                stages = [*self.survey.stages(body, without | shunned | self._sets.beside(shunned))]
            self._stages[body, without] = stages
        return self._stages[body, without]

    def reach(self, body: Body, without: int = 0) -> int:
        return self.stages(body, without)[-1] if body.exits else body.held

    @cached_property
    def reaches(self) -> dict[Body, int]:
        survey = self.survey
        if self.measure not in survey.reaches:
            survey.reaches[self.measure] = {body: self.reach(body) for body in self.bodies}
        return survey.reaches[self.measure]

    @cached_property
    def coverage(self) -> Coverage:
        return coverage(self.survey.possible, self.reaches.values())

    def reaching(self, cells: int) -> list[Body]:
        key, runners = (self.measure, cells), self.survey.runners
        if key not in runners:
            runners[key] = [body for body, reach in self.reaches.items() if reach & cells]
        return runners[key]

    def needing_a_clue(self, cells: int) -> int:
        """Those that can only be in a group that has one."""
        if self.requiring(0):
            return cells
        return union([cell for cell in self._sets.singly(cells) if self.requiring(cell)])

    def errands_among(self, cells: int, reached: int = 0) -> Iterator[Errand]:
        """Those that have one of the cells, and none that is `reached`."""
        survey = self.survey
        for stray in self.strays:
            if stray.held & cells and not stray.held & reached and self.requiring(stray.held):
                yield Errand(stray.held)
        served, needy = survey.sure | reached, self.needing_a_clue(survey.open)
        for pool, demand in survey.land.pools_meeting(cells & needy & ~served):
            if not pool & served and not pool & survey.open & ~needy:
                yield Errand(pool & survey.open, pool, demand)

    @cached_property
    def errands(self) -> list[Errand]:
        return [*self.errands_among(self.survey.possible)]

    def errands_of(self, body: Body) -> Iterator[Errand]:
        """Those that no other can run."""
        own = self.reaches[body]
        others = self.survey.possible & ~self.coverage.by_none & ~(own & self.coverage.by_one)
        return self.errands_among(own, others)

    def rings(self, cells: int, within: int, steps: int) -> list[int]:
        """The cells, then all within one step of them, and so on."""
        beside = self._sets.beside
        return [*accumulate(range(steps), lambda area, _: area | beside(area) & within, initial=cells)]

    def reach_on(self, body: Body, errand: Errand) -> int:
        """Its reach, if it must run the errand too. The ways to a cell and to the errand may share their start."""
        room, beside = self.reach(body), self._sets.beside
        spare = body.spare - (0 if errand.pool else errand.cells.bit_count() - 1)
        outward, back = self.rings(body.held, room, spare), self.rings(errand.cells & room, room, spare)
        reached = 0
        for cost in range(spare + 1):
            reached |= beside(reached) & room
            for steps in range(cost + 1):
                reached |= outward[steps] & back[cost - steps]
            if reached:
                reached |= body.held | (0 if errand.pool else errand.cells)
        return reached

    def is_near(self, body: Body, cells: int) -> bool:
        """Whether it could get there if nothing were in the way."""
        return not body.cap or bool(self.rings(body.held, self._sets.everywhere, body.spare)[-1] & cells)

    def why_reach(self, state: State, body: Body, without: int = 0) -> Grounds:
        """Why it can get to no cell outside its reach."""
        survey = self.survey
        grounds = survey.why_held(state, body) + survey.why_out(state, body, survey.fence(body, without))
        if not body.cap:
            return grounds
        shunned = self._too_much(body, [*survey.stages(body, without)])
        return grounds + body.cap.why(state) + survey.land.why(state, shunned, True)

    def why_not(self, state: State, body: Body, cells: int, without: int = 0) -> Grounds:
        """Why it can't get to any of the cells. Only what lies in the way is cited."""
        survey, cap = self.survey, body.cap
        stages = [*survey.stages(body, without)]
        if not cap or stages[-1] & cells:
            return self.why_reach(state, body, without)
        around = self.rings(cells, self._sets.everywhere, cap.most)
        if cap.seeds == body.held & self.measure.counted and not cap.seeds & around[cap.most - 1]:
            return cap.why(state)
        steps = enumerate(stages[: body.spare], 1)
        on_the_way = union([self._sets.beside(area) & around[body.spare - taken] for taken, area in steps])
        fence = survey.why_out(state, body, survey.fence(body, without) & on_the_way)
        return survey.why_held(state, body) + cap.why(state) + fence

    def why_only(self, state: State, cells: int, but: Sequence[Body] = (), without: int = 0) -> Grounds:
        """Why a group with one of the cells must be that of a clue, and can be only one of those in `but`."""
        needs = Grounds.of(quota.why(state) for quota in map(self.requiring, self._sets.singly(cells)) if quota)
        absent = self.survey.land.why(state, self.measure.counted & ~self.survey.possible, False)
        others = (self.why_not(state, body, cells, without) for body in self.bodies if body not in but)
        return needs + absent + Grounds.of(others)

    def why_errand(self, state: State, errand: Errand) -> Grounds:
        land = self.survey.land
        if errand.demand:
            return errand.demand.grounds + land.why(state, errand.pool & ~errand.cells, False)
        return land.why(state, errand.cells, True)

    def place(self, errand: Errand) -> Place:
        if errand.demand:
            return self.survey.land.rules.names.subject(errand.demand.subject).playing(PATTERN)
        return self.survey.place(self.survey.touching(errand.cells)[0])

    def needing(self, errand: Errand) -> Words:
        """Why it is one."""
        if errand.demand:
            return Phrase(self.place(errand), "needs", self.survey.land.noun.a)
        return Phrase(self.place(errand), "must be joined to", self.noun.a)
