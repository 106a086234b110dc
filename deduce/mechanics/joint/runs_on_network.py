"""Numbers in a network: any of the four arms may be used, but no group may be sealed off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import components, cut_edges, rim
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import plural
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CLUE, PATTERN, Phrase, Series
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.mechanics.runs.bans import BanFinder
from deduce.mechanics.runs.mechanic import RunLength
from deduce.mechanics.runs.miscounts import miscount
from deduce.mechanics.runs.numbers_in_line import larger_numbers, smaller_numbers
from deduce.mechanics.runs.pairs import Pairs
from deduce.mechanics.runs.sketch import Fault, Sketch, banning
from deduce.mechanics.runs.split_technique import SplitTechnique
from deduce.mechanics.runs.techniques import clue_pair, larger_number, smaller_number
from deduce.reasoning.connected import fence_round, only_way_out, smaller_side


def sealed_group(network: ConnectedNetwork, sketch: Sketch) -> Fault | None:
    links = sketch.links
    pieces = components(links.around, sketch.placed, (EMPTY,))
    if len(pieces) == 1:
        return None
    group = min(pieces, key=len)
    harm = Phrase("seal off", links.group(group, PATTERN))
    return sketch.fault(harm, Grounds(sketch.marks(rim(links.around, group)), rules=[network.rule]), len(group))


class DeadEndOnes(Technique):
    """A 1 has a single line, so the other nodes must be connected without it."""

    def __init__(self, runs: RunLength, network: ConnectedNetwork) -> None:
        self._links = network.links
        self._connected = network.connected
        self._ones = [number for number in runs.numbers if number.value == 1]

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, through = self._links, state.placed.copy()
        for one in self._ones:
            for edge in links.edges_at(one.node):
                through[edge] = EMPTY
        for edge in cut_edges(links.around, through, (EMPTY,)):
            if through[edge] == OPEN:
                group = smaller_side(links, through, edge)
                if any(other != edge and state.placed[other] != EMPTY for other in rim(links.around, group)):
                    yield Finding([has(edge, LINE)], partial(self._argue, group), Load(length=len(group)))

    def _argue(self, group: Sequence[int], state: State, wanted: Sequence[Fact]) -> Argument:
        links, way_out = self._links, variable_of(wanted[0])
        other_exits = [edge for edge in rim(links.around, group) if edge != way_out and state.placed[edge] != EMPTY]
        ones = [one for one in self._ones if any(one.node in links.ends[edge] for edge in other_exits)]
        fence = fence_round(links, state.placed, group)

        def account(_: Sequence[Fact]) -> Account:
            them = Phrase(f"the {plural(len(ones), '1')} at", Series(links.point(one.node, CLUE) for one in ones))
            dead_end = Phrase(f"a 1 has a single {links.nouns.line}, so the network can't pass through", them)
            usual = only_way_out(links, group, fence, way_out)
            return replace(usual, reasons=[dead_end, Phrase("apart from that,", *usual.reasons)])

        return Argument(self._connected.fenced(fence) + Grounds.of(one.grounds for one in ones), account)


def _smaller(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, smaller_numbers, lists_cases=False)


def _splits(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, None, [smaller_numbers])


def _larger(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, larger_numbers, [smaller_numbers])


_LOCAL_BANS = (smaller_numbers, larger_numbers)


def _sketched(network: ConnectedNetwork) -> list[BanFinder]:
    return [*_LOCAL_BANS, banning(partial(sealed_group, network))]


def _sealed(runs: RunLength, network: ConnectedNetwork) -> Technique:
    *easier, sealing = _sketched(network)
    return SplitTechnique(runs, sealing, easier, is_local=False)


def _pair(runs: RunLength, network: ConnectedNetwork) -> Technique:
    return SplitTechnique(runs, Pairs(runs.numbers, _LOCAL_BANS).clashing, _sketched(network), is_local=False)


def _trap(runs: RunLength, network: ConnectedNetwork) -> Technique:
    pairs = Pairs(runs.numbers, _LOCAL_BANS, [partial(miscount, runs.numbers), partial(sealed_group, network)])
    return SplitTechnique(runs, pairs.trapping, [*_sketched(network), pairs.clashing], is_local=False)


_REQUIRES = (RunLength, ConnectedNetwork)
_FITS = when(ConnectedNetwork, along="links")
_spec = partial(TechniqueSpec, requires=_REQUIRES, fits=_FITS)

TECHNIQUES = [
    smaller_number(_REQUIRES, _smaller, _FITS),
    _spec(
        "arm-splits",
        "Arm splits",
        "The few ways to share a number among its arms agree on a gap.",
        make=_splits,
        many="numbers with few ways left",
    ),
    larger_number(_REQUIRES, _larger, _FITS),
    _spec(
        "no-sealed-group",
        "No sealed group",
        "Completing a number must not shut a group off.",
        make=_sealed,
        many="groups that would be sealed off",
    ),
    clue_pair(_REQUIRES, _pair, _FITS),
    _spec(
        "pair-trap",
        "Pair trap",
        "One way to make a number leaves another just one way, which seals off a group or spoils a third number.",
        make=_trap,
    ),
    _spec(
        "dead-end-one",
        "Dead-end 1",
        "The network can't pass through a 1, which may leave a group only one real exit.",
        make=DeadEndOnes,
    ),
]
