"""Words for lanes."""

from collections.abc import Sequence

from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.mechanics.highways.roads import Roads

ANY = 0b111
_SIDES = ("above", "to the right", "below", "to the left")
# By the mask of a border's candidates.
_AMOUNTS = ("nothing", "no lane", "one lane", "at most one lane", "two lanes", "two lanes or none", "at least one lane")


def amounts(roads: Roads, masks: dict[int, int], cell: int | None = None) -> str:
    """Such as "no lane above or below, and two lanes to the left". With no cell, borders go by their names."""
    lanes, edges_with = roads.lanes, dict[int, list[int]]()
    for edge, mask in masks.items():
        if mask != ANY:
            edges_with.setdefault(mask, []).append(edge)
    phrases = []
    for mask, edges in sorted(edges_with.items()):
        names = [lanes.place(edge) if cell is None else _SIDES[lanes.direction(cell, edge)] for edge in edges]
        places = "on " * (cell is None) + listing(names, "or" if mask == 1 else "and")
        phrases.append(f"{_AMOUNTS[mask]} {'each ' * (mask != 1 and len(edges) > 1)}{places}")
    return listing(phrases)


def lane_results(roads: Roads, facts: Sequence[Fact], cell: int | None = None) -> str:
    """What follows "it has", or "there is"."""
    masks: dict[int, int] = {}
    for fact in facts:
        bit = 1 << value_of(fact)
        masks[variable_of(fact)] = masks.get(variable_of(fact), ANY) & (bit if is_placement(fact) else ~bit)
    return amounts(roads, masks, cell)


def narrowing(state: State, variable: int, kept: int) -> list[Fact]:
    """Leave it only these candidates, which must be some of its own."""
    gone = state.candidates[variable] & ~kept
    return [has(variable, *bits(kept))] if gone and kept.bit_count() == 1 else [lacks(variable, n) for n in bits(gone)]


def follows(facts: Sequence[Fact], kept: dict[int, int]) -> bool:
    """Whether the facts hold of any values that these masks leave."""
    return all(not kept[variable_of(f)] & (~(1 << value_of(f)) if is_placement(f) else 1 << value_of(f)) for f in facts)
