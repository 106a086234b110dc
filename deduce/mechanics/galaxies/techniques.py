"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.galaxies.paths import CrossingOff, OnlyOwner, OnlyWayHome
from deduce.mechanics.galaxies.supposing import DoNotCutOff, TwoOwners
from deduce.mechanics.galaxies.symmetry import CoreCells, MirrorBar, MirrorCell
from deduce.mechanics.galaxies.walls import DeadEnd, MirrorWall, WallBetween

_spec = partial(TechniqueSpec, requires=(Galaxies,))
_listed = partial(_spec, fits=when(Galaxies, centres="listed"))

TECHNIQUES = [
    _listed(
        "core-cells",
        "Core cells",
        "The one, two or four cells that a centre touches are its own.",
        make=CoreCells,
        many="core cells",
    ),
    _spec(
        "mirror-cell",
        "Mirror cell",
        "A galaxy's cell repeats half a turn round its centre.",
        make=MirrorCell,
        many="mirror cells",
    ),
    _spec(
        "mirror-bar",
        "Barred mirror",
        "A cell whose mirror a galaxy can't have is out too.",
        make=MirrorBar,
        many="barred mirrors",
        fits=when(Galaxies, centres="planets"),
    ),
    _listed(
        "wall-between",
        "Wall between galaxies",
        "A wall parts cells of different galaxies.",
        make=WallBetween,
        many="walls between galaxies",
    ),
    _listed(
        "mirror-wall",
        "Mirror wall",
        "A galaxy's wall, the frame included, repeats half a turn round its centre.",
        make=partial(MirrorWall, False),
        many="mirrored walls",
    ),
    _listed(
        "closed-galaxy",
        "Closed galaxy",
        "A galaxy that is shut in on all sides takes no more cells.",
        make=partial(MirrorWall, True),
        many="closed galaxies",
    ),
    _listed(
        "dead-end",
        "Dead end",
        "A cell whose open sides all lead to one galaxy joins it.",
        make=DeadEnd,
        many="dead ends",
    ),
    _spec(
        "no-mirror",
        "No mirror",
        "For every centre but one, a cell's mirror is off the grid or taken.",
        make=partial(OnlyOwner, False),
        many="cells with one free mirror",
    ),
    _spec(
        "only-reachable-centre",
        "Only reachable centre",
        "Only one centre has a path to a cell through cells whose mirrors are free.",
        make=partial(OnlyOwner, True),
        many="cells that one galaxy can reach",
    ),
    _spec(
        "only-way-home",
        "Only way home",
        "A piece that lies apart from its centre takes any cell that all its paths back must use.",
        make=OnlyWayHome,
        many="paths back to centres",
    ),
    _spec(
        "crossing-off",
        "Crossing off",
        "Where many galaxies lie round a cell, those that can't have it are crossed off a few at a time.",
        make=CrossingOff,
        many="galaxies crossed off",
    ),
    _spec(
        "do-not-cut-off",
        "Do not cut off",
        "A galaxy can't take a cell if that, or its mirror, would part another's piece from its centre.",
        make=DoNotCutOff,
        many="paths kept open",
    ),
    _spec(
        "two-owners",
        "Two owners",
        "Of a cell's two possible galaxies, one would take a mirror that leaves another cell with none.",
        make=TwoOwners,
    ),
]
