"""A clue that counts how far it sees along some rays, each up to the first thing that blocks it.

A ray is a row of variables: cells in Kurodoko and Cave, gaps between islands in Extensions. What is surely clear gives
the least that the clue sees, and what may be clear gives the most.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, listing, plural
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Words, Would
from deduce.reasoning.citing import marked, pencilled

# A length for some or all of a clue's rays, by the ray's index.
Lengths = dict[int, int]


class Ray(NamedTuple):
    """Its variables, from the clue outwards, and the words for it: "left" and "on the left"."""

    variables: Sequence[int]
    direction: str
    side: str


def at_most_phrase(limits: Sequence[tuple[int, str]]) -> str:
    """From amounts and where they are: "at most two above and none on the left"."""
    some = [f"{count(most)} {where}" for most, where in limits if most]
    nowhere = listing((where for most, where in limits if not most), "or")
    if not some:
        return f"nothing {nowhere}"
    if nowhere:
        some.append(f"none {nowhere}")
    return f"at most {listing(some)}"


class SightClue(ABC):
    """It sees through the values in the mask `clear`, and is stopped by those in `opaque`. `noun` is what it counts.

    The methods that take `candidates` work as well on a supposed position. A genre may reword any of the sentences.
    """

    # What it does along a ray.
    verb = "see"

    def __init__(
        self,
        rays: Sequence[Ray],
        value: int,
        *,
        clear: int,
        opaque: int,
        noun: str,
        grounds: Grounds,
        counts_itself: bool = False,
    ) -> None:
        self.rays = rays
        self.ways = range(len(rays))
        self.value = value
        self.counts_itself = counts_itself
        # What the rays add up to.
        self.total = value - 1 if counts_itself else value
        self.clear = clear
        self.opaque = opaque
        self.noun = noun
        self.grounds = grounds
        # One past the total is far enough to show that it sees too many.
        self.near = [ray.variables[: self.total + 1] for ray in rays]
        self.watched = [variable for ray in self.near for variable in ray]

    @abstractmethod
    def subject(self) -> Place: ...

    @abstractmethod
    def result(self, shown: Sequence[Fact]) -> Words:
        """That these marks are to be made."""

    def seen(self, candidates: Sequence[int]) -> list[int]:
        """How far it surely sees along each ray."""
        lengths, opaque = [], self.opaque
        for ray in self.near:
            length = 0
            for variable in ray:
                if candidates[variable] & opaque:
                    break
                length += 1
            lengths.append(length)
        return lengths

    def room(self, candidates: Sequence[int], way: int) -> int:
        """How far it could see along one ray."""
        length, clear = 0, self.clear
        for variable in self.near[way]:
            if not candidates[variable] & clear:
                break
            length += 1
        return length

    def rooms(self, candidates: Sequence[int]) -> list[int]:
        return [self.room(candidates, way) for way in self.ways]

    def open_tips(self, candidates: Sequence[int], seen: Sequence[int]) -> dict[int, int]:
        """For each ray on which it could see further, the next variable."""
        return {
            way: ray[seen[way]]
            for way, ray in enumerate(self.near)
            if seen[way] < len(ray) and candidates[ray[seen[way]]] & self.clear
        }

    def in_view(self, candidates: Sequence[int], ways: Iterable[int]) -> list[int]:
        seen = self.seen(candidates)
        return [variable for way in ways for variable in self.near[way][: seen[way]]]

    def blockers(self, candidates: Sequence[int], ways: Iterable[int]) -> list[int]:
        """A ray that runs to the frame has none."""
        return [variable for way in ways for variable in self.near[way][self.room(candidates, way) :][:1]]

    def cite_clear(self, state: State, variables: Sequence[int]) -> list[Fact]:
        return pencilled(state, variables, [self.clear] * len(variables))

    def cite_seen(self, state: State, ways: Iterable[int]) -> list[Fact]:
        return self.cite_clear(state, self.in_view(state.candidates, ways))

    def cite_room(self, state: State, ways: Iterable[int]) -> list[Fact]:
        blockers = self.blockers(state.candidates, ways)
        return pencilled(state, blockers, [self.opaque] * len(blockers))

    def lengths_phrase(self, lengths: Iterable[int], in_all: bool = False) -> str:
        """Such as "two right and one down". `in_all` is for a phrase that has to add up to the clue."""
        parts = [f"{count(length)} {ray.direction}" for ray, length in zip(self.rays, lengths, strict=True) if length]
        if in_all and self.counts_itself:
            parts.insert(0, "itself")
        return listing(parts)

    def stopping(self, lengths: Lengths, shown: Sequence[Fact]) -> Words:
        """That it sees no further than this along some rays."""
        return self.result(shown)

    def reaching(self, needs: Lengths, shown: Sequence[Fact], exactly: bool = False) -> Words:
        """That it sees so far along some rays."""
        lengths = self.lengths_phrase(needs.get(way, 0) for way in self.ways)
        return Clause(self.subject(), self.verb, None if exactly else "at least", marked(shown, TARGET, lengths))

    def overshooting(self, way: int, length: int, beyond: Place, total: str, shown: Sequence[Fact]) -> Account:
        """One more than `length` along a ray would take in the marks `beyond`, and make `total`."""
        subject = self.subject()
        seeing = Place(f"{'further ' if length else ''}{self.rays[way].direction}", TARGET)
        too_many = Would(Clause(subject, "take in", beyond, f"and count {total}"))
        return Account(subject, [Clause(subject, f"can't {self.verb}", seeing, ":", too_many)], self.result(shown))


def kept_to(state: State, variable: int, values: int) -> list[Fact]:
    """The news, if a variable has one of these values. It does not lean on what else is known of the variable."""
    others = state.candidates[variable] & ~values
    if others and values.bit_count() == 1:
        return [has(variable, values.bit_length() - 1)]
    return [lacks(variable, value) for value in bits(others)]


class _OnClues(Technique):
    def __init__(self, clues: Sequence[SightClue]) -> None:
        self._clues = clues

    def units(self) -> Sequence[Sequence[int]]:
        return [clue.watched for clue in self._clues]


class SeesEnough(_OnClues):
    """A clue that sees its total is blocked at the tip of each ray."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        seen = clue.seen(state.candidates)
        if sum(seen) == clue.total and (tips := clue.open_tips(state.candidates, seen)):
            facts = [fact for tip in tips.values() for fact in kept_to(state, tip, clue.opaque)]
            yield Finding(facts, partial(self._argue, clue, seen, tips))

    def _argue(
        self, clue: SightClue, seen: Sequence[int], tips: dict[int, int], state: State, _: Sequence[Fact]
    ) -> Argument:
        cited = clue.cite_seen(state, clue.ways)

        def account(shown: Sequence[Fact]) -> Account:
            subject, targets = clue.subject(), set(map(variable_of, shown))
            lengths = clue.lengths_phrase(seen, in_all=True)
            complete = Clause(subject, "be", "complete")
            reason = Phrase(complete, ", with", marked(cited, PATTERN, lengths)) if lengths else complete
            stopped = {way: seen[way] for way, tip in tips.items() if tip in targets}
            return Account(subject, [reason], clue.stopping(stopped, shown), gist=complete)

        return Argument(clue.grounds + Grounds(cited), account)


