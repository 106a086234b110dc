"""Two clues that see each other count the same line. So what one needs across it limits the other."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.grid import LEFT, RIGHT, opposite
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words, Would
from deduce.mechanics.written.sight.counting import OnViewers, gain
from deduce.mechanics.written.sight.views import View, Viewer
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of, needed
from deduce.reasoning.sight import at_most_phrase
from deduce.reasoning.terms.tests import NEVER


class Limit(NamedTuple):
    """Some of a clue's lines have at most so many cells in view between them."""

    ways: tuple[int, ...]
    most: int
    why: Callable[[State], Outcome]


class Axis:
    """A clue's lines along its row or its column, and those across."""

    def __init__(self, view: View, direction: int) -> None:
        self.view = view
        self.name, self.cross_name = ("row", "column") if direction in (LEFT, RIGHT) else ("column", "row")
        self.along = tuple(way for way in view.ways if view.lines[way].direction in (direction, opposite(direction)))
        self.across = [way for way in view.ways if way not in self.along]
        self.cross_seen = sum(view.stops[way][0].length for way in self.across)
        self.cross_room = sum(view.stops[way][-1].length for way in self.across)
        # How many other cells its line along the axis may have.
        self.most = view.most - self.cross_seen
        self.least = view.least - self.cross_room

    def short(self, state: State) -> Outcome:
        """Why its line is no longer."""
        marks = self.view.why_seen(state, self.across)
        seen = f", with {count(self.cross_seen)} in its {self.cross_name}," if self.cross_seen else None
        line = marks_of(marks, PATTERN, f"a line of at most {count(self.most + 1)} in its {self.name}")
        return Outcome(Phrase(self.view.place, seen, "allows", line), self.view.why_asked(state) + marks)

    def long(self, state: State) -> Outcome:
        """Why its line is no shorter."""
        marks = self.view.why_room(state, self.across)
        room = f"room for only {count(self.cross_room)}" if self.cross_room else "no room"
        line = marks_of(marks, BLOCKER, f"a line of at least {count(self.least + 1)}")
        words = Phrase(self.view.place, f", with {room} in its {self.cross_name}, needs", line)
        return Outcome(words, self.view.why_asked(state) + marks)


class Pair:
    """A clue, and another that is `gap` cells beyond it along one of its lines."""

    def __init__(self, view: View, way: int, gap: int, other: View) -> None:
        self.view, self.way, self.gap = view, way, gap
        direction = view.lines[way].direction or 0
        self.own, self.other = Axis(view, direction), Axis(other, direction)
        self.is_joined = view.stops[way][0].length > gap
        # If they were joined: how far it would see that way, and how many other cells their line would have.
        self.far = next(stop.length for stop in view.stops[way] if stop.length > gap)
        self.behind = [each for each in self.own.along if each != way]
        self.joined = self.far + sum(view.stops[each][0].length for each in self.behind)

    def why_clear(self, state: State, length: int) -> Grounds:
        """The clues' own cells, and the marks on the first so many cells of the line."""
        view = self.view
        own = view.land.sets.bit[view.viewer.demand.focus.cell] | view.cells(self.way, self.gap, self.gap + 1)
        return view.land.why(state, own | view.cells(self.way, 0, length), True)

    @property
    def are_apart(self) -> bool:
        own, other = self.own, self.other
        return other.most < max(self.joined, own.least) or own.most < other.least

    def why_apart(self, state: State) -> Outcome:
        own, other = self.own, self.other
        apart = Clause(self.view.place, "can't see", other.view.place)
        if other.most < self.joined:
            marks = self.why_clear(state, self.far) + self.view.why_seen(state, self.behind)
            marks += other.view.why_seen(state, other.across)
            total = marks_of(marks, PATTERN, f"at least {other.view.total(self.joined + other.cross_seen)}")
            return Outcome(
                Phrase(apart, ",", Would(Clause("which", "count", total))), marks + other.view.why_asked(state)
            )
        long, short = (own, other) if other.most < own.least else (other, own)
        needs, allows = long.long(state), short.short(state)
        words = Phrase(needs.words, ", but", allows.words, ", so they can't see each other")
        return Outcome(words, needs.grounds + allows.grounds + self.why_clear(state, 0))

    def why_shared(self, bound: Callable[[State], Outcome], state: State) -> Outcome:
        words, grounds = bound(state)
        shares = Phrase(words, ", and", Clause(self.view.place, "share", "that line"))
        return Outcome(shares, grounds + self.why_clear(state, self.gap))

    def limits(self) -> Iterator[Limit]:
        view, own, other = self.view, self.own, self.other
        if self.is_joined and self.are_apart:
            yield Limit((self.way,), 0, partial(self._why_stopped, 0))
        elif self.is_joined:
            if other.most < own.most:
                yield Limit(own.along, other.most, partial(self.why_shared, other.short))
            if other.least > self.joined and own.across:
                yield Limit(tuple(own.across), view.most - other.least, partial(self.why_shared, other.long))
        elif self.are_apart:
            most = max(stop.length for stop in view.stops[self.way] if stop.length < self.gap)
            yield Limit((self.way,), most, partial(self._why_stopped, most))

    def _why_stopped(self, most: int, state: State) -> Outcome:
        words, grounds = self.why_apart(state)
        return Outcome(words, grounds + self.view.land.why(state, self.view.cells(self.way, most, self.gap), True))


