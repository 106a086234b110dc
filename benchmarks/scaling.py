"""Time and memory by size. Each figure says what ten times the cells would cost, at the same cost for each cell.

.venv/bin/python benchmarks/scaling.py [GENRE | FILE ...] [--sides 10 32] [--cache FOLDER] [--rounds 5]

A genre's puzzles are generator's drafts with all their clues. A large one can take minutes to make, so they are kept.
Of a file, the largest puzzle is set against those nearest to a tenth of its size.
Each is worked without what-ifs, as far as that goes: a draft by easy techniques, and a file's puzzle by all of them.
"""

import argparse
import gc
import io
import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from math import inf
from pathlib import Path
from random import Random

import deduce
from deduce.author.drafts import new_draft
from deduce.board.grid import Grid
from deduce.engine import run as engine
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.output.page import Page
from deduce.output.terminal import print_write_up
from deduce.rulebook.catalogue import genre_ids, ruleset
from deduce.rulebook.game import Game, grid_of
from deduce.solving.rating import GRADES
from deduce.solving.solve import Options, Solve

SMALL_ONES = 5


class Unaided(Solve):
    """It stops where the techniques below a price stall, without asking the oracle why."""

    def __init__(self, puzzle: Puzzle, below: float) -> None:
        self._below = below
        super().__init__(Game(puzzle), Options(budget=10**10))

    def _run(self, *_: object) -> engine.Log:
        ladder = self.game.growing_ladder(None, (), self._below, self.meter)
        return engine.run(self.game.model, ladder, lambda *_: [[]], self.meter, 0)


def told(puzzle: Puzzle, below: float) -> None:
    with redirect_stdout(io.StringIO()):
        print_write_up(Page(), Unaided(puzzle, below))


def drawn(genre: str, side: int, cache: Path) -> Puzzle:
    path = cache / f"{genre}-{side}.json"
    if not path.exists():
        rng = Random(side)
        while not (draft := new_draft(ruleset(genre), Grid(side, side), rng, Meter(10**10))):
            pass
        cache.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(draft.puzzle(draft.clues).to_dict()))
    return deduce.load(path.read_text())


def cells(puzzle: Puzzle) -> int:
    return len(grid_of(puzzle.to_dict()).cells)


def seconds(job: Callable[[], object]) -> float:
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start


def peak_bytes(job: Callable[[], object]) -> float:
    """A collection first empties Python's free lists, which would hide some."""
    gc.collect()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def compare(name: str, small: list[Puzzle], large: Puzzle, below: float, rounds: int) -> None:
    puzzles = [*small, large]

    def growth(job: Callable[[Puzzle, float], object], measure: Callable[..., float], rounds: int) -> str:
        """The sizes take turns, so that a slow spell of the machine falls on all alike."""
        runs = [[measure(partial(job, puzzle, below)) for puzzle in puzzles] for _ in range(rounds)]
        *small_costs, large_cost = map(min, zip(*runs, strict=True))
        times = 10 * (large_cost / cells(large)) / (sum(small_costs) / sum(map(cells, small)))
        return f"{times:.0f} ({large_cost:.2f} s)" if measure is seconds else f"{times:.0f} ({large_cost / 1e6:.0f} MB)"

    told(small[0], below)  # so that no import is timed
    *few, many = (len(Unaided(puzzle, below).log.moves) for puzzle in puzzles)
    sizes = f"{cells(small[0])} to {cells(large)} cells, {sum(few) // len(few)} to {many} steps"
    costs = f"rate {growth(Unaided, seconds, rounds)}, solve {growth(told, seconds, rounds)}"
    print(f"{name}, {sizes}: {costs}, memory {growth(told, peak_bytes, 1)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*")
    parser.add_argument("--sides", nargs=2, type=int, default=[10, 32])
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "deduce-scaling"))
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    gc.set_threshold(20_000)  # as the command does
    can_be_large = [genre for genre in genre_ids() if ruleset(genre).grid.most >= max(arguments.sides)]
    for source in arguments.sources or can_be_large:
        if source in genre_ids():
            small, large = (drawn(source, side, arguments.cache) for side in arguments.sides)
            compare(source, [small], large, GRADES["easy"].ceiling, arguments.rounds)
        else:
            *others, large = sorted(deduce.load_all(Path(source)), key=cells)
            others.sort(key=lambda puzzle: abs(10 * cells(puzzle) - cells(large)))
            compare(large.genre, others[:SMALL_ONES], large, inf, arguments.rounds)


if __name__ == "__main__":
    main()
