"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.network.exits import Bottleneck, LastBridge, OnlyExit
from deduce.mechanics.network.mechanic import ConnectedNetwork

_spec = partial(TechniqueSpec, requires=(ConnectedNetwork,))

TECHNIQUES = [
    _spec(
        "last-bridge",
        "Last bridge",
        "An island with no bridge has one open gap left.",
        make=LastBridge,
        fits=when(ConnectedNetwork, along="links"),
    ),
    _spec("only-exit", "Only exit", "A joined-up group has one open gap to the rest.", make=OnlyExit),
    _spec("bottleneck", "Bottleneck", "One open gap is all that can join two parts of the grid.", make=Bottleneck),
]
