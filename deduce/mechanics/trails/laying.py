"""Suppose one compass or one digit, lay every trail through the written digits, and look at what is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a, count, counted, listing
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Words, Would
from deduce.mechanics.trails.layers import NINE, OFF
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.progress import Progress
from deduce.mechanics.trails.reach import Head, cite_lengths, in_reach, steps_left
from deduce.mechanics.trails.signposts import LineEnd, Signposts
from deduce.mechanics.trails.walking import Misstep, Walk


class _Count(NamedTuple):
    """The cells of a line that are `taken` by trails, the `spare` ones in reach, and how many `more` could be taken."""

    taken: Sequence[int]
    spare: Sequence[int]
    more: int


class _Laid:
    """The trails under one supposition, which either gives the compass or comes after it is known."""

    def __init__(self, state: State, progress: Progress, supposed: Fact) -> None:
        self._model = state.model
        self._progress = progress
        self._board = board = progress.board
        self._supposed = supposed
        values = progress.placed.copy()
        values[variable_of(supposed)] = value_of(supposed)
        self._walk = Walk(board, values)
        self._laid = {cell for trail in self._walk.trails for cell in trail}
        from_circle = {trail[0]: trail for trail in self._walk.trails}
        self._heads = [self._head(from_circle.get(circle, [circle])) for circle in board.circles]
        self._near = in_reach(board, self._heads)

    def _digits(self, cell: int) -> list[int]:
        is_supposed = self._board.digit[cell] == variable_of(self._supposed)
        return [value_of(self._supposed)] if is_supposed else self._progress.digits(cell)

    def _head(self, cells: Sequence[int]) -> Head:
        longest = max((digit for digit in self._digits(cells[0]) if digit != NINE), default=0)
        return Head(cells, max(longest + 1 - len(cells), 0))

    def findings(self, ends: Sequence[LineEnd]) -> Iterator[Finding]:
        board, walk, progress = self._board, self._walk, self._progress
        result = [lacks(variable_of(self._supposed), value_of(self._supposed))]
        if walk.misstep:
            # Where one trail goes wrong by itself, following that one is the plainer step.
            if walk.misstep.met and walk.misstep.met is not walk.misstep.trail:
                load = self._load([walk.misstep.met, walk.misstep.trail])
                yield Finding(result, partial(self._argue_meeting, walk.misstep), load)
            return
        whole = self._load(walk.trails)._replace(cases=sum(head.left > 0 for head in self._heads))
        for cell in board.grid.cells:
            if cell not in self._near and cell not in self._laid and cell not in board.circles and progress.is_on(cell):
                yield Finding(result, partial(self._argue_missed, cell), whole)
        counts: dict[str, _Count] = {}
        for end in ends:
            digits = self._digits(end.cell)
            if not digits or (not end.has_signpost and len(digits) > 1):
                continue
            if end.line.name not in counts:
                counts[end.line.name] = self._count(end.line.cells)
            found = counts[end.line.name]
            least, most = len(found.taken), len(found.taken) + found.more
            if not end.has_signpost:
                if least == most == digits[0]:
                    yield Finding(result, partial(self._argue_count, end, found), whole)
            elif least > max(digits):
                yield Finding(result, partial(self._argue_too_many, end, found), self._load(self._crossing(end)))
            elif not any(least <= digit <= most for digit in digits):
                yield Finding(result, partial(self._argue_count, end, found), whole)

    def _count(self, line: Sequence[int]) -> _Count:
        board, progress = self._board, self._progress
        taken = [cell for cell in line if cell in self._laid or progress.is_on(cell)]
        free = [cell for cell in line if cell not in taken and progress.trail_at(cell) != OFF]
        starts = [head.cells[0] for head in self._heads if head.left and head.cells[0] in free]
        spare = [cell for cell in free if cell in starts or (cell in self._near and cell not in board.circles)]
        supply = len(starts)
        for head in self._heads:
            if head.left and spare:
                # Each step from the one that gets to the line adds at most one cell.
                approach = max(min(board.distance(head.cells[-1], cell) for cell in spare), 1)
                supply += max(head.left - approach + 1, 0)
        return _Count(taken, spare, min(supply, len(spare)))

    def _crossing(self, end: LineEnd) -> list[list[int]]:
        return [trail for trail in self._walk.trails if not set(trail).isdisjoint(end.line.cells)]

    def _load(self, trails: Sequence[Sequence[int]]) -> Load:
        return Load(length=sum(cell not in self._progress.way_from for trail in trails for cell in trail[:-1]))

    def _argument(self, trails: Sequence[Sequence[int]], reasons: Sequence[Words], grounds: Grounds) -> Argument:
        board, variable, value = self._board, variable_of(self._supposed), value_of(self._supposed)

        def account(shown: Sequence[Fact]) -> Account:
            if variable == board.compass:
                given = board.compass_place([value])
            else:
                cell = variable - board.digit.start
                given = board.cell_place(cell, CASE).called(f"{a(value)} in {board.name(cell)}")
            subject = replace(given, supposed=(self._supposed, *self._place(trails).supposed))
            first, *others = map(Would, reasons)
            return Account(subject, [Phrase("with", given, ",", first), *others], self._model.stating(shown))

        premises = (fact for fact in grounds.premises if variable_of(fact) != variable)
        argument = Argument(Grounds(premises, grounds.clues, grounds.rules), account)
        argument.cases = 1
        return argument

    def _place(self, trails: Sequence[Sequence[int]]) -> Place:
        """Only the steps that are not marked are supposed."""
        place = self._walk.place(trails, CASE)
        new = (fact for fact in place.supposed if self._progress.placed[variable_of(fact)] == OPEN)
        return replace(place, supposed=tuple(new))

    def _argue_meeting(self, misstep: Misstep, state: State, _: Sequence[Fact]) -> Argument:
        walk = self._walk
        return self._argument([misstep.met, misstep.trail], [walk.going_wrong(misstep)], walk.cite_misstep(misstep))

    def _cite_reach(self) -> Grounds:
        return self._walk.cite_laid(self._walk.trails) + cite_lengths(self._progress, self._heads)

    def _argue_missed(self, cell: int, state: State, _: Sequence[Fact]) -> Argument:
        board = self._board
        missed = board.cell_place(cell, BLOCKER, board.trail[cell])
        verdict = ", too few to reach" if any(head.left for head in self._heads) else "without"
        reason = Phrase(steps_left(board, self._heads), verdict, missed, ", which is on a trail")
        grounds = self._cite_reach() + Grounds([lacks(board.trail[cell], OFF)])
        return self._argument(self._walk.trails, [reason], grounds)

    def _reading(self, end: LineEnd) -> Words:
        cell = self._board.cell_place(end.cell, PATTERN, self._board.digit[end.cell])
        return Phrase("but", end.line, "has", end.sign, ", and", cell, "is", listing(self._digits(end.cell), "or"))

    def _cite_line(self, end: LineEnd, found: _Count) -> Grounds:
        """The digit at its end, and its trail cells that are marked and not laid."""
        dots = (lacks(self._board.trail[cell], OFF) for cell in found.taken if cell not in self._laid)
        return Grounds([*self._progress.cite_pencil_marks(end.cell), *dots], [end.clue])

    def _having(self, end: LineEnd, found: _Count) -> Words:
        cells = Place(counted(len(found.taken), "trail cell"), PATTERN, tuple(found.taken))
        return Clause(end.line, "have", cells)

    def _argue_too_many(self, end: LineEnd, found: _Count, state: State, _: Sequence[Fact]) -> Argument:
        trails = self._crossing(end)
        grounds = self._walk.cite_laid(trails) + self._cite_line(end, found)
        return self._argument(trails, [self._having(end, found), self._reading(end)], grounds)

    def _argue_count(self, end: LineEnd, found: _Count, state: State, _: Sequence[Fact]) -> Argument:
        board, progress = self._board, self._progress
        crossed = [cell for cell in end.line.cells if cell in self._near and progress.trail_at(cell) == OFF]
        more: Words | None = None
        if found.more < len(found.spare):
            more = f", enough to add only {count(found.more)}"
        elif found.spare:
            more = Phrase(", enough to add only", board.grid.at(found.spare, PATTERN))
        elif any(head.left for head in self._heads):
            more = ", too few to add any"
        reasons = [self._having(end, found), Phrase(steps_left(board, self._heads), more), self._reading(end)]
        if crossed:
            off = replace(board.grid.at(crossed, BLOCKER), variables=tuple(board.trail[cell] for cell in crossed))
            reasons.insert(1, Phrase(off, "are" if len(crossed) > 1 else "is", "on no trail"))
        crosses = Grounds(has(board.trail[cell], OFF) for cell in crossed)
        return self._argument(self._walk.trails, reasons, self._cite_reach() + self._cite_line(end, found) + crosses)


class LayTheTrails(OnTrails):
    """It has one case, since nothing is chosen after the supposition."""

    is_incremental = False
    work = 800

    def __init__(self, signposts: Signposts) -> None:
        super().__init__(signposts.trails)
        self._ends = signposts.ends

    def _suppositions(self, progress: Progress) -> list[Fact]:
        """Each compass; or once that is known, each digit at the head of a trail."""
        board = self._board
        if len(progress.compasses) > 1:
            return [has(board.compass, compass) for compass in progress.compasses]
        heads = [cells[-1] for trail, cells in progress.drawn.items() if progress.steps_left(trail)]
        empty = [cell for cell in heads if progress.placed[board.digit[cell]] == OPEN]
        return [has(board.digit[cell], digit) for cell in empty for digit in progress.digits(cell)]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        for supposed in self._suppositions(progress):
            found = _Laid(state, progress, supposed).findings(self._ends)
            plainest = min(found, key=lambda finding: finding.load.surcharge() if finding.load else 0, default=None)
            if plainest:
                yield plainest
