"""What one pearl's own rule settles."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, crosswise, opposite, turned
from deduce.board.tokens import WHITE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, TARGET, Clause, Phrase, Place, Words
from deduce.mechanics.pearls.mechanic import AXES, LEG, Pearl, Pearls, axis_name
from deduce.reasoning.citing import settled

_FROM = ("above", "the right", "below", "the left")
_LOOP = "the loop"


class _Reason(NamedTuple):
    words: Words
    grounds: Grounds


class _Neighbour(NamedTuple):
    """The cell next to a pearl, and its edges that turn off."""

    cell: int
    turns: list[int]


def _news(state: State, edges: Sequence[int], value: int) -> list[Fact]:
    return [has(edge, value) for edge in edges if state.placed[edge] == OPEN]


def _marks(name: str, edges: Sequence[int]) -> Place:
    return Place(name, BLOCKER, variables=tuple(edges))


def _target(name: str, facts: Sequence[Fact]) -> Place:
    return Place(name, TARGET, variables=tuple(map(variable_of, facts)))


class _OnPearls(Technique):
    is_white = True

    def __init__(self, pearls: Pearls) -> None:
        self._links = pearls.links
        self._tokens = pearls.board.tokens
        self._rule_at = pearls.course.rule_at
        self._pearls = [pearl for pearl in pearls.clues if pearl.is_white == self.is_white]

    def units(self) -> Sequence[Sequence[int]]:
        return [self._edges_near(pearl) for pearl in self._pearls]

    def _edges_near(self, pearl: Pearl) -> list[int]:
        """Those of the cells next to it."""
        return sorted({edge for _, cell in self._links.around[pearl.cell] for edge in self._links.edges_at(cell)})

    def _beside(self, pearl: Pearl, way: int) -> _Neighbour:
        cell = self._links.across(pearl.legs[way][0], pearl.cell)
        return _Neighbour(cell, [edge for turn, edge in self._links.toward[cell].items() if turn in crosswise(way)])


class BlockedWhite(_OnPearls):
    def units(self) -> Sequence[Sequence[int]]:
        return [pearl.core for pearl in self._pearls]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pearl = self._pearls[unit]
        marks = [state.placed[leg[0]] if leg else EMPTY for leg in pearl.legs]
        if OPEN not in marks:
            return
        if LINE in marks:
            way = marks.index(LINE)
            if facts := _news(state, pearl.first_edges([opposite(way)]), LINE):
                yield Finding(facts, partial(self._argue_entered, pearl, way))
        elif EMPTY in marks:
            way = marks.index(EMPTY)
            if facts := _news(state, pearl.first_edges(crosswise(way)), LINE):
                yield Finding(facts, partial(self._argue_shut, pearl, way))

    def _argue_entered(self, pearl: Pearl, way: int, state: State, _: Sequence[Fact]) -> Argument:
        line = pearl.first_edges([way])

        def account(shown: Sequence[Fact]) -> Account:
            loop, subject = Place(_LOOP, PATTERN, variables=tuple(line)), pearl.place()
            result = Clause(loop, "go", "straight on,", _target(DIRECTION_NAMES[opposite(way)], shown))
            gist = Clause(_LOOP, "go straight on through", subject)
            return Account(subject, [Clause(loop, "enter", subject, f"from {_FROM[way]}")], result, gist=gist)

        return Argument(Grounds(settled(state, line), [pearl.clue]), account)

    def _argue_shut(self, pearl: Pearl, way: int, state: State, _: Sequence[Fact]) -> Argument:
        shut = pearl.first_edges([way])

        def account(shown: Sequence[Fact]) -> Account:
            subject, ways = pearl.place(), _target(axis_name(turned(way)), shown)
            reason: Words = Phrase(subject, "is on the edge")
            if shut:
                reason = Clause(subject, "have", _marks(f"no way {DIRECTION_NAMES[way]}", shut))
            gist = Clause(_LOOP, "can only run", ways, "through", subject)
            return Account(subject, [reason], Clause(_LOOP, "run", ways, "through it"), gist=gist)

        return Argument(Grounds(settled(state, shut), [pearl.clue]), account)


class BlockedBlack(_OnPearls):
    is_white = False

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pearl = self._pearls[unit]
        for one, other in AXES:
            # A leg that has begun is the plainest reason, so look at that first.
            ways = (other, one) if self._has_begun(state, pearl, other) else (one, other)
            for way in ways:
                leg = pearl.legs[way]
                facts = _news(state, leg, LINE) + _news(state, pearl.first_edges([opposite(way)]), EMPTY)
                if facts and len(leg) == LEG and (reason := self._forcing(state, pearl, way)):
                    yield Finding(facts, partial(self._argue, pearl, way, reason))
                    break

    def _has_begun(self, state: State, pearl: Pearl, way: int) -> bool:
        return bool(pearl.legs[way]) and state.placed[pearl.legs[way][0]] == LINE

    def _forcing(self, state: State, pearl: Pearl, way: int) -> _Reason | None:
        """Why the pearl has a leg this way."""
        placed, back = state.placed, pearl.legs[opposite(way)]
        if self._has_begun(state, pearl, way):
            line = Place("a line", PATTERN, variables=(pearl.legs[way][0],))
            words = Clause(line, "go", DIRECTION_NAMES[way], "from", pearl.place())
            return _Reason(words, Grounds(settled(state, line.variables)))
        leg = f"a leg {DIRECTION_NAMES[opposite(way)]}"
        if len(back) < LEG:
            return _Reason(Phrase(pearl.place(), f"is too near the edge for {leg}"), Grounds())
        if shut := [edge for edge in back if placed[edge] == EMPTY][:1]:
            words = Clause(pearl.place(), "have", _marks("no room", shut), f"for {leg}")
            return _Reason(words, Grounds(settled(state, shut)))
        cell, turns = self._beside(pearl, opposite(way))
        if lines := [edge for edge in turns if placed[edge] == LINE][:1]:
            line = _marks(f"the line at {self._links.spot(cell)}", lines)
            grounds = Grounds(settled(state, lines), rules=[self._rule_at[cell]])
            return _Reason(Phrase(f"{leg} from", pearl.place(), "would run into", line), grounds)
        return None

    def _argue(self, pearl: Pearl, way: int, reason: _Reason, state: State, wanted: Sequence[Fact]) -> Argument:
        links, leg = self._links, pearl.legs[way]
        grounds = reason.grounds + Grounds(clues=[pearl.clue])
        if self._has_begun(state, pearl, way) and any(value_of(fact) == EMPTY for fact in wanted):
            # The loop turns here, so a line the other way would be its third.
            grounds += pearl.grounds

        def account(shown: Sequence[Fact]) -> Account:
            subject = pearl.place()
            if all(value_of(fact) == EMPTY for fact in shown):
                back = _target(DIRECTION_NAMES[opposite(way)], shown)
                return Account(subject, [reason.words], Clause("no line", "go", back, "from it"))
            tip = links.point(links.across(leg[1], self._beside(pearl, way).cell), TARGET)
            onward = _target(DIRECTION_NAMES[way], shown)
            gist = Clause("a leg", "must run", onward, "from", subject)
            return Account(subject, [reason.words], Clause("its leg", "run", onward, "to", tip), gist=gist)

        return Argument(grounds, account)


class WhiteMustTurn(_OnPearls):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pearl, placed = self._pearls[unit], state.placed
        for way in DIRECTIONS:
            leg, back = pearl.legs[way], pearl.legs[opposite(way)]
            if not leg or not back or EMPTY in (placed[leg[0]], placed[back[0]]):
                continue
            if placed[leg[0]] == LINE:
                if (facts := _news(state, back[1:], EMPTY)) and (straight := self._no_turn(state, pearl, way)):
                    yield Finding(facts, partial(self._argue_turn, pearl, way, straight))
            elif way < opposite(way) and (facts := _news(state, pearl.first_edges(crosswise(way)), LINE)):
                one, other = self._no_turn(state, pearl, way), self._no_turn(state, pearl, opposite(way))
                if one and other:
                    yield Finding(facts, partial(self._argue_other_axis, pearl, way, one, other))

    def _no_turn(self, state: State, pearl: Pearl, way: int) -> _Reason | None:
        """The next cell, if a line from the pearl would go straight on through it."""
        cell, turns = self._beside(pearl, way)
        name, onward = self._links.spot(cell), pearl.legs[way][1:]
        if onward and state.placed[onward[0]] == LINE:
            return _Reason(_marks(name, onward), Grounds(settled(state, onward)))
        if self._tokens.get(cell) == WHITE:
            return _Reason(self._links.node(cell, CLUE), Grounds(clues=[name]))
        if all(state.placed[edge] == EMPTY for edge in turns):
            return _Reason(_marks(name, turns), Grounds(settled(state, turns), rules=[self._rule_at[cell]]))
        return None

    def _argue_turn(self, pearl: Pearl, way: int, straight: _Reason, state: State, wanted: Sequence[Fact]) -> Argument:
        loop, subject = Place(_LOOP, PATTERN, variables=(pearl.legs[way][0],)), pearl.place()
        other_side = _target(self._links.spot(self._beside(pearl, opposite(way)).cell), wanted)
        reason = Clause(loop, "run", "straight through", straight.words, ", next to", subject)
        gist = Clause(subject, "need", "its turn at", other_side)
        account = Account(subject, [reason], Clause(loop, "must turn", "on the other side, at", other_side), gist=gist)
        return Argument(Grounds(settled(state, loop.variables), [pearl.clue]) + straight.grounds, lambda _: account)

    def _argue_other_axis(
        self, pearl: Pearl, way: int, one: _Reason, other: _Reason, state: State, _: Sequence[Fact]
    ) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            running = Phrase(f"running {axis_name(way)} through", pearl.place())
            reason = Phrase(running, ", the loop could turn at neither", one.words, "nor", other.words)
            return Account(pearl.place(), [reason], Clause("it", "run", _target(axis_name(turned(way)), shown)))

        return Argument(Grounds(clues=[pearl.clue]) + one.grounds + other.grounds, account)
