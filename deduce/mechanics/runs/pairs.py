"""Bans from a nearby number: a split that goes wrong with every split of that other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS, crosswise
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits
from deduce.engine.state import State
from deduce.mechanics.runs.bans import Ban, BanFinder, fewest_covering, gather, union
from deduce.mechanics.runs.endings import MOST_CASES, list_splits
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.sketch import MOST_SKETCHED, FaultFinder, Sketch
from deduce.mechanics.runs.splits import Position, position_of
from deduce.mechanics.runs.story import denials, deny

_MOST_WAYS = 4
_MOST_REASONS = 2
_ORDINALS = ("first", "second", "third", "fourth")


class _Clash(NamedTuple):
    """Something that one split of the other number does, and the splits that it rules out."""

    doing: str
    mask: int
    nodes: Sequence[int]
    premises: Sequence[Fact] = ()
    clues: Sequence[str] = ()


class _Partner(NamedTuple):
    """The other number, with the few `ways` that its marks and `bans` leave it."""

    position: Position
    bans: Sequence[Ban]
    ways: int


class _PairBan(Ban):
    """`clashes` has, for each of the partner's ways, what it does to rule out the mask."""

    def __init__(self, number: Number, partner: _Partner, clashes: Sequence[Sequence[_Clash]], mask: int) -> None:
        self._partner = partner
        value = partner.position.number.value
        self._who = f"the {'other ' * (value == number.value)}{value}"
        self.cases = len(clashes) + len(partner.bans)
        self._clashes = [_fewest(found, mask) for found in clashes]
        self._denials = denials(partner.position, partner.bans, ~partner.ways)
        self.weight = 2 + len(partner.bans) // 2
        reasons: list[Ban | _Clash] = [*partner.bans, *(clash for found in self._clashes for clash in found)]
        super().__init__(
            mask,
            None,
            [*partner.position.cite(-1), *(premise for reason in reasons for premise in reason.premises)],
            [partner.position.number.clue, *(clue for reason in reasons for clue in reason.clues)],
            [node for part in (*reasons, *self._denials) for node in part.nodes],
        )

    def preface(self) -> list[str]:
        other, name = self._partner.position, self._partner.position.number.name
        lines = [deny(other, denial, "it" if index else name) for index, denial in enumerate(self._denials)]
        return [*lines, f"{'so it' if lines else name} ~must go {list_splits(other, self._partner.ways)}"]

    def because(self, cases: int) -> str:
        doings = [listing(clash.doing for clash in found if clash.mask & cases) for found in self._clashes]
        if len(set(doings)) == 1:
            return f"{({1: '', 2: 'either way '}).get(len(doings), 'in each case ')}{self._who} {doings[0]}"
        parts: list[str] = []
        for doing in dict.fromkeys(doings):
            ways = listing((_ORDINALS[way] for way, other in enumerate(doings) if other == doing), "or")
            parts.append(f"its {ways} {doing}" if parts else f"{self._who}'s {ways} way {doing}")
        return "; ".join(parts)


def _fewest(clashes: Sequence[_Clash], cases: int) -> list[_Clash]:
    chosen = []
    while cases:
        chosen.append(max(clashes, key=lambda clash: (clash.mask & cases).bit_count()))
        cases &= ~chosen[-1].mask
    return chosen


class Pairs:
    """Two ban finders. The other number's own splits are first thinned by the `easier` bans."""

    def __init__(self, numbers: Sequence[Number], easier: Sequence[BanFinder], faults: Sequence[FaultFinder]) -> None:
        self._numbers = numbers
        self._easier = easier
        self._faults = faults
        self._neighbours: dict[int, list[Number]] = {}
        # Each number is a partner to many others, so keep what is known of it until the marks change.
        self._partners: dict[int, list[_Partner]] = {}
        self._partners_for: list[int] = []

    def clashing(self, state: State, position: Position, alive: int) -> Iterator[Ban]:
        """The two numbers' arms disagree on a gap, or meet at a node of the loop."""
        for partner in self._partners_near(state, position):
            clashes = [list(_clashes(position, partner.position, index)) for index in bits(partner.ways)]
            mask = alive
            for found in clashes:
                mask &= union(found)
            if 0 < mask.bit_count() <= MOST_CASES:
                yield _PairBan(position.number, partner, clashes, mask)

    def trapping(self, state: State, position: Position, alive: int) -> Iterator[Ban]:
        """The two numbers' arms may fit, but together they have one of the faults."""
        for partner in self._partners_near(state, position):
            if alive.bit_count() * partner.ways.bit_count() > MOST_SKETCHED:
                continue
            ways = [(way, list(_clashes(position, partner.position, way))) for way in bits(partner.ways)]
            for index in bits(alive):
                clashes: list[list[_Clash]] = []
                for way, found in ways:
                    if not union(found) >> index & 1:
                        found = self._trap(Sketch(state, [(position, index), (partner.position, way)]), index)
                    if not found:
                        break
                    clashes.append(found)
                else:
                    yield _PairBan(position.number, partner, clashes, 1 << index)

    def _trap(self, sketch: Sketch, index: int) -> list[_Clash]:
        for find_fault in self._faults:
            if fault := find_fault(sketch):
                return [_Clash(f"would then {fault.outcome}", 1 << index, fault.nodes, fault.premises, fault.clues)]
        return []

    def _partners_near(self, state: State, position: Position) -> Iterator[_Partner]:
        if self._partners_for != state.placed:
            self._partners_for, self._partners = state.placed.copy(), {}
        for number in self._near(position.number):
            if number.node not in self._partners:
                self._partners[number.node] = list(self._as_partner(state, number, position.splits.two_arms))
            yield from self._partners[number.node]

    def _as_partner(self, state: State, number: Number, two_arms: bool) -> Iterator[_Partner]:
        other = position_of(number, state.placed, two_arms)
        if other is None:
            return
        bans = gather(self._easier, state, other)
        for ways in dict.fromkeys((other.fitting, other.fitting & ~union(bans))):
            if 0 < ways.bit_count() <= _MOST_WAYS:
                chosen = fewest_covering(other.fitting & ~ways, bans, _MOST_REASONS)
                if chosen is not None:
                    yield _Partner(other, chosen, ways)

    def _near(self, number: Number) -> list[Number]:
        """The numbers whose arms can reach a node that this one's can."""
        if number.node not in self._neighbours:
            self._neighbours[number.node] = [
                other for other in self._numbers if other is not number and not number.span.isdisjoint(other.span)
            ]
        return self._neighbours[number.node]


def _clashes(position: Position, other: Position, index: int) -> Iterator[_Clash]:
    number, splits, links = position.number, position.splits, position.number.links
    edges = other.edges_under(index)
    for way in DIRECTIONS:
        for at, edge in enumerate(number.near[way]):
            if edge in edges:
                gap = links.place(edge)
                doing = f"~bridges {gap}" if edges[edge] == LINE else f"~leaves {gap} empty"
                yield _Clash(doing, splits.against(way, at, edges[edge]), links.ends[edge])
        if splits.two_arms:
            for length, tip in enumerate(number.tips[way][1 : number.value], 1):
                arriving = sum(edges.get(links.toward[tip].get(side, -1)) == LINE for side in crosswise(way))
                if arriving == 2:
                    yield _Clash(f"~runs straight through {links.grid.name(tip)}", splits.arm[way][length], [tip])
                elif arriving:
                    yield _Clash(
                        f"~comes into {links.grid.name(tip)} from the side", splits.arm[way][length + 1], [tip]
                    )
