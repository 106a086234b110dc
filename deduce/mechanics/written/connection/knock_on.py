"""A mark, the few marks that it forces at once, and the cut or the broken ban that comes of them."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.cellsets import first
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.connection.joins import Cut, Join
from deduce.mechanics.written.connection.limits import Limit, Limits, Sort
from deduce.mechanics.written.connection.wording import breach, forced

# A sentence can carry no more forced marks than this.
_MOST_MOVES = 4


class Move(NamedTuple):
    """The `limit` is full, which puts the `cell` in or out."""

    cell: int
    is_in: bool
    limit: Limit
    hits: int


class Sketch:
    """The board with one cell supposed."""

    def __init__(self, limits: Limits, sure: int, out: int, cell: int, is_in: bool) -> None:
        self._limits = limits
        self.sure = sure | cell if is_in else sure
        self.out = out if is_in else out | cell
        self.moves: dict[int, Move] = {}
        self.newest = cell

    def hit(self, cells: int) -> Iterator[Limit]:
        return self._limits.hit_by(cells & self.sure, cells & self.out)

    def go_on(self) -> None:
        """Make the marks that the newest ones force, but none that those force in turn."""
        sure, out, fresh = self.sure, self.out, 0
        for limit in [*self.hit(self.newest)]:
            hits = limit.inside & sure | limit.outside & out
            if hits.bit_count() == limit.most and (free := limit.cells & ~(sure | out | fresh)):
                fresh |= free
                self.sure |= free & limit.outside
                self.out |= free & limit.inside
                for cell in self._limits.members.sets.singly(free):
                    self.moves[cell] = Move(cell, bool(cell & limit.outside), limit, hits)
        self.newest = fresh

    def leading_to(self, cells: int) -> list[Move]:
        """The moves that these marks come of, in order."""
        needed = []
        for move in reversed(self.moves.values()):
            if move.cell & cells:
                needed.append(move)
                cells |= move.hits
        return needed[::-1]


class Ending(NamedTuple):
    """A cut, a broken limit, or both: the cut seals a `pocket`, all of which is out, and that breaks the limit."""

    # The marks, real or supposed, that it rests on.
    cells: int
    cut: Cut | None = None
    limit: Limit | None = None
    pocket: int = 0


class Supposal(NamedTuple):
    cell: int
    is_in: bool
    moves: Sequence[Move]
    ending: Ending


class Supposing(Technique):
    """Tries each free cell both ways, and follows it for so many `rounds`."""

    is_for_trials = False

    def __init__(self, fields: Sequence[tuple[Join, Limits]], rounds: int) -> None:
        self._fields = fields
        self._rounds = rounds

    def units(self) -> Sequence[None]:
        return [None] * len(self._fields)

    def endings(self, join: Join, limits: Limits, sketch: Sketch, known: int) -> Iterator[Ending]:
        """`known` has the cells that are really in."""
        raise NotImplementedError

    def suits(self, supposal: Supposal) -> bool:
        return True

    def suppositions(self, join: Join, sure: int, room: int) -> Iterator[tuple[int, bool]]:
        for cell in join.sets.singly(room & ~sure):
            yield from ((cell, True), (cell, False))

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        join, limits = self._fields[unit]
        sure, room = join.extent(state)
        for cell, is_in in self.suppositions(join, sure, room):
            sketch = Sketch(limits, sure, join.sets.everywhere & ~room, cell, is_in)
            for _ in range(self._rounds):
                sketch.go_on()
            if self._rounds and not sketch.newest:
                continue
            endings = self.endings(join, limits, sketch, sure)
            supposals = [Supposal(cell, is_in, sketch.leading_to(ending.cells), ending) for ending in endings]
            supposals = [each for each in supposals if len(each.moves) <= _MOST_MOVES and self.suits(each)]
            if supposals:
                best = min(supposals, key=lambda each: len(each.moves))
                load = Load(length=best.ending.cut.wall.bit_count() if best.ending.cut else 0)
                yield Finding(join.members.marking(state, cell, not is_in), partial(_argue, join, best), load)


def _argue(join: Join, supposal: Supposal, state: State, _: Sequence[Fact]) -> Argument:
    members, (cell, is_in, moves, ending) = join.members, supposal
    sure, room = join.extent(state)
    read = ending.cells
    for move in moves:
        read |= move.hits
    grounds = [members.why(state, read & sure, read & ~room), members.footing(state, cell)]
    grounds += [move.limit.grounds for move in moves]
    grounds += [join.grounds(state)] if ending.cut else []
    grounds += [ending.limit.grounds] if ending.limit else []
    supposed = cell | sum(move.cell for move in moves)

    def account(shown: Sequence[Fact]) -> Account:
        place = members.supposed(cell, 0) if is_in else members.supposed(0, cell)
        supposing = Phrase("if", place, "were", members.being(is_in), ",")
        marks = members.at(read & (sure | ~room), BLOCKER).called("")
        steps = [Would(words) for words in (*_told(join, moves, cell), _end(join, ending, sure, supposed))]
        reasons = [Phrase(supposing, steps[0], marks), *(Phrase("then", step) for step in steps[1:])]
        return Account(join.sets.at(cell, TARGET), [*join.opening(), *reasons], members.stating(shown))

    return Argument(Grounds.of(grounds), account)


def _told(join: Join, moves: Sequence[Move], start: int) -> Iterator[Words]:
    """A sentence for each round. Moves with the same reason are told together."""
    direct = [move for move in moves if not any(move.hits & other.cell for other in moves)]
    for own in (direct, [move for move in moves if move not in direct]):
        alike: dict[object, list[Move]] = {}
        for move in own:
            limit = move.limit
            reason = limit.sort if limit.sort in (Sort.TOUCH, Sort.TWINS, Sort.CHEQUER) else limit.demand.rule
            alike.setdefault((move.is_in, reason, limit.demand if limit.sort is Sort.COUNT else None), []).append(move)
        clauses = [
            forced(join.members, sum(move.cell for move in each), each[0].is_in, [move.limit for move in each], start)
            for each in alike.values()
        ]
        if clauses:
            yield Series(clauses)


def _end(join: Join, ending: Ending, sure: int, supposed: int) -> Words:
    members, cut, limit = join.members, ending.cut, ending.limit
    if not limit:
        assert cut
        return join.cutting(cut, sure, supposed)
    if not cut:
        return breach(members, limit)
    pocket = join.sets.at(ending.pocket, PATTERN)
    if ending.pocket.bit_count() > 3:
        pocket = pocket.called(f"the pocket at {join.sets.grid.name(pocket.cells[0])}")
    being = members.being(False, len(pocket.cells) if pocket.is_plural else 1)
    sealed = Clause(pocket, "be", "walled off from", join.rest(cut.far, ""), "and so be", being)
    return Phrase(sealed, ", and", breach(members, limit))


class ForcedCut(Supposing):
    def endings(self, join: Join, limits: Limits, sketch: Sketch, known: int) -> Iterator[Ending]:
        sets = join.sets
        room = sets.everywhere & ~sketch.out
        reach = sets.flood(first(known or sketch.sure), room)
        if sketch.sure & ~reach:
            sides = [side for side in sets.pieces(room) if side & sketch.sure]
            # A cell that is really in makes a better witness than one that is only forced.
            witnesses = sum(side & known or side & sketch.sure for side in sides)
            cut = join.cut(sides, witnesses)
            yield Ending(cut.near | cut.far | cut.wall, cut)
        elif known:
            for pocket in sets.pieces(room & ~reach):
                for limit in limits.hit_by(0, pocket):
                    if limit.is_broken(sketch.sure, sketch.out | pocket):
                        far = join.barriers.nearest(known, pocket)
                        cut = Cut(first(pocket), far, join.barriers.wall_between(pocket, far))
                        cells = far | cut.wall | limit.hits(sketch.sure, sketch.out)
                        yield Ending(cells, cut, limit, pocket & limit.outside)


class NeededPocket(ForcedCut):
    """No mark is forced: the cell is the only door to a pocket that can't all be out."""

    is_for_trials = True

    def __init__(self, fields: Sequence[tuple[Join, Limits]]) -> None:
        super().__init__(fields, 0)

    def suppositions(self, join: Join, sure: int, room: int) -> Iterator[tuple[int, bool]]:
        return ((cell, False) for cell in join.sets.singly(join.barriers.necks(room, room & ~sure)))

    def suits(self, supposal: Supposal) -> bool:
        return bool(supposal.ending.pocket)


class Trap(Supposing):
    """The forced marks break a limit, and a limit of one of these `sorts` has a part in it."""

    def __init__(self, fields: Sequence[tuple[Join, Limits]], rounds: int, sorts: Collection[Sort]) -> None:
        super().__init__([field for field in fields if any(limit.sort in sorts for limit in field[1].every)], rounds)
        self._sorts = sorts

    def endings(self, join: Join, limits: Limits, sketch: Sketch, known: int) -> Iterator[Ending]:
        for limit in sketch.hit(sketch.newest):
            if limit.is_broken(sketch.sure, sketch.out):
                yield Ending(limit.hits(sketch.sure, sketch.out), limit=limit)

    def suits(self, supposal: Supposal) -> bool:
        used = [supposal.ending.limit, *(move.limit for move in supposal.moves)]
        return any(limit and limit.sort in self._sorts for limit in used)
