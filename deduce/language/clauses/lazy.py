"""What takes too many clauses to state in full. The oracle's grid is looked at, and just its faults are ruled out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from deduce.board.cellsets import CellSets, first
from deduce.board.grid import Grid
from deduce.board.polyominoes import Shape, placings, shape_of
from deduce.language.clauses.gates import Gates, Literal

# For each cell that could pass, that it does.
Passing = Mapping[int, Literal]


class Lazy(ABC):
    def __init__(self, gates: Gates, sets: CellSets) -> None:
        self._gates = gates
        self._sets = sets

    @abstractmethod
    def refine(self) -> bool:
        """Whether it has added clauses that the oracle's last grid breaks, or may break."""

    def anticipate(self) -> None:  # noqa: B027
        """Rules out a fault that the query has in itself, which spares the search for a whole grid that shows it."""

    def _forced(self, passing: Passing) -> int:
        """The cells that the query itself makes pass."""
        is_ruled_out = self._gates.sink.is_ruled_out
        return self._sets.set_of(cell for cell, literal in passing.items() if is_ruled_out(-literal))

    def _true(self, literals: Passing) -> int:
        is_true = self._gates.sink.is_true
        return self._sets.set_of(cell for cell, literal in literals.items() if is_true(literal))

    def _literals(self, literals: Passing, cells: int) -> list[Literal]:
        return [literals[cell] for cell in self._sets.cells(cells) if cell in literals]

    def _room(self, passing: Passing) -> int:
        """The cells that the query itself does not rule out."""
        is_ruled_out = self._gates.sink.is_ruled_out
        return self._sets.set_of(cell for cell, literal in passing.items() if not is_ruled_out(literal))


class Guarded(Lazy):
    """What a rule asks only when the `guard` holds needs no looking at in a grid where it doesn't."""

    def __init__(self, gates: Gates, sets: CellSets, guard: Literal, inner: Lazy) -> None:
        super().__init__(gates, sets)
        self._guard = guard
        self._inner = inner

    def refine(self) -> bool:
        return not self._gates.sink.is_true(-self._guard) and self._inner.refine()

    def anticipate(self) -> None:
        if self._gates.sink.is_ruled_out(-self._guard):
            self._inner.anticipate()


class Connected(Lazy):
    def __init__(self, gates: Gates, sets: CellSets, passing: Passing) -> None:
        super().__init__(gates, sets)
        self.passing = passing
        self.literal = gates.sink.fresh()

    def refine(self) -> bool:
        gates, passing = self._gates, self.passing
        on = self._true(passing)
        pieces = sorted(self._sets.pieces(on), key=int.bit_count)
        if gates.sink.is_true(self.literal) == (len(pieces) <= 1):
            return False
        if len(pieces) <= 1:
            gates.add(self.literal, *(-each if on & self._sets.bit[c] else each for c, each in passing.items()))
            return True
        room = self._room(passing)
        # Where the query itself parts the pieces, one cut there rules out far more than a cut round each.
        areas = [area for area in self._sets.pieces(room) if area & on]
        for part in areas if len(areas) > 1 else pieces[:-1]:
            self._cut(part, on & ~part, room if len(areas) > 1 else on)
        return True

    def anticipate(self) -> None:
        sets, passing = self._sets, self.passing
        forced = self._forced(passing)
        areas = sorted((area for area in sets.pieces(self._room(passing)) if area & forced), key=int.bit_count)
        if len(areas) > 1:
            ends = (-passing[sets.cell(area & forced)] for area in areas[:2])
            self._gates.add(-self.literal, *ends, *self._literals(passing, sets.beside(areas[0])))

    def _cut(self, part: int, others: int, usable: int) -> None:
        """Only the cells of its rim that lead to the others matter."""
        gates, sets, passing = self._gates, self._sets, self.passing
        possible = sets.set_of(passing)
        rim = sets.beside(part) & possible
        beyond = sets.flood(max(sets.pieces(others), key=int.bit_count), possible & ~rim & ~part)
        doors = rim & sets.beside(beyond)
        within = sets.flood(part, possible & ~doors)
        ends = (gates.any_of(self._literals(passing, side & usable)) for side in (within, beyond))
        gates.add(-self.literal, *(-end for end in ends), *self._literals(passing, doors))


