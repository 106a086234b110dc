"""What a number makes of its neighbours' colours.

Two neighbours that differ give it exactly one line between them. Two that match give it both lines or neither.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import Walls
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN
from deduce.engine.words import Clause, Phrase, Series, Words
from deduce.mechanics.counts.mechanic import Number
from deduce.mechanics.loop.rings import Lettering
from deduce.mechanics.loop.sides import Relation, Sides


class Why(Enum):
    ONE_OF_TWO = auto()  # it needs one of its last two sides, so the cells beyond them differ
    OTHER_PAIR_DIFFERS = auto()  # a 2 has one line from a pair that differs, and so one from the other pair
    OTHER_PAIR_OPPOSES = auto()  # a 2 has both or neither from a pair that matches, and the reverse from the other
    FILLED = auto()  # a pair that differs gives it its last line
    SPENT = auto()  # a pair that differs gives it its last empty side
    NOT_BOTH = auto()  # both lines of a pair that matches would be too many
    NOT_NEITHER = auto()  # neither would be too few


class Reading(NamedTuple):
    """From the `known` relation of two of its neighbours, a number `passes` on others, or `settles` sides."""

    clue: Number
    why: Why
    known: Relation | None
    passes: tuple[Relation, ...] = ()
    settles: tuple[Fact, ...] = ()


def readings(walls: Walls, clue: Number, values: Sequence[int], sides: Sides) -> Iterator[Reading]:
    beyond = {side: face for side, face in walls.round_face[walls.face_of(clue.cell)] if values[side] == OPEN}
    needs = clue.value - sum(values[side] == LINE for side in clue.core)
    if not 0 < needs < len(beyond):
        return
    if len(beyond) == 2:
        one, other = beyond.values()
        yield Reading(clue, Why.ONE_OF_TWO, None, (Relation(one, other, 1),))
        return
    for pair in combinations(beyond, 2):
        one, other = (beyond[side] for side in pair)
        if not sides.are_related(one, other):
            continue
        known = Relation(one, other, int(not sides.are_alike(one, other)))
        rest = [side for side in beyond if side not in pair]
        if needs == 1:
            why, settled = (Why.FILLED, rest) if known.differ else (Why.NOT_BOTH, [*pair])
            yield Reading(clue, why, known, settles=tuple(has(side, EMPTY) for side in settled))
        elif needs == len(beyond) - 1:
            why, settled = (Why.SPENT, rest) if known.differ else (Why.NOT_NEITHER, [*pair])
            yield Reading(clue, why, known, settles=tuple(has(side, LINE) for side in settled))
        elif known.differ:
            yield Reading(clue, Why.OTHER_PAIR_DIFFERS, known, (Relation(beyond[rest[0]], beyond[rest[1]], 1),))
        else:
            yield Reading(clue, Why.OTHER_PAIR_OPPOSES, known, tuple(Relation(one, beyond[s], 1) for s in rest))


_UPSHOTS = {
    Why.OTHER_PAIR_DIFFERS: "and its other neighbours differ too",
    Why.OTHER_PAIR_OPPOSES: "and its other neighbours are their opposite",
    Why.FILLED: "its last",
    Why.SPENT: "and needs all its other open sides",
    Why.NOT_BOTH: "and both are too many",
    Why.NOT_NEITHER: "and can't spare both",
}


def reading_words(reading: Reading, marked: Sequence[int], lettering: Lettering) -> Words:
    """`marked` has the number's settled sides."""
    number = reading.clue.place(marked)
    if reading.known is None:
        cells = Series(map(lettering.face, (reading.passes[0].one, reading.passes[0].other)))
        return Phrase(Clause(number, "need", "one of its two open sides"), ", so", Clause(cells, "differ"))
    one, other, differ = reading.known
    upshot = _UPSHOTS[reading.why]
    if one == other:
        return Clause(number, "have", "the outside on two sides, so lines on both or neither,", upshot)
    neighbours = Clause(Series([lettering.face(one), lettering.face(other)]), "differ" if differ else "match")
    lines = "a line against just one," if differ else "lines against both or neither,"
    return Phrase(neighbours, ", so", Clause(number, "have", lines, upshot))
