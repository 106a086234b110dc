"""Pack a line's blocks towards its start, and remember why each can't lie any earlier.

A picture has a sign for each cell. The packing is a true way to fill the line, so it fails only if there is none.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

FILLED, CLEAR, UNKNOWN = "#", ".", "?"
# None is a block of any length.
Lengths = tuple[int | None, ...]


class Cause(Enum):
    ORDER = auto()  # the blocks before it need their room, or are finished
    CRAMPED = auto()  # marks are in the way of each earlier place
    REACH = auto()  # no later block can reach a filled cell
    LENGTH = auto()  # no later block is as long as a filled run


@dataclass(frozen=True, eq=False)
class Bound:
    """A block neither starts before `start` nor ends before `end`."""

    block: int
    start: int
    end: int
    cause: Cause
    # The marks that this link of the argument reads.
    cells: tuple[int, ...]
    # The links that it rests on, in the order in which they are argued.
    earlier: tuple["Bound", ...]
    # How many links, of this one and those that it rests on, take more than counting.
    effort: int

    def links(self) -> list["Bound"]:
        return [*self.earlier, self]


def runs_in(picture: str, signs: str = FILLED) -> Iterator[range]:
    return (range(*match.span()) for match in re.finditer(f"[{signs}]+", picture))


class Packing:
    def __init__(self, picture: str, lengths: Lengths) -> None:
        self.picture = picture
        self._lengths = lengths
        self._least = [length or 1 for length in lengths]
        self._most = [length or len(picture) for length in lengths]
        # For each block, ever tighter bounds.
        self.bounds: list[list[Bound]] = []
        # How many blocks are `finished`, in the `settled` cells at the start.
        self.finished = self.settled = 0
        # If it fails: the block that runs off the end, or else the filled cell that comes before every block.
        self.overflow: Bound | None = None
        self.stray: int | None = None
        self._count_off()
        self._claim_long_runs()
        self._pack()

    @property
    def fails(self) -> bool:
        return self.overflow is not None or self.stray is not None

    def starting_after(self, block: int, cell: int) -> Bound | None:
        """The simplest proof, if there is one, that the block starts after the cell."""
        return min((each for each in self.bounds[block] if each.start > cell), key=_effort, default=None)

    def reaching(self, block: int, cell: int) -> Bound | None:
        """The simplest proof, if there is one, that the block ends at the cell or after it."""
        return min((each for each in self.bounds[block] if each.end >= cell), key=_effort, default=None)

    def _count_off(self) -> None:
        """Pass the finished blocks, and lay the rest one cell apart."""
        known = self.picture.partition(UNKNOWN)[0]
        self.settled = known.rfind(CLEAR) + 1
        for block, run in enumerate(runs_in(known[: self.settled])):
            if block == len(self._lengths) or self._lengths[block] not in (None, len(run)):
                self.settled = run.start
                break
            self.bounds.append([Bound(block, run[0], run[-1], Cause.ORDER, tuple(range(run.stop)), (), 0)])
        self.finished = len(self.bounds)
        start, passed = self.settled, tuple(range(self.settled))
        for block in range(self.finished, len(self._lengths)):
            self.bounds.append([Bound(block, start, start + self._least[block] - 1, Cause.ORDER, passed, (), 0)])
            start += self._least[block] + 1

    def _claim_long_runs(self) -> None:
        for run in runs_in(self.picture):
            able = [block for block, most in enumerate(self._most) if most >= len(run)]
            if able and able[-1] < len(self._lengths) - 1 and run[-1] > self.bounds[able[-1]][-1].end:
                self._add(able[-1], 0, run[-1], Cause.LENGTH, tuple(run), None)

    def _add(self, block: int, start: int, end: int, cause: Cause, cells: tuple[int, ...], basis: Bound | None) -> None:
        start = max(start, end - self._most[block] + 1)
        end = max(end, start + self._least[block] - 1)
        earlier, last = basis.links() if basis else [], self.bounds[block][-1]
        # The two ends of a block of any length move apart, and it keeps what is known of the other one.
        if start < last.start or end < last.end:
            start, end = max(start, last.start), max(end, last.end)
            earlier = [*dict.fromkeys(last.links() + earlier)]
        effort = sum(link.cause is not Cause.ORDER for link in earlier) + (cause is not Cause.ORDER)
        self.bounds[block].append(Bound(block, start, end, cause, cells, tuple(earlier), effort))

    def _pack(self) -> None:
        block, count = 0, len(self._lengths)
        while block <= count:
            before = self.bounds[block - 1][-1] if block else None
            start = len(self.picture)
            if block < count:
                if before and before.end + 2 > self.bounds[block][-1].start:
                    self._add(block, before.end + 2, 0, Cause.ORDER, (), before)
                self._slide(self.bounds[block][-1])
                if self.bounds[block][-1].end >= len(self.picture):
                    self.overflow = self.reaching(block, len(self.picture))
                    return
                start = self.bounds[block][-1].start
            missed = self.picture.rfind(FILLED, before.end + 1 if before else 0, start)
            if missed < 0:
                block += 1
            elif before is None:
                self.stray = missed
                return
            else:
                basis = self.starting_after(block, missed) if block < count else None
                block -= 1
                self._add(block, 0, missed, Cause.REACH, (missed,), basis)

    def _slide(self, bound: Bound) -> None:
        """On to the first place where the block covers no clear cell and touches no filled one."""
        picture, block, start, end = self.picture, bound.block, bound.start, bound.end
        obstacles: list[int] = []
        while end < len(picture):
            if (clear := picture.rfind(CLEAR, start, end + 1)) >= 0:
                obstacles.append(clear)
                start = clear + 1
            elif start and picture[start - 1] == FILLED:
                obstacles.append(start - 1)
                start += 1
            elif picture.startswith(FILLED, end + 1):
                obstacles.append(end + 1)
                end += 1
            else:
                break
            start = max(start, end - self._most[block] + 1)
            end = max(end, start + self._least[block] - 1)
        if obstacles:
            self._add(block, start, end, Cause.CRAMPED, tuple(obstacles), bound)


def _effort(bound: Bound) -> int:
    return bound.effort
