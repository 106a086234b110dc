"""What a line's trail cells and the digit at its end say about each other."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.grid import line_name
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, listing, plural
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.trails.board import TrailBoard
from deduce.mechanics.trails.layers import NINE, OFF
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.progress import Progress
from deduce.mechanics.trails.signposts import LineEnd, Signposts
from deduce.reasoning.citing import marked
from deduce.reasoning.count import Span, added, squeezed


class _TrailCells:
    """The marks of a line's cells that are `on` trails and `off` them, and the variables of the `undecided`."""

    def __init__(self, board: TrailBoard, state: State, line: Place) -> None:
        self.on: list[Fact] = []
        self.off: list[Fact] = []
        self.undecided: list[int] = []
        for cell in line.cells:
            variable = board.trail[cell]
            if not state.candidates[variable] >> OFF & 1:
                self.on.append(lacks(variable, OFF))
            elif state.placed[variable] == OFF:
                self.off.append(has(variable, OFF))
            else:
                self.undecided.append(variable)
        self.parts = [Span(len(self.on), len(self.on)), Span(0, len(self.undecided))]
        self.total = added(self.parts)


class _OnLineEnds(Technique):
    def __init__(self, signposts: Signposts, ends: Sequence[LineEnd]) -> None:
        self._progress = signposts.trails.progress
        self._board = signposts.trails.board
        self._ends = ends

    def units(self) -> Sequence[Sequence[int]]:
        board = self._board
        return [[board.digit[end.cell], *(board.trail[cell] for cell in end.line.cells)] for end in self._ends]


class SignpostCount(_OnLineEnds):
    def __init__(self, signposts: Signposts) -> None:
        super().__init__(signposts, signposts.signposts)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        end = self._ends[unit]
        variable, cells = self._board.digit[end.cell], _TrailCells(self._board, state, end.line)
        digits = bits(state.candidates[variable])
        if gone := [lacks(variable, digit) for digit in digits if not cells.total.least <= digit <= cells.total.most]:
            yield from concluding(state, gone, partial(self._argue_digit, end, cells))
        elif cells.undecided and digits:
            _, more = squeezed(cells.parts, Span(min(digits), max(digits)))
            argue = partial(self._argue_cells, end, cells, digits)
            if more.most == 0:
                yield Finding([has(cell, OFF) for cell in cells.undecided], argue)
            elif more.least == len(cells.undecided):
                yield Finding([lacks(cell, OFF) for cell in cells.undecided], argue)

    def _argue_digit(self, end: LineEnd, cells: _TrailCells, state: State, wanted: Sequence[Fact]) -> Argument:
        model, (least, most) = state.model, cells.total
        marks, bounds = [], {}
        if value_of(min(wanted)) < least:
            marks += cells.on
            bounds["at least"] = least
        if value_of(max(wanted)) > most:
            marks += cells.off
            bounds["at most"] = most
        if len(bounds) > 1 and least == most:
            bounds = {"exactly": most}

        def account(shown: Sequence[Fact]) -> Account:
            amount = listing(f"{bound} {count(number)}" for bound, number in bounds.items())
            name = f"{amount} {plural(max(bounds.values()), 'trail cell')}" if most else "no trail cell"
            reason = Clause(end.line, "have", marked(marks, PATTERN, name), ", and", end.sign)
            return Account(end.line, [reason], model.stating(shown))

        return Argument(Grounds(marks, [end.clue]), account)

    def _argue_cells(
        self, end: LineEnd, cells: _TrailCells, digits: list[int], state: State, wanted: Sequence[Fact]
    ) -> Argument:
        model, board, is_full = state.model, self._board, is_placement(wanted[0])
        if is_full:
            total, bound, marks = max(digits), "at most", cells.on
            beyond = range(total + 1, NINE + 1)
            state_of_line = Clause("it", "have", marked(marks, PATTERN, count(total)), "already")
        else:
            total, bound, marks = min(digits), "at least", cells.off
            beyond = range(1, total)
            state_of_line = Clause("it", "have", marked(marks, BLOCKER, f"room for only {count(total)}"))

        def account(shown: Sequence[Fact]) -> Account:
            sign = Place(f"the signpost at {board.name(end.cell)}", CLUE, (end.cell,), (board.digit[end.cell],))
            gives = Clause(sign, "give", end.line, bound if len(digits) > 1 else None, counted(total, "trail cell"))
            return Account(end.line, [Phrase(gives, ", and", state_of_line)], model.stating(shown))

        return Argument(Grounds([*self._progress(state).cite_digits(end.cell, beyond), *marks], [end.clue]), account)


