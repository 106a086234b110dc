"""Where a trail could run under one compass: through written digits, and forking at each empty cell."""

from collections.abc import Mapping, Sequence
from functools import partial

from deduce.engine.argument import Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.state import OPEN
from deduce.engine.words import BLOCKER, Phrase, Place
from deduce.mechanics.trails.board import Limit
from deduce.mechanics.trails.layers import NINE, OFF, bearing
from deduce.mechanics.trails.progress import Block, Kind, Progress
from deduce.reasoning.cases import Outcome

_STOPS_SHORT = Block.plain("stop it short")


class Route:
    """A trail from its circle, as far as the written digits and the `chosen` ones take it.

    It stops at its end, at an empty cell, or at a digit that is blocked.
    """

    def __init__(
        self, progress: Progress, trail: int, compass: int, chosen: Mapping[int, int], start: Sequence[int] = ()
    ) -> None:
        self._progress = progress
        self._board = progress.board
        self.trail = trail
        self.compass = compass
        self.chosen = chosen
        # The empty cell at which it left a shorter route, if it did.
        self.fork = start[-1] if start else None
        self.cells = [*start] or [self._board.circle_of(trail)]
        self.stop = self.cells[-1]
        # The digits at the stop that can't steer it on, each with its reason.
        self.blocked: dict[int, Block] = {}
        self.is_complete = self._run()
        # The pencil marks that chosen digits take from the stop, each with the cell that takes it.
        self.struck: dict[int, int] = {}
        # The digits that the stop could have, unless the trail ends there.
        self.digits = [*self.blocked]
        if not self.is_complete and not self.blocked:
            self._weigh_pencil_marks()
        self._onward: list[Route] | None = None

    def digit_in(self, cell: int) -> int:
        return self.chosen.get(cell, self._progress.placed[self._board.digit[cell]])

    def _run(self) -> bool:
        """Follow the digits, and say whether they lead to the trail's end."""
        length = self.digit_in(self.cells[0])
        while length not in (NINE, len(self.cells) - 1):
            digit = self.digit_in(self.stop)
            if digit == OPEN:
                return False
            way = bearing(self.compass, digit)
            is_marked = digit != NINE and self._progress.way_from.get(self.stop) == way
            if not is_marked and (block := self._block(digit)):
                self.blocked[digit] = block
                return False
            self.stop = self._board.target(self.stop, way)
            self.cells.append(self.stop)
        return True

    def _weigh_pencil_marks(self) -> None:
        board, marks = self._board, self._progress.digits(self.stop)
        sees = board.layout.sees[board.digit[self.stop]]
        for cell, digit in self.chosen.items():
            if digit in marks and sees >> board.digit[cell] & 1:
                self.struck[digit] = cell
        self.digits = [digit for digit in marks if digit not in self.struck]
        self.blocked = {digit: block for digit in self.digits if (block := self._block(digit))}

    @property
    def ways_on(self) -> int:
        return len(self.digits) - len(self.blocked)

    @property
    def onward(self) -> list["Route"]:
        """A longer route for each digit that is not blocked."""
        if self._onward is None:
            self._onward = [
                Route(self._progress, self.trail, self.compass, {**self.chosen, self.stop: digit}, self.cells)
                for digit in self.digits
                if digit not in self.blocked
            ]
        return self._onward

    def supposed(self) -> tuple[Fact, ...]:
        """What a picture must add to the board to show it."""
        board, placed = self._board, self._progress.placed
        digits = (has(board.digit[cell], digit) for cell, digit in self.chosen.items())
        facts = (has(board.compass, self.compass), *digits, *board.steps_along(self.cells))
        return tuple(fact for fact in facts if placed[variable_of(fact)] == OPEN)

    def cite_course(self) -> Grounds:
        """Why it runs as it does, given the compass and the chosen digits."""
        written = (cell for cell in self.cells[:-1] if cell not in self.chosen)
        return self._board.citing(self.cells, (has(self._board.digit[cell], self.digit_in(cell)) for cell in written))

    def cite_stop(self) -> Grounds:
        """Why it can go on only by the `onward` routes."""
        board = self._board
        parts = [block.harm().grounds for block in self.blocked.values()]
        if self.stop not in self.chosen:
            strikers = [board.digit[cell] for cell in self.struck.values()]
            parts.append(Grounds(self._progress.cite_pencil_marks(self.stop)))
            parts.append(board.layout.sight_lines([board.digit[self.stop]], strikers))
        return Grounds.of(parts)

    def _block(self, digit: int) -> Block | None:
        board, taken = self._board, len(self.cells)
        if digit == NINE:
            return _STOPS_SHORT if taken > 1 else None
        way = bearing(self.compass, digit)
        target = board.around[self.stop][way]
        if target in self.cells:
            return Block(Kind.BLOCKED, partial(self._turning_back, target))
        if block := self._progress.block(self.stop, way, self.trail):
            return block
        assert target is not None
        length = digit if taken == 1 else self.digit_in(self.cells[0])
        if taken == length and target in self._progress.way_from:
            return Block(Kind.BLOCKED, partial(self._ending_early, target))
        return self._overfull(digit, target)

    def _overfull(self, digit: int, target: int) -> Block | None:
        progress = self._progress
        for limit in self._board.limits:
            if target in limit.line.cells or limit.cell == self.stop:
                taken = [
                    cell for cell in limit.line.cells if cell == target or cell in self.cells or progress.is_on(cell)
                ]
                most = self.chosen.get(limit.cell, max(progress.digits(limit.cell), default=0))
                if limit.cell == self.stop:
                    most = digit
                if len(taken) > most:
                    return Block(Kind.BLOCKED, partial(self._overfilling, limit, target, taken))
        return None

    def _turning_back(self, target: int) -> Outcome:
        return Outcome(Phrase("go back to", self._board.cell_place(target, BLOCKER)), Grounds())

    def _ending_early(self, target: int) -> Outcome:
        board = self._board
        words = Phrase("end it at", board.cell_place(target, BLOCKER, board.step[target]), ", which has a step out")
        return Outcome(words, board.citing([target], [self._progress.step_from(target)]))

    def _overfilling(self, limit: Limit, target: int, taken: Sequence[int]) -> Outcome:
        board = self._board
        marks = [lacks(board.trail[cell], OFF) for cell in taken if cell != target and cell not in self.cells]
        if limit.cell != self.stop and limit.cell not in self.chosen:
            marks += self._progress.cite_digits(limit.cell, range(len(taken), NINE + 1))
        shown = tuple(dict.fromkeys(map(variable_of, marks)))
        sign = Place(f"the signpost at {board.name(limit.cell)}", BLOCKER, (limit.cell,), shown)
        words = Phrase("give", limit.line, counted(len(taken), "trail cell"), ", too many for", sign)
        return Outcome(words, board.citing([target], marks) + Grounds(clues=[limit.clue]))