def _overshoots(view: View) -> Iterator[Limit]:
    """Where a line can't be just long enough, since it would run on into clear cells."""
    for way, stops in enumerate(view.stops):
        most = view.most - view.seen + stops[0].length
        short = max(stop.length for stop in stops if stop.length <= most)
        if short < most < stops[-1].length:
            yield Limit((way,), short, partial(_why_overshooting, view, way, short, most))


def _why_overshooting(view: View, way: int, short: int, most: int, state: State) -> Outcome:
    beyond = view.cells(way, short + 1, most + 1)
    marks = view.land.why(state, beyond, True) + view.why_seen(state, (each for each in view.ways if each != way))
    runs_on = Would(Clause(view.place, "see", view.land.at(beyond, PATTERN), "too, which is too many"))
    blocked = Clause(view.place, "can't see", view.land.sets.at(view.cells(way, short, short + 1), BLOCKER))
    return Outcome(Phrase(blocked, marks_of(marks, PATTERN), ":", runs_on), marks)


def _shares(view: View, limits: Sequence[Limit], ways: Sequence[int]) -> dict[tuple[int, ...], int]:
    """The most that those lines can have in view, singly or together."""
    found: dict[tuple[int, ...], int] = {(way,): view.stops[way][-1].length for way in ways}
    for limit in sorted(limits, key=lambda limit: len(limit.ways)):
        within = [key for key in found if set(key) <= set(limit.ways)]
        if set(limit.ways) <= set(ways) and limit.most < sum(found[key] for key in within):
            found = {key: most for key, most in found.items() if key not in within} | {limit.ways: limit.most}
    return found


def _owed(view: View, limits: Sequence[Limit], way: int) -> int:
    return view.least - sum(_shares(view, limits, [each for each in view.ways if each != way]).values())


def _owes(view: View, way: int, length: int, limits: Sequence[Limit]) -> bool:
    return _owed(view, limits, way) >= length


class _InLine(NamedTuple):
    """Another clue, with a `gap` of so many cells before it along one of a clue's lines."""

    way: int
    gap: int
    viewer: Viewer


def _in_line_with(viewer: Viewer, by_cell: Mapping[int, Viewer]) -> Iterator[_InLine]:
    if not viewer.sees_all_round:
        return
    for way, line in enumerate(viewer.lines):
        for gap, cell in enumerate(line.cells):
            if cell in by_cell and by_cell[cell].land is viewer.land:
                yield _InLine(way, gap, by_cell[cell])


