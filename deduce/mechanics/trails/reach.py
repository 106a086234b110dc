"""Which trails could get to a cell in the steps that they have, by the moves that are still open."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import sentence
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.trails.layers import NINE, OFF, bearing
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.survey import Survey


def range_of(survey: Survey, trail: int) -> dict[int, int]:
    """Each cell that the trail could get to, with the most steps that it could have left there."""
    terrain, circle = survey.terrain, survey.terrain.circles[trail - 1]
    spare: dict[int, int] = {}
    levels: list[list[int]] = [[] for _ in range(NINE)]

    def go(cell: int, digit: int, left: int) -> None:
        for compass in survey.compasses if digit != NINE else ():
            target = terrain.around[cell][way := bearing(compass, digit)]
            if target is not None and spare.get(target, -1) < left and not survey.block(cell, way, trail):
                spare[target] = left
                levels[left].append(target)

    for digit in survey.digits(circle):
        go(circle, digit, digit - 1)
    for left in range(NINE - 2, 0, -1):
        for cell in levels[left]:
            for digit in survey.digits(cell) if spare[cell] == left else ():
                go(cell, digit, left - 1)
    return spare


def cite_range(survey: Survey, trail: int, goals: Sequence[int]) -> list[Fact]:
    """Why the trail gets to none of the goals: each move that would gain ground and leave it near enough is shut."""
    terrain, circle, spare = survey.terrain, survey.terrain.circles[trail - 1], range_of(survey, trail)
    premises: list[Fact] = []
    for cell, left in [(circle, NINE), *spare.items()]:
        for digit in range(1, NINE):
            then = digit - 1 if cell == circle else left - 1
            for compass in survey.compasses:
                target = terrain.around[cell][way := bearing(compass, digit)]
                if target is None or spare.get(target, -1) >= then:
                    continue
                if any(terrain.distance(target, goal) <= then for goal in goals):
                    block = survey.block(cell, way, trail)
                    is_plain = block is not None and (not block.premises or digit in survey.digits(cell))
                    premises += block.premises if block and is_plain else survey.cite_digits(cell, [digit])
    return premises


class BeyondReach(OnTrails):
    is_incremental = False
    work = 200

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        survey, terrain = self._trails.survey(state), self._terrain
        ranges = {trail: range_of(survey, trail) for trail in range(1, len(terrain.circles) + 1)}
        for cell in terrain.grid.cells:
            if cell not in terrain.circles and cell not in survey.entered_from and survey.trail_at(cell) != OFF:
                able = [trail for trail, spare in ranges.items() if cell in spare]
                if not able or (len(able) == 1 and survey.is_on(cell)):
                    yield from concluding(state, [has(terrain.trail[cell], sum(able))], partial(self._argue, survey))

    def _argue(self, survey: Survey, state: State, wanted: Sequence[Fact]) -> OldArgument:
        terrain, cell, own = self._terrain, variable_of(wanted[0]) - self._terrain.trail.start, value_of(wanted[0])
        others = [trail for trail in range(1, len(terrain.circles) + 1) if trail != own]
        premises = [*survey.cite_compass(), *(fact for trail in others for fact in cite_range(survey, trail, [cell]))]
        name = self._name(cell)
        if own == OFF:
            words = OldWords(sentence(f"no trail ~can get to {name} in the steps that it has"), "", "Nor to {}.", name)
            return OldArgument(lambda _: words, premises)
        circle = terrain.circles[own - 1]
        text = f"{name} ~is on a trail, and only the one from {self._name(circle)} ~can get there"
        return OldArgument(
            lambda _: OldWords(sentence(text)), [*premises, lacks(terrain.trail[cell], OFF)], nodes=[circle]
        )
