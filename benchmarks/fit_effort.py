"""Fits `effort` to players' times, and reports their rank correlation on puzzles held out of the fit.

Each line of the file is a sudoku's `text` with its players' `mean_seconds`.

.venv/bin/python benchmarks/fit_effort.py TIMED.jsonl
"""

import json
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import exp, log
from pathlib import Path
from statistics import correlation, linear_regression

import deduce
from deduce.solving.rating import search_work
from deduce.solving.solve import Options, Solve

FOLDS = 10


def fit(rows: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """The power and the scale: a straight line through the logarithms of work and time."""
    power, offset = linear_regression([log(work) for work, _ in rows], [log(seconds) for _, seconds in rows])
    return power, exp(offset)


def ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def main(path: str) -> None:
    records = map(json.loads, Path(path).read_text().splitlines())
    rows = [(search_work(Solve(deduce.load(r["text"]), Options()).log.moves), r["mean_seconds"]) for r in records]
    fits = [fit([row for index, row in enumerate(rows) if index % FOLDS != fold]) for fold in range(FOLDS)]
    held_out = [fits[index % FOLDS][1] * work ** fits[index % FOLDS][0] for index, (work, _) in enumerate(rows)]
    agreement = correlation(ranks(held_out), ranks([seconds for _, seconds in rows]))
    print("power {:.2f}, scale {:.1f}".format(*fit(rows)))
    print(f"{FOLDS}-fold cross-validated Spearman: {agreement:.3f}")


if __name__ == "__main__":
    main(sys.argv[1])
