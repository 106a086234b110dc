"""Seeded random puzzles and positions for any genre."""

import random
from functools import cache
from typing import NamedTuple

import deduce
from deduce.core.facts import bits, has
from deduce.core.limits import Meter
from deduce.core.state import State
from deduce.core.steps import write_all
from deduce.genres.catalogue import ruleset
from deduce.genres.game import Game
from deduce.oracle.solver import Oracle
from deduce.solving import Options, Solve
from harness import boards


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
        for variable in rng.sample(model.answer_variables, len(model.answer_variables)):
            value = rng.choice(bits(model.domains[variable]))
            values = oracle.example([*chosen, has(variable, value)], [], Meter()) or values
            chosen.append(has(variable, values[variable]))
    return values


def _sample(puzzle, origin):
    """The origin gains the scratch work that this puzzle's clues call for."""
    game = Game(puzzle)
    with Oracle(game) as oracle:
        origin = oracle.example([has(v, origin[v]) for v in game.model.answer_variables], [], Meter())
    return Sample(puzzle, solutions_of(puzzle), origin)


def thinned(genre, size, board, clues, rng):
    for cell in rng.sample(sorted(clues), len(clues)):
        fewer = {other: clue for other, clue in clues.items() if other != cell}
        if len(solutions_of(puzzle_of(genre, size, board | fewer))) == 1:
            clues = fewer
    return clues


def fully_clued(genre, size, rng):
    """What is on a random board before its clues, a random solution, and every clue that can be read off that."""
    board = dict.fromkeys(boards.islands(size, rng), "?") if "islands" in ruleset(genre).grid.holds else {}
    blank = Game(puzzle_of(genre, size, board))
    origin = random_solution(blank, rng)
    return board, origin, {c: clue for mechanic in blank.mechanics for c, clue in mechanic.read_clues(origin).items()}


def _family(genre, size, rng):
    """From one solution: as few clues as keep it unique, fewer still, one spoiled, and many."""
    board, origin, every = fully_clued(genre, size, rng)
    clues = thinned(genre, size, board, every, rng)
    loose = dict(rng.sample(sorted(clues.items()), len(clues) * 3 // 4))
    spoiled = clues | {rng.choice(sorted(every)): rng.choice(sorted(every.values())) for _ in range(2) if every}
    dense = clues | dict(rng.sample(sorted(every.items()), len(every) * 2 // 3))
    return [_sample(puzzle_of(genre, size, board | chosen), origin) for chosen in (clues, loose, spoiled, dense)]


def _family_of_centres(genre, size, rng):
    """With no clues to thin, it draws several boards, and spoils the first by taking a centre away."""
    drawn = [boards.centres(size, rng) for _ in range(4)]
    for centres in [*drawn, drawn[0][1:] or drawn[1]]:
        puzzle = deduce.load({"genre": genre, "size": size, "centres": centres})
        solutions, domains = solutions_of(puzzle), Game(puzzle).model.domains
        if all(domains):
            yield Sample(puzzle, solutions, solutions[0] if solutions else [rng.choice(bits(d)) for d in domains])


@cache
def samples(genre, seeds):
    family = _family_of_centres if "centres" in ruleset(genre).grid.holds else _family
    return [
        sample
        for seed in seeds
        for size in ruleset(genre).sample_sizes
        for sample in family(genre, size, random.Random(f"{genre} {size} {seed}"))
    ]


def bundled(genre):
    """They call for the techniques that random puzzles seldom do."""
    solved = ((puzzle, solutions_of(puzzle)) for puzzle in deduce.list_puzzles(genre))
    return [Sample(puzzle, solutions, solutions[0]) for puzzle, solutions in solved if solutions]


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
        _write_if_open(state, has(variable, rng.choice(bits(game.model.domains[variable]))))
        yield state


def _write_if_open(state, fact):
    if state.is_news(fact) and state.allows(fact):
        state.write(fact)
