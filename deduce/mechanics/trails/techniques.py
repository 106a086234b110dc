"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.trails.blocking import BlockedBearing, TurnTheCompass
from deduce.mechanics.trails.counting import MissingSignpost, SignpostCount, TrailBudget
from deduce.mechanics.trails.entering import NoWayIn, OnlyWayIn
from deduce.mechanics.trails.laying import LayTheTrails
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
        many="starting circles",
    ),
    _spec(
        "follow-the-needle",
        "Follow the needle",
        "Any two of a cell's digit, its step and the compass give the third.",
        make=FollowTheNeedle,
        many="digits that steer",
    ),
    _spec(
        "trail-length",
        "Trail length",
        "A trail takes as many steps as its circle says, and then ends.",
        make=TrailEnds,
        many="trail lengths",
    ),
    _spec(
        "blocked-bearing",
        "Blocked bearing",
        "A digit can't send a trail off the grid, into a circle or into a cell that is shut.",
        make=partial(BlockedBearing, Kind.BLOCKED),
        many="blocked bearings",
    ),
    _spec(
        "no-crossing",
        "No crossing",
        "A digit can't send a trail across another's diagonal step.",
        make=partial(BlockedBearing, Kind.CROSSING),
        many="forbidden crossings",
    ),
    _spec(
        "one-bearing-per-house",
        "One bearing per house",
        "Equal steps need equal digits, so no two start in one house.",
        make=partial(BlockedBearing, Kind.REPEAT),
        many="repeated bearings",
    ),
    _spec(
        "turn-the-compass",
        "Turn the compass",
        "Under some compass, a cell that must steer a trail has every digit blocked.",
        make=TurnTheCompass,
        many="turns of the compass",
    ),
    _spec(
        "test-the-compass",
        "Test the compass",
        "Under some compass, each of one trail's few routes goes wrong.",
        make=TestTheCompass,
        many="compass tests",
    ),
    _spec(
        "beyond-reach",
        "Beyond reach",
        "A cell is further from every trail than the steps that it has left.",
        make=BeyondReach,
        many="cells out of reach",
    ),
    _spec(
        "only-way-in",
        "Only way in",
        "Only one neighbour can step onto a trail cell.",
        make=OnlyWayIn,
        many="only ways in",
    ),
    _spec(
        "no-way-in",
        "No way in",
        "No neighbour can step onto a cell, so it is on no trail.",
        make=NoWayIn,
        many="cells with no way in",
    ),
    _spec(
        "scout-the-route",
        "Scout the route",
        "A trail's few routes all go wrong with some digit, or those that get through share a cell.",
        make=ScoutTheRoute,
        many="scouted routes",
    ),
    _spec(
        "either-way-round",
        "Either way round",
        "Whichever compass is right, a digit sends a trail wrong, or its few routes share a cell.",
        make=EitherWayRound,
        many="routes under each compass",
    ),
    _signposts(
        "signpost-count",
        "Signpost count",
        "A signpost's digit is the number of its line's cells on trails.",
        make=SignpostCount,
        many="signpost counts",
    ),
    _signposts(
        "missing-signpost",
        "Missing signpost",
        "With no signpost, the end digit differs from the line's count.",
        make=MissingSignpost,
        many="missing signposts",
    ),
    _signposts(
        "lay-the-trails",
        "Lay the trails",
        "With some compass or digit, the written digits make two trails meet, or miss a cell or a count.",
        make=LayTheTrails,
        many="trial layings of the trails",
    ),
    _signposts(
        "trail-budget",
        "Trail budget",
        "The circles must supply all the trail cells that the signposts need.",
        make=TrailBudget,
        many="trail budgets",
    ),
]
