"""A few supposed marks, those that they force at once, and the cut or the broken limit that comes of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.board.cellsets import first
from deduce.engine.argument import Grounds
from deduce.engine.facts import union
from deduce.engine.state import State
from deduce.mechanics.written.connection.joins import Cut, Join
from deduce.mechanics.written.connection.limits import Limit, Limits, Sort
from deduce.mechanics.written.connection.plane import Frame

# So many sketches are remembered at most.
_MOST_REMEMBERED = 60_000


class _Glance(NamedTuple):
    """With these marks on the cells that it `reads`, a sketch puts some cells out, and may break a limit."""

    reads: int
    known: int
    room: int
    shut: int
    breaks: bool


class Field:
    """An area that is connected over the whole grid, and all that is known to limit it."""

    def __init__(self, join: Join, limits: Limits, frame: Frame | None) -> None:
        self.join = join
        self.limits = limits
        # If the cells that are out must be connected too.
        self.frame = frame
        self._glances: dict[tuple[int, int, int], _Glance] = {}

    def clearance(self, known: int, room: int, inside: int, outside: int, rounds: int) -> int:
        """The cells whose marks show that a sketch comes to nothing, or none if it may fail.

        Most do come to nothing. They are not drawn again until a mark that they read changes.
        """
        key = inside, outside, rounds
        glance = self._glances.get(key)
        if not glance or known & glance.reads != glance.known or room & glance.reads != glance.room:
            if len(self._glances) > _MOST_REMEMBERED:
                self._glances.clear()
            glance = self._glances[key] = self._glance(known, room, inside, outside, rounds)
        if glance.breaks:
            return 0
        if not glance.shut:
            return glance.reads
        way = self.join.barriers.way_round(room, glance.shut)
        return way and way | glance.reads | glance.shut | self.join.sets.beside(glance.shut)

    def _glance(self, known: int, room: int, inside: int, outside: int, rounds: int) -> _Glance:
        sketch = Sketch(self, known, room, inside, outside)
        breaks = any(sketch.breaches())
        for _ in range(rounds):
            if not breaks and sketch.newest:
                sketch.go_on()
                breaks = any(sketch.breaches())
        added, shut = sketch.sure & ~known, sketch.out & room
        reads = inside | outside | self.limits.reach(added, shut) | (self.frame.cells if self.frame else 0)
        return _Glance(reads, known & reads, room & reads, shut, breaks)


class Move(NamedTuple):
    """The `limit` is full, which puts the `cells` in or out."""

    cells: int
    is_in: bool
    limit: Limit
    hits: int


class Failure(NamedTuple):
    """A cut, a broken limit, or both: the cut seals a `pocket`, all of which is out, and that breaks the limit."""

    moves: Sequence[Move]
    # The marks, real or supposed, that it and its moves rest on.
    cells: int
    cut: Cut | None = None
    limit: Limit | None = None
    pocket: int = 0

    @property
    def effort(self) -> int:
        """How many moves a reader must follow. To mark a cell's neighbours is not one."""
        return sum(move.limit.sort is not Sort.TOUCH for move in self.moves)

    @property
    def main_moves(self) -> Sequence[Move]:
        """A cell that is cut off needs no word on the neighbour that puts it in."""
        if self.limit:
            return self.moves
        causes = union(move.hits for move in self.moves)
        return [
            move for move in self.moves if move.limit.sort is not Sort.TOUCH or not move.is_in or move.cells & causes
        ]

    @property
    def limits(self) -> list[Limit]:
        return [*(move.limit for move in self.moves), *([self.limit] if self.limit else [])]

    def uses(self, sort: Sort) -> bool:
        return any(limit.sort is sort for limit in self.limits)

    def grounds(self, join: Join, state: State) -> Grounds:
        sure, room = join.extent(state)
        grounds = [join.members.why(state, self.cells & sure, self.cells & ~room)]
        grounds += [move.limit.grounds for move in self.moves]
        if self.cut:
            grounds.append(join.grounds(state))
        if self.limit:
            grounds.append(self.limit.grounds)
        return Grounds.of(grounds)