class Limited(OnViewers):
    """With some of its lines cut short, a clue is blocked there, or must see further along another."""

    def __init__(self, viewers: Sequence[Viewer], in_line: bool) -> None:
        super().__init__([viewer for viewer in viewers if viewer.is_plain and len(viewer.lines) > 1])
        all_round = [viewer for viewer in self._viewers if in_line and viewer.sees_all_round]
        by_cell = {viewer.demand.focus.cell: viewer for viewer in all_round}
        self._others = {viewer: [*_in_line_with(viewer, by_cell)] for viewer in self._viewers}

    def units(self) -> Sequence[Sequence[int]]:
        watched = ([viewer, *(other.viewer for other in self._others[viewer])] for viewer in self._viewers)
        return [[*{variable for viewer in viewers for variable in viewer.watched}] for viewers in watched]

    def _limits(self, state: State, view: View) -> Iterator[Limit]:
        yield from _overshoots(view)
        for way, gap, viewer in self._others[view.viewer]:
            other = viewer.view(state.candidates)
            ends = (view.land.area.tests.get(each.demand.focus.cell, NEVER) for each in (view.viewer, viewer))
            if other and view.stops[way][-1].length > gap and all(end.truth(state.candidates) for end in ends):
                yield from Pair(view, way, gap, other).limits()

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        limits = [*self._limits(state, view)]
        for limit in limits:
            spare = limit.most - sum(view.stops[way][0].length for way in limit.ways)
            if spare < 0:
                yield Finding((), partial(self._argue_passed, view, limit))
                return
            if tips := sum(view.tip(way) for way in limit.ways if gain(view, way) > spare):
                yield Finding(view.land.marking(state, tips, False), partial(self._argue_blocked, view, limit))
        for way in view.ways if limits else ():
            length = min(_owed(view, limits, way), view.stops[way][-1].length)
            if length > view.stops[way][0].length:
                used = needed(limits, partial(_owes, view, way, length))
                facts = view.land.marking(state, view.cells(way, 0, length), True)
                yield Finding(facts, partial(self._argue_further, view, used, way), Load(cases=2 * len(used)))

    def _argue_passed(self, view: View, limit: Limit, state: State, _: Sequence[Fact]) -> Argument:
        words, grounds = limit.why(state)
        marks = view.why_seen(state, limit.ways)
        seen = view.spread({way: view.stops[way][0].length for way in limit.ways})
        but = Phrase("but", Clause(view.place, "see", marks_of(marks, PATTERN, seen)))
        return Argument(view.why_asked(state) + grounds + marks, lambda _: Account(view.place, [words, but]))

    def _argue_blocked(self, view: View, limit: Limit, state: State, wanted: Sequence[Fact]) -> Argument:
        words, grounds = limit.why(state)
        ways = [way for way in limit.ways if view.tip(way) & view.land.marked(wanted)]
        marks = view.why_seen(state, limit.ways)
        marks += view.why_past_tips(state, ways)

        def account(shown: Sequence[Fact]) -> Account:
            reasons: list[Words] = [*view.saying(), words]
            if len(limit.ways) > 1 or limit.most > view.stops[ways[0]][0].length:
                left = marks_of(marks, PATTERN, _limits_phrase(view, {limit.ways: limit.most}))
                reasons.append(Clause("that", "leave", view.place, left))
            return Account(view.place, reasons, view.land.stating(shown))

        return Argument(view.why_asked(state) + grounds + marks, account)

    def _argue_further(
        self, view: View, limits: Sequence[Limit], way: int, state: State, _: Sequence[Fact]
    ) -> Argument:
        outcomes = [limit.why(state) for limit in limits]
        others = [each for each in view.ways if each != way]
        marks = view.why_room(state, others)

        def account(shown: Sequence[Fact]) -> Account:
            room = marks_of(marks, BLOCKER, _limits_phrase(view, _shares(view, limits, others)))
            must = Clause(view.place, "must see", "at least", view.spread({way: _owed(view, limits, way)}))
            arithmetic = Phrase(Clause(view.place, "can see", room), ", so", must)
            reasons = [*view.saying(), *(outcome.words for outcome in outcomes), arithmetic]
            return Account(view.place, reasons, view.land.stating(shown))

        return Argument(view.why_asked(state) + marks + Grounds.of(each.grounds for each in outcomes), account)


def _limits_phrase(view: View, shares: dict[tuple[int, ...], int]) -> str:
    def where(ways: Sequence[int]) -> str:
        line = view.lines[ways[0]]
        return line.side if len(ways) == 1 else f"in its {Axis(view, line.direction or 0).name}"

    return at_most_phrase([(most, where(ways)) for ways, most in shares.items()])
