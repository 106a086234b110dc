"""Bans from a nearby number: a split that goes wrong with every split of that other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS, crosswise
from deduce.engine.argument import Grounds
from deduce.engine.facts import bits
from deduce.engine.state import State
from deduce.engine.words import CASE, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.runs.bans import BanFinder, Names, SplitBan, gather
from deduce.mechanics.runs.endings import MOST_CASES
from deduce.mechanics.runs.explanation import denials, deny, own_marks
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.sketch import MOST_SKETCHED, FaultFinder, Sketch, Split
from deduce.mechanics.runs.splits import Choices, choices_of
from deduce.reasoning.bans import few_covering, fewest_covering, ruled_out
from deduce.reasoning.cases import Outcome, in_every_case

_MOST_WAYS = 4
_MOST_REASONS = 2


class _SameGap(NamedTuple):
    """One split of the other number settles a gap, which rules out the splits in `mask`."""

    mask: int
    edge: int
    value: int

    def grounds(self, choices: Choices) -> Grounds:
        return Grounds()

    def words(self, other: Place, choices: Choices) -> Words:
        gap = choices.number.links.at([self.edge], CASE)
        return Clause(other, "bridge", gap) if self.value == LINE else Clause(other, "leave", gap, "empty")


class _SameNode(NamedTuple):
    """It brings one or two `lines` crosswise into a node, where the loop can't branch."""

    mask: int
    node: int
    lines: int

    def grounds(self, choices: Choices) -> Grounds:
        return Grounds(rules=choices.rules_at(self.node))

    def words(self, other: Place, choices: Choices) -> Words:
        node = choices.number.links.point(self.node, CASE)
        if self.lines == 2:
            return Clause(other, "run", "straight through", node)
        return Clause(other, "come", "into", node, "from the side")


class _Trap(NamedTuple):
    """It fits with the split in `mask`, but together they have a fault."""

    mask: int
    fault: Outcome

    def grounds(self, choices: Choices) -> Grounds:
        return self.fault.grounds

    def words(self, other: Place, choices: Choices) -> Words:
        return Would(Clause(other, "go on", "to", self.fault.words))


_Clash = _SameGap | _SameNode | _Trap


class _Partner(NamedTuple):
    """The other number, with the few `ways` that its marks and `bans` leave it."""

    choices: Choices
    bans: Sequence[SplitBan]
    ways: int


