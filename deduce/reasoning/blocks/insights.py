"""The things that a solver looks for along a line. Each takes a line that can still be filled."""

from collections.abc import Iterator
from functools import partial

from deduce.reasoning.blocks.line import Idea, Insight, Limit, Line
from deduce.reasoning.blocks.packing import CLEAR, FILLED, UNKNOWN, runs_in


def complete(line: Line) -> Iterator[Insight]:
    """Every filled cell that the numbers call for is there."""
    if None not in line.lengths and line.picture.count(FILLED) == sum(map(line.least, line.blocks)):
        cells = range(line.size)
        yield Insight(Idea.COMPLETE, cleared=line.open(cells), marks=line.marked(cells))


def _unfinished(line: Line) -> range:
    return range(line.forward.finished, len(line.lengths) - line.backward.finished)


def exact_fit(line: Line) -> Iterator[Insight]:
    """The unfinished blocks, one cell apart, take up all that lies between the settled ends."""
    blocks, spot = _unfinished(line), range(line.forward.settled, line.size - line.backward.settled)
    if blocks and sum(map(line.least, blocks)) + len(blocks) - 1 == len(spot):
        filled = [cell for block in blocks for cell in line.packed(block, False)]
        cleared = [cell for cell in spot if cell not in filled]
        ends = [cell for cell in range(line.size) if cell not in spot]
        yield Insight(Idea.EXACT_FIT, line.open(filled), line.open(cleared), blocks, spot, marks=ends)


def anchored(line: Line) -> Iterator[Insight]:
    """A filled cell with nothing open before it starts the next block."""
    for is_backward in (False, True):
        packing = line.packing(is_backward)
        if not packing.picture.startswith(FILLED, packing.settled):
            continue
        block = line.block(packing.finished, is_backward)
        if length := line.lengths[block]:
            cells = [line.cell(index, is_backward) for index in range(packing.settled + length + 1)]
            anchor = cells[packing.settled]
            filled, cleared = line.open(cells[:-1]), line.open(cells[-1:])
            marks = cells[: packing.settled + 1]
            yield Insight(Idea.ANCHORED, filled, cleared, [block], range(anchor, anchor + 1), marks=marks)


def _covering(line: Line, block: int, cells: list[int]) -> list[Limit]:
    return [*filter(None, (line.reaching(block, cells[-1], False), line.reaching(block, cells[0], True)))]


def overlap(line: Line) -> Iterator[Insight]:
    """What a block covers in both packings, it covers wherever it lies. Those that take only counting go together."""
    counted: dict[int, list[int]] = {}
    for block in _unfinished(line):
        early, late = line.packed(block, False), line.packed(block, True)
        if not (cells := line.open(range(late.start, early.stop))):
            continue
        easy = [cell for cell in cells if not any(each.bound.effort for each in _covering(line, block, [cell]))]
        if easy:
            counted[block] = easy
        if easy != cells:
            yield Insight(Idea.OVERLAP, cells, (), [block], limits=_covering(line, block, cells))
    if counted:
        limits = [limit for block, cells in counted.items() for limit in _covering(line, block, cells)]
        yield Insight(
            Idea.OVERLAP, [cell for cells in counted.values() for cell in cells], (), [*counted], limits=limits
        )


def _is_longer(line: Line, length: int, block: int) -> bool:
    return line.most(block) > length


def _fits_in(line: Line, length: int, block: int) -> bool:
    return line.least(block) <= length


def full_length(line: Line) -> Iterator[Insight]:
    """A run is as long as any block that it could belong to."""
    for run in line.runs:
        ends = line.open((run.start - 1, run.stop))
        if ends and (rivals := line.rivals(run[0], run[-1], partial(_is_longer, line, len(run)))):
            yield Insight(Idea.FULL_LENGTH, (), ends, rivals.blocks, run, rivals.limits, run)


def out_of_reach(line: Line) -> Iterator[Insight]:
    """Cells beyond the furthest reach of one block, and short of the next."""
    count = len(line.lengths)
    for later in range(count + 1) if count else ():
        start = line.packed(later - 1, True).stop if later else 0
        stop = line.packed(later, False).start if later < count else line.size
        if cells := line.open(range(start, stop)):
            before = line.beyond(later - 1, cells[0], True) if later else None
            after = line.beyond(later, cells[-1], False) if later < count else None
            blocks = range(max(later - 1, 0), min(later + 1, count))
            yield Insight(Idea.OUT_OF_REACH, (), cells, blocks, limits=[*filter(None, (before, after))])


def small_gap(line: Line) -> Iterator[Insight]:
    """A gap between clear cells is too small for any block that could reach it."""
    for gap in runs_in(line.picture, FILLED + UNKNOWN):
        if line.marked(gap):
            continue
        rivals = line.rivals(gap[-1], gap[0], partial(_fits_in, line, len(gap)))
        if rivals and rivals.blocks:
            yield Insight(Idea.SMALL_GAP, (), gap, rivals.blocks, gap, rivals.limits, line.walls(gap))


def too_long(line: Line) -> Iterator[Insight]:
    """One more cell would join two runs into one that is longer than any block that could be there."""
    for one, other in zip(line.runs, line.runs[1:], strict=False):
        if one.stop + 1 != other.start or not line.open([one.stop]):
            continue
        joined = range(one.start, other.stop)
        if rivals := line.rivals(joined[0], joined[-1], partial(_is_longer, line, len(joined) - 1)):
            yield Insight(Idea.TOO_LONG, (), [one.stop], rivals.blocks, joined, rivals.limits, [*one, *other])


def pushed_out(line: Line) -> Iterator[Insight]:
    """Whichever block a run belongs to is so long that a clear cell nearby pushes it out the other way.

    A block that is shorter than the run is no rival for it, and one of just its length would not grow.
    """
    for run in line.runs:
        gap = range(line.picture.rfind(CLEAR, 0, run.start) + 1, (line.picture + CLEAR).find(CLEAR, run.stop))
        for length in sorted({*map(line.least, line.blocks)}, reverse=True):
            if not len(run) < length <= len(gap):
                continue
            cells = line.open(range(min(run.start, gap.stop - length), max(run.stop, gap.start + length)))
            if cells and (rivals := line.rivals(run[0], run[-1], partial(_is_between, line, len(run), length))):
                is_pushed = {gap.start - 1: cells[-1] > run.start, gap.stop: cells[0] < run.start}
                marks = [*run, *(wall for wall in line.walls(gap) if is_pushed[wall])]
                blocks = [block for block in rivals.blocks if line.most(block) >= len(run)]
                yield Insight(Idea.PUSHED_OUT, cells, (), blocks, run, rivals.limits, marks)
                break


def _is_between(line: Line, shortest: int, too_long: int, block: int) -> bool:
    return line.most(block) >= shortest and line.least(block) < too_long
