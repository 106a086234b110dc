"""The shared reasoning about connected cells, on a genre that it was not written for: a small Nurikabe.

Each finding is held to every grid that keeps to just what the finding cites.
"""

from itertools import product
from random import Random

import pytest

from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid
from deduce.engine.argument import Grounds
from deduce.engine.facts import has, holds, variable_of
from deduce.engine.model import Layer, Model
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.engine.words import CLUE, PATTERN, TARGET, Clause, Place, Series
from deduce.explain.voice import told
from deduce.reasoning.groups import Complete, Group, OneWayToGrow, WrongSize
from deduce.reasoning.reach import ConnectedCells, CutOff, OnlyWayIn

WHITE, SHADED = 0, 1
GRID = Grid(3, 4)
SETS = CellSets(GRID)
SIZES = {GRID.cell("r1c1"): 3, GRID.cell("r1c3"): 2}
ONE_SEA = "one sea"


class Shading(Layer):
    def place(self, variable):
        return GRID.name(variable)

    def position(self, variable):
        return GRID.centre(variable)

    def stating(self, facts):
        return Series(
            Clause(GRID.at([variable_of(fact)], TARGET), "be", "white" if fact in marks(-1, WHITE) else "shaded")
            for fact in facts
        )


def marks(cells, value):
    return [has(cell, value) for cell in SETS.cells(cells & SETS.everywhere)]


def having(values, value):
    return SETS.set_of(cell for cell in GRID.cells if values[cell] == value)


class Island(Group):
    def __init__(self, state, clue):
        held = SETS.flood(SETS.bit[clue], having(state.placed, WHITE))
        super().__init__(SETS, clue, held, SETS.everywhere & ~having(state.placed, SHADED), SIZES[clue])
        self.open = having(state.placed, OPEN)

    def place(self):
        return Place(f"the island of the {self.size}", CLUE, (self.anchor,))

    def why_connected(self):
        return Grounds()

    def why_sized(self):
        return Grounds(clues=[GRID.name(self.anchor)])

    def why_held(self, cells):
        return Grounds(marks(self.held, WHITE))

    def footing(self):
        return self.why_held(self.held)

    def why_out(self, cell):
        return Grounds([has(cell, SHADED)])

    def joining(self, cells):
        return marks(cells & self.open, WHITE)

    def barring(self, cells):
        return marks(cells & self.open & SETS.beside(self.held), SHADED)

    def marked(self, facts):
        return SETS.set_of(map(variable_of, facts))


class Sea(ConnectedCells):
    def place(self):
        return Place("the sea", PATTERN)

    def why_connected(self):
        return Grounds([has(self.anchor, SHADED)], rules=[ONE_SEA])

    def why_held(self, cells):
        return Grounds(marks(cells, SHADED))

    def why_out(self, cell):
        return Grounds([has(cell, WHITE)])

    def joining(self, cells):
        return marks(cells & ~self.held, SHADED)


def islands(state):
    return [Island(state, clue) for clue in SIZES]


def sea(state):
    shaded = having(state.placed, SHADED)
    return [Sea(SETS, SETS.cell(shaded), shaded, SETS.everywhere & ~having(state.placed, WHITE))] if shaded else []


CLASHES = [WrongSize(islands), CutOff(sea)]
TECHNIQUES = {
    "complete": Complete(islands),
    "one way to grow": OneWayToGrow(islands),
    "only way in": OnlyWayIn(sea),
}


def rules_kept(values):
    white = having(values, WHITE)
    found = {clue: SETS.flood(SETS.bit[clue], white) for clue in SIZES}
    kept = {GRID.name(clue): found[clue].bit_count() == size for clue, size in SIZES.items()}
    kept[ONE_SEA] = len(list(SETS.pieces(SETS.everywhere ^ white))) <= 1
    return {rule for rule, is_kept in kept.items() if is_kept}


@pytest.fixture(scope="module")
def grids():
    every = product(*([WHITE] if cell in SIZES else [WHITE, SHADED] for cell in GRID.cells))
    return [(values, rules_kept(values)) for values in every]


def position(white=(), shaded=()):
    model = Model()
    model.add_layer(Shading(GRID.cells, 1 << WHITE | 1 << SHADED))
    state = State.start(model)
    write_all(state, marks(SETS.set_of([*SIZES, *white]), WHITE) + marks(SETS.set_of(shaded), SHADED))
    return state


@pytest.mark.parametrize("technique", [*CLASHES, *TECHNIQUES.values()], ids=lambda made: type(made).__name__)
def test_each_finding_follows_from_what_it_cites(technique, grids):
    rng, checked = Random(0), 0
    for _ in range(120):
        cells = rng.sample([cell for cell in GRID.cells if cell not in SIZES], rng.randint(0, 6))
        state = position(cells[::2], cells[1::2])
        if technique not in CLASHES and any(finding for clash in CLASHES for finding in clash.every(state)):
            continue
        for finding in technique.every(state):
            cited = finding.argue(state, finding.conclusions).grounds
            assert all(map(state.knows, cited.premises))
            for values, kept in grids:
                if kept >= {*cited.rules, *cited.clues} and all(holds(fact, values) for fact in cited.premises):
                    assert finding.conclusions
                    assert all(holds(fact, values) for fact in finding.conclusions)
            checked += 1
    assert checked > 5


@pytest.mark.parametrize(
    ("technique", "white", "shaded", "text"),
    [
        ("complete", "r1c4", "", "The island of the 2 has its two cells, so it can't have r1c2, r2c3 or r2c4."),
        ("one way to grow", "", "r1c2", "The island of the 3 can grow only through r2c1, so it takes r2c1."),
        (
            "only way in",
            "",
            "r1c2 r3c3",
            "Every path from r3c3 to the rest of the sea runs through r2c2, so the sea takes r2c2.",
        ),
    ],
)
def test_a_step_is_told_in_the_callers_nouns(technique, white, shaded, text):
    state = position(map(GRID.cell, white.split()), map(GRID.cell, shaded.split()))
    finding = next(TECHNIQUES[technique].every(state))
    assert told(finding.argue(state, finding.conclusions).account(finding.conclusions)) == text
