"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.islands.counting import Capacity, Fit, IslandFull, NoCrossing
from deduce.mechanics.islands.mechanic import Islands
from deduce.mechanics.islands.parity import GroupParity

_spec = partial(TechniqueSpec, requires=(Islands,))

TECHNIQUES = [
    _spec("island-full", "Island full", "An island with all its bridges takes no more.", make=IslandFull),
    _spec("no-crossing", "No crossing", "A bridge shuts every route across it.", make=NoCrossing),
    _spec(
        "only-neighbour",
        "Only neighbour",
        "An island with one route left sends all that it needs along it.",
        make=partial(Capacity, Fit.ONE_ROUTE),
    ),
    _spec(
        "just-enough-room",
        "Just enough room",
        "The open routes can carry exactly the number, as with a 4 in a corner, so they are all filled.",
        make=partial(Capacity, Fit.EXACT),
    ),
    _spec(
        "one-each-way",
        "One each way",
        "A 3 with two neighbours, a 5 with three, or a 7, has a bridge to each.",
        make=partial(Capacity, Fit.ONE_SHORT),
    ),
    _spec(
        "capacity-count",
        "Capacity count",
        "Some routes can carry only one bridge, and whatever the others can't carry goes on the last.",
        make=partial(Capacity, Fit.UNEVEN),
    ),
    _spec(
        "spare-capacity",
        "Spare capacity",
        "A capacity count in which a neighbour's other bridges leave it only one to spare.",
        make=partial(Capacity, None),
    ),
    _spec(
        "group-parity",
        "Group parity",
        "The bridges that leave a set of islands are odd or even as the sum of its numbers is.",
        make=GroupParity,
    ),
]
