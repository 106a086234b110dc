"""Sight along rays of cells, as Kurodoko and Cave have it, against a count of every filling."""

import random
from itertools import product, takewhile

import pytest

from deduce.engine.argument import Grounds
from deduce.engine.facts import bits, has, holds, lacks, variable_of
from deduce.engine.model import Layer, Model
from deduce.engine.state import State
from deduce.engine.words import CLUE, TARGET, Clause, Place
from deduce.explain.voice import told
from deduce.reasoning.sight import MustSeeFurther, Ray, SeesEnough, SightClue, WouldSeeTooMany, WrongSight

SHADED, WHITE, CIRCLED = range(3)
RAYS = [Ray([0, 1, 2], "right", "on the right"), Ray([3, 4], "down", "below"), Ray([], "left", "on the left")]
CELLS = range(5)
TECHNIQUES = (SeesEnough, WouldSeeTooMany, MustSeeFurther)


class Cells(Layer):
    def stating(self, facts):
        return "marks"

    def place(self, variable):
        return "abcde"[variable]

    def position(self, variable):
        return 0, variable


class Clue(SightClue):
    def __init__(self, value, clear=1 << WHITE):
        grounds = Grounds(clues=["the clue"])
        super().__init__(RAYS, value, clear=clear, opaque=1 << SHADED, noun="cell", grounds=grounds, counts_itself=True)

    def subject(self):
        return Place(f"the {self.value}", CLUE)

    def result(self, shown):
        cells = [variable_of(fact) for fact in shown]
        return Clause(Cells(CELLS, 0).at(cells, TARGET), "be", "shaded")


def position(facts, domain=0b11):
    model = Model()
    model.add_layer(Cells(CELLS, domain))
    state = State(model)
    for fact in facts:
        state.write(fact)
    return state


def sees(filling):
    return 1 + sum(len(list(takewhile(lambda cell: filling[cell] != SHADED, ray.variables))) for ray in RAYS)


@pytest.mark.parametrize("domain", [0b11, 0b111])
def test_every_finding_follows_from_what_it_cites(domain):
    rng, used = random.Random(domain), set()
    fillings = list(product(bits(domain), repeat=len(CELLS)))
    for _ in range(400):
        marks = [rng.choice((has, lacks))(cell, rng.choice(bits(domain))) for cell in rng.sample(CELLS, 3)]
        clue, state = Clue(rng.randint(1, 6), domain & ~(1 << SHADED)), position(marks, domain)
        is_wrong = any(WrongSight([clue]).every(state))
        for kind in [WrongSight] if is_wrong else TECHNIQUES:
            for finding in kind([clue]).every(state):
                used.add(kind)
                premises = finding.argue(state, finding.conclusions).grounds.premises
                assert all(map(state.knows, premises))
                left = [f for f in fillings if sees(f) == clue.value and all(holds(fact, f) for fact in premises)]
                assert all(holds(fact, filling) for filling in left for fact in finding.conclusions)
                assert finding.conclusions or not left
    assert used == {WrongSight, *TECHNIQUES}


@pytest.mark.parametrize(
    ("kind", "value", "marks", "text"),
    [
        (SeesEnough, 2, {0: WHITE}, "The 2 is complete, with itself and one right, so b and d are shaded."),
        (
            WouldSeeTooMany,
            2,
            {1: WHITE},
            "The 2 can't see right: it would take in the one beyond and count three. So a is shaded.",
        ),
        (
            MustSeeFurther,
            4,
            {4: SHADED},
            "The 4 can get at most one below besides itself, so it sees at least two right.",
        ),
        (
            WrongSight,
            2,
            {0: WHITE, 3: WHITE},
            "The 2 counts itself, one right and one down, making three, which is too many.",
        ),
    ],
)
def test_the_sentences_count_the_clue_itself(kind, value, marks, text):
    state = position(has(cell, mark) for cell, mark in marks.items())
    [finding] = kind([Clue(value)]).every(state)
    assert told(finding.argue(state, finding.conclusions).account(finding.conclusions)) == text