class Joined(Lazy):
    """For each cell, that passing cells join it to a seed. It is stated at once that such cells spread."""

    def __init__(self, gates: Gates, sets: CellSets, tested: Passing, seeds: Passing, steps: int | None) -> None:
        """`tested` has every cell that is near enough to matter, whether or not it could pass.

        With `steps`, only cells within so many steps of a seed are joined to it, and nothing is left to refine.
        """
        super().__init__(gates, sets)
        self.tested = tested
        passing = {cell: literal for cell, literal in tested.items() if literal != -gates.true}
        self.seeds = {cell: gates.both(seed, passing[cell]) for cell, seed in seeds.items() if cell in passing}
        self._is_complete = steps is not None
        self.literals = self._spreading(passing) if steps is None else self._within(passing, steps)

    def _within(self, passing: Passing, steps: int) -> dict[int, Literal]:
        gates, sets = self._gates, self._sets
        joined = dict(self.seeds)
        newest = [*joined]
        for _ in range(steps):
            before, changed = dict(joined), []
            for cell in sorted({other for each in newest for other in sets.grid.neighbours(each)}):
                if cell in passing and before.get(cell) not in (passing[cell], gates.true):
                    ways_in = self._literals(before, sets.beside(sets.bit[cell]))
                    joined[cell] = gates.both(passing[cell], gates.either(self.seeds.get(cell, -gates.true), *ways_in))
                    changed.append(cell)
            newest = [cell for cell in changed if joined[cell] != before.get(cell)]
        return dict(sorted(joined.items()))

    def _spreading(self, passing: Passing) -> dict[int, Literal]:
        gates, sets = self._gates, self._sets
        area = sets.flood(sets.set_of(self.seeds), sets.set_of(passing))
        certain = sets.flood(self._certain(self.seeds), self._certain(passing))
        joined = {cell: gates.true if certain & sets.bit[cell] else gates.sink.fresh() for cell in sets.cells(area)}
        for cell, literal in joined.items():
            seed = self.seeds.get(cell, -gates.true)
            beside = self._literals(joined, sets.beside(sets.bit[cell]))
            gates.add(-literal, passing[cell])
            gates.add(-seed, literal)
            gates.add(-literal, seed, *beside)
            for other in beside:
                gates.add(-other, -passing[cell], literal)
        return joined

    def _certain(self, literals: Passing) -> int:
        return self._sets.set_of(cell for cell, literal in literals.items() if literal == self._gates.true)

    def refine(self) -> bool:
        """Cells can hold each other up with no seed among them, and that is what is ruled out."""
        if self._is_complete:
            return False
        claimed, seeds = self._true(self.literals), self._true(self.seeds)
        adrift = claimed & ~self._sets.flood(seeds, claimed)
        if adrift:
            self._forbid_drifting(adrift)
        return bool(adrift)

    def anticipate(self) -> None:
        if not self._is_complete:
            self._forbid_drifting(0)

    def _forbid_drifting(self, adrift: int) -> None:
        """For these cells, and for any that the query shuts off from the seeds."""
        sets, gates = self._sets, self._gates
        room = self._room(self.literals)
        shut_out = room & ~sets.flood(self._room(self.seeds), room)
        for piece in sets.pieces(adrift | shut_out):
            ways_in = [*self._literals(self.seeds, piece), *self._literals(self.literals, sets.beside(piece))]
            gates.add(-gates.any_of(self._literals(self.literals, piece)), *ways_in)


class SmallGroup(Lazy):
    """A group whose size is compared with a limit. If the comparison `holds`, `joined` has the whole of it."""

    def __init__(self, gates: Gates, sets: CellSets, joined: Joined, holds: Literal, most: int) -> None:
        super().__init__(gates, sets)
        self.joined = joined
        self.holds = holds
        self._most = min(most, len(sets.grid.cells))
        if not gates.sink.is_for_proofs:
            self._forbid_too_far(sets.everywhere)

    def refine(self) -> bool:
        return False

    def anticipate(self) -> None:
        self._forbid_too_far(self._forced(self.joined.tested))

    def _forbid_too_far(self, cells: int) -> None:
        """Each step away from the cells that it has already takes one more. A solver would try every way there."""
        gates, sets, members = self._gates, self._sets, self.joined.literals
        if len(self.joined.seeds) != 1:
            return
        seed, room = sets.set_of(self.joined.seeds), self._room(members)
        near = known = sets.flood(seed, self._forced(members) | seed)
        for _ in range(self._most - known.bit_count()):
            near |= sets.beside(near) & room
        if far := cells & room & ~near:
            lost = [-literal for literal in self._literals(members, known)]
            opened = self._literals(members, sets.beside(near) & ~room)
            gates.add(-self.holds, *lost, *opened, -gates.any_of(self._literals(members, far)))


