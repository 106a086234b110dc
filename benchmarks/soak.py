"""Solves many small random puzzles of each genre, sound, loose and damaged, and verifies every step.

.venv/bin/python benchmarks/soak.py [COUNT [GENRE | RULE_FILE ...]]

The hybrids get a tenth of the count. Each puzzle that fails is printed as JSON.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import deduce
from deduce.author.clues import with_token
from deduce.author.drafts import Draft, new_draft
from deduce.board.grid import Grid
from deduce.engine.limits import LimitError, Meter
from deduce.formats.rulefiles import asked_for
from deduce.rulebook.catalogue import genre_ids, ruleset

HYBRIDS = ("bearings", "compass-construction", "highways")
BUDGET = 300_000
SIDES = ("top", "bottom", "left", "right")
SHARES_OF_CLUES = (0.3, 0.6, 0.9)
SMALL_SIZES = ((4, 4), (5, 5), (6, 6), (4, 6))
LARGER_SIZE = (9, 9)
MOST_FAILURES_IN_A_ROW = 60


def damaged(fields: dict[str, Any], rng: Random) -> dict[str, Any]:
    """With one clue lost or miscopied, or one cell in the wrong room."""
    if "centres" in fields:
        fields["centres"].pop(rng.randrange(len(fields["centres"])))
        return fields
    if sides := [side for side in SIDES if any(fields.get(side, ()))]:
        clues = fields[rng.choice(sides)]
        clues[rng.randrange(len(clues))] = rng.choice([clue for clue in clues if clue])
        return fields
    if tokens := [(cell, token) for cell, token in enumerate(fields.get("grid", "").split()) if token != "."]:
        cell, _ = rng.choice(tokens)
        _, token = rng.choice(tokens)
        return with_token(fields, cell, token)
    if "cages" in fields:
        rng.choice(fields["cages"])["sum"] += 1
    elif "regions" in fields:
        rows = [line.split() for line in fields["regions"].splitlines()]
        row = rng.choice(rows)
        column = rng.randrange(1, len(row))
        row[column] = row[column - 1]
        fields["regions"] = rows
    return fields


def variations(draft: Draft, rng: Random) -> Iterator[deduce.Puzzle]:
    for share in SHARES_OF_CLUES if draft.clues else (0,):
        puzzle = draft.puzzle([place for place in draft.clues if rng.random() < share])
        yield puzzle
    yield deduce.load(damaged(puzzle.to_dict(), rng))


def puzzles(genre: str) -> Iterator[deduce.Puzzle]:
    rules = ruleset(genre) if genre in genre_ids() else asked_for(None, genre)
    assert rules
    rng, failures = Random(Path(genre).stem), 0
    while failures < MOST_FAILURES_IN_A_ROW:
        # Some rules fit no small grid.
        is_small = failures < MOST_FAILURES_IN_A_ROW // 2
        size = rng.choice(rules.sample_sizes or SMALL_SIZES) if is_small else LARGER_SIZE
        failures += 1
        with suppress(LimitError, deduce.PuzzleError):
            if draft := new_draft(rules, Grid(*size), rng, Meter(10 * BUDGET)):
                failures = 0
                yield from variations(draft, rng)


def soak(genre: str, count: int) -> str:
    outcomes, steps = Counter[str](), 0
    for puzzle in islice(puzzles(genre), count // 10 if genre in HYBRIDS else count):
        try:
            solve = deduce.solve(puzzle, budget=BUDGET)
            proof = deduce.verify(solve)
        except deduce.PuzzleError:
            outcomes["refused"] += 1
            continue
        except Exception as crash:
            outcomes["FAILED"] += 1
            print(repr(crash), json.dumps(puzzle.to_dict()), flush=True)
            continue
        outcomes["FAILED" if proof.problems else solve.status] += 1
        steps += proof.proved
        if proof.problems:
            print(proof.problems[0], json.dumps(puzzle.to_dict()), flush=True)
    return f"{Path(genre).stem}: {dict(outcomes)}, {steps} steps proved"


def main(count: str = "500", *genres: str) -> None:
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(soak, genre, int(count)) for genre in genres or genre_ids()]:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
