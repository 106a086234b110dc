"""Numbers in a network: any of the four arms may be used, but no group may be sealed off."""

from collections.abc import Iterator
from functools import partial

from deduce.board.graphs import components, rim
from deduce.board.links import EMPTY, LINE
from deduce.core.facts import has
from deduce.core.state import OPEN, State
from deduce.core.technique import Technique
from deduce.core.voice import listing
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.mechanics.runs.bans import Ban, PlainBan
from deduce.mechanics.runs.cases import SplitTechnique
from deduce.mechanics.runs.inline import larger_numbers, smaller_numbers
from deduce.mechanics.runs.mechanic import RunLength
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.pairs import CluePairs
from deduce.mechanics.runs.splits import Position


def sealed_groups(state: State, position: Position, alive: int) -> Iterator[Ban]:
    """A split completes its own number, and perhaps others along its arms. Their empty gaps may seal a group off."""
    number, links = position.number, position.number.links
    for split, edges, values in position.drawn_in(state.placed, alive):
        closed_by: dict[int, Number] = {}
        for way, distance, other in number.in_line:
            drawn = other.drawn_arms(values)
            if position.splits.arm[way][distance] & split and sum(drawn) == other.value:
                for ray, length in zip(other.near, drawn, strict=True):
                    if length < len(ray) and values[ray[length]] == OPEN:
                        values[ray[length]], closed_by[ray[length]] = EMPTY, other
        pieces = components(links.around, values, (EMPTY,))
        if len(pieces) == 1:
            continue
        group = min(pieces, key=len)
        border = rim(links.around, group)
        completed = list(dict.fromkeys(closed_by[edge] for edge in border if edge in closed_by))
        premises = [has(edge, EMPTY) for edge in border if edge not in edges and edge not in closed_by]
        for other in completed:
            arms = (ray[:length] for ray, length in zip(other.near, other.drawn_arms(values), strict=True))
            premises += [has(edge, LINE) for arm in arms for edge in arm if edge not in edges]
        also = f"complete {listing(other.name for other in completed)} too, and " * bool(completed)
        reason = f"that would {also}seal off {links.group_name(group)}"
        yield PlainBan(reason, split, None, premises, [other.clue for other in completed], group)


def _smaller(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, smaller_numbers, lists_cases=False)


def _splits(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, None, [smaller_numbers])


def _larger(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, larger_numbers, [smaller_numbers])


def _sealed(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, sealed_groups, [smaller_numbers, larger_numbers], is_local=False)


def _pair(runs: RunLength, network: ConnectedNetwork) -> Technique:
    easier = [smaller_numbers, larger_numbers, sealed_groups]
    return SplitTechnique(runs, CluePairs(runs.numbers, easier), easier, is_local=False)


_spec = partial(TechniqueSpec, requires=(RunLength, ConnectedNetwork))

TECHNIQUES = [
    _spec(
        "smaller-number-in-line",
        "Smaller number in line",
        "An arm can't take in a number that would then count too many.",
        make=_smaller,
    ),
    _spec("arm-splits", "Arm splits", "The few ways to share a number among its arms agree on a gap.", make=_splits),
    _spec(
        "larger-number-in-line",
        "Larger number in line",
        "An arm can't take in a number that could not then make up the rest.",
        make=_larger,
    ),
    _spec("no-sealed-group", "No sealed group", "Completing a number must not shut a group off.", make=_sealed),
    _spec("clue-pair", "Clue pair", "One way to make a number clashes with every way to make another.", make=_pair),
]
