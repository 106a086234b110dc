"""Seeded random puzzles and positions for any genre."""

import random
from functools import cache
from typing import NamedTuple

import deduce
from deduce.core.facts import bits, has
from deduce.core.limits import Meter
from deduce.core.state import State
from deduce.core.steps import write_all
from deduce.genres.game import Game
from deduce.genres.ruleset import ruleset
from deduce.oracle.solver import Oracle
from deduce.solving import Options, Solve


class Sample(NamedTuple):
    puzzle: deduce.Puzzle
    # None, one or two of its solutions.
    solutions: list
    # The solution that its clues were read from, which a spoiled clue may have ruled out.
    origin: list


def puzzle_of(genre, size, clues):
    rows, columns = size
    grid = [[clues.get(row * columns + column, ".") for column in range(columns)] for row in range(rows)]
    return deduce.load({"genre": genre, "grid": grid})


def solutions_of(puzzle):
    with Oracle(Game(puzzle)) as oracle:
        return oracle.solutions(Meter())


def random_solution(game, rng):
    model, chosen = game.model, []
    with Oracle(game) as oracle:
        values = oracle.example([], [], Meter())
        for variable in rng.sample(range(model.size), model.size):
            value = rng.choice(bits(model.layer_of[variable].domain))
            values = oracle.example([*chosen, has(variable, value)], [], Meter()) or values
            chosen.append(has(variable, values[variable]))
    return values


def _family(genre, size, rng):
    """From one solution: as few clues as keep it unique, fewer still, and one spoiled."""
    blank = Game(puzzle_of(genre, size, {}))
    origin = random_solution(blank, rng)
    every = {cell: clue for mechanic in blank.mechanics for cell, clue in mechanic.read_clues(origin).items()}
    clues = dict(every)
    for cell in rng.sample(sorted(clues), len(clues)):
        fewer = {other: clue for other, clue in clues.items() if other != cell}
        if len(solutions_of(puzzle_of(genre, size, fewer))) == 1:
            clues = fewer
    loose = dict(rng.sample(sorted(clues.items()), len(clues) * 3 // 4))
    spoiled = clues | {rng.choice(sorted(every)): rng.choice(sorted(every.values())) for _ in range(2)}
    puzzles = (puzzle_of(genre, size, chosen) for chosen in (clues, loose, spoiled))
    return [Sample(puzzle, solutions_of(puzzle), origin) for puzzle in puzzles]


@cache
def samples(genre, seeds):
    return [
        sample
        for seed in seeds
        for size in ruleset(genre).sample_sizes
        for sample in _family(genre, size, random.Random(f"{genre} {size} {seed}"))
    ]


def positions(sample, game, rng):
    """States along the puzzle's own solve, and with random marks: true ones, and now and then a false one."""
    state = State.start(game.model)
    moves = Solve(sample.puzzle, Options(max_depth=1)).log.moves
    for move in moves:
        if move.rung.difficulty > 2 or rng.random() < 0.1:
            yield state
        write_all(state, move.finding.conclusions)
    yield state
    for share in (0.1, 0.3, 0.5, 0.7):
        state = State.start(game.model)
        for variable, value in enumerate(sample.origin):
            for other in bits(state.candidates[variable] & ~(1 << value)):
                if rng.random() < share:
                    _write_if_open(state, game.model.opposite(has(variable, other)))
            if rng.random() < share / 4:
                _write_if_open(state, has(variable, value))
        yield state
        variable = rng.randrange(game.model.size)
        _write_if_open(state, has(variable, rng.choice(bits(game.model.layer_of[variable].domain))))
        yield state


def _write_if_open(state, fact):
    if state.is_news(fact) and state.allows(fact):
        state.write(fact)
