"""One step at a time: a cell's digit, the compass and the step out of it settle one another."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.english import count, counted, sentence
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, POINT_NAMES, bearing
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.survey import Survey


class Onward(NamedTuple):
    """A cell from which a trail goes on, or a circle; its trail, if that is known; and why."""

    cell: int
    trail: int
    premises: list[Fact]


def onward_cells(survey: Survey) -> Iterator[Onward]:
    terrain = survey.terrain
    for trail, (circle, *rest) in enumerate(survey.chains, 1):
        if circle not in survey.way_from:
            yield Onward(circle, trail, [])
        elif rest[-1] not in survey.way_from and len(rest) < min(survey.digits(circle), default=0):
            premises = [*survey.cite_chain([circle, *rest]), *survey.cite_digits(circle, range(1, len(rest) + 1))]
            yield Onward(rest[-1], trail, premises)
    for cell, way in survey.way_from.items():
        if len(survey.compasses) > 1 or survey.placed[terrain.digit[cell]] == OPEN:
            yield Onward(cell, OPEN, [has(terrain.step[cell], way)])


def stepping(survey: Survey, onward: Onward, way: int) -> list[Fact]:
    terrain = survey.terrain
    target = terrain.trail[terrain.around[onward.cell][way] or 0]
    return [
        has(terrain.step[onward.cell], way),
        lacks(target, OFF) if onward.trail == OPEN else has(target, onward.trail),
    ]


class StartOrReservation(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        terrain, argue = self._terrain, self._argue
        for trail, circle in enumerate(terrain.circles, 1):
            nine, off, on = (
                has(terrain.digit[circle], NINE),
                has(terrain.trail[circle], OFF),
                has(terrain.trail[circle], trail),
            )
            other = lacks(terrain.digit[circle], NINE)
            for known, result in ((nine, off), (other, on), (off, nine), (on, other)):
                if state.knows(known):
                    yield from concluding(state, [result], partial(argue, known))

    def _argue(self, known: Fact, state: State, wanted: Sequence[Fact]) -> OldArgument:
        stating = state.model.old_stating
        return OldArgument(
            lambda _: OldWords(sentence(f"the circle {stating(known)}, so {stating(wanted[0])}")), [known]
        )


class TrailEnds(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        survey = self._trails.survey(state)
        for chain in survey.chains:
            digits, taken = [digit for digit in survey.digits(chain[0]) if digit != NINE], len(chain) - 1
            if digits and taken >= digits[-1]:
                last = has(self._terrain.step[chain[digits[-1]]], NO_STEP)
                yield from concluding(state, [last], partial(self._argue_end, survey, chain[: digits[-1] + 1]))
            elif digits and digits[0] < taken:
                gone = [lacks(self._terrain.digit[chain[0]], digit) for digit in digits if digit < taken]
                yield from concluding(state, gone, partial(self._argue_length, survey, chain))

    def _argue_end(self, survey: Survey, chain: list[int], state: State, _: Sequence[Fact]) -> OldArgument:
        text = (
            f"the trail from {self._name(chain[0])} ~has taken its {counted(len(chain) - 1, 'step')}, "
            f"so it ~ends at {self._name(chain[-1])}"
        )
        premises = [*survey.cite_chain(chain), *survey.cite_digits(chain[0], range(len(chain), NINE))]
        return OldArgument(lambda _: OldWords(sentence(text)), premises)

    def _argue_length(self, survey: Survey, chain: list[int], state: State, _: Sequence[Fact]) -> OldArgument:
        text = (
            f"the trail from {self._name(chain[0])} ~has taken {count(len(chain) - 1)} steps, "
            f"so its circle ~is at least {len(chain) - 1}"
        )
        return OldArgument(lambda _: OldWords(sentence(text)), survey.cite_chain(chain))


class FollowTheNeedle(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        survey, terrain = self._trails.survey(state), self._terrain
        for onward in onward_cells(survey):
            variable, way = terrain.digit[onward.cell], survey.way_from.get(onward.cell, OPEN)
            compass, digit, facts = state.placed[terrain.compass], state.placed[variable], []
            if OPEN not in (way, compass):
                facts = [has(variable, (way - compass) % 8 + 1)]
            elif OPEN not in (way, digit) and digit != NINE:
                facts = [has(terrain.compass, (way - digit + 1) % 8)]
            elif OPEN not in (compass, digit) and digit != NINE:
                way = bearing(compass, digit)
                facts = [] if survey.block(onward.cell, way, onward.trail) else stepping(survey, onward, way)
            yield from concluding(state, facts, partial(self._argue, onward, way))

    def _argue(self, onward: Onward, way: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        terrain, name = self._terrain, self._name(onward.cell)
        variable, target = terrain.digit[onward.cell], terrain.around[onward.cell][way] or 0
        known = [has(v, state.placed[v]) for v in (terrain.compass, variable) if v != variable_of(wanted[0])]
        if len(known) == 2:
            move = f"the {value_of(known[1])} in {name} ~sends the trail {POINT_NAMES[way]} to {self._name(target)}"
            echo = f"{POINT_NAMES[way]} from the {value_of(known[1])} in {name}"
            words = OldWords(
                sentence(f"with 1 as {POINT_NAMES[value_of(known[0])]}, {move}"),
                sentence(move),
                "A trail then ~goes {}.",
                echo,
            )
        else:
            origin = f"the {value_of(known[0])} in {name}" if variable_of(known[0]) == variable else name
            words = OldWords(
                sentence(f"a trail ~goes {POINT_NAMES[way]} from {origin}, so {state.model.old_stating(wanted[0])}")
            )
        argument = OldArgument(lambda _: words, [*onward.premises, *known], nodes=[target])
        argument.is_one_stroke = True
        return argument
