"""The demands that some cells be connected, and how a cut through those cells is cited and told."""

from collections.abc import Sequence
from functools import cached_property
from itertools import permutations
from typing import TYPE_CHECKING, NamedTuple

from deduce.board.cellsets import first
from deduce.engine.argument import Grounds
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.members import MOST_NAMED, Members, why_so
from deduce.reasoning.barriers import Barriers
from deduce.reasoning.terms.areas import Extent
from deduce.reasoning.terms.tests import ALWAYS

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

_NOTHING = Extent(0, 0)
# A wall of so few cells is seen with the cell that it shuts in, and needs no words.
_SHORT_WALL = 3


class Cut(NamedTuple):
    """A `wall` parts the cell `near`, which is on the smaller side, from the cell `far`."""

    near: int
    far: int
    wall: int


class Join:
    """One demand that its `members` be connected."""

    def __init__(self, rules: "WrittenRules", demand: Demand, members: Members, barriers: Barriers) -> None:
        self.demand = demand
        self.members = members
        self.sets = members.sets
        self.barriers = barriers
        self._names = rules.names
        self._scope = demand.part.args[1].op if demand.part.op == "connected" else ""
        self._rules = rules
        self.is_everywhere = self._scope == "grid" and demand.guard is ALWAYS
        self.variables = demand.whole.variables
        self._last_reached = 0, 0

    def extent(self, state: State) -> Extent:
        """Nothing, while the demand may not apply."""
        guard = self.demand.guard
        return self.members.extent(state) if guard is ALWAYS or guard.truth(state.candidates) else _NOTHING

    def grounds(self, state: State) -> Grounds:
        return Grounds(why_so(state, self.demand.guard, True)) + self.demand.grounds

    def cut(self, sides: Sequence[int], sure: int) -> Cut:
        """The shortest wall between two parts of the room, each of which has a cell that is in."""
        barriers = self.barriers
        walls = [(barriers.wall_between(one, first(other)), one, other) for one, other in permutations(sides, 2)]
        wall, *parted = min(walls, key=lambda each: each[0].bit_count())
        small, large = sorted(parted, key=int.bit_count)
        beside = self.sets.beside(wall) or small
        return Cut(barriers.nearest(small & sure, beside), barriers.nearest(large & sure, beside), wall)

    def broken(self, sure: int, room: int) -> Cut:
        """For cells that are in, and not all joined through the room."""
        return self.cut([side for side in self.sets.pieces(room) if side & sure], sure)

    def is_broken(self, sure: int, room: int) -> bool:
        return bool(sure & ~self.reached(sure, room))

    def reached(self, sure: int, room: int) -> int:
        """The part of the room with the first cell that is in. Mostly it is the last one, less a cell or two."""
        start, (last_room, part) = first(sure), self._last_reached
        shut = part & ~room
        if start & part and not room & ~last_room and (not shut or self.barriers.can_go_round(part, shut)):
            part &= room
        else:
            part = self.sets.flood(start, room)
        self._last_reached = room, part
        return part

    @cached_property
    def _where(self) -> Words | None:
        subject = self.demand.subject
        if self._scope == "grid":
            return None
        if self._scope == "region":
            return Phrase("in", self._names.region(self._rules.printed.region_of[subject.cells[0]]))
        return Phrase("in" if self._scope == "cells" and not subject.clue else "for", self._names.subject(subject))

    def opening(self) -> list[Words]:
        """The rule, unless the nouns of a sentence make it plain."""
        is_plain = self.members.noun and self.demand.guard is ALWAYS and self._scope in ("grid", "cells", "region")
        return [] if is_plain else [self._names.saying(self.demand.rule)]

    def rest(self, cell: int, which: str = "other ") -> Words:
        """Such as "the other white cells", of which the picture shows one."""
        noun = self.members.noun
        name = f"the {which}{noun.many}" if noun else f"the {which}cells of the connected area"
        return Phrase(self.members.at(cell, PATTERN).called(name), self._where)

    def piece(self, cell: int, sure: int) -> Place:
        """A cell that is in, with those that it is joined to already."""
        cells, noun = self.sets.flood(cell, sure | cell), self.members.noun
        place, name = self.members.at(cells, PATTERN), self.sets.grid.name(self.sets.cell(cell))
        if cells == cell:
            return place
        return place.called(f"the {noun.word} group at {name}" if noun else f"the group at {name}")

    def pocket(self, cells: int) -> Place:
        """Cells that are walled off: by their names, or if there are many by the first."""
        place = self.sets.at(cells, PATTERN)
        if len(place.cells) <= MOST_NAMED:
            return place
        return place.called(f"the pocket at {self.sets.grid.name(place.cells[0])}")

    def wall(self, cells: int, supposed: int = 0) -> Place:
        """Such as "a diagonal chain of shaded cells from the top edge to the left edge"."""
        noun, edges = self.members.other_noun, self.barriers.edges
        place = self.members.at(cells & ~supposed, BLOCKER)
        is_all_marks = all(cell in self.members.own for cell in self.sets.cells(cells))
        made_of = f" of {noun.many}" if noun and is_all_marks else ""
        is_diagonal = all(piece.bit_count() == 1 for piece in self.sets.pieces(cells))
        kind = f"a {'diagonal chain' if is_diagonal else 'wall'}{made_of}"
        ends = [name for name, edge in edges.items() if cells & edge]
        if not ends:
            return place.called(f"a ring{made_of}")
        if len(ends) == 1:
            return place.called(f"{kind} from the {ends[0]} edge back to it")
        if len(ends) == 2:
            return place.called(f"{kind} from the {ends[0]} edge to the {ends[1]} edge")
        return place.called(f"{kind} from edge to edge")

    def cutting_off(self, cut: Cut, sure: int, supposed: int = 0) -> Words:
        """For a step with more to say. Only its picture shows where the wall runs, and what lies beyond."""
        if self._where:
            return self.cutting(cut, sure, supposed)
        wall = self.members.at(cut.wall & ~supposed, BLOCKER)
        verdict = wall.called("cut off" if cut.wall.bit_count() <= _SHORT_WALL else "walled off")
        return Clause(self.piece(cut.near, sure), "be", verdict, self.members.at(cut.far, PATTERN).called(""))

    def cutting(self, cut: Cut, sure: int, supposed: int = 0) -> Words:
        """What the marks do, or would do with some `supposed` cells out."""
        piece, rest = self.piece(cut.near, sure), self.rest(cut.far)
        is_shut_in = not cut.wall & ~self.sets.beside(cut.near)
        if is_shut_in or cut.wall.bit_count() <= _SHORT_WALL or self._where:
            wall = self.members.at(cut.wall & ~supposed, BLOCKER)
            return Clause(piece, "be", wall.called("cut off"), "from", rest)
        return Clause(self.wall(cut.wall, supposed), "cut", piece, "off from", rest)
