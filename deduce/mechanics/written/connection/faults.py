"""Why a piece can't lie in some way that fits its marks. One reason may do for many placings."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from deduce.board.cellsets import first
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.state import State
from deduce.engine.values import plain_value
from deduce.mechanics.written.connection.joins import Cut, Join
from deduce.mechanics.written.connection.limits import Limit, Sort
from deduce.mechanics.written.connection.pieces import Piece
from deduce.reasoning.citing import one_from_each

# A neighbour with more placings than this is too loose to be crowded out at a glance.
_MOST_CROWDED = 16


class Depth(IntEnum):
    """How far a reader looks for a fault. Each takes in those before."""

    FIT = 0
    BANS = 1
    CONNECTION = 2
    NEIGHBOURS = 3


@plain_value
class Reason:
    """What a piece can't do, and why. Those that are told alike are equal."""

    # The cells that it can't cover and leave out, all at once; and its shape, if that matters.
    covered: int = 0
    spared: int = 0
    shape: str = ""
    limit: Limit | None = None
    rival: Piece | None = None
    cut: Cut | None = None
    # It must cover one of these, to touch anything beyond its region.
    exits: int | None = None
    # Why each placing of the `rival` would fail.
    crowding: frozenset["Reason"] = frozenset()

    @property
    def topic(self) -> object:
        """Those with the same topic share a sentence."""
        if self.limit and self.limit.is_full_block:
            return Sort.BLOCK
        if self.rival:
            return self.rival, bool(self.crowding)
        return self.cut.near if self.cut else self

    @property
    def weight(self) -> int:
        return len(self.crowding) or 1


@dataclass
class Evidence:
    """What one reason rests on, for one placing."""

    # The cells whose marks it reads, if they have any.
    cells: int = 0
    grounds: list[Grounds] = field(default_factory=list)

    def add(self, other: "Evidence") -> None:
        self.cells |= other.cells
        self.grounds += other.grounds


Faults = dict[Reason, Evidence]


class Survey:
    """The pieces of one area in one position. `join` says that the whole area is connected, if a rule does."""

    def __init__(self, piece: Piece, join: Join | None, state: State) -> None:
        self.piece = piece
        self.members = piece.members
        self.sure, self.room = piece.members.extent(state)
        self.out = piece.members.sets.everywhere & ~self.room
        self.free = piece.cells & self.room & ~self.sure
        self._join = join
        self._fitting: dict[Piece, list[int]] = {}

    def fitting(self, piece: Piece) -> list[int]:
        if piece not in self._fitting:
            self._fitting[piece] = piece.fitting(self.sure, self.room)
        return self._fitting[piece]

    def faults(self, placing: int, depth: Depth) -> Faults:
        """Only those of the least depth that has any."""
        found: Faults = {}
        if depth >= Depth.BANS:
            found = self._banned(self.piece, placing, self.sure, self.out)
        if depth >= Depth.CONNECTION and not found:
            found = dict(self._cut_off(placing))
        if depth >= Depth.NEIGHBOURS and not found:
            found = dict(self._crowding(placing))
        return found

    def _listing(self, piece: Piece) -> Evidence:
        """Why it has no placings but those that fit."""
        return Evidence(piece.cells, [piece.grounds, piece.why_no_block(self.sure, self.room)])

    def _banned(self, piece: Piece, placing: int, sure: int, out: int) -> Faults:
        found: Faults = {}
        free = piece.cells & self.room & ~self.sure
        sure |= placing
        out |= piece.cells & ~placing
        for limit in piece.limits:
            if limit.is_broken(sure, out):
                hits = limit.hits(sure, out)
                reason = Reason(hits & free & sure, hits & free & out, limit=limit)
                found[reason] = Evidence(hits & ~free, [limit.grounds])
        for rivalry in piece.rivalries:
            if rivalry.needs & ~sure or not (ways := self.fitting(rivalry.other)):
                continue
            if all(rivalry.is_broken(sure, piece.shape(placing), rivalry.other.shape(way)) for way in ways):
                evidence = self._listing(rivalry.other)
                evidence.add(Evidence(rivalry.needs, [rivalry.demand.grounds]))
                found[Reason(rivalry.needs & free, shape=piece.shape_called(placing), rival=rivalry.other)] = evidence
        return found

    @cached_property
    def _exits(self) -> int:
        return self.members.sets.beside(self.room & ~self.piece.cells) & self.piece.cells & self.room

    def _cut_off(self, placing: int) -> Iterator[tuple[Reason, Evidence]]:
        join, piece, sets = self._join, self.piece, self.members.sets
        if not join:
            return
        far = first(self.sure & ~piece.cells)
        if not placing & self._exits and (far or piece.neighbours):
            beyond = join.demand.grounds if far else join.demand.grounds + piece.neighbours[0].grounds
            yield Reason(exits=self._exits), Evidence(far | sets.beside(placing) & ~piece.cells, [beyond])
            return
        sure, room = self.sure | placing, self.room & ~piece.cells | placing
        if join.is_broken(sure, room):
            sides = [side for side in sets.pieces(room) if side & sure]
            cut = join.cut(sides, sum(side & self.sure or side & sure for side in sides))
            cells = cut.near | cut.far | cut.wall
            free = cells & self.free
            yield Reason(free & placing, free & ~placing, cut=cut), Evidence(cells & ~free, [join.demand.grounds])

    def _crowding(self, placing: int) -> Iterator[tuple[Reason, Evidence]]:
        piece = self.piece
        for other in piece.neighbours:
            if not (every := self._all_failing(placing, other)):
                continue
            reasons = one_from_each(every)
            if len(reasons) > MOST_CASES:
                continue
            evidence = self._listing(other)
            for faults in every:
                evidence.add(next(faults[reason] for reason in reasons if reason in faults))
            used = evidence.cells & self.free
            is_shaped = any(reason.rival is piece for reason in reasons)
            shape = piece.shape_called(placing) if is_shaped else ""
            yield Reason(used & placing, used & ~placing, shape, rival=other, crowding=frozenset(reasons)), evidence

    def _all_failing(self, placing: int, other: Piece) -> list[Faults]:
        """The faults of each of a neighbour's placings. None, unless they are few and all fail."""
        ways = self.fitting(other)
        if len(ways) > _MOST_CROWDED or not other.cells & self.room & ~self.sure:
            return []
        every = []
        for way in ways:
            if not (faults := self._meeting(placing, other, way)):
                return []
            every.append(faults)
        return every

    def _meeting(self, placing: int, other: Piece, way: int) -> Faults:
        """The faults of a neighbour's placing, with the piece's own drawn in."""
        piece = self.piece
        faults = self._banned(other, way, self.sure | placing, self.out | piece.cells & ~placing)
        faults = {reason: evidence for reason, evidence in faults.items() if reason.rival is not piece}
        sure = self.sure | placing | way
        for rivalry in other.rivalries:
            if rivalry.other is piece and rivalry.is_broken(sure, other.shape(way), piece.shape(placing)):
                reason = Reason(shape=other.shape_called(way), rival=piece)
                faults.setdefault(reason, Evidence(rivalry.needs, [rivalry.demand.grounds]))
        return faults


def spread(faulty: dict[int, Faults]) -> None:
    """A cut that was found for one placing does for any other that covers and spares the same cells."""
    cuts = {reason: evidence for faults in faulty.values() for reason, evidence in faults.items() if reason.cut}
    for placing, faults in faulty.items():
        for reason, evidence in cuts.items():
            if not reason.covered & ~placing and not reason.spared & placing:
                faults.setdefault(reason, evidence)
