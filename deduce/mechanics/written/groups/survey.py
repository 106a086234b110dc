"""The groups of one land in one position: what each holds, and where it could go."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from deduce.board.cellsets import first
from deduce.engine.argument import Grounds
from deduce.engine.facts import union
from deduce.engine.state import State
from deduce.engine.words import PATTERN, Place
from deduce.mechanics.written.groups.land import Land
from deduce.mechanics.written.groups.quotas import Measure, Quota
from deduce.reasoning.digitsets import lowest
from deduce.reasoning.terms.areas import Extent

_GROUP_WORDS = re.compile(r"\b(island|lake|pond|pool|cluster|blob|patch|garden|cloud|ship|snake|area|clump)s?\b")


class Charter:
    """The quotas of one land that are in force, sorted by what they bind."""

    def __init__(self, land: Land, quotas: Sequence[Quota]) -> None:
        self.land = land
        self.quotas = quotas
        self.universal = [quota for quota in quotas if quota.seeds is None]
        self.seeded = [quota for quota in quotas if quota.seeds is not None and quota.seeds.bit_count() != 1]
        self.anchored: dict[int, list[Quota]] = {}
        for quota in quotas:
            if quota.seeds and quota.seeds.bit_count() == 1:
                self.anchored.setdefault(quota.seeds, []).append(quota)
        self.anchors = union(self.anchored)
        # Those that an empty group would break.
        self.unborn = [
            quota for own in self.anchored.values() for quota in own if not quota.is_own and not quota.allows_none
        ]
        # The cells that may add more than one to a group's size, or bring it a quota.
        self.special = self.anchors | union(quota.measure.counted for quota in quotas if not quota.measure.is_size)

        # The measures, such as the count of numbers, that say which cells a group can't be without one of.
        needed = (quota.measure for quota in quotas if not quota.allows_none)
        self.required = [each for each in dict.fromkeys(needed) if not each.is_size and not each.variables]

    def on(self, cells: int) -> list[Quota]:
        """Those that bind a group with these cells. Of several that ask the same, one is enough."""
        found = {(quota.measure, quota.allowed): quota for quota in self.universal}
        for anchor in self.land.sets.singly(cells & self.anchors):
            for quota in self.anchored[anchor]:
                found.setdefault((quota.measure, quota.allowed), quota)
        return [*found.values()]

    @cached_property
    def word(self) -> str:
        """What the rules call a group."""
        found = _GROUP_WORDS.search(" ".join(dict.fromkeys(quota.demand.rule.say for quota in self.quotas)))
        return found[1] if found else "group"


class Body:
    """A group as far as it is known. It stays the same until a cell of its `outline` is marked."""

    def __init__(self, land: Land, extent: Extent, seeds: int, held: int, quotas: Sequence[Quota]) -> None:
        self.seeds = seeds
        self.held = held
        self.quotas = quotas
        self.outline = held | seeds | land.sets.beside(held)
        # The open cells that it could take next.
        self.exits = self.outline & extent.possible & ~held
        # Each quota that it has yet to meet, with the least amount that would.
        self.needs: list[tuple[Quota, int]] = []
        self.broken: Quota | None = None
        # The quota that limits its size, and how many cells that leaves to add.
        self.cap: Quota | None = None
        self.spare = land.sets.length
        # Those that let it count no more cells.
        self.sated: list[Quota] = []
        # For each of its `needs`, cells that were once found to be room enough. They still are while none is lost.
        self.ample: dict[Quota, int] = {}
        for quota in quotas:
            amount = quota.measure.least(held)
            higher = quota.allowed >> amount
            if not higher:
                self.broken = quota
            elif (need := amount + lowest(higher)) > quota.measure.most(held):
                self.needs.append((quota, need))
            if quota.measure.is_size:
                if quota.most - amount < self.spare and quota.most < len(land.sets.bit):
                    self.cap, self.spare = quota, quota.most - amount
            elif higher == 1 and not quota.measure.variables:
                self.sated.append(quota)


def in_order(pieces: list[Body]) -> list[Body]:
    return sorted(pieces, key=attrgetter("held"))


class Survey:
    """It does not change when the state moves on."""

    def __init__(self, charter: Charter, extent: Extent, earlier: "Survey | None" = None) -> None:
        self.charter = charter
        self.land = land = charter.land
        self.sets = land.sets
        self.extent = extent
        self.sure, self.possible = extent
        self.open = self.possible & ~self.sure
        self._rooms: dict[Body, int] = {}
        self._counting: dict[int, int] = {}
        self._strays: dict[int, list[Body]] = {}
        self._bands: dict[tuple[int, int], list[tuple[Body, int]]] = {}
        # What `Owners` has worked out, by the kind of clue: where each group that has one can get to, and which can
        # get to some cells.
        self.reaches: dict[Measure, dict[Body, int]] = {}
        self.runners: dict[tuple[Measure, int], list[Body]] = {}
        self._find_groups(earlier)

    def _find_groups(self, earlier: "Survey | None") -> None:
        kept, fresh = [], self.sure
        if earlier and earlier.charter is self.charter:
            changed = self.sure ^ earlier.sure | self.possible ^ earlier.possible
            kept = [piece for piece in earlier.pieces if not piece.outline & changed]
            fresh = self.sets.flood(changed | self.sets.beside(changed), self.sure)
            for cells, held in earlier._counting.items():
                if not earlier.sure & ~self.sure:
                    self._counting[cells] = self.sets.flood(cells | held, self.sure)
        self._pieces = in_order(kept + self._pieces_of(fresh))
        self._seeded = self._seeded_bodies()
        # Those that may have a fault.
        self.affected = self.bodies

    def _pieces_of(self, cells: int) -> list[Body]:
        return [Body(self.land, self.extent, held, held, self.charter.on(held)) for held in self.sets.pieces(cells)]

    def _seeded_bodies(self) -> list[Body]:
        charter, found = self.charter, []
        for quota in charter.seeded + charter.unborn if charter.anchors & ~self.sure else charter.seeded:
            seeds = quota.seeds or 0
            if seeds.bit_count() != 1 or not seeds & self.sure:
                found.append(Body(self.land, self.extent, seeds, self.sets.flood(seeds, self.sure), [quota]))
        return found

    @property
    def pieces(self) -> list[Body]:
        return self._pieces

    @property
    def bodies(self) -> list[Body]:
        return self.pieces + self._seeded

    def within_reach(self, cells: int) -> list[Body]:
        """The pieces that could have one of the cells. Only those that could get to the same rows are looked at."""
        pitch = self.sets.pitch
        rows = top, bottom = first(cells).bit_length() // pitch, cells.bit_length() // pitch
        if rows not in self._bands:
            band, extents = (1 << (bottom + 1) * pitch) - (1 << top * pitch), self.extents
            self._bands[rows] = [(piece, extents[piece]) for piece in self.pieces if extents[piece] & band]
        return [piece for piece, extent in self._bands[rows] if extent & cells]

    def strays(self, clues: int) -> list[Body]:
        """The pieces with none of these cells."""
        if clues not in self._strays:
            self._strays[clues] = [piece for piece in self.pieces if not piece.held & clues]
        return self._strays[clues]

    @cached_property
    def growing(self) -> list[Body]:
        return [body for body in self.bodies if body.exits]

    @cached_property
    def growing_pieces(self) -> list[Body]:
        return [piece for piece in self.pieces if piece.exits]

    @cached_property
    def extents(self) -> dict[Body, int]:
        """For each group, the cells that it could have."""
        return {body: self.reach(body) for body in self.bodies}

    @cached_property
    def exits(self) -> int:
        return union([piece.exits for piece in self.pieces])

    def touching(self, cells: int) -> list[Body]:
        return [piece for piece in self.pieces if piece.outline & cells]

    def holding(self, cells: int) -> int:
        """The cells of all the pieces that have one of these."""
        if cells not in self._counting:
            self._counting[cells] = self.sets.flood(cells, self.sure)
        return self._counting[cells]

    def rivals(self, body: Body, quota: Quota) -> int:
        """The other groups that have what it can have no more of, such as a number."""
        return self.holding(quota.measure.counted) & ~body.held

    def room(self, body: Body) -> int:
        """The cells that nothing keeps out of it but distance."""
        if body not in self._rooms:
            room = self.possible
            for quota in body.sated:
                rivals = self.rivals(body, quota)
                room &= ~(rivals | self.sets.beside(rivals) | quota.measure.counted)
            self._rooms[body] = room | body.held
        return self._rooms[body]

    def stages(self, body: Body, without: int = 0) -> Iterator[int]:
        """Its cells, then all within one step of them, and so on, while it has cells to add and finds more."""
        room, area, seeds, pitch = self.room(body) & ~without, body.held, body.seeds, self.sets.pitch
        yield area
        for _ in range(body.spare):
            # This is `beside`, written out because nothing else here is run so often.
            wider = area | (seeds | area << 1 | area >> 1 | area << pitch | area >> pitch) & room
            if wider == area:
                return
            area = wider
            yield area

    def reach(self, body: Body, without: int = 0) -> int:
        """The last of its `stages`."""
        return [*self.stages(body, without)][-1]

    def falls_short(self, body: Body, quota: Quota, need: int) -> bool:
        if quota in body.ample and not body.ample[quota] & ~self.room(body):
            return False
        for area in self.stages(body):
            if quota.measure.most(area) >= need:
                body.ample[quota] = area
                return False
        return True

    def fence(self, body: Body, without: int = 0) -> int:
        """The cells that stop it while it has some left to add."""
        stages = [*self.stages(body, without)][: body.spare]
        return (self.sets.beside(stages[-1]) | body.seeds) & ~self.room(body) & ~without if stages else 0

    def why_held(self, state: State, body: Body) -> Grounds:
        return self.land.why(state, body.held, True)

    def why_out(self, state: State, body: Body, cells: int) -> Grounds:
        """For cells that are not in its room."""
        grounds = self.land.why(state, cells & ~self.possible, False)
        if free := cells & self.possible:
            for quota in body.sated:
                rivals = self.sets.flood(free | self.sets.beside(free), self.rivals(body, quota))
                grounds += quota.why(state) + self.land.why(state, rivals, True)
        return grounds

    def place(self, body: Body) -> Place:
        """Such as "the 3 at r1c2" or "the shaded group at r2c2"."""
        land, names = self.land, self.land.rules.names
        place = land.at(body.held or body.seeds, PATTERN)
        if body.seeds != body.held and body.held:
            source = names.subject(body.quotas[0].demand.subject)
            name = f"the {self.charter.word} joined to {source.name}"
            return replace(place, cells=(*source.cells, *place.cells)).called(name)
        if not body.held:
            return names.subject(body.quotas[0].demand.subject)
        numbered = [cell for cell in place.cells if cell in land.rules.printed.numbers]
        if len(numbered) == 1:
            clue = names.clue(numbered[0]).name
            is_sized = any(quota.seeds and quota.measure.is_size for quota in body.quotas)
            return place.called(clue if is_sized or body.sated else f"the {self.charter.word} with {clue}")
        where = self.sets.grid.name(place.cells[0])
        if len(place.cells) == 1:
            return place.called(f"the {land.noun.one} at {where}")
        if land.noun.is_thing:
            return place.called(f"the {self.charter.word} of {land.noun.many} at {where}")
        return place.called(f"the {land.noun.word} group at {where}")
