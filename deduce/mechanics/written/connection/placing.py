"""What all the placings of a piece agree on, once those with a fault are dropped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact, union
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.ways import Way, Ways
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Series, Words
from deduce.mechanics.written.connection.fault_words import telling
from deduce.mechanics.written.connection.faults import Depth, Evidence, Faults, Reason, Survey, spread
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Sort
from deduce.mechanics.written.connection.members import MOST_NAMED
from deduce.mechanics.written.connection.pieces import LETTERED_SIZES, Piece, Rivalry
from deduce.reasoning.citing import needed, one_from_each

# A step can carry no more clauses than this.
_MOST_CLAUSES = 5

# Each piece comes with the rule that its whole area is connected, if there is one.
Placed = tuple[Piece, Join | None]


def _variables(piece: Piece, cells: int) -> Sequence[int]:
    return piece.members.at(cells, BLOCKER).variables


def _clauses(reasons: Sequence[Reason]) -> int:
    """Each reason says what the piece can't do, and each topic why. Blocks share one clause, which says both."""
    topics = {reason.topic for reason in reasons}
    return len(topics) + sum(reason.topic is not Sort.BLOCK for reason in reasons)


class Placings(Technique):
    """Only for a piece with at least `fewest` placings that fit, and at `most` so many."""

    def __init__(self, pieces: Sequence[Placed], depth: Depth, fewest: int = 0, most: int | None = None) -> None:
        self._pieces = [(piece, join) for piece, join in pieces if join or depth is not Depth.CONNECTION]
        self._depth = depth
        self._fewest = fewest
        self._most = most
        self.is_slow = depth >= Depth.CONNECTION
        self.is_for_trials = depth < Depth.NEIGHBOURS

    def units(self) -> Sequence[Sequence[int] | None]:
        if self._depth >= Depth.CONNECTION:
            return [None] * len(self._pieces)
        return [_variables(piece, piece.reads if self._depth else piece.cells) for piece, _ in self._pieces]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        piece, join = self._pieces[unit]
        survey = Survey(piece, join, state)
        free = survey.free
        if not free:
            return
        placings = survey.fitting(piece)
        if len(placings) < self._fewest or (self._most is not None and len(placings) > self._most):
            return
        faulty: dict[int, Faults] = {}
        # The cells that every sound placing so far covers, and those that none does.
        always = never = free
        for placing in placings:
            if faults := survey.faults(placing, self._depth):
                faulty[placing] = faults
                continue
            always, never = always & placing, never & ~placing
            if not always | never:
                return
        if self._depth and not faulty:
            return
        spread(faulty)
        for reasons in _choices(piece, faulty, len(faulty) == len(placings), always, never):
            cases = sum(reason.weight for reason in reasons)
            if cases <= MOST_CASES and _clauses(reasons) <= _MOST_CLAUSES and (reasons or not self._depth):
                dropped = {
                    placing: faults for placing, faults in faulty.items() if not faults.keys().isdisjoint(reasons)
                }
                left = [placing for placing in placings if placing not in dropped]
                facts = _agreed(state, piece, left, free) if left else []
                yield Finding(facts, partial(_argue, piece, join, reasons, dropped, left), Load(cases=cases))

    def ways(self, state: State) -> Iterator[Ways]:
        for piece, _ in self._pieces if self._depth is Depth.BANS else ():
            members = piece.members
            sure, room = members.extent(state)
            placings, free = piece.fitting(sure, room), piece.cells & room & ~sure
            if 1 < len(placings) <= MOST_CASES and members.noun and members.other_noun:
                subject = Phrase(f"the {piece.noun} of", piece.place)
                ways = [
                    Way(_agreed(state, piece, [placing], free), Clause(subject, "be", members.supposed(placing)))
                    for placing in placings
                ]
                yield Ways(piece.place, ways, partial(_why_no_other, state, piece))


def _choices(piece: Piece, faulty: dict[int, Faults], all_fail: bool, always: int, never: int) -> list[list[Reason]]:
    """For each cell that the sound placings agree on, reasons enough to drop the placings that dissent."""
    if all_fail:
        return [one_from_each(faulty.values())]
    choices = {}
    for cell in piece.members.sets.singly(always | never):
        reasons = one_from_each([faults for placing, faults in faulty.items() if placing & cell != always & cell])
        choices[frozenset(reasons)] = reasons
    return [*choices.values()]


def _why_no_other(state: State, piece: Piece) -> Grounds:
    sure, room = piece.members.extent(state)
    marks = piece.members.why(state, piece.cells & sure, piece.cells & ~room)
    footing = piece.members.footing(state, piece.cells & room & ~sure)
    return marks + footing + piece.grounds + piece.why_no_block(sure, room)


def _agreed(state: State, piece: Piece, placings: Sequence[int], free: int) -> list[Fact]:
    spared = union(free & ~placing for placing in placings)
    members = piece.members
    return members.marking(state, free & ~spared, True) + members.marking(state, free & ~union(placings), False)


