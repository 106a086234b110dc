"""Words for lanes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from deduce.board.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Place, Role, Series
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.sides import ANY, NO_LANE, ONE_LANE, TWO_LANES
from deduce.reasoning.cases import left_by

_AMOUNTS = {
    0: "nothing",
    NO_LANE: "no lane",
    ONE_LANE: "one lane",
    NO_LANE | ONE_LANE: "at most one lane",
    TWO_LANES: "two lanes",
    NO_LANE | TWO_LANES: "two lanes or none",
    ONE_LANE | TWO_LANES: "at least one lane",
}
_MOST_NAMED = 3


def directions(ways: Iterable[int], joint: str = "and") -> str:
    """Such as "above, on the left and right"."""
    given = set(ways)
    if len(given) == len(DIRECTIONS):
        return "on all four sides" if joint == "and" else "on any side"
    names = [name for way, name in ((UP, "above"), (DOWN, "below")) if way in given]
    if across := [name for way, name in ((LEFT, "left"), (RIGHT, "right")) if way in given]:
        names += [f"on the {across[0]}", *across[1:]]
    return listing(names, joint)


def amounts(board: HighwayBoard, masks: Mapping[int, int], role: Role, cell: int | None = None) -> Series | None:
    """Such as "no lane above or below, and two on the left". With no cell, borders go by their names."""
    edges_with: dict[int, list[int]] = {}
    for edge, mask in masks.items():
        if mask != ANY:
            edges_with.setdefault(mask, []).append(edge)
    places: list[Place] = []
    for mask, edges in sorted(edges_with.items()):
        joint = "or" if mask == NO_LANE else "and"
        if cell is None:
            where = f"on {listing(map(board.lanes.place, edges), joint)}"
        else:
            where = directions((board.lanes.direction(cell, edge) for edge in edges), joint)
        if mask != NO_LANE and len(edges) > 1:
            where = f"each {where}"
        amount = _AMOUNTS[mask]
        if mask == ONE_LANE and role is BLOCKER:
            amount = f"exactly {amount}"
        # "Lane" is said once.
        if places:
            amount = amount.replace(" lanes", "").replace(" lane", "")
        places.append(Place(f"{amount} {where}", role, variables=tuple(edges)))
    return Series(places) if places else None


def new_lanes(board: HighwayBoard, facts: Sequence[Fact], cell: int | None = None) -> Series | None:
    """Conclusions about borders, to follow "it gets"."""
    return amounts(board, left_by(facts, ANY), TARGET, cell)


def lanes_found(board: HighwayBoard, facts: Sequence[Fact]) -> Clause | None:
    """Conclusions about borders that are not all of one cell."""
    return Clause("there", "must be", new_lanes(board, facts)) if facts else None


def area_of(board: HighwayBoard, cells: Sequence[int]) -> Place:
    """Many cells are starred in the picture, since galaxies have the letters."""
    if len(cells) <= _MOST_NAMED:
        return board.grid.at(cells, PATTERN)
    return Place(f"the {count(len(cells))} starred cells", PATTERN, tuple(cells), is_plural=True, letter="*")


def lettered(board: HighwayBoard, cells: Iterable[int], role: Role, joint: str = "and") -> Place:
    """The cells, with their galaxies on show."""
    named = board.grid.at(cells, role, joint)
    return replace(named, variables=tuple(board.owner[cell] for cell in named.cells))
