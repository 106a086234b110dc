"""Words for lanes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from deduce.engine.english import listing
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.words import TARGET, Place, Role, Series
from deduce.mechanics.highways.board import HighwayBoard

# Masks of a border's candidates.
NO_LANE, ANY = 0b001, 0b111
_AMOUNTS = {
    0b000: "nothing",
    NO_LANE: "no lane",
    0b010: "one lane",
    0b011: "at most one lane",
    0b100: "two lanes",
    0b101: "two lanes or none",
    0b110: "at least one lane",
}
_SIDES = ("above", "to the right", "below", "to the left")


def amounts(board: HighwayBoard, masks: Mapping[int, int], role: Role, cell: int | None = None) -> Series | None:
    """Such as "no lane above or below, and two lanes to the left". With no cell, borders go by their names."""
    edges_with: dict[int, list[int]] = {}
    for edge, mask in masks.items():
        if mask != ANY:
            edges_with.setdefault(mask, []).append(edge)
    places = []
    for mask, edges in sorted(edges_with.items()):
        joint = "or" if mask == NO_LANE else "and"
        if cell is None:
            where = f"on {listing(map(board.lanes.place, edges), joint)}"
        else:
            where = listing((_SIDES[board.lanes.direction(cell, edge)] for edge in edges), joint)
        if mask != NO_LANE and len(edges) > 1:
            where = f"each {where}"
        places.append(Place(f"{_AMOUNTS[mask]} {where}", role, variables=tuple(edges)))
    return Series(places) if places else None


def new_lanes(board: HighwayBoard, facts: Sequence[Fact], cell: int | None = None) -> Series | None:
    """Conclusions about borders, to follow "it gets"."""
    masks: dict[int, int] = {}
    for fact in facts:
        bit = 1 << value_of(fact)
        masks[variable_of(fact)] = masks.get(variable_of(fact), ANY) & (bit if is_placement(fact) else ~bit)
    return amounts(board, masks, TARGET, cell)


def lettered(board: HighwayBoard, cells: Iterable[int], role: Role, joint: str = "and") -> Place:
    """The cells, with their galaxies on show."""
    named = board.grid.at(cells, role, joint)
    return replace(named, variables=tuple(board.owner[cell] for cell in named.cells))