@lru_cache(maxsize=4096)
def _shape_in(grid: Grid, cells: tuple[int, ...]) -> Shape:
    return shape_of(map(grid.locate, cells)) if cells else ()


class SameShape(Lazy):
    def __init__(self, gates: Gates, sets: CellSets, one: Passing, other: Passing) -> None:
        super().__init__(gates, sets)
        self._sides = one, other
        self.literal = gates.sink.fresh()

    def _shape(self, passing: Passing) -> Shape:
        return _shape_in(self._sets.grid, tuple(self._sets.cells(self._true(passing))))

    def refine(self) -> bool:
        gates, (shape, other_shape) = self._gates, map(self._shape, self._sides)
        if gates.sink.is_true(self.literal) == (shape == other_shape):
            return False
        one, other = (self._has_shape(side, shape) for side in self._sides)
        gates.add(-one, -other, self.literal)
        gates.add(-one, other, -self.literal)
        gates.add(one, -other, -self.literal)
        return True

    def _has_shape(self, passing: Passing, shape: Shape) -> Literal:
        ways = placings(shape, self._sets.grid, passing) if shape else [[]]
        return self._gates.any_of(
            self._gates.all_of(literal if cell in way else -literal for cell, literal in passing.items())
            for way in ways
        )


class GroupQuota(Lazy):
    """Every group has from `least` to `most` of the `counted` cells. `add` takes a clause under the rule."""

    def __init__(
        self,
        gates: Gates,
        sets: CellSets,
        passing: Passing,
        counted: Passing,
        limits: tuple[int, int],
        add: Callable[[Iterable[Literal]], None],
    ) -> None:
        super().__init__(gates, sets)
        self.passing = passing
        self.counted = {cell: gates.both(each, passing[cell]) for cell, each in counted.items() if cell in passing}
        self.least, self.most = limits
        self._add = add

    def refine(self) -> bool:
        sets, counted, is_broken = self._sets, self._true(self.counted), False
        for group in sets.pieces(self._true(self.passing)):
            held = group & counted
            if held.bit_count() > self.most:
                self._forbid_so_many(group, held)
            elif held.bit_count() < self.least:
                self._forbid_so_few(group, held)
            else:
                continue
            is_broken = True
        return is_broken

    def anticipate(self) -> None:
        forced, countable = self._forced(self.passing), self._room(self.counted)
        for area in self._sets.pieces(self._room(self.passing)):
            if area & forced and (area & countable).bit_count() < self.least:
                self._forbid_so_few(area, area & countable)

    def _forbid_so_many(self, group: int, held: int) -> None:
        """The shortest links that join one too many."""
        sets = self._sets
        tree = first(held)
        while (tree & held).bit_count() <= self.most:
            stages = [tree]
            while not stages[-1] & held & ~tree:
                stages.append(stages[-1] | sets.beside(stages[-1]) & group)
            step = first(stages.pop() & held & ~tree)
            while stages:
                tree |= step
                step = first(sets.beside(step) & stages.pop())
        marks = (*self._literals(self.passing, tree), *self._literals(self.counted, tree & held))
        self._add(-literal for literal in marks)

    def _forbid_so_few(self, group: int, held: int) -> None:
        """With no way out and no more to count, none of its cells could pass."""
        sets, room = self._sets, self._room(self.passing)
        area = sets.flood(group, room | group)
        if (possible := area & self._room(self.counted)).bit_count() < self.least:
            group, held = area, possible
        used = self._gates.any_of(self._literals(self.passing, group))
        ways_out = self._literals(self.passing, sets.beside(group))
        self._add([-used, *ways_out, *self._literals(self.counted, group & ~held)])