class WouldSeeTooMany(_OnClues):
    """One more along a ray would bring into view a stretch that is clear already, and pass the total."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue, candidates = self._clues[unit], state.candidates
        seen = clue.seen(candidates)
        wanting = clue.total - sum(seen)
        if wanting <= 0:
            return
        for way, tip in clue.open_tips(candidates, seen).items():
            beyond = clue.near[way][seen[way] + 1 :][:wanting]
            if len(beyond) == wanting and not any(candidates[variable] & clue.opaque for variable in beyond):
                yield Finding(kept_to(state, tip, clue.opaque), partial(self._argue, clue, way, seen[way], beyond))

    def _argue(
        self, clue: SightClue, way: int, length: int, beyond: Sequence[int], state: State, _: Sequence[Fact]
    ) -> Argument:
        in_view, joined = clue.cite_seen(state, clue.ways), clue.cite_clear(state, beyond)
        total = count(clue.value + 1)
        # The stretch may go on past the part that is cited.
        further = clue.rays[way].variables[length + 1 + len(beyond) :]
        if further and not state.candidates[further[0]] & clue.opaque:
            total = f"at least {total}"
        stretch = marked([*joined, *in_view], PATTERN, f"the {plural(len(beyond), 'one')} beyond")
        account = partial(clue.overshooting, way, length, stretch, total)
        return Argument(clue.grounds + Grounds([*in_view, *joined]), account)


class MustSeeFurther(_OnClues):
    """Each ray has to give whatever the others can't make up, even at full stretch."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        rooms = clue.rooms(state.candidates)
        spare = sum(rooms) - clue.total
        if spare >= max(rooms, default=0):
            return
        needed = [ray[: room - spare] for ray, room in zip(clue.near, rooms, strict=True) if room > spare]
        if facts := [fact for ray in needed for variable in ray for fact in kept_to(state, variable, clue.clear)]:
            yield Finding(facts, partial(self._argue, clue, rooms))

    def _argue(self, clue: SightClue, rooms: Sequence[int], state: State, wanted: Sequence[Fact]) -> Argument:
        spare, targets = sum(rooms) - clue.total, set(map(variable_of, wanted))
        needs = {way: rooms[way] - spare for way in clue.ways if not targets.isdisjoint(clue.near[way])}
        if len(needs) > 1:
            cited = clue.cite_room(state, clue.ways)
            account = partial(self._of_several_rays, clue, rooms, needs, cited)
        else:
            # A ray's own room has no bearing on what the others leave to it.
            cited = clue.cite_room(state, [way for way in clue.ways if way not in needs])
            account = partial(self._of_one_ray, clue, rooms, needs, cited)
        return Argument(clue.grounds + Grounds(cited), account)

    def _of_several_rays(
        self, clue: SightClue, rooms: Sequence[int], needs: Lengths, blockers: Sequence[Fact], shown: Sequence[Fact]
    ) -> Account:
        subject, spare = clue.subject(), sum(rooms) - clue.total
        room, lengths = marked(blockers, BLOCKER, "room"), clue.lengths_phrase(rooms, in_all=True)
        if spare:
            reason = Clause(subject, "have", room, f"for {lengths}, with only {count(spare)} to spare")
            return Account(subject, [reason], clue.reaching(needs, shown))
        reason = Clause(subject, "have", room, f"for just {counted(clue.value, clue.noun)}")
        return Account(subject, [reason], Clause(subject, "take", "them all:", marked(shown, TARGET, lengths)))

    def _of_one_ray(
        self, clue: SightClue, rooms: Sequence[int], needs: Lengths, blockers: Sequence[Fact], shown: Sequence[Fact]
    ) -> Account:
        subject, [need] = clue.subject(), needs.values()
        limits = [(rooms[way], ray.side) for way, ray in enumerate(clue.rays) if way not in needs and ray.variables]
        if any(most for most, _ in limits):
            besides = "besides itself" if clue.counts_itself else None
            reason = Clause(subject, "can get", marked(blockers, BLOCKER, at_most_phrase(limits)), besides)
        else:
            reason = Clause(subject, "have", marked(blockers, BLOCKER, "no other way"), "to go")
        exactly = sum(rooms) == clue.total and need > 1
        return Account(subject, [reason], clue.reaching(needs, shown, exactly))


