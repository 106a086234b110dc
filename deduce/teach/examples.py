"""Whole puzzles of a rule set to teach from, and the positions along their solves."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from random import Random
from typing import Any, NamedTuple

from deduce.author.generating import generate_from
from deduce.author.orders import Order, read_size
from deduce.engine.limits import LimitError, Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.rulebook.data import RULES, bundled_puzzles, read_json_lines, read_yaml
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options, Solve, count_solutions

BOUNDS = Options(max_depth=1, budget=1_000_000)
# Written rules are far slower to make a puzzle of.
_WRITTEN_BOUNDS = Options(max_depth=1, budget=4_000_000)
_SMALL_SIDE = 6


class Solved(NamedTuple):
    game: Game
    solution: list[int]


def small_size(rules: Ruleset) -> list[int]:
    """Written rules are slow to make a puzzle of, and a small grid is enough to show a technique."""
    return [min(side, _SMALL_SIDE) for side in rules.usual_size]


def new_puzzle(rules: Ruleset, rng: Random, require: str | None = None) -> Puzzle | None:
    """One that is found in a few seconds, if any is. If time runs out, it may have spare clues or not be as asked."""
    sides = small_size(rules) if rules.statement else None
    # With stored positions to fall back on, a built-in genre is not worth a long wait.
    bounds = _WRITTEN_BOUNDS if rules.statement and rules.written else BOUNDS
    with suppress(PuzzleError):
        seed = rng.getrandbits(32)
        order = Order(rules, read_size(sides, rules), bounds, require=require)
        made = generate_from(order, seed, 1, Random(f"{seed} 1"))
        return made.puzzle or (made.nearest if rules.statement else None)
    return None


@cache
def _stored() -> dict[str, dict[str, Any]]:
    return {fields["genre"]: fields for fields in read_json_lines(RULES / "examples.jsonl")}


@lru_cache(maxsize=64)
def small_puzzle(rules: Ruleset) -> Puzzle | None:
    """A built-in genre's is stored, and is not a bundled one, so as to spoil none. A user's rules have one made."""
    if rules.written:
        return new_puzzle(rules, Random(0))
    return make_puzzle(_stored()[rules.id], "example") if rules.id in _stored() else None


def solved_example(rules: Ruleset) -> Solved | None:
    if puzzle := small_puzzle(rules):
        game = Game(puzzle)
        with suppress(LimitError):
            return Solved(game, count_solutions(game, Meter(BOUNDS.budget))[0])
    return None


def bundled(rules: Ruleset) -> list[Puzzle]:
    paths = [path for path in bundled_puzzles().values() if path.parent.name == rules.id and not rules.written]
    return [make_puzzle(read_yaml(path), path.stem) for path in paths]


def points_along(solve: Solve, technique: str) -> list[int]:
    """The moves of a solve at which the technique is the easiest."""
    return [index for index, move in enumerate(solve.log.moves) if move.rung.id == technique] if solve.rating else []


def position_at(solve: Solve, point: int) -> Puzzle:
    return solve.game.with_marks(fact for move in solve.log.moves[:point] for fact in move.finding.conclusions).puzzle


@lru_cache(maxsize=16)
def _first_uses(puzzle: Puzzle) -> dict[str, Puzzle]:
    solve = Solve(puzzle, BOUNDS)
    firsts = {move.rung.id: index for index, move in reversed([*enumerate(solve.log.moves)])} if solve.rating else {}
    return {technique: position_at(solve, point) for technique, point in firsts.items()}


@lru_cache(maxsize=16)
def _teaching_puzzles(rules: Ruleset) -> list[Puzzle]:
    return [*filter(None, [small_puzzle(rules)]), *bundled(rules)]


def own_positions(rules: Ruleset, technique: str) -> Iterator[Puzzle]:
    """Where each of the rule set's own puzzles first calls for the technique."""
    uses = map(_first_uses, _teaching_puzzles(rules))
    return (found[technique] for found in uses if technique in found)
