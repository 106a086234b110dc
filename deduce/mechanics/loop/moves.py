"""A sketch's moves in words, each after those that cause it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby

from deduce.board.edges import Edges
from deduce.board.grid import DIRECTION_NAMES
from deduce.board.links import Links
from deduce.engine.english import count, listing
from deduce.engine.facts import has
from deduce.engine.words import CASE, CLUE, PATTERN, Phrase, Place, Series, Words
from deduce.mechanics.loop.sketch import Mark, Why


def _carries_on(links: Edges, last: Mark, move: Mark) -> bool:
    return last.why is move.why is Why.ONLY_WAY_ON and links.across(last.edge, last.node) == move.node


def _runs(links: Edges, moves: Sequence[Mark]) -> list[list[Mark]]:
    """Lines that one loose end is forced along, one after another, are a run. Any other move is one by itself."""
    runs: list[list[Mark]] = []
    for move in moves:
        if runs and _carries_on(links, runs[-1][-1], move):
            runs[-1].append(move)
        else:
            runs.append([move])
    return runs


def _place(links: Edges, run: Sequence[Mark]) -> Place:
    edges = tuple(move.edge for move in run)
    supposed = tuple(has(move.edge, move.value) for move in run)
    return Place(links.named_briefly(edges), CASE, variables=edges, supposed=supposed)


def _way(links: Edges, run: Sequence[Mark]) -> Words:
    """To follow "be forced"."""
    place = _place(links, run)
    if not isinstance(links, Links):
        return place
    names = (DIRECTION_NAMES[links.direction(move.node, move.edge)] for move in run)
    stretches = ((way, len([*same])) for way, same in groupby(names))
    ways = listing(way if length == 1 else f"{count(length)} {way}" for way, length in stretches)
    return Phrase(place.called(ways), "from", links.point(run[0].node, PATTERN))


def _going(links: Edges, runs: Sequence[Sequence[Mark]]) -> Words:
    """Runs that are all for the same kind of reason. It follows "would"."""
    if runs[0][0].why is Why.STRAIGHT_ON:
        clues = Series(links.node(run[0].node, CLUE) for run in runs)
        return Phrase(_place(links, [*chain(*runs)]).called("go straight through"), clues)
    if runs[0][0].why is Why.TWO_WAYS_LEFT:
        stops = [*dict.fromkeys(run[0].stop for run in runs if run[0].stop)]
        if len({stop.aside for stop in stops}) == 1:
            stops[:-1] = (replace(stop, aside="") for stop in stops[:-1])
        return Phrase(_place(links, [*chain(*runs)]).called("have to use both ways through"), Series(stops))
    first, *later = (_way(links, run) for run in runs)
    verb = "be forced" if isinstance(links, Links) else "be forced along"
    return Phrase(verb, first, *(Phrase(", then", way) for way in later))


def moves_words(links: Edges, loop: Place, moves: Sequence[Mark], ending: Words | None) -> Words:
    """What the loop would do. The `ending` follows "would"."""
    parts: list[Words | None] = []
    # What comes before the next thing that the loop does.
    lead: Words = Phrase(loop, "would")
    for why, alike in groupby(_runs(links, moves), lambda run: run[0].why):
        runs = [*alike]
        if why is Why.CLOSES_EARLY:
            closers = Series((_place(links, run) for run in runs), "or")
            parts += ["; then" if parts else None, closers, "would close", "it" if parts else loop, "early"]
            lead = ", so it would"
        else:
            parts += [lead, _going(links, runs)]
            lead = ", and"
    return Phrase(*parts, ending and Phrase(lead, ending))
