"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.islands.capacity import Capacity, Fit
from deduce.mechanics.islands.crossing import NoCrossing
from deduce.mechanics.islands.mechanic import Islands
from deduce.mechanics.islands.parity import GroupParity
from deduce.reasoning.count import Counting

_spec = partial(TechniqueSpec, requires=(Islands,))


def _island_full(islands: Islands) -> Technique:
    return Counting([*islands.counts.values()], when_tight=False)


def _no_crossing(islands: Islands) -> Technique:
    return NoCrossing(islands.crossings)


TECHNIQUES = [
    _spec(
        "island-full",
        "Island full",
        "An island with all its bridges takes no more.",
        many="full islands",
        make=_island_full,
    ),
    _spec(
        "no-crossing", "No crossing", "A bridge shuts every route across it.", many="crossed routes", make=_no_crossing
    ),
    _spec(
        "only-neighbour",
        "Only neighbour",
        "An island with one route left sends all that it needs along it.",
        many="islands with one route left",
        make=partial(Capacity, Fit.ONE_ROUTE),
    ),
    _spec(
        "just-enough-room",
        "Just enough room",
        "The open routes can carry exactly the number, as with a 4 in a corner, so they are all filled.",
        many="islands with just enough room",
        make=partial(Capacity, Fit.EXACT),
    ),
    _spec(
        "one-each-way",
        "One each way",
        "A 3 with two neighbours, a 5 with three, or a 7, has a bridge to each.",
        many="islands that need a bridge each way",
        make=partial(Capacity, Fit.ONE_SHORT),
    ),
    _spec(
        "capacity-count",
        "Capacity count",
        "Some routes can carry only one bridge, and whatever the others can't carry goes on the last.",
        many="counts of room",
        make=partial(Capacity, Fit.UNEVEN),
    ),
    _spec(
        "spare-capacity",
        "Spare capacity",
        "A capacity count in which a neighbour's other bridges leave it only one to spare.",
        many="neighbours with little to spare",
        make=partial(Capacity, None),
    ),
    _spec(
        "group-parity",
        "Group parity",
        "The bridges that leave a set of islands are odd or even as the sum of its numbers is.",
        make=GroupParity,
    ),
]
