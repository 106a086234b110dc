"""Fits `effort` to players' times and to posters' grades, and reports how it does on what is held out of the fit.

Each line of the first file is a sudoku's `text` with its players' `mean_seconds`. Each further file is one genre, and
its lines have a `text` and a `poster_grade`. The grades choose how steeply a step's work grows with its price, and the
times then fix the scale. Each genre is reported with the steepness that the others choose, beside what the grid's area
alone predicts. A puzzle that is not solved in 20 seconds is left out.

.venv/bin/python benchmarks/fit_effort.py TIMED.jsonl GRADED.jsonl...
"""

import json
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from math import exp, log
from pathlib import Path
from statistics import correlation, linear_regression, mean
from typing import NamedTuple

import deduce
from deduce.solving.rating import STEEPNESS, search_work
from deduce.solving.solve import Options, Solve

FOLDS = 10
SECONDS = 20
STEEPNESSES = (1, 2, 3, 4, 5)


class Row(NamedTuple):
    # By steepness.
    work: dict[int, float]
    # A time or a grade.
    truth: float
    area: int


def solved(text: str, truth: float) -> Row | None:
    solve = Solve(deduce.load(text), Options(timeout=SECONDS))
    work = {steepness: search_work(solve.log.moves, steepness) for steepness in STEEPNESSES}
    return Row(work, truth, len(solve.game.board.grid.cells)) if solve.rating else None


def read(path: str, key: str) -> list[Row]:
    records = [*map(json.loads, Path(path).read_text().splitlines())]
    with ProcessPoolExecutor() as pool:
        found = pool.map(solved, [record["text"] for record in records], [record[key] for record in records])
        rows = [row for row in found if row]
    print(f"{path}: {len(rows)} of {len(records)} solved", flush=True)
    return rows


def ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def agreement(guesses: Sequence[float], rows: Sequence[Row]) -> float:
    return correlation(ranks(guesses), ranks([row.truth for row in rows]))


def agreement_at(steepness: int, rows: Sequence[Row]) -> float:
    return agreement([row.work[steepness] for row in rows], rows)


def best_steepness(genres: Sequence[Sequence[Row]]) -> int:
    return max(STEEPNESSES, key=lambda steepness: mean(agreement_at(steepness, rows) for rows in genres))


def fit(rows: Sequence[Row]) -> tuple[float, float]:
    """The power and the scale: a straight line through the logarithms of work and time."""
    power, offset = linear_regression([log(row.work[STEEPNESS]) for row in rows], [log(row.truth) for row in rows])
    return power, exp(offset)


def main(timed_path: str, *graded_paths: str) -> None:
    timed = read(timed_path, "mean_seconds")
    graded = {path: read(path, "poster_grade") for path in graded_paths}
    for steepness in STEEPNESSES:
        grades = mean(agreement_at(steepness, rows) for rows in graded.values())
        print(f"steepness {steepness}: Spearman with times {agreement_at(steepness, timed):.3f}, grades {grades:.3f}")
    for path, rows in graded.items():
        chosen = best_steepness([timed, *(other for other in graded.values() if other is not rows)])
        print(
            f"{path}: left out, the steepness is {chosen} and gives {agreement_at(chosen, rows):.3f};",
            f"effort gives {agreement_at(STEEPNESS, rows):.3f},",
            f"and area {agreement([row.area for row in rows], rows):.3f}",
        )

    fits = [fit([row for index, row in enumerate(timed) if index % FOLDS != fold]) for fold in range(FOLDS)]
    held_out = []
    for index, row in enumerate(timed):
        power, scale = fits[index % FOLDS]
        held_out.append(scale * row.work[STEEPNESS] ** power)
    print("at steepness {}: power {:.2f}, scale {:.1f}".format(STEEPNESS, *fit(timed)))
    print(f"{FOLDS}-fold cross-validated Spearman with times: {agreement(held_out, timed):.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
