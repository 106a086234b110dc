"""Every trail cell but a circle is stepped onto from a neighbour."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a, listing
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, bearing, digit_for
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.progress import Progress
from deduce.reasoning.cases import Cases, Fault, Marks, Outcome


class _WaysIn(Cases[int]):
    """The neighbours of a cell, but for those that are crossed out, end a trail or have their step drawn."""

    def __init__(self, state: State, progress: Progress, cell: int) -> None:
        self._progress = progress
        self._board = board = progress.board
        self._cell = cell
        self.ways = board.ways_in(cell)
        # Each with the mark that shows it.
        self._settled: dict[int, Fact] = {}
        for other in self.ways:
            if progress.placed[board.trail[other]] == OFF:
                self._settled[other] = has(board.trail[other], OFF)
            elif (step := progress.placed[board.step[other]]) != OPEN:
                self._settled[other] = has(board.step[other], step)
        super().__init__(state, [other for other in self.ways if other not in self._settled])

    def subject(self) -> Place:
        return self._board.cell_place(self._cell, PATTERN, self._board.trail[self._cell])

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return self._board.citing([self._cell, *self.ways], self._settled.values())

    def marks(self, case: int) -> Marks:
        return {self._board.step[case]: 1 << self.ways[case]}

    def doing(self, cases: Sequence[int]) -> Words:
        return Phrase("be entered from", Series((self._board.cell_place(case, TARGET) for case in cases), "or"))

    def _needed(self, other: int) -> list[int]:
        """The digits that could point from a neighbour to the cell."""
        return sorted(digit_for(compass, self.ways[other]) for compass in self._progress.compasses)

    def _lacks_digit(self, other: int) -> bool:
        return set(self._needed(other)).isdisjoint(self._progress.digits(other))

    def fault(self, case: int) -> Fault | None:
        if self._lacks_digit(case):
            return partial(self._wrong_digit, case)
        if block := self._progress.block(case, self.ways[case], OPEN):
            return block.harm
        return None

    def _wrong_digit(self, other: int) -> Outcome:
        progress, needed = self._progress, self._needed(other)
        grounds = Grounds([*progress.cite_compass(), *progress.cite_digits(other, needed)])
        return Outcome(listing([a(needed[0]), *needed[1:]], "or"), grounds)

    def argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        outcomes = {other: fault() for other in self.cases if (fault := self.fault(other))}
        grounds = Grounds.of([self.grounds(wanted), *(outcome.grounds for outcome in outcomes.values())])
        is_on = self._progress.is_on(self._cell)
        if is_on:
            grounds += Grounds([lacks(self._board.trail[self._cell], OFF)])

        def account(shown: Sequence[Fact]) -> Account:
            cell, reasons = self.subject(), self._reasons(outcomes)
            if not is_on:
                return Account(cell, reasons, self.result(shown))
            reasons.insert(0, Clause(cell, "be", "on a trail"))
            if not self.sound:
                return Account(cell, [*reasons, Phrase("so", Clause(cell, "have", "no way in"))])
            [origin] = self.sound
            return Account(cell, reasons, Clause(cell, "must", self.doing([origin])))

        argument = Argument(grounds, account)
        argument.cases = self.weighed
        return argument

    def _reasons(self, outcomes: dict[int, Outcome]) -> list[Words]:
        """They account for every neighbour that can't step there."""
        board, progress = self._board, self._progress
        lacking = [other for other in outcomes if self._lacks_digit(other)]
        reasons: list[Words] = []
        if lacking:
            first, *others = (board.cell_place(other, BLOCKER, board.digit[other]) for other in lacking)
            needs: list[Words] = [Phrase(first, "would need", outcomes[lacking[0]].words)]
            needs += (Phrase(place, outcomes[other].words) for place, other in zip(others, lacking[1:], strict=True))
            compass = board.compass_place(progress.compasses)
            aim = Phrase("to point at", self.subject(), "with", compass, ",")
            reasons.append(Phrase(aim, Series(needs), ", which", "they lack" if others else "it lacks"))
        for other, outcome in outcomes.items():
            if other not in lacking:
                reasons.append(Phrase("a step from", board.cell_place(other, BLOCKER), "would", outcome.words))
        if self._settled:
            reasons.append(self._settled_neighbours(is_all=not outcomes and not self.sound))
        return reasons

    def _settled_neighbours(self, is_all: bool) -> Words:
        board, marks = self._board, self._settled
        kinds = []
        for other, mark in marks.items():
            if mark == has(board.trail[other], OFF):
                kinds.append("is on no trail")
            else:
                kinds.append("ends its trail" if mark == has(board.step[other], NO_STEP) else "steps elsewhere")
        each = Place("each neighbour", BLOCKER, tuple(marks), tuple(map(variable_of, marks.values())))
        if is_all:
            who = Phrase(each, "of", self.subject())
        elif self.sound:
            others = each.called("each other neighbour") if len(self.cases) > 1 else each
            who = Phrase(others, Phrase("but", board.cell_place(self.sound[0], TARGET)))
        else:
            who = Phrase(each.called("each other neighbour"))
        return Phrase(who, Series(sorted(set(kinds)), "or"))


class OnlyWayIn(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        for cell in board.grid.cells:
            if not progress.is_on(cell) or cell in progress.entered_from or cell in board.circles:
                continue
            ways = _WaysIn(state, progress, cell)
            if not ways.are_few:
                continue
            if not ways.sound:
                yield Finding((), ways.argue)
            elif len(ways.sound) == 1:
                [other] = ways.sound
                facts = [has(board.step[other], ways.ways[other]), lacks(board.trail[other], OFF)]
                yield from concluding(state, facts, ways.argue, ways.load())


class NoWayIn(OnTrails):
    """Once the compass is known."""

    is_incremental = False
    work = 200

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        if len(progress.compasses) != 1:
            return
        entered = self._with_a_way_in(progress)
        for cell in board.grid.cells:
            if cell not in entered and not progress.is_on(cell) and progress.trail_at(cell) == OPEN:
                ways = _WaysIn(state, progress, cell)
                if ways.are_few and not ways.sound:
                    yield Finding([has(board.trail[cell], OFF)], ways.argue, ways.load())

    def _with_a_way_in(self, progress: Progress) -> set[int | None]:
        """Most cells have one, and it is quicker to find them from the cells that point."""
        board, [compass] = self._board, progress.compasses
        entered = set(progress.entered_from)
        for cell in board.grid.cells:
            if progress.placed[board.trail[cell]] != OFF and progress.placed[board.step[cell]] == OPEN:
                for way in (bearing(compass, digit) for digit in progress.digits(cell) if digit != NINE):
                    if board.around[cell][way] not in entered and not progress.block(cell, way, OPEN):
                        entered.add(board.around[cell][way])
        return entered
