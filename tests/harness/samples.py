"""Seeded random puzzles and positions for any genre."""

import json
import random
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import deduce
from deduce.author import drafts
from deduce.author.solutions import granting, random_wishes
from deduce.board.grid import Grid
from deduce.engine import run as engine
from deduce.engine.facts import bits, has
from deduce.engine.limits import Meter
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.formats.rulefiles import asked_for
from deduce.rulebook.catalogue import genre_ids, is_stated, ruleset
from deduce.rulebook.data import RULES
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Options, Solve

TESTS = Path(__file__).parents[1]
# A sample with no solution may take long to refute, and is called broken even if the budget runs out.
BUDGET = 1_000_000
# With fewer digits, a puzzle with trails takes too long to solve in a test.
_MOST_THINNED = 55
# Their samples are slow to make or to solve, so they get fewer.
SLOW = ("bearings", "chaos", "compass-construction", "killer")


class Sample(NamedTuple):
    puzzle: deduce.Puzzle
    # None, one or two of its solutions.
    solutions: list
    # The solution that its clues were read from, which a spoiled clue may have ruled out.
    origin: list


# The genres that are made of mechanics. Those that are written in the rule language have a harness of their own.
ASSEMBLED = [genre for genre in genre_ids() if not is_stated(genre)]
STATED = [genre for genre in genre_ids() if is_stated(genre)]
# Users' rule sets, which join the harness beside the built-in ones.
MIXES = {
    path.stem: path for folder in ("mixes", "../docs/examples") for path in sorted((TESTS / folder).glob("*.yaml"))
}


def rules_of(genre):
    return asked_for(None, MIXES[genre]) if genre in MIXES else ruleset(genre)


def puzzle_of(genre, size, clues):
    """Clues go by their cells; a whole key goes by its name; and one entry of a key's list goes by both."""
    return drafts.puzzle_of(rules_of(genre), Grid(*size), clues, "sample")


def solutions_of(puzzle):
    with Oracle(Game(puzzle)) as oracle:
        return oracle.solutions(Meter())


def random_solution(game, clues, rng):
    return granting(game, random_wishes(game, rng, Meter()), clues, Meter())


def _sample(puzzle, origin):
    """The origin gains the scratch work that this puzzle's clues call for."""
    game = Game(puzzle)
    with Oracle(game) as oracle:
        origin = oracle.example([has(v, origin[v]) for v in game.model.answer_variables], [], Meter())
    return Sample(puzzle, solutions_of(puzzle), origin)


def thinned(genre, size, board, clues, rng):
    """Given digits are only assumptions to the oracle, so they can be thinned without building it again."""
    digits = [place for place in clues if isinstance(place, int) and rules_of(genre).grid.holds_digits]
    others = sorted(set(clues).difference(digits), key=str)
    for place in rng.sample(others, len(others) // (1 + bool(digits))):
        fewer = {other: clue for other, clue in clues.items() if other != place}
        if len(solutions_of(puzzle_of(genre, size, board | fewer))) == 1:
            clues = fewer
    game = Game(puzzle_of(genre, size, board | clues))
    givens = set(game.model.givens)
    with Oracle(game) as oracle:
        for cell in rng.sample(digits, min(len(digits), _MOST_THINNED) if "circles" in board else len(digits)):
            given = has(cell, int(clues[cell]))
            if not oracle.example([*givens - {given}, game.model.opposite(given)], game.model.clues, Meter()):
                givens.remove(given)
                clues = {other: clue for other, clue in clues.items() if other != cell}
    return clues


def fully_clued(genre, size, rng):
    """What is on a random board before its clues, a random solution, and every clue that can be read off that."""
    while not (draft := drafts.new_draft(rules_of(genre), Grid(*size), rng, Meter())):
        pass
    board, every = draft.parts(()), draft.clues
    if "cages" in board:
        every = {cell: str(draft.solution[cell]) for cell in draft.grid.cells}
    if "islands" in draft.rules.grid.holds:
        board, every = dict.fromkeys(board, "?"), board
    return board, draft.solution, every


def _family(genre, size, rng):
    """From one solution: as few clues as keep it unique, fewer still, one spoiled, and many."""
    board, origin, every = fully_clued(genre, size, rng)
    clues = thinned(genre, size, board, every, rng)
    loose = dict(rng.sample(sorted(clues.items(), key=str), len(clues) * 3 // 4))
    tokens = {cell: token for cell, token in every.items() if isinstance(cell, int)}
    tokens = tokens or {cell: token for cell, token in board.items() if token != "m"}
    spoiled = clues | {rng.choice(sorted(tokens)): rng.choice(sorted(tokens.values())) for _ in range(2) if tokens}
    dense = clues | dict(rng.sample(sorted(every.items(), key=str), len(every) * 2 // 3))
    return [_sample(puzzle_of(genre, size, board | chosen), origin) for chosen in (clues, loose, spoiled, dense)]


def _family_of_centres(genre, size, rng):
    """With no clues to thin, it draws several boards, and spoils the first by taking a centre away."""
    drawn = [drafts.new_draft(rules_of(genre), Grid(*size), rng, Meter()).board["centres"] for _ in range(4)]
    for centres in [*drawn, drawn[0][1:] or drawn[1]]:
        puzzle = deduce.load({"genre": genre, "size": size, "centres": centres})
        solutions, domains = solutions_of(puzzle), Game(puzzle).model.domains
        if all(domains):
            yield Sample(puzzle, solutions, solutions[0] if solutions else [rng.choice(bits(d)) for d in domains])


@cache
def samples(genre, seeds):
    family = _family_of_centres if "centres" in rules_of(genre).keys else _family
    return [
        sample
        for seed in seeds
        for size in rules_of(genre).sample_sizes
        for sample in family(genre, size, random.Random(f"{genre} {size} {seed}"))
    ]


def is_graded(name):
    """One of the generator's graded set, which is only rated."""
    return bool(re.search(r"-(easy|medium|hard|expert)-2$", name))


def bundled(genre):
    """They call for the techniques that random puzzles seldom do."""
    own = [] if genre in MIXES else deduce.list_puzzles(genre)
    solved = ((puzzle, solutions_of(puzzle)) for puzzle in own if not is_graded(puzzle.id))
    return [Sample(puzzle, solutions, solutions[0]) for puzzle, solutions in solved if solutions]


def worked_positions(genre):
    records = map(json.loads, (RULES / f"positions/{genre}.jsonl").read_text().splitlines())
    return [(record["technique"], deduce.load(record["puzzle"])) for record in records]


def positions(sample, game, rng):
    """States along the puzzle's own solve, and with random marks: true ones, and now and then a false one."""
    state = State.start(game.model)
    moves = Solve(sample.puzzle, Options(max_depth=1, budget=BUDGET)).log.moves
    seen = Counter()
    for move in moves:
        seen[move.rung.id] += 1
        if (move.rung.difficulty > 2 and seen[move.rung.id] <= 2) or rng.random() < 0.06:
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


def log_of(sample, game, rescan):
    ladder = game.ladder()
    if rescan:
        ladder.wakes.is_small = True
        ladder.wakes.masks = [ladder.everything] * game.model.size
        ladder.surroundings = [None] * len(ladder.surroundings)
    log = engine.run(
        game.model, ladder, lambda *_: sample.solutions, Meter(), max_depth=int(game.ruleset.id not in SLOW)
    )
    return log.status, [(move.rung, tuple(move.finding.conclusions), move.choices) for move in log.moves]
