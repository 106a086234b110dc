"""One clue against the marks on its own lines."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.sight.views import View, Viewer
from deduce.reasoning.citing import marks_of


class OnViewers(Technique):
    """Looks at each clue that is not yet walled in."""

    def __init__(self, viewers: Sequence[Viewer]) -> None:
        self._viewers = viewers

    def units(self) -> Sequence[Sequence[int] | None]:
        return [viewer.watched for viewer in self._viewers]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        view = self._viewers[unit].view(state.candidates)
        return self.find_in(state, view) if view and not view.is_settled and not view.is_broken else iter(())

    @abstractmethod
    def find_in(self, state: State, view: View) -> Iterator[Finding]: ...


class WrongView(Technique):
    """The clash detector."""

    def __init__(self, viewers: Sequence[Viewer]) -> None:
        self._viewers = viewers

    def units(self) -> Sequence[Sequence[int]]:
        return [viewer.watched for viewer in self._viewers]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if (view := self._viewers[unit].view(state.candidates)) and view.is_broken:
            yield Finding((), partial(self._argue, view))

    def _argue(self, view: View, state: State, _: Sequence[Fact]) -> Argument:
        words, grounds = view.fault(state)
        return Argument(grounds, lambda _: Account(view.place, [*view.saying(), words]))


def gain(view: View, way: int) -> int:
    """The least that it would add by seeing the tip of a line."""
    stops = view.stops[way]
    return stops[1].least - stops[0].least if len(stops) > 1 else 0


class FullView(OnViewers):
    """A clue that sees all that it may is blocked at the tip of each line."""

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        if view.seen == view.most and (ways := [way for way in view.ways if gain(view, way)]):
            tips = sum(map(view.tip, ways))
            yield Finding(view.land.marking(state, tips, False), partial(self._argue, view, ways))

    def _argue(self, view: View, ways: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        marks = view.why_seen(state, view.ways)
        if not view.viewer.is_plain:
            marks += view.why_past_tips(state, ways)

        def account(shown: Sequence[Fact]) -> Account:
            seen = view.all_seen()
            reason = Clause(view.place, "see", marks_of(marks, PATTERN, seen), "and no more is allowed")
            gist = Clause(view.place, "be", "complete")
            if view.least == view.most:
                reason = Clause(view.place, "be", "complete, with", marks_of(marks, PATTERN, f"{seen} in view"))
            return Account(view.place, [*view.saying(), reason], view.land.stating(shown), gist=gist)

        return Argument(view.why_asked(state) + marks, account, is_one_stroke=True)


class TooMuchInView(OnViewers):
    """To see the tip of a line would be to see the clear cells beyond it too, and those are too many."""

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        for way in view.ways:
            if view.seen < view.most < view.seen + gain(view, way):
                yield Finding(view.land.marking(state, view.tip(way), False), partial(self._argue, view, way))

    def _argue(self, view: View, way: int, state: State, _: Sequence[Fact]) -> Argument:
        land, near, far = view.land, *view.stops[way][:2]
        marks = view.why_seen(state, view.ways) + view.why_clear(state, way, far.length)

        def account(shown: Sequence[Fact]) -> Account:
            beyond = view.cells(way, near.length + 1, far.length)
            also = Clause(view.place, "see", land.at(beyond, PATTERN), "too") if beyond else None
            total = marks_of(marks, PATTERN, view.total(view.seen + gain(view, way)))
            bound = "at least" if far.length == len(view.lines[way].cells) else None
            counts = Clause(view.place, "count", bound, total)
            reason = Phrase("with", land.targets(view.tip(way)), "in view,", Would(Series([also, counts])))
            return Account(view.place, [*view.saying(), reason], land.stating(shown))

        return Argument(view.why_asked(state) + marks, account)


def needed_lengths(view: View, rooms: Sequence[int]) -> dict[int, int]:
    """How far it must see along those lines where that is news, if each can give at most so much."""
    found = {}
    for way, stops in enumerate(view.stops):
        owed = view.least - sum(rooms) + rooms[way]
        if stops[0].most < owed:
            # It goes at least one past the last place where it could stop, but that gives too little.
            found[way] = 1 + max(stop.length for stop in stops if stop.most < owed)
    return found


def _at_most(view: View, rooms: Mapping[int, int]) -> str:
    """Such as "at most two above and none on the left"."""
    some = [f"{view.amount(most)} {view.lines[way].side}" for way, most in rooms.items() if most]
    nowhere = listing((view.lines[way].side for way, most in rooms.items() if not most), "or")
    if not some:
        return f"nothing {nowhere}"
    return f"at most {listing([*some, f'none {nowhere}'] if nowhere else some)}"


class MustSee(OnViewers):
    """Each line has to give whatever the others can't make up, even at full stretch."""

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        if needs := needed_lengths(view, view.rooms()):
            cells = sum(view.cells(way, 0, length) for way, length in needs.items())
            yield Finding(view.land.marking(state, cells, True), partial(self._argue, view, needs))

    def _argue(self, view: View, every_need: Mapping[int, int], state: State, wanted: Sequence[Fact]) -> Argument:
        targets = view.land.marked(wanted)
        needs = {way: length for way, length in every_need.items() if view.cells(way, 0, length) & targets}
        # A line's own room has no bearing on what the others leave to it.
        others = [way for way in view.ways if len(needs) > 1 or way not in needs]
        marks = view.why_room(state, others) + Grounds.of(view.why_weighed(state, *need) for need in needs.items())
        rooms = {way: view.stops[way][-1].most for way in others}

        def account(shown: Sequence[Fact]) -> Account:
            land, spare = view.land, view.room - view.least
            owed = {way: view.stops[way][-1].most - spare for way in needs}
            must = Clause(view.place, "must see", "at least" if spare else None, view.spread(owed))
            if len(needs) > 1:
                room = marks_of(marks, BLOCKER, f"room for {view.spread(rooms, in_all=True)}")
                over = f", only {view.amount(spare)} more than it needs" if spare else ", and needs it all"
                reason: Words = Clause(view.place, "have", room, over)
            elif rooms:
                can = Clause(view.place, "can see", marks_of(marks, BLOCKER, _at_most(view, rooms)))
                reason = Phrase(can, ", so", must)
            else:
                reason = must
            return Account(view.place, [*view.saying(), reason], land.stating(shown), gist=must)

        return Argument(view.why_asked(state) + marks, account, is_one_stroke=True)
