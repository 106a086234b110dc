"""One step at a time: a cell's digit, the compass and the step out of it settle one another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted, listing
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Place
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
                # A last pencil mark is first written in, or the circle would seem to be 9 because it is 9.
                if state.knows(known) and (known != nine or state.was_written(nine)):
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
        for departure in progress.departures:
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
                cells = self._run(progress, departure)
                facts = [fact for pair in pairwise(cells) for fact in self._stepping(progress, departure, *pair)]
                yield from concluding(state, facts, partial(self._argue_run, progress, departure, cells))

    def _run(self, progress: Progress, departure: Departure) -> list[int]:
        """From the trail's head through written digits, as far as it surely goes and nothing is in its way."""
        board, drawn = self._board, progress.drawn[departure.trail]
        cells = [departure.cell]
        for _ in range(min(progress.digits(drawn[0])) + 1 - len(drawn)):
            digit = progress.placed[board.digit[cells[-1]]]
            if digit in (OPEN, NINE) or cells[-1] in progress.way_from:
                break
            way = bearing(progress.compasses[0], digit)
            if progress.block(cells[-1], way, departure.trail) or board.target(cells[-1], way) in cells:
                break
            cells.append(board.target(cells[-1], way))
        return cells

    def _stepping(self, progress: Progress, departure: Departure, cell: int, target: int) -> list[Fact]:
        return progress.stepping(Departure(cell, departure.trail), self._board.around[cell].index(target))

    def _argue_run(
        self, progress: Progress, departure: Departure, run: list[int], state: State, wanted: Sequence[Fact]
    ) -> Argument:
        board, drawn, [compass] = self._board, progress.drawn[departure.trail], progress.compasses
        # It is told only as far as it is wanted.
        steps = [*pairwise(run)]
        while len(steps) > 1 and set(wanted).isdisjoint(self._stepping(progress, departure, *steps[-1])):
            steps.pop()
        digits = {cell: progress.placed[board.digit[cell]] for cell, _ in steps}
        _, end = steps[-1]

        def account(_: Sequence[Fact]) -> Account:
            trail = board.trail_place(drawn)
            needles = Place(f"the {listing(digits.values())}", PATTERN, (*digits,), is_plural=len(digits) > 1)
            if len(digits) == 1:
                needles = board.digit_place(departure.cell, digits[departure.cell])
            *first, last = (POINT_NAMES[bearing(compass, digit)] for digit in digits.values())
            move = Phrase(f"{', '.join(first)} then {last}" if first else last, "to", board.cell_place(end, TARGET))
            sends = Clause(needles, "send", trail if first else trail.called("the trail"), move)
            gist = Clause(board.trail_place(drawn[:1]), "go", move)
            return Account(trail, [Phrase("with", board.compass_place([compass]), ",", sends)], sends, None, gist)

        known = [has(board.compass, compass), *(has(board.digit[cell], digit) for cell, digit in digits.items())]
        known += progress.cite_digits(drawn[0], range(1, len(drawn) + len(steps) - 1))
        grounds = progress.cite_departure(departure) + board.citing([*digits, end], known)
        return Argument(grounds, account, is_one_stroke=True)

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
