"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence

from deduce.engine.technique import Technique
from deduce.mechanics.base import Mix, TechniqueSpec
from deduce.mechanics.written.groups.growing import NoRoom, OneExit, RoomToGrow
from deduce.mechanics.written.groups.joining import BetweenGroups, Finished, TooBig
from deduce.mechanics.written.groups.shape import Groups
from deduce.mechanics.written.groups.survey import Surveyor
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import statement_in

_ROUTINE = 1.5


def _has_groups(mix: Mix) -> bool:
    statement = statement_in(mix)
    return statement.uses("group") or statement.has_subject("group")


def _spec(
    id: str,
    name: str,
    summary: str,
    make: Callable[[Sequence[Surveyor]], Technique],
    price: float,
    many: str,
    fits: Callable[[Mix], bool] = _has_groups,
) -> TechniqueSpec:
    return TechniqueSpec(
        id,
        name,
        summary,
        (WrittenRules,),
        lambda rules: make(rules.shape(Groups).surveyors),
        fits=fits,
        rungs=[(price, {})],
        many=many,
        routine_up_to=_ROUTINE,
    )


SHAPES = [Groups]
TECHNIQUES = [
    _spec(
        "complete-group",
        "Complete group",
        "A group has all the cells that it may have, so it is walled in.",
        Finished,
        1.1,
        "walls round complete groups",
    ),
    _spec(
        "between-two",
        "Between two",
        "A cell touches two groups that must stay apart.",
        BetweenGroups,
        1.2,
        "cells between two groups",
    ),
    _spec(
        "one-way-to-grow",
        "One way to grow",
        "A group must grow, and has only one open cell beside it.",
        OneExit,
        1.3,
        "groups with one way to grow",
    ),
    _spec(
        "walled-off",
        "Walled off",
        "A pocket lacks what any group in it would need.",
        NoRoom,
        1.5,
        "pockets that are walled off",
    ),
    _spec(
        "overgrown-group",
        "Overgrown group",
        "A cell would give a group more than it may have.",
        TooBig,
        1.8,
        "cells that would make a group too big",
    ),
    _spec(
        "room-to-grow",
        "Room to grow",
        "Without some cell, a group could not get all that it needs.",
        RoomToGrow,
        2.3,
        "cells that a group needs for room",
    ),
]
