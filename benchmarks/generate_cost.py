"""Generates puzzles at each genre's usual size, checks them afresh, and gives the CPU time for each.

.venv/bin/python benchmarks/generate_cost.py COUNT GRADE[,GRADE...] [GENRE ...]
"""

import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import deduce


def measure(genre: str, grade: str, count: int) -> str:
    seconds, good = [], 0
    for seed in range(count):
        start = time.process_time()
        (made,) = deduce.generate(genre, grade=grade, seed=seed)
        seconds.append(time.process_time() - start)
        if made.puzzle and deduce.check(made.puzzle, brief=True).solutions == 1:
            rating = deduce.rate(made.puzzle).rating
            good += bool(rating and rating.grade == grade)
    return f"{genre} {grade}: {good} of {count}, median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s"


def main(count: str, grades: str, *genres: str) -> None:
    chosen = genres or [genre.id for genre in deduce.list_genres()]
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(measure, genre, grade, int(count)) for grade in grades.split(",") for genre in chosen]:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
