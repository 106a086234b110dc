"""Solves many small random puzzles of each genre, sound, loose and damaged, and verifies every step.

.venv/bin/python benchmarks/soak.py [COUNT [GENRE ...]]

The hybrids get a tenth of the count. Each puzzle that fails is printed as JSON.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import islice
from random import Random

import deduce
from deduce.author.clues import with_token
from deduce.author.drafts import Draft, new_draft
from deduce.board.grid import Grid
from deduce.engine.limits import LimitError, Meter
from deduce.rulebook.catalogue import genre_ids, ruleset

HYBRIDS = ("bearings", "compass-construction", "highways")
BUDGET = 300_000


def variations(draft: Draft, rng: Random) -> Iterator[deduce.Puzzle]:
    for share in (0.3, 0.45, 0.6) if draft.clues else (0,):
        puzzle = draft.puzzle([place for place in draft.clues if rng.random() < share])
        yield puzzle
    fields = puzzle.to_dict()
    if "centres" in fields:
        fields["centres"].pop(rng.randrange(len(fields["centres"])))
    elif tokens := [(cell, token) for cell, token in enumerate(fields["grid"].split()) if token != "."]:
        fields = with_token(fields, rng.choice(tokens)[0], rng.choice(tokens)[1])
    else:
        rng.choice(fields.get("cages", [{"sum": 0}]))["sum"] += 1
    with suppress(deduce.PuzzleError):
        yield deduce.load(fields)


def puzzles(genre: str) -> Iterator[deduce.Puzzle]:
    rules, rng = ruleset(genre), Random(genre)
    while True:
        with suppress(LimitError):
            if draft := new_draft(rules, Grid(*rng.choice(rules.sample_sizes)), rng, Meter(10 * BUDGET)):
                yield from variations(draft, rng)


def soak(genre: str, count: int) -> str:
    outcomes, steps = Counter[str](), 0
    for puzzle in islice(puzzles(genre), count // 10 if genre in HYBRIDS else count):
        solve = deduce.solve(puzzle, budget=BUDGET)
        proof = deduce.verify(solve)
        outcomes["FAILED" if proof.problems else solve.status] += 1
        steps += proof.proved
        if proof.problems:
            print(proof.problems[0], json.dumps(puzzle.to_dict()), flush=True)
    return f"{genre}: {dict(outcomes)}, {steps} steps proved"


def main(count: str = "500", *genres: str) -> None:
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(soak, genre, int(count)) for genre in genres or genre_ids()]:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
