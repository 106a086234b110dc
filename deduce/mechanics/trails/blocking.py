"""What the steps that are shut say about a cell that a trail must leave, or must enter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a, listing
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.trails.layers import NINE, OFF, POINT_NAMES, WAYS, bearing, digit_for
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.progress import Block, Departure, Kind, Progress

_STOPS_SHORT = Block.plain("stop the trail short")


class _Choice(NamedTuple):
    compass: int
    digit: int


class _Exits:
    """The ways out of one cell, for each digit under each compass. It sees blocks up to one `Kind`."""

    def __init__(self, progress: Progress, departure: Departure, kind: Kind) -> None:
        self._progress = progress
        self._board = progress.board
        self._departure = departure
        self._cell = departure.cell
        self._kind = kind
        self.digits = progress.digits(departure.cell)

    def _block(self, compass: int, digit: int) -> Block | None:
        if digit == NINE:
            return None if self._progress.may_stay(self._departure) else _STOPS_SHORT
        block = self._progress.block(self._cell, bearing(compass, digit), self._departure.trail)
        return block if block and block.kind <= self._kind else None

    def usable(self) -> list[_Choice]:
        return [_Choice(*pair) for pair in product(self._progress.compasses, self.digits) if not self._block(*pair)]

    def argue_digits(self, state: State, wanted: Sequence[Fact]) -> Argument:
        """That some digits are shut under every compass."""
        compasses, digits = self._progress.compasses, [*map(value_of, wanted)]
        grounds = self._cite(compasses, digits)
        if digits != [NINE]:
            grounds += Grounds(self._progress.cite_compass())

        def account(shown: Sequence[Fact]) -> Account:
            cell, gone = self._board.cell_place(self._cell, TARGET), [*map(value_of, shown)]
            harms = self._harms(compasses, gone, by_digit=len(compasses) == 1)
            reasons = [self._opening(cell), harms if gone == [NINE] else self._with_compass(harms)]
            return Account(cell, reasons, Clause(cell, "can't be", Series(gone, "or")))

        return Argument(grounds, account)

    def argue_step(self, way: int, state: State, _: Sequence[Fact]) -> Argument:
        """That all ways but one are shut."""
        board, compasses = self._board, self._progress.compasses
        grounds = self._cite(compasses, self.digits) + self._cite_pencil_marks()
        grounds += board.citing([board.target(self._cell, way)], self._progress.cite_compass())

        def account(_: Sequence[Fact]) -> Account:
            cell, target = self._marked_cell(), board.cell_place(board.target(self._cell, way), TARGET)
            reasons = [self._opening(cell), self._with_compass(self._harms(compasses, self.digits))]
            return Account(cell, reasons, Clause("the trail", "go", POINT_NAMES[way], "to", target))

        return Argument(grounds, account)

    def argue_compass(self, state: State, wanted: Sequence[Fact]) -> Argument:
        """That every digit is shut under some compasses."""

        def account(shown: Sequence[Fact]) -> Account:
            cell, gone = self._marked_cell(), [*map(value_of, shown)]
            reasons = [self._opening(cell), self._harms(gone, self.digits)]
            return Account(cell, reasons, Clause("that", "rule", "out", self._board.compass_place(gone, TARGET)), "")

        return Argument(self._cite([*map(value_of, wanted)], self.digits) + self._cite_pencil_marks(), account)

    def _blocks(self, compasses: Sequence[int], digits: Sequence[int]) -> dict[_Choice, Block]:
        return {_Choice(*pair): block for pair in product(compasses, digits) if (block := self._block(*pair))}

    def _cite(self, compasses: Sequence[int], digits: Sequence[int]) -> Grounds:
        harms = (block.harm().grounds for block in self._blocks(compasses, digits).values())
        return Grounds.of([self._progress.cite_departure(self._departure), *harms])

    def _cite_pencil_marks(self) -> Grounds:
        gone = (digit for digit in range(1, NINE + 1) if digit not in self.digits)
        return Grounds(self._progress.cite_digits(self._cell, gone))

    def _marked_cell(self) -> Place:
        board = self._board
        if len(self.digits) == 1:
            return board.digit_place(self._cell, self.digits[0])
        return replace(board.cell_place(self._cell, PATTERN, board.digit[self._cell]), aside=listing(self.digits, "or"))

    def _opening(self, cell: Place) -> Words:
        if self._progress.may_stay(self._departure):
            return Phrase(cell, "is in a circle")
        marks = self._progress.cite_departure(self._departure).premises
        return Clause(Place("a trail", PATTERN, variables=tuple(map(variable_of, marks))), "go", "on from", cell)

    def _with_compass(self, words: Words) -> Words:
        compasses = self._progress.compasses
        return words if len(compasses) == WAYS else Phrase("with", self._board.compass_place(compasses), ",", words)

    def _harms(self, compasses: Sequence[int], digits: Sequence[int], by_digit: bool = False) -> Words:
        """Such as "going north or east would leave the grid; a 9 would stop the trail short"."""
        moves: dict[Words, list[str]] = {}
        for choice, block in self._blocks(compasses, digits).items():
            move = a(choice.digit) if by_digit or choice.digit == NINE else POINT_NAMES[bearing(*choice)]
            moves.setdefault(block.harm().words, []).append(move)
        parts: list[Words] = []
        for harm, names in moves.items():
            if parts:
                parts.append(";")
            going = "going" if names[0] in POINT_NAMES else None
            parts.append(Phrase(going, Series(dict.fromkeys(names), "or"), "would", harm))
        return Phrase(*parts)


class BlockedBearing(OnTrails):
    """A digit goes if its step is shut under every compass. If one way out is left, the trail takes it."""

    def __init__(self, kind: Kind, trails: Trails) -> None:
        super().__init__(trails)
        self._kind = kind

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        for departure in progress.departures():
            exits = _Exits(progress, departure, self._kind)
            usable = exits.usable()
            left = {choice.digit for choice in usable}
            gone = [lacks(self._board.digit[departure.cell], digit) for digit in exits.digits if digit not in left]
            yield from concluding(state, gone, exits.argue_digits)
            ways = {bearing(*choice) for choice in usable}
            # With the compass known, the digit comes first and the step follows from it.
            is_new_step = len(progress.compasses) > 1 and departure.cell not in progress.way_from
            if is_new_step and len(ways) == 1 and NINE not in left:
                [way] = ways
                yield from concluding(state, progress.stepping(departure, way), partial(exits.argue_step, way))


class TurnTheCompass(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        if len(progress.compasses) == 1:
            return
        for departure in progress.departures():
            exits = _Exits(progress, departure, Kind.REPEAT)
            left = {choice.compass for choice in exits.usable()}
            gone = [lacks(self._board.compass, compass) for compass in progress.compasses if compass not in left]
            yield from concluding(state, gone, exits.argue_compass)


class OnlyWayIn(OnTrails):
    def _barring(self, progress: Progress, cell: int, way: int) -> Grounds | None:
        """Why the cell does not step that way; None if it may."""
        board = self._board
        if progress.trail_at(cell) == OFF:
            return Grounds([has(board.trail[cell], OFF)])
        if block := progress.block(cell, way, OPEN):
            return board.citing([cell]) + block.harm().grounds
        digits = [digit_for(compass, way) for compass in progress.compasses]
        if set(digits).isdisjoint(progress.digits(cell)):
            return board.citing([cell], [*progress.cite_compass(), *progress.cite_digits(cell, digits)])
        return None

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        for cell in board.grid.cells:
            if not progress.is_on(cell) or cell in progress.entered_from or cell in board.circles:
                continue
            ways = board.ways_in(cell)
            bars = {other: self._barring(progress, other, way) for other, way in ways.items()}
            able = [other for other, bar in bars.items() if bar is None]
            if not able:
                yield Finding((), partial(self._argue, cell, bars, None))
            elif len(able) == 1:
                [other] = able
                facts = [has(board.step[other], ways[other]), lacks(board.trail[other], OFF)]
                yield from concluding(state, facts, partial(self._argue, cell, bars, other))

    def _argue(
        self, cell: int, bars: dict[int, Grounds | None], origin: int | None, state: State, _: Sequence[Fact]
    ) -> Argument:
        board, barred = self._board, Grounds.of(bar for bar in bars.values() if bar)

        def account(_: Sequence[Fact]) -> Account:
            subject = board.cell_place(cell, PATTERN, board.trail[cell])
            is_on = Clause(subject, "be", "on a trail")
            cells = tuple(other for other in bars if other != origin)
            others = Place("no neighbour", BLOCKER, cells, tuple(map(variable_of, barred.premises)))
            if origin is None:
                return Account(subject, [Phrase(is_on, ", but", Clause(others, "can step", "there"))])
            source = board.cell_place(origin, TARGET)
            only = Clause(Phrase(others, "but", source), "can step", "there")
            goes = Clause("the trail", "go", POINT_NAMES[board.ways_in(cell)[origin]], "from", source)
            return Account(subject, [Phrase(is_on, ", and", only)], goes)

        return Argument(board.citing([cell], [lacks(board.trail[cell], OFF)]) + barred, account)
