"""A quota says how many of some cells are of one kind. Every count and every ban is written as one."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from deduce.board.nouns import StateNoun
from deduce.engine.argument import Grounds
from deduce.engine.english import count
from deduce.engine.state import State
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Role, Words
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import Label, cells
from deduce.reasoning.citing import as_marked

_PARTNER = StateNoun("partner", True)


class Standing(NamedTuple):
    """How a quota stands: its `free` cells must hold at least `need` more of its kind, and at most `room`."""

    quota: "Quota"
    free: frozenset[int]
    need: int
    room: int
    # Its cells that are of the kind, and those that can't be.
    held: tuple[int, ...] = ()
    shut: tuple[int, ...] = ()
    # The one part of its guard that is still open. All the rest of the standing supposes it.
    pending: Claim | None = None
    # For a pairing: the printed cells that it speaks for.
    hosts: frozenset[int] = frozenset()

    @property
    def is_broken(self) -> bool:
        return self.need > self.room

    @property
    def held_claims(self) -> list[Claim]:
        return [Claim(variable, self.quota.kind) for variable in self.held]

    @property
    def causes(self) -> list[Claim]:
        """The marks that bring it into force, and those that fill it."""
        return [*self.quota.guard, *self.held_claims]


def free_in(standings: Iterable[Standing]) -> frozenset[int]:
    return frozenset[int]().union(*(standing.free for standing in standings))


def held_in(standings: Iterable[Standing]) -> list[int]:
    return [variable for standing in standings for variable in standing.held]


class Quota:
    """If all of the `guard` holds, the number of `members` that are of the `kind` is one of the `totals`."""

    # Whether it is a rule's own count turned round, so that it counts the cells that the rule does not.
    is_flipped = False

    def __init__(
        self, kind: Kind, members: Sequence[int], totals: Sequence[int], guard: Sequence[Claim], label: Label
    ) -> None:
        self.kind = kind
        self.members = members
        self.totals = totals
        self.guard = guard
        self.label = label
        self.watched = [*dict.fromkeys([*members, *(claim.variable for claim in guard)])]
        self.has_gaps = bool(totals) and totals[-1] - totals[0] >= len(totals)
        self.has_floor = self.has_gaps or 0 not in totals
        self.has_ceiling = self.has_gaps or len(members) not in totals
        if label.is_ban and totals and totals[0] == 0 and all(claim.kind is kind for claim in guard):
            label.parts_two |= len(guard) + totals[-1] == 1 and self.has_ceiling
        self._read = itemgetter(*self.watched)
        self._last_read: object = None
        self._last: Standing | None = None

    def watch(self, variables: Sequence[int]) -> None:
        """For one whose standing depends on more than its own cells."""
        self.watched = [*variables]
        self._read = itemgetter(*variables)

    @cached_property
    def flipped(self) -> "Quota | None":
        totals = [len(self.members) - total for total in reversed(self.totals)]
        other = Quota(self.kind.opposite, self.members, totals, self.guard, self.label)
        other.is_flipped, other.flipped = True, self
        return other

    def standing(self, candidates: Sequence[int]) -> Standing | None:
        """None if its guard fails, or is two marks or more from holding."""
        read = self._read(candidates)
        if read != self._last_read:
            self._last_read, self._last = read, self.measured(candidates)
        return self._last

    def in_force(self, candidates: Sequence[int]) -> Standing | None:
        standing = self.standing(candidates)
        return None if standing is None or standing.pending else standing

    def measured(self, candidates: Sequence[int]) -> Standing | None:
        pending = None
        for claim in self.guard:
            verdict = claim.truth(candidates)
            if verdict is False or (verdict is None and pending):
                return None
            if verdict is None:
                pending = claim
        mask, free, held, shut = self.kind.mask, [], [], []
        for variable in self.members:
            own = candidates[variable]
            if pending and variable == pending.variable:
                own &= pending.kind.mask
            if not own & mask:
                shut.append(variable)
            elif own & ~mask:
                free.append(variable)
            else:
                held.append(variable)
        least, most, totals = len(held), len(held) + len(free), self.totals
        if self.has_gaps:
            totals = [total for total in totals if least <= total <= most]
        need, room = (max(totals[0], least) - least, min(totals[-1], most) - least) if totals else (1, 0)
        return Standing(self, frozenset(free), need, room, tuple(held), tuple(shut), pending)

    def citing(self, state: State, standing: Standing, held: bool, shut: bool) -> Grounds:
        """The rule, its guard, and the cells that are held or shut. A cell that is only supposed so gives its notes."""
        claims = [*self.guard]
        if held or self.has_gaps:
            claims += standing.held_claims
        if shut or self.has_gaps:
            claims += [Claim(variable, self.kind.opposite) for variable in standing.shut]
        facts = []
        for claim in claims:
            if claim.truth(state.candidates):
                facts += claim.kind.cited(state, [claim.variable])
            else:
                facts += as_marked(state, [claim.variable])
        return self.label.grounds + Grounds(facts)

    def for_need(self, state: State, standing: Standing) -> Grounds:
        return self.citing(state, standing, held=True, shut=True)

    def for_room(self, state: State, standing: Standing) -> Grounds:
        return self.citing(state, standing, held=True, shut=False)

    def place(self, standing: Standing) -> Place:
        """A cell that brings its own count is called by what it is."""
        place, guard = self.label.place, self.guard
        if self.label.is_ban or standing.pending or len(guard) != 1:
            return place
        variable, kind = guard[0]
        is_own_cell = place.name == kind.layer.site(variable)
        return place.called(f"the {kind.noun.one} at {place.name}") if is_own_cell else place

    @cached_property
    def is_of_partners(self) -> bool:
        """Whether it gives a mark just one neighbour like itself, as in a domino."""
        label, guard = self.label, self.guard
        is_own = len(guard) == 1 and guard[0].kind is self.kind and label.is_plain and label.is_of_neighbours
        return is_own and [*self.totals] == [1] and self.kind.layer.cells(guard[0].variable) == label.place.cells

    @property
    def noun(self) -> StateNoun:
        """What it counts, to go with `where`."""
        return _PARTNER if self.is_of_partners else self.kind.noun

    @property
    def where(self) -> str:
        return "" if self.is_of_partners else self.label.where

    def some(self, number: int, is_more: bool = False) -> str:
        return _PARTNER.a if self.is_of_partners and number == 1 else self.kind.some(number, is_more)

    @property
    def filling(self) -> str:
        """What the mark that makes it full does to it."""
        return "fill" if self.label.is_whole else "satisfy"

    def needing(self, standing: Standing) -> Words:
        """Such as "the 2 at r3c4 needs one more bulb"."""
        if self.label.is_ban:
            some = Phrase(f"{count(standing.need)} of", cells(self.kind, standing.free, PATTERN))
            return Clause(some, "must be", self.showing(standing.shut, self.kind.noun.being(standing.need)))
        wanted = self.some(standing.need, bool(standing.held))
        return Clause(self.place(standing), "need", self.showing(standing.held, wanted), self.where)

    def allowing(self, standing: Standing) -> Words:
        """Such as "row 3 can take only one more star"."""
        most = self.kind.some(standing.room, True) if standing.held else self.noun.counted(standing.room)
        return Clause(self.place(standing), "can take", "only", self.showing(standing.held, most), self.where)

    def showing(self, variables: Sequence[int], name: str, role: Role = PATTERN) -> Words:
        """Words that stand for some marks in the picture."""
        return Place(name, role, variables=tuple(variables)) if variables else name
