"""How many bridges a route has room for, and why no more."""

from collections.abc import Iterable
from typing import NamedTuple

from deduce.board.bridges import DOUBLE, LEAST, MOST
from deduce.engine.argument import Grounds
from deduce.engine.state import State
from deduce.mechanics.islands.mechanic import Islands, at_most


class Room(NamedTuple):
    route: int
    most: int
    # The island at its far end, if that is what limits it.
    neighbour: int | None = None
    # The route of a supposed bridge, if that shuts it.
    crossed_by: int | None = None


def rooms_at(islands: Islands, state: State, island: int, counts_spare: bool = True) -> list[Room]:
    """A neighbour limits a route by its number; or, if `counts_spare`, by what its other bridges leave of that."""
    found = []
    for route, other in islands.bridges.around[island]:
        least, most = LEAST[state.candidates[route]], MOST[state.candidates[route]]
        limit = islands.numbers.get(other, DOUBLE)
        if counts_spare and least < most:
            limit = least + islands.need(state, other)
        found.append(Room(route, limit, other) if least <= limit < most else Room(route, most))
    return found


def why_no_more(islands: Islands, state: State, rooms: Iterable[Room]) -> Grounds:
    """A room that is only supposed needs no grounds."""
    premises, clues, rules = [], [], []
    for route, most, neighbour, crossed_by in rooms:
        if crossed_by is not None:
            rules.append(islands.crossings.rule(route, crossed_by))
        elif neighbour is not None:
            clues.append(islands.bridges.spot(neighbour))
            if islands.numbers[neighbour] > most:
                premises += islands.built(state, neighbour, but=route)
        elif most == MOST[state.candidates[route]] < DOUBLE:
            premises.append(at_most(route, most))
    return Grounds(premises, clues, rules)
