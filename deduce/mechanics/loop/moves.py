"""A sketch's moves in words, each after those that cause it."""

from collections.abc import Sequence
from itertools import groupby

from deduce.board.edges import Edges
from deduce.board.grid import DIRECTION_NAMES
from deduce.board.links import Links
from deduce.engine.english import count, listing
from deduce.engine.facts import has
from deduce.engine.words import CASE, CLUE, PATTERN, Phrase, Place, Words
from deduce.mechanics.loop.sketch import Mark, Why


def _runs(links: Edges, moves: Sequence[Mark]) -> list[list[Mark]]:
    """Lines that one loose end is forced along, one after another, are a run. Any other move is one by itself."""
    runs: list[list[Mark]] = []
    for move in moves:
        last = runs[-1][-1] if runs else None
        is_forced = last is not None and last.why is move.why is Why.ONLY_WAY_ON
        if last and is_forced and links.across(last.edge, last.node) == move.node:
            runs[-1].append(move)
        else:
            runs.append([move])
    return runs


def _run_words(links: Edges, run: Sequence[Mark]) -> Words:
    first, edges = run[0], tuple(move.edge for move in run)
    supposed = tuple(has(move.edge, move.value) for move in run)
    place = Place(links.named(edges), CASE, variables=edges, supposed=supposed)
    if first.why is Why.CLOSES_EARLY:
        return Phrase("avoid closing early at", place)
    if first.why is Why.STRAIGHT_ON:
        return Phrase(place.called("go straight through"), links.node(first.node, CLUE))
    if isinstance(links, Links):
        names = (DIRECTION_NAMES[links.direction(move.node, move.edge)] for move in run)
        stretches = ((way, len([*same])) for way, same in groupby(names))
        ways = listing(way if length == 1 else f"{count(length)} {way}" for way, length in stretches)
        return Phrase("go", place.called(ways), "from", links.point(first.node, PATTERN))
    return Phrase("run along", place)


def moves_words(links: Edges, moves: Sequence[Mark], ending: Words | None) -> Words:
    """To follow "the loop would"."""
    if not moves:
        return Phrase(ending)
    first, *later = (_run_words(links, run) for run in _runs(links, moves))
    return Phrase("have to", first, *(Phrase(", then", run) for run in later), ending and Phrase(", and so", ending))
