"""What it costs to solve and write up puzzles in the rule language, beside a bare SAT solve of the same puzzles.

.venv/bin/python benchmarks/written_cost.py [COLLECTION | GENRE ...]

A genre stands for its bundled puzzles and some generated 10x10s; with nothing named, every written genre is measured.
Each collection has a process of its own, and so has each of its records that is marked `large`.
"""

import json
import multiprocessing
import re
import resource
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import deduce
from deduce.engine.limits import LimitError, Meter
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.game import Game
from deduce.solving.solve import count_solutions

Result = TypeVar("Result")
Fields = dict[str, Any]

WORD = re.compile(r"r\d+c\d+|[A-Za-z]{2,}")
GENERATED = 5
SIDE = 10
SECONDS_TO_GENERATE = 20.0
MOST_SECONDS = 60.0


class Cost(NamedTuple):
    seconds: float
    is_solved: bool
    words: int
    what_ifs: int


class Costs(NamedTuple):
    each: list[Cost]
    megabytes: float


def in_own_process(work: Callable[[Any], Result], argument: object) -> Result:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, (argument,))


def solve_all(puzzles: Sequence[Fields]) -> Costs:
    costs = []
    for puzzle in [deduce.load(fields) for fields in puzzles]:
        start = time.process_time()
        solve = deduce.solve(puzzle, timeout=MOST_SECONDS)
        seconds = time.process_time() - start
        words = sum(len(WORD.findall(f"{each.heading} {each.text}")) for each in solve.chapters)
        what_ifs = sum(step.technique == "what-if" for step in solve.steps)
        costs.append(Cost(seconds, solve.status == "solved", words, what_ifs))
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Costs(costs, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6)


def count_all(puzzles: Sequence[Fields]) -> list[float | None]:
    """The oracle's seconds to find a solution and prove that there is no other; None where it gives up."""
    times: list[float | None] = []
    for puzzle in [deduce.load(fields) for fields in puzzles]:
        start = time.process_time()
        try:
            count_solutions(Game(puzzle), Meter(sys.maxsize, MOST_SECONDS))
            times.append(time.process_time() - start)
        except LimitError:
            times.append(None)
    return times


def size(fields: Fields) -> tuple[int, int]:
    if "size" in fields:
        return fields["size"][0], fields["size"][1]
    rows = fields["grid"].splitlines()
    return len(rows), len(rows[0].split())


def spread(numbers: Sequence[float], decimals: int = 2) -> str:
    if not numbers:
        return "none"
    if len(numbers) == 1:
        return f"{numbers[0]:.{decimals}f}"
    return f"median {statistics.median(numbers):.{decimals}f}, most {max(numbers):.{decimals}f}"


def measure(name: str, puzzles: Sequence[Fields]) -> None:
    costs, megabytes = in_own_process(solve_all, puzzles)
    bare = in_own_process(count_all, puzzles)
    solved = [cost for cost in costs if cost.is_solved]
    plain = sum(not cost.what_ifs for cost in solved) / len(costs)
    print(f"{name}: {len(solved)} of {len(costs)} solved, {plain:.0%} with no what-if, peak {megabytes:.0f} MB")
    usual = [index for index, fields in enumerate(puzzles) if size(fields) == (SIDE, SIDE)]
    for label, chosen in ((f"{SIDE}x{SIDE}", usual), ("all", [*range(len(puzzles))])):
        if not chosen:
            continue
        seconds = spread([costs[index].seconds for index in chosen])
        words = spread([costs[index].words for index in chosen if costs[index].is_solved], 0)
        counted = [each for index in chosen if (each := bare[index]) is not None]
        lost = f" ({len(chosen) - len(counted)} unfinished)" if len(counted) < len(chosen) else ""
        print(
            f"  {label} ({len(chosen)}): CPU s {seconds}; bare SAT {spread(counted)}{lost}; words {words}", flush=True
        )


def measure_genre(genre: str) -> None:
    puzzles = deduce.list_puzzles(genre)
    try:
        generated = deduce.generate(genre, size=(SIDE, SIDE), seed=1, count=GENERATED, timeout=SECONDS_TO_GENERATE)
        puzzles += [made.puzzle for made in generated if made.puzzle]
    except deduce.PuzzleError as refusal:
        print(f"{genre}: no {SIDE}x{SIDE} was generated: {refusal}")
    measure(genre, [puzzle.to_dict() for puzzle in puzzles])


def measure_collection(source: str) -> None:
    lines = Path(source).read_text().splitlines() if source.endswith(".jsonl") else []
    records = [json.loads(line) for line in lines if line.strip()]
    large = {record.get("id") for record in records if record.get("large")}
    puzzles = deduce.load_all(source)
    if others := [puzzle.to_dict() for puzzle in puzzles if puzzle.id not in large]:
        measure(source, others)
    for puzzle in puzzles:
        if puzzle.id in large:
            rows, columns = size(puzzle.to_dict())
            measure(f"{puzzle.id}, {rows}x{columns}", [puzzle.to_dict()])


def main(sources: list[str]) -> None:
    written = [genre.id for genre in deduce.list_genres() if ruleset(genre.id).statement]
    for source in sources or written:
        (measure_genre if source in written else measure_collection)(source)


if __name__ == "__main__":
    main(sys.argv[1:])
