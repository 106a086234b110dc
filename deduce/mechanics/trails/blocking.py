"""What the steps that are shut say about a cell that a trail must leave, or must enter."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import a, listing, sentence, sentences
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.trails.layers import NINE, OFF, POINT_NAMES, bearing
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.stepping import Onward, onward_cells, stepping
from deduce.mechanics.trails.survey import Block, Kind, Survey


class Bearings(OnTrails):
    """Weighs each digit under each compass. It sees blocks up to one `Kind`, and may rule on the compass."""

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

    def _argue(self, survey: Survey, onward: Onward, state: State, wanted: Sequence[Fact]) -> OldArgument:
        terrain, cell, name = self._terrain, onward.cell, self._name(onward.cell)
        about, values = variable_of(wanted[0]), [value_of(fact) for fact in wanted]
        compasses = values if about == terrain.compass else survey.compasses
        digits = values if about == terrain.digit[cell] else survey.digits(cell)
        premises = [*onward.premises, *survey.cite_compass() * (about != terrain.compass and digits != [NINE])]
        if about != terrain.digit[cell]:
            premises += survey.cite_digits(cell, (d for d in range(1, NINE + 1) if d not in digits))
        blocks = {(k, d): block for k in compasses for d in digits if (block := self._block(survey, onward, k, d))}
        premises += [fact for block in blocks.values() for fact in block.premises]

        def words(shown: Sequence[Fact]) -> OldWords:
            asked, by_outcome = [value_of(fact) for fact in shown], dict[str, list[str]]()
            for (compass, digit), block in blocks.items():
                if {terrain.compass: compass, terrain.digit[cell]: digit}.get(about, asked[0]) in asked:
                    is_plain = digit == NINE or (about == terrain.digit[cell] and len(compasses) == 1)
                    move = a(digit) if is_plain else f"going {POINT_NAMES[bearing(compass, digit)]}"
                    by_outcome.setdefault(block.outcome, []).append(move)
            harms = (
                f"{listing(dict.fromkeys(moves), 'or').replace(' going', '')} would {harm}"
                for harm, moves in by_outcome.items()
            )
            marks = f"the {digits[0]} in {name}" if len(digits) == 1 else f"{name} ({listing(digits, 'or')})"
            subject = name if about == terrain.digit[cell] else marks
            opening = f"a trail ~goes on from {subject}" if onward.premises else f"{subject} is in a circle"
            setting = f"with {survey.compass_words(compasses)}, " * (about != terrain.compass and len(compasses) < 8)
            if about == terrain.compass:
                result = f"that ~rules out {survey.compass_words(asked)}"
            elif about == terrain.digit[cell]:
                result = f"so it ~can't be {listing(asked, 'or')}"
            else:
                result = f"so {listing(map(state.model.old_stating, shown))}"
            return OldWords(sentences(opening, setting + "; ".join(harms), result))

        return OldArgument(
            words, premises, nodes=[cell, *(other for block in blocks.values() for other in block.cells)]
        )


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

    def _argue(self, survey: Survey, cell: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        ways, name = self._ways_in(survey, cell), self._name(cell)
        premises = [lacks(self._terrain.trail[cell], OFF), *(fact for why in ways.values() for fact in why or ())]
        text = f"{name} ~is on a trail, but no neighbour ~can step there"
        for way in (way for way, why in ways.items() if why is None):
            other = self._name(self._terrain.around[cell][(way + 4) % 8] or 0)
            text = (
                f"{name} ~is on a trail, and only {other} ~can step there, "
                f"so that ~is on it and ~points {POINT_NAMES[way]}"
            )
        return OldArgument(lambda _: OldWords(sentence(text)), premises)
