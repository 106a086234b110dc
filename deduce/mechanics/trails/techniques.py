"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.trails.blocking import BlockedBearing, OnlyWayIn, TurnTheCompass
from deduce.mechanics.trails.counting import MissingSignpost, SignpostCount, TrailBudget
from deduce.mechanics.trails.mechanic import Trails
from deduce.mechanics.trails.progress import Kind
from deduce.mechanics.trails.reach import BeyondReach
from deduce.mechanics.trails.scouting import EitherWayRound, ScoutTheRoute, TestTheCompass
from deduce.mechanics.trails.signposts import Signposts
from deduce.mechanics.trails.stepping import FollowTheNeedle, StartOrReservation, TrailEnds

_spec = partial(TechniqueSpec, requires=(Trails,))
_signposts = partial(TechniqueSpec, requires=(Signposts,))

TECHNIQUES = [
    _spec(
        "start-or-reservation",
        "Start or reservation",
        "A circle starts a trail unless it is 9.",
        make=StartOrReservation,
    ),
    _spec(
        "follow-the-needle",
        "Follow the needle",
        "Any two of a cell's digit, its step and the compass give the third.",
        make=FollowTheNeedle,
    ),
    _spec(
        "trail-length", "Trail length", "A trail takes as many steps as its circle says, and then ends.", make=TrailEnds
    ),
    _spec(
        "blocked-bearing",
        "Blocked bearing",
        "A digit can't send a trail off the grid, into a circle or into a cell that is shut.",
        make=partial(BlockedBearing, Kind.BLOCKED),
    ),
    _spec(
        "no-crossing",
        "No crossing",
        "A digit can't send a trail across another's diagonal step.",
        make=partial(BlockedBearing, Kind.CROSSING),
    ),
    _spec(
        "one-bearing-per-house",
        "One bearing per house",
        "Equal steps need equal digits, so no two start in one house.",
        make=partial(BlockedBearing, Kind.REPEAT),
    ),
    _spec(
        "turn-the-compass",
        "Turn the compass",
        "Under some compass, a cell that must steer a trail has no usable digit.",
        make=TurnTheCompass,
    ),
    _spec(
        "test-the-compass",
        "Test the compass",
        "Under some compass, each of one trail's few routes goes wrong.",
        make=TestTheCompass,
    ),
    _spec(
        "beyond-reach",
        "Beyond reach",
        "No trail, or only one, can get to a cell in the steps that it has.",
        make=BeyondReach,
    ),
    _spec("only-way-in", "Only way in", "Only one neighbour can step onto a trail cell.", make=OnlyWayIn),
    _spec(
        "scout-the-route",
        "Scout the route",
        "Of a trail's few routes, some go wrong, and the rest agree on a cell or digit.",
        make=ScoutTheRoute,
    ),
    _spec(
        "either-way-round",
        "Either way round",
        "Whichever compass is right, a trail's few routes agree on a cell or digit.",
        make=EitherWayRound,
    ),
    _signposts(
        "signpost-count",
        "Signpost count",
        "A signpost's digit is the number of its line's cells on trails.",
        make=SignpostCount,
    ),
    _signposts(
        "missing-signpost",
        "Missing signpost",
        "With no signpost, the end digit differs from the line's count.",
        make=MissingSignpost,
    ),
    _signposts(
        "trail-budget",
        "Trail budget",
        "The circles must supply all the trail cells that the signposts need.",
        make=TrailBudget,
    ),
]
