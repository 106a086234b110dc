"""Offers a what-if the shapes that each clue of a loop has left."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deduce.engine.facts import has
from deduce.engine.state import OPEN, State
from deduce.engine.ways import Way, Ways
from deduce.engine.words import Clause

if TYPE_CHECKING:
    from deduce.mechanics.loop.shapes import ShapedClue, ShapedClues


def shapes_left(source: "ShapedClues", state: State) -> Iterator[Ways]:
    for clue in source.clues:
        if any(state.placed[edge] == OPEN for edge in clue.edges):
            yield _ways_of(clue)


def _ways_of(clue: "ShapedClue") -> Ways:
    ways = []
    for shape in clue.shapes:
        facts = [has(edge, value) for edge, value in shape.marks.items()]
        ways.append(Way(facts, Clause(clue.place(), shape.verb, shape.name)))
    return Ways(clue.place(), ways, lambda: clue.grounds)