class Sketch:
    """The board, on which the cells of `known` are in, with some more supposed to be `inside` and some `outside`."""

    def __init__(self, field: Field, known: int, room: int, inside: int, outside: int) -> None:
        self._field = field
        self._sets = field.join.sets
        self._known = known
        self._moves: list[Move] = []
        self.sure = known | inside
        self.out = self._sets.everywhere & ~room | outside
        self.newest = inside | outside

    def _hit(self) -> Iterator[Limit]:
        return self._field.limits.hit_by(self.newest & self.sure, self.newest & self.out)

    def go_on(self) -> None:
        """Make the marks that the newest ones force, but none that those force in turn."""
        sure, out, fresh, frame = self.sure, self.out, 0, self._field.frame
        limits = [*self._hit()]
        if frame and self.newest & frame.cells:
            limits += frame.limits(sure, out)
        for limit in limits:
            hits = limit.inside & sure | limit.outside & out
            if hits.bit_count() == limit.most and (free := limit.cells & ~(sure | out | fresh)):
                fresh |= free
                self.sure |= free & limit.outside
                self.out |= free & limit.inside
                # No limit forces some cells in and others out.
                self._moves.append(Move(free, bool(free & limit.outside), limit, hits))
        self.newest = fresh

    def _failure(self, cells: int, cut: Cut | None = None, limit: Limit | None = None, pocket: int = 0) -> Failure:
        moves = []
        for move in reversed(self._moves):
            if move.cells & cells:
                moves.append(move._replace(cells=move.cells & cells))
                cells |= move.hits
        return Failure(moves[::-1], cells, cut, limit, pocket)

    def breaches(self) -> Iterator[Failure]:
        """The limits that the newest marks break."""
        for limit in self._hit():
            if limit.is_broken(self.sure, self.out):
                yield self._failure(limit.hits(self.sure, self.out), limit=limit)

    def cuts(self) -> Iterator[Failure]:
        join, limits, sets, known = self._field.join, self._field.limits, self._sets, self._known
        room = sets.everywhere & ~self.out
        reach = sets.flood(first(known or self.sure), room)
        if self.sure & ~reach:
            sides = [side for side in sets.pieces(room) if side & self.sure]
            # A cell that is really in makes the best witness, and then one that needs no move to be told.
            plain = self.sure & ~union(move.cells for move in self._moves if move.limit.sort is not Sort.TOUCH)
            cut = join.cut(sides, sum(side & known or side & plain or side & self.sure for side in sides))
            yield self._failure(cut.near | cut.far | cut.wall, cut)
        elif known:
            for pocket in sets.pieces(room & ~reach):
                for limit in limits.hit_by(0, pocket):
                    if limit.is_broken(self.sure, self.out | pocket):
                        far = join.barriers.nearest(known, pocket)
                        cut = Cut(first(pocket), far, join.barriers.wall_between(pocket, far))
                        cells = far | cut.wall | limit.hits(self.sure, self.out)
                        yield self._failure(cells, cut, limit, pocket & limit.outside)


def simplest(failures: Iterator[Failure]) -> Failure | None:
    return min(failures, key=lambda failure: (failure.effort, len(failure.moves)), default=None)


def first_failure(field: Field, known: int, room: int, inside: int, outside: int, rounds: int) -> Failure | None:
    """The supposed marks are followed until they break a limit, for at most so many rounds."""
    if field.clearance(known, room, inside, outside, rounds):
        return None
    sketch = Sketch(field, known, room, inside, outside)
    failure = simplest(sketch.breaches())
    for _ in range(rounds):
        if not failure and sketch.newest:
            sketch.go_on()
            failure = simplest(sketch.breaches())
    return simplest(filter(None, (failure, *sketch.cuts())))
