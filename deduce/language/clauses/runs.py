"""The lengths of runs, along lines and round a cell."""

from collections.abc import Sequence
from itertools import groupby, permutations, product
from typing import NamedTuple

from deduce.language.clauses.gates import Gates, Literal


class Square(NamedTuple):
    """One that is not `present` is skipped, and so parts no run."""

    present: Literal
    passes: Literal


def has_blocks(gates: Gates, lines: Sequence[Sequence[Square]], lengths: Sequence[int | None]) -> Literal:
    """It reads the lines from the start, with a literal for each point that it could have reached in the lengths."""
    gap = Square(gates.true, -gates.true)
    # By how many runs are finished, and how much of the next has been read.
    reached = {(0, 0): gates.true}
    for square in (square for line in lines for square in (*line, gap)):
        on, off = gates.both(square.present, square.passes), gates.both(square.present, -square.passes)
        ways: dict[tuple[int, int], list[Literal]] = {}
        for (done, read), here in reached.items():
            moves = [((done, read), -square.present)]
            if not read:
                moves.append(((done, 0), off))
            if done < len(lengths):
                length = lengths[done]
                if length is None or read < length:
                    moves.append(((done, 1 if length is None else read + 1), on))
                if read == (length or 1):
                    moves.append(((done + 1, 0), off))
            for point, condition in moves:
                ways.setdefault(point, []).append(gates.both(here, condition))
        reached = {point: literal for point, way in ways.items() if (literal := gates.any_of(way)) != -gates.true}
    return reached.get((len(lengths), 0), -gates.true)


def has_ring(gates: Gates, ring: Sequence[Literal], lengths: Sequence[int | None]) -> Literal:
    """Eight cells have few enough patterns to list."""
    choices = [(literal == gates.true,) if abs(literal) == gates.true else (False, True) for literal in ring]
    fitting = [pattern for pattern in product(*choices) if _fits(pattern, lengths)]
    return gates.any_of(
        gates.all_of(literal if is_on else -literal for literal, is_on in zip(ring, pattern, strict=True))
        for pattern in fitting
    )


def _fits(pattern: Sequence[bool], lengths: Sequence[int | None]) -> bool:
    runs = [len([*run]) for is_on, run in groupby(pattern) if is_on]
    if len(runs) > 1 and pattern[0] and pattern[-1]:
        runs[0] += runs.pop()
    if len(runs) != len(lengths):
        return False
    return any(
        all(told in (None, run) for told, run in zip(lengths, order, strict=True)) for order in permutations(runs)
    )
