"""A numbered node. It sees along its four rays as far as there are lines, and each such stretch is an arm."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTION_SIDES, DIRECTIONS
from deduce.board.links import Links
from deduce.engine.argument import Account, Grounds
from deduce.engine.english import count, listing, plural
from deduce.engine.facts import Fact, has
from deduce.engine.words import CASE, CLUE, TARGET, Clause, Phrase, Place, Role, Series, Words
from deduce.reasoning.citing import marked
from deduce.reasoning.sight import Lengths, Ray, SightClue

ARM_NAMES = ("upper", "right", "lower", "left")


class Position(Protocol):
    """The marks on the board, or those and some that are only supposed."""

    placed: list[int]
    candidates: list[int]


class InLine(NamedTuple):
    """Another number that an arm could take in."""

    way: int
    distance: int
    other: "Number"


class Number(SightClue):
    verb = "run"

    def __init__(self, links: Links, node: int, value: int) -> None:
        rays = [Ray(links.straight_on(node, way), DIRECTION_NAMES[way], DIRECTION_SIDES[way]) for way in DIRECTIONS]
        self.clue = links.grid.name(node)
        grounds = Grounds(clues=[self.clue])
        super().__init__(rays, value, clear=1 << LINE, opaque=1 << EMPTY, noun=links.nouns.line, grounds=grounds)
        self.links = links
        self.node = node
        # In each direction, the node at which an arm of each length ends.
        self.tips = [[node] for _ in rays]
        for ray, tips in zip(rays, self.tips, strict=True):
            for edge in ray.variables:
                tips.append(links.across(edge, tips[-1]))
        self.printed_rooms = tuple(min(len(ray.variables), value) for ray in rays)
        self.in_line: list[InLine] = []

    def subject(self) -> Place:
        return self.links.node(self.node, CLUE)

    def arm_lines(self, position: Position, ways: Iterable[int]) -> list[Fact]:
        return [has(edge, LINE) for edge in self.in_view(position.candidates, ways)]

    def crosses(self, position: Position, ways: Iterable[int]) -> list[Fact]:
        """The first empty gap in each of these directions."""
        return [has(edge, EMPTY) for edge in self.blockers(position.candidates, ways)]

    def tip(self, way: int, length: int, role: Role = TARGET) -> Place:
        return self.links.point(self.tips[way][length], role)

    def result(self, shown: Sequence[Fact]) -> Words:
        return self.links.stating(shown, [self.node])

    def stopping(self, lengths: Lengths, shown: Sequence[Fact]) -> Words:
        clauses = []
        if unused := [way for way, length in lengths.items() if not length]:
            clauses.append(self.not_leaving(unused))
        if ends := [self.tip(way, length) for way, length in lengths.items() if length]:
            arms = Phrase(f"its {plural(len(ends), 'arm')}", is_plural=len(ends) > 1)
            clauses.append(Clause(arms, "stop", "at", Series(ends)))
        return Series(clauses)

    def not_leaving(self, ways: Sequence[int], name: Words = "it") -> Clause:
        directions = listing((DIRECTION_NAMES[way] for way in ways), "or")
        gaps = Place(directions, TARGET, variables=tuple(self.near[way][0] for way in ways))
        return Clause(f"no {self.noun}", "go", gaps, None if name == "it" else Phrase("from", name))

    def reaching(self, needs: Lengths, shown: Sequence[Fact], exactly: bool = False) -> Words:
        if len(needs) > 1:
            return super().reaching(needs, shown, exactly)
        [(way, length)] = needs.items()
        return self.running(self.subject(), way, length, exactly)

    def running(self, subject: Place, way: int, length: int, exactly: bool) -> Clause:
        """Such as "it runs at least two down to r4c1"."""
        to_tip = Phrase(DIRECTION_NAMES[way], "to", self.tip(way, length))
        if length == 1 and exactly:
            return Clause(subject, "run", "just one", to_tip)
        if length == 1:
            return Clause(subject, "need", f"a {self.noun}", to_tip)
        return Clause(subject, "run", None if exactly else "at least", count(length), to_tip)

    def one_more(self, way: int, length: int, start: Place | None) -> Words:
        """One more line at the tip of an arm: "a bridge down from r2c1"."""
        line = Place(f"a {self.noun} {DIRECTION_NAMES[way]}", CASE, variables=(self.near[way][length],))
        return Phrase(line, "from", start) if start else line

    def overshooting(self, way: int, length: int, beyond: Place, total: str, shown: Sequence[Fact]) -> Account:
        subject = self.subject()
        line = self.one_more(way, length, self.tip(way, length) if length else subject)
        reason = Phrase(line, "would join", beyond, "and give", subject if length else "it", total)
        result = Clause(marked(shown, TARGET, f"that {self.links.nouns.gap}"), "be", "empty")
        gist = Clause(subject, "can't", self.going_on(way, length), f"without counting {total}")
        return Account(subject, [reason], result, gist=gist)

    def going_on(self, way: int, length: int) -> Words:
        """Such as "go down", or "go down past r2c1"."""
        return Phrase("go", DIRECTION_NAMES[way], Phrase("past", self.tip(way, length, CASE)) if length else None)
