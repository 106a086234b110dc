"""Clue pair: a split that clashes with every split of one nearby number."""

from collections.abc import Iterator, Sequence

from deduce.board.grid import DIRECTIONS, crosswise
from deduce.board.links import LINE
from deduce.core.facts import bits
from deduce.core.state import State
from deduce.core.voice import listing
from deduce.mechanics.runs.bans import Ban, BanFinder, fewest_covering, gather, union
from deduce.mechanics.runs.endings import MOST_CASES, list_splits
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.splits import Position, splits_of
from deduce.mechanics.runs.story import denials, deny

_MOST_WAYS = 4
_MOST_REASONS = 2
_ORDINALS = ("first", "second", "third", "fourth")

# Something that one split of the other number does, the nodes that it names, and the splits that it rules out.
_Clash = tuple[str, Sequence[int], int]


class _PairBan(Ban):
    def __init__(
        self, other: Position, bans: Sequence[Ban], ways: int, clashes: Sequence[Sequence[_Clash]], mask: int
    ) -> None:
        self._other = other
        self._ways = ways
        self._clashes = clashes
        self._denials = denials(other, bans, ~ways)
        self.weight = 2 + len(bans) // 2
        super().__init__(
            mask,
            None,
            [*other.cite(-1), *(premise for ban in bans for premise in ban.premises)],
            [other.number.clue, *(clue for ban in bans for clue in ban.clues)],
            [
                *(node for found in clashes for _, nodes, _ in _fewest(found, mask) for node in nodes),
                *(node for denial in self._denials for node in (*denial.nodes, *denial.ban.nodes)),
            ],
        )

    def preface(self) -> list[str]:
        name = self._other.number.name
        lines = [deny(self._other, denial, "it" if index else name) for index, denial in enumerate(self._denials)]
        return [*lines, f"{'so it' if lines else name} ~must go {list_splits(self._other, self._ways)}"]

    def because(self, cases: int) -> str:
        doings = [
            listing(doing for doing, _, hit in _fewest(found, self.mask) if hit & cases) for found in self._clashes
        ]
        who = f"the {self._other.number.value}"
        if len(set(doings)) == 1:
            return f"{who} {doings[0]}" + {1: "", 2: " either way"}.get(len(doings), " in each case")
        each = [f"{ordinal} way {doing}" for ordinal, doing in zip(_ORDINALS, doings, strict=False)]
        return listing([f"{who}'s {each[0]}", *(f"its {part}" for part in each[1:])])


def _fewest(clashes: Sequence[_Clash], cases: int) -> list[_Clash]:
    chosen = []
    while cases:
        chosen.append(max(clashes, key=lambda clash: (clash[2] & cases).bit_count()))
        cases &= ~chosen[-1][2]
    return chosen


class CluePairs:
    """A ban finder. The other number's own splits are first thinned by the `easier` bans."""

    def __init__(self, numbers: Sequence[Number], easier: Sequence[BanFinder]) -> None:
        self._numbers = numbers
        self._easier = easier
        self._neighbours: dict[int, list[Number]] = {}

    def __call__(self, state: State, position: Position, alive: int) -> Iterator[Ban]:
        two_arms = position.splits.two_arms
        for number in self._near(position.number, two_arms):
            splits = splits_of(number, two_arms)
            if splits is None or sum(number.drawn_arms(state.placed)) >= number.value:
                continue
            other = Position(number, splits, state.placed)
            bans = gather(self._easier, state, other)
            for ways in dict.fromkeys((other.fitting, other.fitting & ~union(bans))):
                if not 0 < ways.bit_count() <= _MOST_WAYS:
                    continue
                clashes = [list(_clashes(position, other, index)) for index in bits(ways)]
                mask = alive
                for found in clashes:
                    mask &= sum(1 << index for index in bits(mask) if any(hit >> index & 1 for _, _, hit in found))
                if 0 < mask.bit_count() <= MOST_CASES:
                    chosen = fewest_covering(other.fitting & ~ways, bans, _MOST_REASONS)
                    if chosen is not None:
                        yield _PairBan(other, chosen, ways, clashes, mask)

    def _near(self, number: Number, two_arms: bool) -> list[Number]:
        """The numbers whose arms can share a gap with this one's, or on a loop, a node."""

        def span(of: Number) -> set[int]:
            return {tip for tips in of.tips for tip in tips[: of.value + 1]} if two_arms else set(of.watched)

        if number.node not in self._neighbours:
            own = span(number)
            self._neighbours[number.node] = [n for n in self._numbers if n is not number and own & span(n)]
        return self._neighbours[number.node]


def _clashes(position: Position, other: Position, index: int) -> Iterator[_Clash]:
    number, splits, links = position.number, position.splits, position.number.links
    edges = other.edges_under(index)
    for way in DIRECTIONS:
        for at, edge in enumerate(number.near[way]):
            if edge in edges:
                gap = f"the {links.nouns.gap} {links.place(edge)}"
                doing = f"~uses {gap}" if edges[edge] == LINE else f"~leaves {gap} empty"
                yield doing, links.ends[edge], splits.against(way, at, edges[edge])
        if splits.two_arms:
            for length, tip in enumerate(number.tips[way][1 : number.value], 1):
                arriving = sum(edges.get(links.toward[tip].get(side, -1)) == LINE for side in crosswise(way))
                if arriving == 2:
                    yield f"~runs straight through {links.grid.name(tip)}", [tip], splits.arm[way][length]
                elif arriving:
                    yield f"~comes into {links.grid.name(tip)} from the side", [tip], splits.arm[way][length + 1]
