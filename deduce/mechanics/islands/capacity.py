"""Whatever an island's other routes can't carry goes on this one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from deduce.board.bridges import DOUBLE, LEAST
from deduce.engine.argument import Account, Argument
from deduce.engine.english import count, counted, plural
from deduce.engine.facts import Fact, is_placement, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, TARGET, Clause, Phrase, Place, Role, Series, Words
from deduce.mechanics.islands.mechanic import Islands, at_least
from deduce.mechanics.islands.room import Room, rooms_at, why_no_more
from deduce.reasoning.citing import marked
from deduce.reasoning.count import Span, squeezed


class Fit(Enum):
    """How an island's number compares with the room on its routes."""

    ONE_ROUTE = auto()  # only one can take more
    EXACT = auto()
    ONE_SHORT = auto()  # and each could take two
    UNEVEN = auto()


def _fit_of(spans: Sequence[Span], number: int) -> Fit:
    growing = [span for span in spans if span.least < span.most]
    if len(growing) == 1:
        return Fit.ONE_ROUTE
    if sum(span.most for span in spans) == number:
        return Fit.EXACT
    return Fit.ONE_SHORT if all(span.most == DOUBLE for span in growing) else Fit.UNEVEN


class Capacity(Technique):
    """It takes the cases of one `Fit`. With none it takes all, and counts what each neighbour has to spare."""

    def __init__(self, fit: Fit | None, islands: Islands) -> None:
        self._fit = fit
        self._islands = islands
        self._numbered = list(islands.numbers)

    def units(self) -> Sequence[Sequence[int]]:
        bridges = self._islands.bridges
        if self._fit:
            return [bridges.edges_at(island) for island in self._numbered]
        return [
            [route for _, neighbour in bridges.around[island] for route in bridges.edges_at(neighbour)]
            for island in self._numbered
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        island = self._numbered[unit]
        if not self._islands.need(state, island):
            return
        number = self._islands.numbers[island]
        rooms = rooms_at(self._islands, state, island, counts_spare=self._fit is None)
        spare = sum(room.most for room in rooms) - number
        if not 0 <= spare < DOUBLE:
            return
        spans = [Span(LEAST[state.candidates[room.route]], room.most) for room in rooms]
        fit = _fit_of(spans, number)
        if self._fit not in (None, fit):
            return
        facts = []
        for room, span, narrower in zip(rooms, spans, squeezed(spans, Span(number, number)), strict=True):
            if narrower.least > span.least and state.allows(fact := at_least(room.route, narrower.least)):
                facts.append(fact)
        if facts:
            yield Finding(facts, partial(self._argue, island, rooms, fit))

    def _argue(self, island: int, rooms: list[Room], fit: Fit, state: State, wanted: Sequence[Fact]) -> Argument:
        cited = [room for room in rooms if len(wanted) > 1 or room.route != variable_of(wanted[0])]
        limits = why_no_more(self._islands, state, cited)
        settled = {room.route for room in rooms if state.candidates[room.route].bit_count() == 1}
        wording = _Wording(self._islands, island, rooms, fit, settled, limits.premises)
        return Argument(self._islands.counts[island].grounds + limits, wording.account)


@dataclass(frozen=True)
class _Wording:
    islands: Islands
    island: int
    rooms: Sequence[Room]
    fit: Fit
    settled_routes: set[int]
    # The marks that take room away.
    limits: Sequence[Fact]

    def account(self, shown: Sequence[Fact]) -> Account:
        subject, routes = self.islands.bridges.node(self.island, CLUE), [*map(variable_of, shown)]
        # A route that is simply shut goes without saying.
        named = [room for room in self.rooms if room.most or room.neighbour is not None]
        usable = [room for room in named if room.most]
        others = [room for room in named if room.route not in routes]
        targets = Series(self._to(route, TARGET) for route in routes)
        amount = "a double bridge" if is_placement(shown[0]) else "a bridge"
        needs = Clause(subject, "need", amount if len(shown) == 1 else "at least one", targets)

        if not others and len(usable) == 1:
            reason = Clause(subject, "have", self._limited("only one open route"))
            bridges = plural(self.islands.numbers[self.island], "bridge")
            gist = Clause(subject, "can send", f"its {bridges} only", targets)
            return Account(subject, [reason], Clause(amount, "go", targets), gist=gist)
        if self.fit is Fit.EXACT and len(shown) > 1:
            reason = Clause(subject, "have", self._limited("just enough room"))
            all_of_it = Series(self._carrying(room, TARGET if room.route in routes else PATTERN) for room in named)
            gist = Clause(subject, "take", "all its room:", all_of_it)
            return Account(subject, [reason], Clause(subject, "take", "it all:", all_of_it), gist=gist)
        if self.fit is Fit.ONE_SHORT and len(shown) > 1 and all(room.most == DOUBLE for room in named):
            open_routes = self._limited(counted(len(usable), "open route"))
            reason = Clause(subject, "have", open_routes, f", with room for {counted(DOUBLE * len(usable), 'bridge')}")
            return Account(subject, [reason], Clause("each", "need", "at least one:", targets))
        if len(shown) > 1:
            room = Series(map(self._carrying, named))
            reason = Clause(subject, "have", self._limited("room for"), room, ", only one more than it needs")
            return Account(subject, [reason], needs)
        return Account(subject, [self._elsewhere(subject, others)], needs)

    def _elsewhere(self, subject: Place, others: Sequence[Room]) -> Clause:
        loads = Series(map(self._carrying, sorted(others, key=lambda room: not room.most)))
        if all(room.route in self.settled_routes for room in others):
            return Clause(subject, "have", loads, ", and", self._limited("just one open route"))
        at_most = "at most" if any(room.most for room in others) else ""
        return Clause(subject, "can send", self._limited(at_most), loads)

    def _limited(self, name: str) -> Place:
        return marked(self.limits, BLOCKER, name)

    def _to(self, route: int, role: Role) -> Place:
        bridges = self.islands.bridges
        return Place(f"to {bridges.spot(bridges.across(route, self.island))}", role, variables=(route,))

    def _carrying(self, room: Room, role: Role = PATTERN) -> Words:
        to = self._to(room.route, role)
        if room.neighbour is None:
            return Phrase(count(room.most), to)
        why: Words | None = None
        if not room.most:
            why = Phrase("(", Clause("which", "be", "full"), ")")
        elif self.islands.numbers[room.neighbour] > room.most:
            why = "(all that it has to spare)"
        return Phrase(count(room.most), to.called("to"), self.islands.bridges.node(room.neighbour, CLUE), why)
