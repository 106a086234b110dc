"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.network.exits import LastBridge
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.connected import Bottleneck, OnlyExit

_spec = partial(TechniqueSpec, requires=(ConnectedNetwork,))


def _only_exit(network: ConnectedNetwork) -> Technique:
    return OnlyExit(network.connected)


def _bottleneck(network: ConnectedNetwork) -> Technique:
    return Bottleneck(network.connected)


TECHNIQUES = [
    _spec(
        "last-bridge",
        "Last bridge",
        "An island with no bridge has one open gap left.",
        many="islands with one gap left",
        make=LastBridge,
        fits=when(ConnectedNetwork, along="links"),
    ),
    _spec(
        "only-exit",
        "Only exit",
        "A joined-up group has one open gap to the rest.",
        many="groups with one exit",
        make=_only_exit,
    ),
    _spec(
        "bottleneck",
        "Bottleneck",
        "One open gap is all that can join two parts of the grid.",
        many="bottlenecks",
        make=_bottleneck,
    ),
]
