"""Time and memory by size, for easy puzzles of the line and region genres; and the time from start to exit.

.venv/bin/python benchmarks/scaling.py [GENRE ...]

Each puzzle is a generator's draft with all its clues, worked by easy techniques as far as they go.
"""

import gc
import statistics
import subprocess
import sys
import time
import tracemalloc
from random import Random

from deduce.author.drafts import new_draft
from deduce.board.grid import Grid
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.rulebook.catalogue import ruleset
from deduce.solving.rating import GRADES
from deduce.solving.solve import Options, rate_below

GENRES = ("slitherlink", "masyu", "extensions-loop", "balls-on-hills", "balls-in-pockets", "hashi", "galaxies")
SIDES = (10, 32)
ROUNDS = 9


def drawn(genre: str, side: int) -> Puzzle:
    rng = Random(side)
    while not (draft := new_draft(ruleset(genre), Grid(side, side), rng, Meter(10**10))):
        pass
    return draft.puzzle(draft.clues)


def milliseconds(puzzle: Puzzle) -> float:
    start = time.process_time()
    rate_below(puzzle, Options(max_depth=0), GRADES["easy"][1], Meter())
    return 1000 * (time.process_time() - start)


def megabytes(puzzle: Puzzle) -> float:
    """The most that Python allocates. A collection first empties its free lists, which would hide some."""
    gc.collect()
    tracemalloc.start()
    milliseconds(puzzle)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def costs_of(puzzles: list[Puzzle]) -> list[tuple[float, float]]:
    """The sizes take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[milliseconds(puzzle) for puzzle in puzzles] for _ in range(ROUNDS)]
    return list(zip(map(statistics.median, zip(*rounds, strict=True)), map(megabytes, puzzles), strict=True))


def start_to_exit(name: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "deduce", "solve", name], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(genres: list[str]) -> None:
    for genre in genres or GENRES:
        small, large = costs = costs_of([drawn(genre, side) for side in SIDES])
        sizes = "; ".join(f"{n}x{n} {ms:.0f} ms, {mb:.1f} MB" for n, (ms, mb) in zip(SIDES, costs, strict=True))
        print(f"{genre}: {sizes}: {large[0] / small[0]:.0f} and {large[1] / small[1]:.0f} times", flush=True)
    for name in ("sudoku-easy", "masyu-easy", "meyers-loop-1"):
        print(f"deduce solve {name}: median {statistics.median(start_to_exit(name) for _ in range(15)):.2f} s")


if __name__ == "__main__":
    main(sys.argv[1:])
