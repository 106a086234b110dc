"""One step at a time: a cell's digit, the compass and the step out of it settle one another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, POINT_NAMES, bearing, compass_for, digit_for
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.progress import Departure, Progress


class StartOrReservation(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board = self._board
        for trail, circle in enumerate(board.circles, 1):
            nine, not_nine = has(board.digit[circle], NINE), lacks(board.digit[circle], NINE)
            off, on = has(board.trail[circle], OFF), has(board.trail[circle], trail)
            for known, result in ((nine, off), (not_nine, on), (off, nine), (on, not_nine)):
                if state.knows(known):
                    yield from concluding(state, [result], partial(self._argue, circle, known, known in (nine, off)))

    def _argue(self, circle: int, known: Fact, is_reservation: bool, state: State, _: Sequence[Fact]) -> Argument:
        board = self._board

        def account(shown: Sequence[Fact]) -> Account:
            subject = replace(board.circle_place(circle), variables=(variable_of(known),))
            digit = Clause(subject, "be" if is_reservation else "can't be", NINE)
            trail = Clause(subject, "start", "no trail" if is_reservation else "a trail")
            reason, result = (digit, trail) if variable_of(known) == board.digit[circle] else (trail, digit)
            return Account(subject, [reason], result, gist=result)

        return Argument(board.citing([circle], [known]), account)


class TrailEnds(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        for cells in progress.drawn.values():
            circle, taken = cells[0], len(cells) - 1
            lengths = [digit for digit in progress.digits(circle) if digit != NINE]
            if lengths and taken >= max(lengths):
                whole = cells[: max(lengths) + 1]
                stop = has(board.step[whole[-1]], NO_STEP)
                yield from concluding(state, [stop], partial(self._argue_end, progress, whole))
            elif too_short := [lacks(board.digit[circle], length) for length in lengths if length < taken]:
                yield from concluding(state, too_short, partial(self._argue_length, progress, cells))

    def _argue_end(self, progress: Progress, cells: list[int], state: State, _: Sequence[Fact]) -> Argument:
        board, circle = self._board, cells[0]

        def account(_: Sequence[Fact]) -> Account:
            trail = board.trail_place(cells)
            steps = board.cell_place(circle, PATTERN, board.digit[circle]).called(counted(len(cells) - 1, "step"))
            ends = Clause(trail, "end", "at", board.cell_place(cells[-1], TARGET))
            return Account(trail, [Clause(trail, "have taken", "its", steps)], ends, gist=ends)

        no_longer = Grounds(progress.cite_digits(circle, range(len(cells), NINE)))
        return Argument(progress.cite_drawn(cells) + no_longer, account)

    def _argue_length(self, progress: Progress, cells: list[int], state: State, _: Sequence[Fact]) -> Argument:
        board, taken = self._board, len(cells) - 1

        def account(_: Sequence[Fact]) -> Account:
            trail = board.trail_place(cells)
            at_least = Clause(board.cell_place(cells[0], TARGET), "be", f"at least {taken}")
            return Account(trail, [Clause(trail, "have taken", counted(taken, "step"))], at_least, gist=at_least)

        return Argument(progress.cite_drawn(cells), account)


class FollowTheNeedle(OnTrails):
    draws_on = True

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        compass = state.placed[board.compass]
        for departure in progress.departures():
            cell = departure.cell
            way, digit = progress.way_from.get(cell, OPEN), state.placed[board.digit[cell]]
            points = digit not in (OPEN, NINE)
            if way != OPEN and compass != OPEN:
                fact = has(board.digit[cell], digit_for(compass, way))
                yield from concluding(state, [fact], partial(self._argue_from_step, progress, cell))
            elif way != OPEN and points:
                fact = has(board.compass, compass_for(digit, way))
                yield from concluding(state, [fact], partial(self._argue_from_step, progress, cell))
            elif compass != OPEN and points and not progress.block(cell, bearing(compass, digit), departure.trail):
                facts = progress.stepping(departure, bearing(compass, digit))
                yield from concluding(state, facts, partial(self._argue_step, progress, departure))

    def _argue_step(self, progress: Progress, departure: Departure, state: State, _: Sequence[Fact]) -> Argument:
        board, cell = self._board, departure.cell
        compass, digit = progress.placed[board.compass], progress.placed[board.digit[cell]]
        way = bearing(compass, digit)
        target = board.target(cell, way)

        def account(_: Sequence[Fact]) -> Account:
            trail, needle = board.trail_place(progress.drawn[departure.trail]), board.digit_place(cell, digit)
            move = Phrase(POINT_NAMES[way], "to", board.cell_place(target, TARGET))
            sends = Clause(needle, "send", trail.called("the trail"), move)
            gist = Clause(board.trail_place([board.circle_of(departure.trail)]), "go", move)
            return Account(trail, [Phrase("with", board.compass_place([compass]), ",", sends)], sends, None, gist)

        known = board.citing([target], [has(board.compass, compass), has(board.digit[cell], digit)])
        return Argument(progress.cite_departure(departure) + known, account, is_one_stroke=True)

    def _argue_from_step(self, progress: Progress, cell: int, state: State, wanted: Sequence[Fact]) -> Argument:
        """With the compass, a step gives its digit; with its digit, the compass."""
        board, model = self._board, state.model
        gives_compass = variable_of(wanted[0]) == board.compass
        other = board.digit[cell] if gives_compass else board.compass
        value = progress.placed[other]

        def account(shown: Sequence[Fact]) -> Account:
            origin = board.cell_place(cell, PATTERN, board.step[cell], other)
            if gives_compass:
                origin = origin.called(board.digit_place(cell, value).name)
            going = Clause("a trail", "go", POINT_NAMES[progress.way_from[cell]], "from", origin)
            reason = going if gives_compass else Phrase("with", board.compass_place([value]), ",", going)
            return Account(origin, [reason], model.stating(shown))

        grounds = board.citing([cell], [progress.step_from(cell), has(other, value)])
        return Argument(grounds, account, is_one_stroke=True)