class MissingSignpost(_OnLineEnds):
    def __init__(self, signposts: Signposts) -> None:
        super().__init__(signposts, [end for end in signposts.ends if not end.has_signpost])

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        end = self._ends[unit]
        variable, cells = self._board.digit[end.cell], _TrailCells(self._board, state, end.line)
        digit, (least, most) = state.placed[variable], cells.total
        if 0 < least == most:
            yield from concluding(state, [lacks(variable, least)], partial(self._argue_digit, end, cells))
        elif len(cells.undecided) == 1 and digit != OPEN and digit in (least, most):
            [last] = cells.undecided
            fact = lacks(last, OFF) if digit == least else has(last, OFF)
            yield Finding([fact], partial(self._argue_cell, end, cells, digit))

    def _argue_digit(self, end: LineEnd, cells: _TrailCells, state: State, _: Sequence[Fact]) -> Argument:
        model, marks = state.model, cells.on + cells.off

        def account(shown: Sequence[Fact]) -> Account:
            total = marked(marks, PATTERN, counted(len(cells.on), "trail cell"))
            return Account(end.line, [Clause(end.line, "have", total, "and", end.sign)], model.stating(shown))

        return Argument(Grounds(marks, [end.clue]), account)

    def _argue_cell(self, end: LineEnd, cells: _TrailCells, digit: int, state: State, _: Sequence[Fact]) -> Argument:
        model, board, marks = state.model, self._board, cells.on + cells.off

        def account(shown: Sequence[Fact]) -> Account:
            trail_cells = Phrase("its trail cells", is_plural=True)
            differ = Clause(trail_cells, "can't match", board.digit_place(end.cell, digit))
            known = marked(marks, PATTERN, counted(len(cells.on), "trail cell"))
            so_far = Clause("it", "have", known, "and one undecided")
            return Account(end.line, [Phrase(end.line, "has", end.sign, ", so", differ), so_far], model.stating(shown))

        return Argument(Grounds([*marks, has(board.digit[end.cell], digit)], [end.clue]), account)


class _Need(NamedTuple):
    """A signpost, and the fewest trail cells that it allows its line."""

    least: int
    end: LineEnd


def _cells_from(digit: int) -> int:
    """How many trail cells a circle gives."""
    return 0 if digit == NINE else digit + 1


class TrailBudget(OnTrails):
    """Each trail has one cell more than its circle's digit, and together they must supply what the lines need."""

    def __init__(self, signposts: Signposts) -> None:
        super().__init__(signposts.trails)
        self._by_kind = [
            [end for end in signposts.signposts if line_name(end.side) == kind] for kind in ("row", "column")
        ]

    def _needs(self, progress: Progress, ends: Sequence[LineEnd]) -> list[_Need]:
        """For each line, by whichever of its signposts asks for more."""
        needs = [_Need(min(progress.digits(end.cell), default=0), end) for end in ends]
        needs.sort(key=lambda need: need.least)
        return [*{need.end.line.name: need for need in needs}.values()]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        supply = {
            circle: Span(0, max(map(_cells_from, progress.digits(circle)), default=0)) for circle in board.circles
        }
        for ends in self._by_kind:
            needs = self._needs(progress, ends)
            total = Span(sum(need.least for need in needs), len(board.grid.cells))
            for circle, share in zip(supply, squeezed([*supply.values()], total), strict=True):
                short = [digit for digit in progress.digits(circle) if _cells_from(digit) < share.least]
                facts = [lacks(board.digit[circle], digit) for digit in short]
                yield from concluding(state, facts, partial(self._argue, progress, needs, supply, circle))

    def _argue(
        self,
        progress: Progress,
        needs: Sequence[_Need],
        supply: dict[int, Span],
        circle: int,
        state: State,
        _: Sequence[Fact],
    ) -> Argument:
        board = self._board
        others = {other: span for other, span in supply.items() if other != circle}
        asking = [fact for need in needs for fact in progress.cite_digits(need.end.cell, range(1, need.least))]
        giving: list[Fact] = []
        for other, span in others.items():
            giving += progress.cite_digits(other, (digit for digit in range(1, NINE) if _cells_from(digit) > span.most))
        needed, given = sum(need.least for need in needs), added(others.values()).most

        def account(shown: Sequence[Fact]) -> Account:
            own, cells = board.circle_place(circle, TARGET), tuple(need.end.cell for need in needs)
            signs = Place("the signposts", CLUE, cells, tuple(board.digit[cell] for cell in cells), is_plural=True)
            lines = Series(sorted((need.end.line for need in needs), key=lambda line: line.cells))
            their_digits = tuple(board.digit[other] for other in others)
            rest = Place("the other circles", BLOCKER, (*others,), their_digits, is_plural=True)
            must_give = Clause(own, "must give", f"{needed} - {given} = {needed - given}")
            reasons: list[Words] = [
                Clause(Phrase(signs, "of", lines), "need", f"at least {needed} trail cells"),
                Phrase(Clause(rest, "give", f"at most {given}"), ", so", must_give),
            ]
            return Account(own, reasons, Clause(own, "can't be", Series(map(value_of, shown), "or")))

        return Argument(Grounds(asking + giving, (need.end.clue for need in needs)) + board.every_cell, account)