class _PairBan(SplitBan):
    """`clashes` has, for each of the partner's ways, what it does to rule out the mask."""

    def __init__(self, choices: Choices, partner: _Partner, clashes: Sequence[Sequence[_Clash]], mask: int) -> None:
        self._choices = choices
        self._partner = partner
        self._clashes = [few_covering(mask, found) for found in clashes]
        self._partners_own = partner.choices.grounds(partner.choices.splits.every)
        self.checks = len(clashes) + len(partner.bans)
        self.weight = 2 + len(partner.bans) // 2
        cited = [self._partners_own, *(ban.grounds for ban in partner.bans)]
        cited += [clash.grounds(choices) for found in self._clashes for clash in found]
        super().__init__(mask, None, Grounds.of(cited))

    def preface(self, names: Names) -> list[Words]:
        other, bans, ways = self._partner
        subject = other.number.subject()
        denied = [deny(other, denial, subject, names) for denial in denials(other, bans, ~ways)]
        left: Words = other.named(ways)
        if ways.bit_count() > 1:
            left = Series((names.lettered(other, index) for index in bits(ways)), "or")
        must = Clause(subject, "must go", left, own_marks(self._partners_own.premises))
        return [*denied, Phrase("so" if denied else None, must)]

    def because(self, cases: int, names: Names) -> Words:
        other = self._partner.choices
        is_twin = other.number.value == self._choices.number.value
        who = other.number.subject().called(f"the {'other ' if is_twin else ''}{other.number.value}")
        ways_by_deed: dict[Words, list[int]] = {}
        for index, found in zip(bits(self._partner.ways), self._clashes, strict=True):
            deed = Series(clash.words(who, self._choices) for clash in found if clash.mask & cases)
            ways_by_deed.setdefault(deed, []).append(index)
        if len(ways_by_deed) == 1:
            [(shared, ways)] = ways_by_deed.items()
            return Phrase(in_every_case(len(ways)), shared) if len(ways) > 1 else shared
        parts: list[Words] = []
        for words, ways in ways_by_deed.items():
            lettered = (names.lettered(other, index) for index in ways)
            by_letter = Series((replace(way, name=way.letter, aside="") for way in lettered), "or")
            parts.append(Phrase(";" if parts else None, "in case", by_letter, ",", words))
        return Phrase(*parts)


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

    def clashing(self, state: State, choices: Choices, alive: int) -> Iterator[SplitBan]:
        """The two numbers' arms disagree on a gap, or meet at a node of the loop."""
        for partner in self._partners_near(state, choices):
            clashes = [list(_clashes(choices, partner.choices, index)) for index in bits(partner.ways)]
            mask = alive
            for found in clashes:
                mask &= ruled_out(found)
            if 0 < mask.bit_count() <= MOST_CASES:
                yield _PairBan(choices, partner, clashes, mask)

    def trapping(self, state: State, choices: Choices, alive: int) -> Iterator[SplitBan]:
        """The two numbers' arms may fit, but together they have one of the faults."""
        for partner in self._partners_near(state, choices):
            if alive.bit_count() * partner.ways.bit_count() > MOST_SKETCHED:
                continue
            ways = {way: list(_clashes(choices, partner.choices, way)) for way in bits(partner.ways)}
            for index in bits(alive):
                clashes: list[list[_Clash]] = []
                for way, found in ways.items():
                    if not ruled_out(found) >> index & 1:
                        found = self._trap(Sketch(state, [Split(choices, index), Split(partner.choices, way)]), index)
                    if not found:
                        break
                    clashes.append(found)
                else:
                    yield _PairBan(choices, partner, clashes, 1 << index)

    def _trap(self, sketch: Sketch, index: int) -> list[_Clash]:
        for find_fault in self._faults:
            if fault := find_fault(sketch):
                return [_Trap(1 << index, fault)]
        return []

    def _partners_near(self, state: State, choices: Choices) -> Iterator[_Partner]:
        if self._partners_for != state.placed:
            self._partners_for, self._partners = state.placed.copy(), {}
        for number in self._near(choices.number):
            if number.node not in self._partners:
                self._partners[number.node] = list(self._as_partner(state, number, choices.loop_rules))
            yield from self._partners[number.node]

    def _as_partner(self, state: State, number: Number, loop_rules: Sequence[str]) -> Iterator[_Partner]:
        other = choices_of(number, state, loop_rules)
        if other is None:
            return
        bans = gather(self._easier, state, other)
        for ways in dict.fromkeys((other.fitting, other.fitting & ~ruled_out(bans))):
            if 0 < ways.bit_count() <= _MOST_WAYS:
                chosen = fewest_covering(other.fitting & ~ways, bans, _MOST_REASONS)
                if chosen is not None:
                    yield _Partner(other, chosen, ways)

    def _near(self, number: Number) -> list[Number]:
        """The numbers whose arms can reach a node that this one's can."""
        if number.node not in self._neighbours:
            self._neighbours[number.node] = [
                other for other in self._numbers if other is not number and number.within_reach & other.within_reach
            ]
        return self._neighbours[number.node]


def _clashes(choices: Choices, other: Choices, index: int) -> Iterator[_Clash]:
    """All that one split of the other number does on this one's rays."""
    number, splits, links = choices.number, choices.splits, choices.number.links
    edges = other.edges_under(index)
    for way in DIRECTIONS:
        for at, edge in enumerate(number.near[way]):
            if edge in edges:
                yield _SameGap(splits.against(way, at, edges[edge]), edge, edges[edge])
        if splits.two_arms:
            for length, tip in enumerate(number.tips[way][1 : number.value], 1):
                arriving = sum(edges.get(links.toward[tip].get(side, -1)) == LINE for side in crosswise(way))
                if arriving:
                    # An arm may still end where one line comes in.
                    barred = splits.arm[way][length if arriving == 2 else length + 1]
                    yield _SameNode(barred, tip, arriving)
