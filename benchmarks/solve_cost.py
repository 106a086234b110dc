"""CPU time, memory, what-ifs and words for each collection of puzzles; with none named, for the bundled ones.

.venv/bin/python benchmarks/solve_cost.py [COLLECTION ...]
"""

import re
import resource
import statistics
import sys
import time
from collections.abc import Sequence

import deduce

WORD = re.compile(r"r\d+c\d+|[A-Za-z]{2,}")


def size(puzzle: deduce.Puzzle) -> tuple[int, int]:
    fields = puzzle.to_dict()
    if "size" in fields:
        return fields["size"][0], fields["size"][1]
    rows = fields["grid"].splitlines()
    return len(rows), len(rows[0].split())


def spread(numbers: Sequence[float]) -> str:
    return f"median {statistics.median(numbers):.0f}, most {max(numbers):.0f}" if numbers else "none"


def length(proof: deduce.Step | deduce.Case) -> int:
    """The steps of a what-if, with those of its cases and of any what-ifs inside it."""
    cases = proof.cases if isinstance(proof, deduce.Step) else ()
    return sum(1 + length(inner) for inner in proof.steps) + sum(map(length, cases))


def measure(name: str, puzzles: list[deduce.Puzzle]) -> None:
    milliseconds: dict[tuple[int, int], list[float]] = {}
    what_ifs: list[list[int]] = []
    words: list[int] = []
    for puzzle in puzzles:
        start = time.process_time()
        solve = deduce.solve(puzzle)
        milliseconds.setdefault(size(puzzle), []).append(1000 * (time.process_time() - start))
        if solve.status == "solved":
            words.append(sum(len(WORD.findall(f"{each.heading} {each.text}")) for each in solve.chapters))
            what_ifs.append([length(step) for step in solve.steps if step.assume or step.cases])
    rows, columns = max(milliseconds, key=lambda sides: sides[0] * sides[1])
    print(f"{name}: {len(what_ifs)} of {len(puzzles)} solved, {what_ifs.count([])} with no what-if")
    print(f"  what-ifs for each puzzle: {spread([len(lengths) for lengths in what_ifs])}")
    print(f"  steps in a what-if: {spread([length for lengths in what_ifs for length in lengths])}")
    print(f"  words in the chapters: {spread(words)}")
    print(f"  CPU ms: {spread([cost for costs in milliseconds.values() for cost in costs])}")
    print(f"  at 10x10: {spread(milliseconds.get((10, 10), []))}")
    print(f"  at the largest, {rows}x{columns}: {spread(milliseconds[rows, columns])}", flush=True)


def main(sources: list[str]) -> None:
    for source in sources:
        measure(source, deduce.load_all(source))
    if not sources:
        for genre in deduce.list_genres():
            measure(genre.id, deduce.list_puzzles(genre.id))
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