class WrongSight(_OnClues):
    """The clash detector."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        if sum(seen := clue.seen(state.candidates)) > clue.total:
            yield Finding((), partial(self._argue_too_many, clue, seen))
        elif sum(rooms := clue.rooms(state.candidates)) < clue.total:
            yield Finding((), partial(self._argue_too_few, clue, rooms))

    def _argue_too_many(self, clue: SightClue, seen: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        cited = clue.cite_seen(state, clue.ways)

        def account(_: Sequence[Fact]) -> Account:
            total = sum(seen) + clue.value - clue.total
            making = f", making {count(total)}" if total > max(seen, default=0) else None
            lengths = marked(cited, PATTERN, clue.lengths_phrase(seen, in_all=True))
            return Account(clue.subject(), [Clause(clue.subject(), "count", lengths, making, ", which is too many")])

        return Argument(clue.grounds + Grounds(cited), account)

    def _argue_too_few(self, clue: SightClue, rooms: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        cited = clue.cite_room(state, clue.ways)

        def account(_: Sequence[Fact]) -> Account:
            subject, lengths = clue.subject(), clue.lengths_phrase(rooms, in_all=True)
            room = marked(cited, BLOCKER, f"room for only {lengths}" if lengths else f"no room for a {clue.noun}")
            short = Clause(subject, "can't make", clue.value)
            return Account(subject, [Phrase(Clause(subject, "have", room), ", so", short)])

        return Argument(clue.grounds + Grounds(cited), account)
