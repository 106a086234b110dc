"""Puzzles for every rule set in the rule language: the built-in ones, and those of `tests/written/`."""

import json
from functools import cache

import deduce
from harness.samples import STATED, TESTS, Sample, solutions_of
from harness.soak import IS_SOAK, SEEDS

OWN = {path.stem: path for path in sorted((TESTS / "written").glob("*.yaml"))}
RULE_SETS = [*STATED, *OWN]
# Two stars to a line, with none touching, need more room.
_SOAK_SIDES = {"gappy": 9}


def asked(name):
    """The keyword that chooses the rule set."""
    return {"rules": OWN[name]} if name in OWN else {"genre": name}


@cache
def _stored():
    records = map(json.loads, (TESTS / "written/puzzles.jsonl").read_text(encoding="utf-8").splitlines())
    return {record["genre"]: record for record in records}


def stored_puzzle(name):
    return deduce.load(_stored()[name], **asked(name))


@cache
def written_samples(name):
    """Generating is slow, so only a soak makes new ones. Each has one solution."""
    puzzles = [stored_puzzle(name) if name in OWN else deduce.load(f"{name}-medium")]
    if IS_SOAK:
        made = deduce.generate(**asked(name), size=_SOAK_SIDES.get(name, 6), seed=2, count=len(SEEDS))
        puzzles += [each.puzzle for each in made if each.puzzle]
    solved = ((puzzle, solutions_of(puzzle)) for puzzle in puzzles)
    return [Sample(puzzle, solutions, solutions[0]) for puzzle, solutions in solved]