def _argue(
    piece: Piece,
    join: Join | None,
    reasons: Sequence[Reason],
    dropped: dict[int, Faults],
    left: Sequence[int],
    state: State,
    wanted: Sequence[Fact],
) -> Argument:
    members, sets = piece.members, piece.members.sets
    sure, room = members.extent(state)
    targets = members.marked(wanted, piece.cells)
    covered = targets & left[0] if left else 0

    def dissents(placing: int) -> bool:
        return not left or placing & targets != covered

    def is_enough(marks: Sequence[int]) -> bool:
        fitting = piece.fitting(sure & sum(marks), room | ~sum(marks))
        return all(placing in dropped for placing in fitting if dissents(placing))

    own = sum(needed(sets.singly(piece.cells & (sure | ~room)), is_enough))
    evidence = Evidence(own, [piece.grounds, members.footing(state, targets)])
    used = set()
    for placing, faults in dropped.items():
        if dissents(placing):
            reason = next(reason for reason in reasons if reason in faults)
            used.add(reason)
            evidence.add(faults[reason])
    no_block = piece.why_no_block(sure & own, room | ~own)
    marks = members.why(state, evidence.cells & sure, evidence.cells & ~room)

    def account(shown: Sequence[Fact]) -> Account:
        told = [*telling(piece, join, [reason for reason in reasons if reason in used], sure)]
        seen = members.at(evidence.cells & (sure | ~room), BLOCKER).called("")
        if not left:
            room_left = f"room for no {'other ' if told else ''}{piece.noun}"
            return Account(piece.place, [*told, Clause(piece.place, "have", seen.called(room_left))])
        result, cells = members.stating(shown), members.marked(shown, targets)
        if len(left) == 1 and cells & covered:
            shape = Phrase(",", piece.shape_called(left[0])) if left[0].bit_count() in LETTERED_SIZES else None
            only = Phrase(members.supposed(left[0]).called(f"just one {piece.noun}"), shape, seen)
            last = Clause("that", "leave", only) if told else Clause(piece.place, "have", "room for", only)
            return Account(piece.place, [*told, last], result)
        fits = Phrase(f"{piece.noun} that is left" if told else Phrase(f"{piece.noun} that fits", piece.place), seen)
        sharing = _sharing(piece, fits, cells & covered, cells & ~covered)
        return Account(piece.place, [*told, *sharing], result, None)

    argument = Argument(Grounds.of([marks, no_block, *evidence.grounds]), account)
    argument.cases = sum(reason.weight for reason in used)
    return argument


def _sharing(piece: Piece, fits: Words, covered: int, spared: int) -> Iterator[Words]:
    """Each sentence ends with its marks."""
    members = piece.members

    def marks(cells: int, is_in: bool) -> Words:
        being = members.being(is_in, cells.bit_count())
        return Phrase(", so", Clause("they" if cells.bit_count() > 1 else "it", "be", being))

    if covered:
        yield Clause(Phrase("every", fits), "cover", members.sets.at(covered, TARGET), marks(covered, True))
    if spared:
        unused = members.sets.at(spared, TARGET, "or")
        if spared.bit_count() > MOST_NAMED:
            unused = replace(unused.called("the cells marked X"), letter="X")
        yield Clause(Phrase("no", f"such {piece.noun}" if covered else fits), "reach", unused, marks(spared, False))


class WrongShapes(Technique):
    """The clash detector for finished pieces whose shapes must differ, or match."""

    def __init__(self, pieces: Sequence[Placed]) -> None:
        pairs = ((piece, rivalry.other) for piece, _ in pieces for rivalry in piece.rivalries)
        self._pairs = [(one, other) for one, other in dict.fromkeys(pairs) if one.cells < other.cells]
        self._rivalries = [[each for each in one.rivalries if each.other is other] for one, other in self._pairs]

    def units(self) -> Sequence[Sequence[int]]:
        return [
            _variables(one, one.cells | other.cells | union(rivalry.needs for rivalry in rivalries))
            for (one, other), rivalries in zip(self._pairs, self._rivalries, strict=True)
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        one, other = self._pairs[unit]
        sure, room = one.members.extent(state)
        own, theirs = sure & one.cells, sure & other.cells
        if not one.is_whole(own, room) or not other.is_whole(theirs, room):
            return
        for rivalry in self._rivalries[unit]:
            if rivalry.is_broken(sure, one.shape(own), other.shape(theirs)):
                yield Finding((), partial(self._argue, one, other, rivalry))
                return

    def _argue(self, one: Piece, other: Piece, rivalry: Rivalry, state: State, _: Sequence[Fact]) -> Argument:
        members, cells = one.members, one.cells | other.cells
        sure, room = members.extent(state)
        unfilled = union(piece.cells for piece in (one, other) if (sure & piece.cells).bit_count() < piece.sizes[-1])
        marks = members.why(state, sure & cells | rivalry.needs, unfilled & ~room)

        def account(_: Sequence[Fact]) -> Account:
            both = Phrase(
                members.at(sure & cells, BLOCKER).called("the pieces", True), "of", Series([one.place, other.place])
            )
            verdict = Clause(both, "have", "different shapes" if rivalry.must_match else "the same shape")
            return Account(one.place, [members.rules.names.saying(rivalry.demand.rule), Phrase("but", verdict)])

        return Argument(marks + one.grounds + other.grounds + rivalry.demand.grounds, account)
