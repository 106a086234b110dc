"""One step at a time: a cell's digit, the compass and the step out of it settle one another."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.core.facts import Fact, has, is_placement, lacks, value_of, variable_of
from deduce.core.findings import concluding
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Words
from deduce.core.voice import a, count, counted, listing, sentence, sentences
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, POINT_NAMES, bearing
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.survey import Block, Kind, Survey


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

    def _argue(self, known: Fact, state: State, wanted: Sequence[Fact]) -> Argument:
        stating = state.model.stating
        return Argument(lambda _: Words(sentence(f"the circle {stating(known)}, so {stating(wanted[0])}")), [known])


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

    def _argue_end(self, survey: Survey, chain: list[int], state: State, _: Sequence[Fact]) -> Argument:
        text = f"the trail from {self._name(chain[0])} ~has taken its {counted(len(chain) - 1, 'step')}, so it ~ends at {self._name(chain[-1])}"
        premises = [*survey.cite_chain(chain), *survey.cite_digits(chain[0], range(len(chain), NINE))]
        return Argument(lambda _: Words(sentence(text)), premises)

    def _argue_length(self, survey: Survey, chain: list[int], state: State, _: Sequence[Fact]) -> Argument:
        text = f"the trail from {self._name(chain[0])} ~has taken {count(len(chain) - 1)} steps, so its circle ~is at least {len(chain) - 1}"
        return Argument(lambda _: Words(sentence(text)), survey.cite_chain(chain))


class FollowTheNeedle(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        survey, terrain = self._trails.survey(state), self._terrain
        for onward in onward_cells(survey):
            variable, way = terrain.digit[onward.cell], survey.way_from.get(onward.cell)
            compass, digit = state.placed[terrain.compass], state.placed[variable]
            if way is not None and compass != OPEN:
                facts = [has(variable, (way - compass) % 8 + 1)]
            elif way is not None and digit not in (OPEN, NINE):
                facts = [has(terrain.compass, (way - digit + 1) % 8)]
            elif (
                compass != OPEN
                and digit not in (OPEN, NINE)
                and not survey.block(onward.cell, way := bearing(compass, digit), onward.trail)
            ):
                facts = stepping(survey, onward, way)
            else:
                continue
            yield from concluding(state, facts, partial(self._argue, onward, way))

    def _argue(self, onward: Onward, way: int, state: State, wanted: Sequence[Fact]) -> Argument:
        terrain, name = self._terrain, self._name(onward.cell)
        variable, target = terrain.digit[onward.cell], terrain.around[onward.cell][way] or 0
        known = [has(v, state.placed[v]) for v in (terrain.compass, variable) if v != variable_of(wanted[0])]
        if len(known) == 2:
            move = f"the {value_of(known[1])} in {name} ~sends the trail {POINT_NAMES[way]} to {self._name(target)}"
            echo = f"{POINT_NAMES[way]} from the {value_of(known[1])} in {name}"
            words = Words(
                sentence(f"with 1 as {POINT_NAMES[value_of(known[0])]}, {move}"),
                sentence(move),
                "A trail then ~goes {}.",
                echo,
            )
        else:
            origin = f"the {value_of(known[0])} in {name}" if variable_of(known[0]) == variable else name
            words = Words(
                sentence(f"a trail ~goes {POINT_NAMES[way]} from {origin}, so {state.model.stating(wanted[0])}")
            )
        argument = Argument(lambda _: words, [*onward.premises, *known], nodes=[target])
        argument.is_one_stroke = True
        return argument


class Bearings(OnTrails):
    """Weighs each digit under each compass. It sees blocks up to one `Kind`, and rules on the compass only if it `turns`."""

    def __init__(self, kind: Kind, turns: bool, trails: Trails) -> None:
        super().__init__(trails)
        self._kind = kind
        self._turns = turns

    def _block(self, survey: Survey, onward: Onward, compass: int, digit: int) -> Block | None:
        if digit == NINE:
            is_free = onward.cell in self._terrain.circles and not onward.premises
            return None if is_free else Block(Kind.BLOCKED, "stop the trail short")
        block = survey.block(onward.cell, bearing(compass, digit), onward.trail)
        return block if block and block.kind <= self._kind else None

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        survey, terrain = self._trails.survey(state), self._terrain
        for onward in onward_cells(survey) if len(survey.compasses) > self._turns else ():
            digits, argue = survey.digits(onward.cell), partial(self._argue, survey, onward)
            usable = [(k, d) for k in survey.compasses for d in digits if not self._block(survey, onward, k, d)]
            if self._turns:
                left = {compass for compass, _ in usable}
                yield from concluding(
                    state, (lacks(terrain.compass, k) for k in survey.compasses if k not in left), argue
                )
                continue
            left = {digit for _, digit in usable}
            yield from concluding(state, (lacks(terrain.digit[onward.cell], d) for d in digits if d not in left), argue)
            ways = {bearing(compass, digit) for compass, digit in usable}
            if len(ways) == 1 < len(survey.compasses) and NINE not in left and onward.cell not in survey.way_from:
                yield from concluding(state, stepping(survey, onward, *ways), argue)

    def _argue(self, survey: Survey, onward: Onward, state: State, wanted: Sequence[Fact]) -> Argument:
        terrain, cell, name = self._terrain, onward.cell, self._name(onward.cell)
        about, values = variable_of(wanted[0]), [value_of(fact) for fact in wanted]
        compasses = values if about == terrain.compass else survey.compasses
        digits = values if about == terrain.digit[cell] else survey.digits(cell)
        premises = [*onward.premises, *survey.cite_compass() * (about != terrain.compass and digits != [NINE])]
        if about != terrain.digit[cell]:
            premises += survey.cite_digits(cell, (d for d in range(1, NINE + 1) if d not in digits))
        blocks = {(k, d): block for k in compasses for d in digits if (block := self._block(survey, onward, k, d))}
        premises += [fact for block in blocks.values() for fact in block.premises]

        def words(shown: Sequence[Fact]) -> Words:
            asked, by_outcome = [value_of(fact) for fact in shown], dict[str, list[tuple[int, int]]]()
            for (compass, digit), block in blocks.items():
                if (
                    about not in (terrain.compass, terrain.digit[cell])
                    or (compass if about == terrain.compass else digit) in asked
                ):
                    by_outcome.setdefault(block.outcome, []).append((compass, digit))
            lines = []
            for outcome, pairs in by_outcome.items():
                moves = listing(dict.fromkeys(POINT_NAMES[bearing(*pair)] for pair in pairs), "or")
                subject = (
                    f"going {moves}"
                    if len(compasses) > 1 and pairs[0][1] != NINE
                    else listing((a(d) for d in dict.fromkeys(d for _, d in pairs)), "or")
                )
                lines.append(f"{subject} would {outcome}")
            marks = f"the {digits[0]} in {name}" if len(digits) == 1 else f"{name} ({listing(digits, 'or')})"
            opening = f"{name if about == terrain.digit[cell] else marks} ~steers {'a' if onward.premises else 'any'} trail there"
            if about == terrain.compass:
                result = f"that ~rules out {survey.compass_words(asked)}"
            elif is_placement(shown[0]) or about != terrain.digit[cell]:
                result = f"so {listing(map(state.model.stating, shown))}"
            else:
                result = f"so {name} ~can't be {listing(asked, 'or')}"
            told = f"with {survey.compass_words(compasses)}, " * (about != terrain.compass and len(compasses) < 8)
            return Words(sentences(told + opening.removesuffix(" there"), "; ".join(lines), result))

        return Argument(words, premises, nodes=[cell, *(other for block in blocks.values() for other in block.cells)])


class OnlyWayIn(OnTrails):
    def _ways_in(self, survey: Survey, cell: int) -> dict[int, list[Fact] | None]:
        """For each bearing on which a neighbour could step here, why it does not; None if it may."""
        terrain, found = self._terrain, dict[int, list[Fact] | None]()
        for back, other in enumerate(terrain.around[cell]):
            if other is not None:
                way = (back + 4) % 8
                digits = [(way - compass) % 8 + 1 for compass in survey.compasses]
                if survey.trail_at(other) == OFF:
                    found[way] = [has(terrain.trail[other], OFF)]
                elif block := survey.block(other, way, OPEN):
                    found[way] = [*block.premises]
                elif set(digits).isdisjoint(survey.digits(other)):
                    found[way] = [*survey.cite_compass(), *survey.cite_digits(other, digits)]
                else:
                    found[way] = None
        return found

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        survey, terrain = self._trails.survey(state), self._terrain
        for cell in terrain.grid.cells:
            if survey.is_on(cell) and cell not in survey.entered_from and cell not in terrain.circles:
                ways = [way for way, why in self._ways_in(survey, cell).items() if why is None]
                argue = partial(self._argue, survey, cell)
                if not ways:
                    yield Finding((), argue)
                elif len(ways) == 1:
                    other = terrain.around[cell][(ways[0] + 4) % 8] or 0
                    yield from concluding(
                        state, [has(terrain.step[other], ways[0]), lacks(terrain.trail[other], OFF)], argue
                    )

    def _argue(self, survey: Survey, cell: int, state: State, wanted: Sequence[Fact]) -> Argument:
        ways, name = self._ways_in(survey, cell), self._name(cell)
        premises = [lacks(self._terrain.trail[cell], OFF), *(fact for why in ways.values() for fact in why or ())]
        text = f"{name} ~is on a trail, but no neighbour ~can step there"
        for way in (way for way, why in ways.items() if why is None):
            other = self._name(self._terrain.around[cell][(way + 4) % 8] or 0)
            text = f"{name} ~is on a trail, and only {other} ~can step there, so that ~is on it and ~points {POINT_NAMES[way]}"
        return Argument(lambda _: Words(sentence(text)), premises)
