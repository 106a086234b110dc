"""Which trails could get to a cell in the steps that they have, by the moves that are still open."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place
from deduce.mechanics.trails.layers import NINE, OFF, bearing
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.progress import Progress


def _range_of(progress: Progress, trail: int) -> dict[int, int]:
    """Each cell that the trail could get to, with the most steps that it could have left there."""
    board, circle = progress.board, progress.board.circle_of(trail)
    spare: dict[int, int] = {}
    cells_with: list[list[int]] = [[] for _ in range(NINE)]

    def go(cell: int, digit: int, left: int) -> None:
        if digit == NINE:
            return
        for compass in progress.compasses:
            way = bearing(compass, digit)
            target = board.around[cell][way]
            if target is not None and spare.get(target, -1) < left and not progress.block(cell, way, trail):
                spare[target] = left
                cells_with[left].append(target)

    for digit in progress.digits(circle):
        go(circle, digit, digit - 1)
    for left in range(NINE - 2, 0, -1):
        for cell in cells_with[left]:
            if spare[cell] == left:
                for digit in progress.digits(cell):
                    go(cell, digit, left - 1)
    return spare


def _why_short_of(progress: Progress, trail: int, goal: int) -> Iterator[Grounds]:
    """Each move that would gain ground for the trail, and leave it near enough to the goal, is shut."""
    board, circle, spare = progress.board, progress.board.circle_of(trail), _range_of(progress, trail)
    for cell, digit, compass in product([circle, *spare], range(1, NINE), progress.compasses):
        left = digit - 1 if cell == circle else spare[cell] - 1
        way = bearing(compass, digit)
        target = board.around[cell][way]
        if target is None or spare.get(target, -1) >= left or board.distance(target, goal) > left:
            continue
        block = progress.block(cell, way, trail)
        shut = block.harm().grounds if block else None
        if shut and (not shut.premises or digit in progress.digits(cell)):
            yield shut
        else:
            yield Grounds(progress.cite_digits(cell, [digit]))


class BeyondReach(OnTrails):
    is_incremental = False
    work = 200

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        ranges = {trail: _range_of(progress, trail) for trail in board.trails}
        for cell in board.grid.cells:
            if cell in board.circles or cell in progress.entered_from or progress.trail_at(cell) == OFF:
                continue
            able = [trail for trail, spare in ranges.items() if cell in spare]
            if not able or (len(able) == 1 and progress.is_on(cell)):
                own = able[0] if able else OFF
                yield from concluding(state, [has(board.trail[cell], own)], partial(self._argue, progress, cell, own))

    def _argue(self, progress: Progress, cell: int, own: int, state: State, _: Sequence[Fact]) -> Argument:
        board = self._board
        others = [trail for trail in board.trails if trail != own]
        shut = Grounds.of(why for trail in others for why in _why_short_of(progress, trail, cell))
        grounds = Grounds(progress.cite_compass()) + shut + board.every_cell
        if own != OFF:
            grounds += Grounds([lacks(board.trail[cell], OFF)])

        def account(_: Sequence[Fact]) -> Account:
            goal = board.cell_place(cell, TARGET, board.trail[cell])
            marks = tuple(dict.fromkeys(map(variable_of, grounds.premises)))
            no_trail = Place("no trail", BLOCKER, tuple(map(board.circle_of, others)), marks)
            if own == OFF:
                short = Clause(no_trail, "can get", "to", goal, "in the steps that it has")
                return Account(goal, [short], short, None, gist=Clause(goal, "be", "beyond every trail's reach"))
            circle = board.cell_place(board.circle_of(own), PATTERN)
            only = Clause(Phrase(no_trail.called("only"), "the one from", circle), "can get", "there")
            return Account(goal, [Phrase(Clause(goal, "be", "on a trail"), ", and", only)], only, None)

        return Argument(grounds, account)
