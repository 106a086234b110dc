"""CPU time, memory and what-ifs for each collection of puzzles; with none named, for the bundled ones.

.venv/bin/python benchmarks/solve_cost.py [COLLECTION ...]
"""

import resource
import statistics
import sys
import time

import deduce


def measure(name: str, puzzles: list[deduce.Puzzle]) -> None:
    milliseconds, solved, named = [], 0, 0
    for puzzle in puzzles:
        start = time.process_time()
        solve = deduce.solve(puzzle)
        milliseconds.append(1000 * (time.process_time() - start))
        if solve.status == "solved":
            solved += 1
            named += not any(step.assume for step in solve.steps)
    print(
        f"{name}: {solved} of {len(puzzles)} solved, {named} with no what-if; CPU ms: "
        f"median {statistics.median(milliseconds):.0f}, mean {statistics.mean(milliseconds):.0f}, "
        f"most {max(milliseconds):.0f}"
    )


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
