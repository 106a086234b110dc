"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.written.connection.shape import Connections
from deduce.mechanics.written.connection.ways_out import SealedPocket, WayOut, WouldCutOff
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape, uses

SHAPES: list[type[Shape]] = [Connections]
TECHNIQUES = [
    TechniqueSpec(
        "way-out",
        "Only way out",
        "Cells that must connect to the rest have one free neighbour.",
        (WrittenRules,),
        lambda rules: WayOut(rules.shape(Connections).joins),
        uses("connected"),
        rungs=[(1.4, {})],
        many="only ways out",
        routine_up_to=1.4,
    ),
    TechniqueSpec(
        "sealed-pocket",
        "Sealed pocket",
        "Cells that are walled off from the connected area can't be part of it.",
        (WrittenRules,),
        lambda rules: SealedPocket(rules.shape(Connections).joins),
        uses("connected"),
        rungs=[(1.5, {})],
        many="sealed pockets",
        routine_up_to=1.5,
    ),
    TechniqueSpec(
        "would-cut-off",
        "Would cut off",
        "One more cell would complete a wall that cuts the connected area in two.",
        (WrittenRules,),
        lambda rules: WouldCutOff(rules.shape(Connections).joins),
        uses("connected"),
        rungs=[(1.9, {})],
        many="gaps that must stay open",
    ),
]
