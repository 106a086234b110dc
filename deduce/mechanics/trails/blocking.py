"""What the steps that are shut say about a cell that a trail must leave."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product, starmap
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, a, listing
from deduce.engine.facts import Fact, bits, has, lacks, value_of, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.trails.layers import NINE, POINT_NAMES, WAYS, bearing
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.progress import STOPS_SHORT, Block, Departure, Kind, Progress, harms_by_digit
from deduce.reasoning.cases import Cases, Fault, Marks


class _Choice(NamedTuple):
    compass: int
    digit: int


class _Exits(Cases[_Choice]):
    """The ways out of one cell, for some digits under some compasses."""

    def __init__(
        self,
        state: State,
        progress: Progress,
        departure: Departure,
        kind: Kind,
        compasses: Sequence[int],
        digits: Sequence[int],
    ) -> None:
        # A 9 is one case, since it points nowhere under any compass.
        choices = starmap(_Choice, product(compasses, digits))
        super().__init__(
            state, [choice for choice in choices if choice.digit != NINE or choice.compass == compasses[0]]
        )
        self._progress = progress
        self._board = progress.board
        self._departure = departure
        self._cell = departure.cell
        self._kind = kind

    def _block(self, choice: _Choice) -> Block | None:
        """It sees blocks up to one `Kind`."""
        if choice.digit == NINE:
            return None if self._progress.may_stay(self._departure) else STOPS_SHORT
        block = self._progress.block(self._cell, bearing(*choice), self._departure.trail)
        return block if block and block.kind <= self._kind else None

    def _blocks(self, cases: Sequence[_Choice]) -> dict[_Choice, Block]:
        return {case: block for case in cases if (block := self._block(case))}

    def fault(self, case: _Choice) -> Fault | None:
        block = self._block(case)
        return block.harm if block else None

    def marks(self, case: _Choice) -> Marks:
        return {self._board.compass: 1 << case.compass, self._board.digit[self._cell]: 1 << case.digit}

    def doing(self, cases: Sequence[_Choice]) -> Words:
        return Phrase("point", Series(dict.fromkeys(POINT_NAMES[bearing(*case)] for case in cases), "or"))

    def subject(self) -> Place:
        board = self._board
        return board.circle_place(self._cell) if self._cell in board.circles else board.cell_place(self._cell, PATTERN)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return Grounds(self._progress.cite_pencil_marks(self._cell))

    def _argued(
        self, cases: Sequence[_Choice], also: Grounds, account: Callable[[Sequence[Fact]], Account]
    ) -> Argument:
        harms = (block.harm().grounds for block in self._blocks(cases).values())
        argument = Argument(Grounds.of([self._progress.cite_departure(self._departure), *harms, also]), account)
        argument.cases = len(cases)
        return argument

    def _with_digits(self, facts: Sequence[Fact]) -> list[_Choice]:
        return [case for case in self.cases if case.digit in map(value_of, facts)]

    def argue_digits(self, state: State, wanted: Sequence[Fact]) -> Argument:
        """That some digits are shut under every compass."""
        is_only_nine = [*map(value_of, wanted)] == [NINE]

        def account(shown: Sequence[Fact]) -> Account:
            cell = self._board.cell_place(self._cell, TARGET)
            reason = self._leaving(self.subject(), self._with_digits(shown))
            return Account(cell, [reason], Clause(cell, "can't be", Series(map(value_of, shown), "or")))

        compass = Grounds(() if is_only_nine else self._progress.cite_compass())
        return self._argued(self._with_digits(wanted), compass, account)

    def argue_step(self, state: State, wanted: Sequence[Fact]) -> Argument:
        """That all ways but one are shut."""
        board, way = self._board, bearing(*self.sound[0])
        target = board.target(self._cell, way)

        def account(_: Sequence[Fact]) -> Account:
            cell = self._marked_cell()
            reasons = [self._leaving(cell, self.cases)]
            going = Clause("the trail", "go", POINT_NAMES[way], "to", board.cell_place(target, TARGET))
            return Account(cell, reasons, going)

        also = self.grounds(wanted) + board.citing([target], self._progress.cite_compass())
        return self._argued(self.cases, also, account)

    def argue_compass(self, state: State, wanted: Sequence[Fact]) -> Argument:
        """That every digit is shut under one compass, or the only digit under several."""
        board = self._board

        def under(facts: Sequence[Fact]) -> list[_Choice]:
            return [case for case in self.cases if case.compass in map(value_of, facts)]

        def account(shown: Sequence[Fact]) -> Account:
            cell, cases = self._marked_cell(), under(shown)
            compasses = [*map(value_of, shown)]
            compass = board.compass_place(compasses)
            blocks = self._blocks(cases)
            if len(cases) == len(compasses) and cases[0].digit != NINE:
                harm = Phrase(cell, "would", self.doing(cases), "and", blocks[cases[0]].harm().words)
            else:
                cell = replace(cell, supposed=(has(board.compass, compasses[0]),))
                harm = Phrase("in", cell, harms_by_digit({case.digit: block for case, block in blocks.items()}))
            reasons = [*self._going_on(), Phrase("with", compass, ",", harm)]
            return Account(cell, reasons, self.result(shown))

        return self._argued(under(wanted), self.grounds(wanted), account)

    def _marked_cell(self) -> Place:
        board, digits = self._board, self._progress.digits(self._cell)
        if len(digits) == 1:
            return board.digit_place(self._cell, digits[0])
        return replace(self.subject(), variables=(board.digit[self._cell],), aside=listing(digits, "or"))

    def _stepping_from(self, cell: Place) -> Words:
        board, marks = self._board, self._progress.cite_departure(self._departure).premises
        trail = Place("a trail", PATTERN, variables=tuple(map(variable_of, marks)))
        if self._cell in board.circles:
            return Clause(trail, "start", "from", cell)
        if self._departure.trail != OPEN:
            trail = trail.called(board.trail_place([board.circle_of(self._departure.trail)]).name)
        return Clause(trail, "have", "another step to take from", cell)

    def _going_on(self) -> list[Words]:
        return [] if self._cell in self._board.circles else [self._stepping_from(self.subject())]

    def _leaving(self, cell: Place, cases: Sequence[_Choice]) -> Words:
        """Such as "a trail starts from r1c5, where a 2 or 8 would leave the grid"."""
        compasses = self._progress.compasses
        is_written = self._progress.placed[self._board.digit[self._cell]] != OPEN
        if self._cell in self._board.circles and is_written and len(compasses) > 1:
            cell = self._marked_cell()
            return Phrase("with", self._board.compass_place(compasses), ",", self._fates(cases, cell))
        if self._progress.may_stay(self._departure):
            start = Phrase("in", cell, ",")
        else:
            start = Phrase(self._stepping_from(cell), ", where")
        if len(compasses) == 1 or all(case.digit == NINE for case in cases):
            return Phrase(start, harms_by_digit({case.digit: block for case, block in self._blocks(cases).items()}))
        compass = Phrase("with", self._board.compass_place(compasses), ",") if len(compasses) < WAYS else None
        return Phrase(compass, start, self._fates(cases))

    def _fates(self, cases: Sequence[_Choice], written: Place | None = None) -> Words:
        """Where each digit points, and what stops it there."""
        blocks = self._blocks(cases)
        alike: dict[tuple[int, Words | None], list[_Choice]] = {}
        for case in cases:
            alike.setdefault((case.digit, blocks[case].harm().words if case in blocks else None), []).append(case)
        fates: dict[int, list[Words]] = {}
        for (digit, harm), own in alike.items():
            pointing = Series([None if digit == NINE else self.doing(own), harm])
            fates.setdefault(digit, []).append(pointing)
        parts: list[Words] = []
        for digit, (first, *others) in fates.items():
            parts += [";", Phrase(written or a(digit), "would", first, *(Phrase(", or", other) for other in others))]
        return Phrase(*parts[1:])


class BlockedBearing(OnTrails):
    """A digit goes if its step is shut under every compass. If one way out is left, the trail takes it."""

    def __init__(self, kind: Kind, trails: Trails) -> None:
        super().__init__(trails)
        self._kind = kind

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        for departure in progress.departures:
            yield from self._shut_digits(state, progress, departure)
            # With the compass known, the digit comes first and the step follows from it.
            if len(progress.compasses) > 1 and departure.cell not in progress.way_from:
                yield from self._only_way_out(state, progress, departure)

    def _shut_digits(self, state: State, progress: Progress, departure: Departure) -> Iterator[Finding]:
        compasses, variable = progress.compasses, self._board.digit[departure.cell]
        usable = progress.usable(departure, self._kind, state.candidates[self._board.compass])
        gone = bits(state.candidates[variable] & ~usable)
        if not gone:
            return
        # Under one compass each digit is seen at a glance, so several make one step and add nothing to its price.
        is_known = len(compasses) == 1
        for digits in [gone[:MOST_CASES]] if is_known else [[digit] for digit in gone]:
            exits = _Exits(state, progress, departure, self._kind, compasses, digits)
            if exits.are_few:
                facts = [lacks(variable, digit) for digit in digits]
                yield from concluding(state, facts, exits.argue_digits, None if is_known else exits.load())

    def _only_way_out(self, state: State, progress: Progress, departure: Departure) -> Iterator[Finding]:
        compasses, digits = progress.compasses, progress.digits(departure.cell)
        if NINE in digits or len(compasses) * len(digits) > MOST_CASES:
            return
        open_ways = progress.open_ways(departure, self._kind)
        ways = {way for way in starmap(bearing, product(compasses, digits)) if open_ways >> way & 1}
        if len(ways) == 1:
            exits = _Exits(state, progress, departure, self._kind, compasses, digits)
            yield from concluding(state, progress.stepping(departure, *ways), exits.argue_step, exits.load())


class TurnTheCompass(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        for departure in progress.departures if len(progress.compasses) > 1 else ():
            digits = progress.digits(departure.cell)
            for compasses in self._failing(progress, departure, digits):
                exits = _Exits(state, progress, departure, Kind.REPEAT, compasses, digits)
                if exits.are_few:
                    facts = [lacks(self._board.compass, compass) for compass in compasses]
                    yield from concluding(state, facts, exits.argue_compass, exits.load() if len(digits) > 1 else None)

    def _failing(self, progress: Progress, departure: Departure, digits: Sequence[int]) -> list[list[int]]:
        """The compasses that shut every digit. Those that send a lone digit off the grid go together."""
        off_the_grid, others = [], []
        for compass in progress.compasses if digits else ():
            if not progress.usable(departure, Kind.REPEAT, 1 << compass):
                is_lone = len(digits) == 1 and NINE not in digits
                if is_lone and self._board.around[departure.cell][bearing(compass, digits[0])] is None:
                    off_the_grid.append(compass)
                else:
                    others.append([compass])
        return [off_the_grid, *others] if off_the_grid else others
