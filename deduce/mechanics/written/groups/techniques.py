"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence

from deduce.engine.technique import Technique
from deduce.mechanics.base import Mix, TechniqueSpec
from deduce.mechanics.written.groups.crowding import ClosingWall, Crowding, ForcedGrowth, ForcedRoute, SharedRoom
from deduce.mechanics.written.groups.finishing import FewShapes, LastCell
from deduce.mechanics.written.groups.growing import NoRoom, OneExit, RoomToGrow
from deduce.mechanics.written.groups.joining import BetweenGroups, Finished, TooBig
from deduce.mechanics.written.groups.reaching import OnlyRoute, TiedUp, Unreachable
from deduce.mechanics.written.groups.shape import Groups
from deduce.mechanics.written.groups.surveyor import Surveyor
from deduce.mechanics.written.shape import statement_in
from deduce.mechanics.written.specs import written_spec


def _has_groups(mix: Mix) -> bool:
    statement = statement_in(mix)
    return statement.uses("group") or statement.has_subject("group")


def _words_on_groups(mix: Mix) -> set[str]:
    rules = (rule for rule in statement_in(mix).rules if rule.each.form == "group" or "group" in rule.ops)
    return {op for rule in rules for op in rule.must.ops}


def _has_sizes(mix: Mix) -> bool:
    return "size" in _words_on_groups(mix)


def _has_amounts(mix: Mix) -> bool:
    return not _words_on_groups(mix).isdisjoint(("size", "count", "sum", "all", "not"))


def _needs_clues(mix: Mix) -> bool:
    """Whether some rule looks for a number or a symbol in a group."""
    words = _words_on_groups(mix)
    return not words.isdisjoint(("has_number", "symbol")) and not words.isdisjoint(("count", "any", "all"))


def _shares_room(mix: Mix) -> bool:
    return _has_groups(mix) and statement_in(mix).uses("connected")


def _spec(
    id: str,
    name: str,
    summary: str,
    make: Callable[[Sequence[Surveyor]], Technique],
    price: float,
    many: str,
    fits: Callable[[Mix], bool] = _has_groups,
) -> TechniqueSpec:
    return written_spec(id, name, summary, lambda rules: make(rules.shape(Groups).surveyors), fits, many, price)


SHAPES = [Groups]
TECHNIQUES = [
    _spec(
        "complete-group",
        "Complete group",
        "A group has all the cells that it may have, so it is walled in.",
        Finished,
        1.1,
        "walls round complete groups",
        _has_sizes,
    ),
    _spec(
        "between-two",
        "Between two",
        "A cell touches two groups that must stay apart.",
        BetweenGroups,
        1.2,
        "cells between two groups",
        _has_amounts,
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
        _has_amounts,
    ),
    _spec(
        "room-to-grow",
        "Room to grow",
        "Without some cell, a group could not get all that it needs.",
        RoomToGrow,
        2.3,
        "cells that a group needs for room",
    ),
    _spec(
        "unreachable-cell",
        "Unreachable cell",
        "Every group needs a clue, and no clue's group can get to this cell.",
        Unreachable,
        2.0,
        "unreachable cells",
        _needs_clues,
    ),
    _spec(
        "only-route",
        "Only route",
        "Some clue's group must get to a place, and every route there has this cell.",
        OnlyRoute,
        2.6,
        "cells on the only route",
        _needs_clues,
    ),
    _spec(
        "tied-up",
        "Tied up",
        "A group that must get to one place has too few cells left for another.",
        TiedUp,
        3.2,
        "groups that are needed elsewhere",
        _needs_clues,
    ),
    _spec(
        "last-cell",
        "Last cell",
        "A group has one cell to add, and either choice walls off the same cell.",
        LastCell,
        1.9,
        "corners of a last cell",
        _has_sizes,
    ),
    _spec(
        "crowding",
        "Crowding",
        "If one group took this cell, another would have no room, or a place could not be reached.",
        Crowding,
        3.0,
        "cells that would crowd a group",
        _has_amounts,
    ),
    _spec(
        "group-shapes",
        "Group shapes",
        "A group has few ways to finish, and those that work agree on something.",
        FewShapes,
        3.4,
        "groups with few ways to finish",
        _has_sizes,
    ),
    _spec(
        "closing-wall",
        "Closing wall",
        "One more cell would call for a wall that breaks a rule.",
        ClosingWall,
        3.1,
        "cells that would force a bad wall",
        _has_amounts,
    ),
    _spec(
        "forced-growth",
        "Forced growth",
        "A mark would drive a group into cells where it breaks a rule.",
        ForcedGrowth,
        3.8,
        "marks that would divert a group",
    ),
    _spec(
        "shared-room",
        "Shared room",
        "Cells that must be connected would need room that a group can't spare.",
        SharedRoom,
        3.7,
        "room that a group must share",
        _shares_room,
    ),
    _spec(
        "forced-route",
        "Forced route",
        "A mark would leave one route to a place that needs a clue, and it breaks a rule.",
        ForcedRoute,
        4.0,
        "marks that would force a bad route",
        _needs_clues,
    ),
]
