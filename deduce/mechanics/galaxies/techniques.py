"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.galaxies.paths import OnlyOwner, OnlyWayHome
from deduce.mechanics.galaxies.supposing import DoNotCutOff, TwoOwners
from deduce.mechanics.galaxies.symmetry import CoreCells, DeadEnd, MirrorBar, MirrorCell, MirrorWall, WallBetween

_spec = partial(TechniqueSpec, requires=(Galaxies,))
_listed = partial(_spec, fits=when(Galaxies, centres="listed"))

TECHNIQUES = [
    _listed(
        "core-cells", "Core cells", "The one, two or four cells that a centre touches are its own.", make=CoreCells
    ),
    _spec("mirror-cell", "Mirror cell", "A galaxy's cell repeats half a turn round its centre.", make=MirrorCell),
    _spec(
        "mirror-bar",
        "Barred mirror",
        "A cell whose mirror a galaxy can't have is out too.",
        make=MirrorBar,
        fits=when(Galaxies, centres="planets"),
    ),
    _listed("wall-between", "Wall between galaxies", "A wall parts cells of different galaxies.", make=WallBetween),
    _listed(
        "mirror-wall",
        "Mirror wall",
        "A galaxy's wall, the frame included, repeats half a turn round its centre.",
        make=partial(MirrorWall, False),
    ),
    _listed(
        "closed-galaxy",
        "Closed galaxy",
        "A galaxy that is shut in on all sides takes no more cells.",
        make=partial(MirrorWall, True),
    ),
    _listed("dead-end", "Dead end", "A cell whose open sides all lead to one galaxy joins it.", make=DeadEnd),
    _spec(
        "no-mirror",
        "No mirror",
        "For every centre but one, a cell's mirror is off the grid or taken.",
        make=partial(OnlyOwner, False),
    ),
    _spec(
        "only-reachable-centre",
        "Only reachable centre",
        "Only one centre has a path to a cell through cells whose mirrors are free.",
        make=partial(OnlyOwner, True),
    ),
    _spec(
        "only-way-home",
        "Only way home",
        "A piece that lies apart from its centre takes any cell that all its paths back must use.",
        make=OnlyWayHome,
    ),
    _spec(
        "do-not-cut-off",
        "Do not cut off",
        "A galaxy can't take a cell if that, or its mirror, would part another's piece from its centre.",
        make=DoNotCutOff,
    ),
    _spec(
        "two-owners",
        "Two owners",
        "A cell has two possible galaxies; one would leave another cell with none, or both settle the same cell.",
        make=TwoOwners,
    ),
]
