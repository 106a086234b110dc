"""What one pearl's own rule settles."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, crosswise, opposite
from deduce.board.tokens import WHITE
from deduce.engine.english import sentence
from deduce.engine.facts import Fact, has, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.pearls.mechanic import AXES, Pearl, Pearls, axis_name
from deduce.reasoning.citing import settled

_FROM = ("above", "the right", "below", "the left")


class _Reason(NamedTuple):
    text: str
    edges: Sequence[int] = ()
    clues: Sequence[str] = ()


class _OnPearls(Technique):
    is_white = True

    def __init__(self, pearls: Pearls) -> None:
        self._links = pearls.links
        self._tokens = pearls.board.tokens
        self._pearls = [pearl for pearl in pearls.clues if pearl.is_white == self.is_white]

    def units(self) -> Sequence[Sequence[int]]:
        around = self._links.around
        return [sorted({edge for _, near in around[p.cell] for edge, _ in around[near]}) for p in self._pearls]

    def _beside(self, pearl: Pearl, way: int) -> tuple[int, list[int]]:
        """The next cell that way, and its edges that turn off."""
        cell = self._links.across(pearl.legs[way][0], pearl.cell)
        return cell, [edge for turn, edge in self._links.toward[cell].items() if turn in crosswise(way)]

    def _argument(self, pearl: Pearl, state: State, reason: _Reason, result: str) -> OldArgument:
        cells = [cell for edge in pearl.edges for cell in self._links.cells(edge)]
        words = OldWords(sentence(f"{reason.text}, so {result}"))
        return OldArgument(lambda _: words, settled(state, reason.edges), [pearl.clue, *reason.clues], nodes=cells)


def _news(state: State, edges: Sequence[int], value: int) -> list[Fact]:
    return [has(edge, value) for edge in edges if state.placed[edge] == OPEN]


class BlockedWhite(_OnPearls):
    def units(self) -> Sequence[Sequence[int]]:
        return [pearl.core for pearl in self._pearls]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pearl = self._pearls[unit]
        marks = [state.placed[leg[0]] if leg else EMPTY for leg in pearl.legs]
        if OPEN in marks and (LINE in marks or EMPTY in marks):
            way = marks.index(LINE if LINE in marks else EMPTY)
            axis = (opposite(way),) if LINE in marks else crosswise(way)
            if facts := _news(state, [edge for onward in axis for edge in pearl.legs[onward][:1]], LINE):
                yield Finding(facts, partial(self._argue, pearl, way, LINE in marks))

    def _argue(self, pearl: Pearl, way: int, is_entered: bool, state: State, _: Sequence[Fact]) -> OldArgument:
        edges = pearl.legs[way][:1]
        if is_entered:
            reason = _Reason(f"the loop ~enters {pearl.name} from {_FROM[way]}", edges)
            return self._argument(pearl, state, reason, f"it ~goes straight on, {DIRECTION_NAMES[opposite(way)]}")
        blocked = f"~has no way {DIRECTION_NAMES[way]}" if edges else "is on the edge"
        result = f"the loop ~runs {axis_name(way ^ 1)} through it"
        return self._argument(pearl, state, _Reason(f"{pearl.name} {blocked}", edges), result)


class BlockedBlack(_OnPearls):
    is_white = False

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pearl = self._pearls[unit]
        for axis in AXES:
            for way in sorted(axis, key=lambda way: all(state.placed[e] != LINE for e in pearl.legs[way][:1])):
                leg, back = pearl.legs[way], pearl.legs[opposite(way)]
                facts = _news(state, leg, LINE) + _news(state, back[:1], EMPTY)
                if facts and len(leg) == 2 and (reason := self._forcing(state, pearl, way)):
                    yield Finding(facts, partial(self._argue, pearl, way, reason))
                    break

    def _forcing(self, state: State, pearl: Pearl, way: int) -> _Reason | None:
        placed, back = state.placed, pearl.legs[opposite(way)]
        if placed[pearl.legs[way][0]] == LINE:
            return _Reason(f"a line ~goes {DIRECTION_NAMES[way]} from {pearl.name}", pearl.legs[way][:1])
        shut = [edge for edge in back if placed[edge] == EMPTY][:1]
        leg = f"a leg {DIRECTION_NAMES[opposite(way)]}"
        if len(back) < 2:
            return _Reason(f"{pearl.name} is too near the edge for {leg}")
        if shut:
            return _Reason(f"{pearl.name} ~has no room for {leg}", shut)
        cell, turns = self._beside(pearl, opposite(way))
        if lines := [edge for edge in turns if placed[edge] == LINE][:1]:
            return _Reason(f"{leg} from {pearl.name} would run into the line at {self._links.spot(cell)}", lines)
        return None

    def _argue(self, pearl: Pearl, way: int, reason: _Reason, state: State, wanted: Sequence[Fact]) -> OldArgument:
        tip = self._links.spot(self._links.across(pearl.legs[way][1], self._beside(pearl, way)[0]))
        result = f"its leg ~runs {DIRECTION_NAMES[way]} to {tip}"
        if all(value_of(fact) == EMPTY for fact in wanted):
            result = f"no line ~goes {DIRECTION_NAMES[opposite(way)]} from it"
        return self._argument(pearl, state, reason, result)


class WhiteMustTurn(_OnPearls):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pearl, placed = self._pearls[unit], state.placed
        for way in DIRECTIONS:
            leg, back = pearl.legs[way], pearl.legs[opposite(way)]
            if not leg or not back or EMPTY in (placed[leg[0]], placed[back[0]]):
                continue
            if not (straight := self._no_turn(state, pearl, way)):
                continue
            if placed[leg[0]] == LINE:
                if facts := _news(state, back[1:], EMPTY):
                    yield Finding(facts, partial(self._argue_turn, pearl, way, straight))
                continue
            facts = _news(state, [edge for turn in crosswise(way) for edge in pearl.legs[turn][:1]], LINE)
            if facts and way < opposite(way) and (other := self._no_turn(state, pearl, opposite(way))):
                yield Finding(facts, partial(self._argue_other_axis, pearl, way, straight, other))

    def _no_turn(self, state: State, pearl: Pearl, way: int) -> _Reason | None:
        """Why a line from the pearl would go straight on through the next cell."""
        cell, turns = self._beside(pearl, way)
        name, onward = self._links.spot(cell), pearl.legs[way][1:]
        if onward and state.placed[onward[0]] == LINE:
            return _Reason(name, onward)
        if self._tokens.get(cell) == WHITE:
            return _Reason(self._links.name(cell), (), [name])
        return _Reason(name, turns) if all(state.placed[edge] == EMPTY for edge in turns) else None

    def _argue_turn(self, pearl: Pearl, way: int, straight: _Reason, state: State, _: Sequence[Fact]) -> OldArgument:
        text = f"the loop ~runs straight through {straight.text}, next to {pearl.name}"
        reason = _Reason(text, [pearl.legs[way][0], *straight.edges], straight.clues)
        other_side = self._links.spot(self._beside(pearl, opposite(way))[0])
        return self._argument(pearl, state, reason, f"it ~must turn on the other side, at {other_side}")

    def _argue_other_axis(
        self, pearl: Pearl, way: int, one: _Reason, other: _Reason, state: State, _: Sequence[Fact]
    ) -> OldArgument:
        text = (
            f"running {axis_name(way)} through {pearl.name}, the loop could turn at neither {one.text} nor {other.text}"
        )
        reason = _Reason(text, [*one.edges, *other.edges], [*one.clues, *other.clues])
        return self._argument(pearl, state, reason, f"it ~runs {axis_name(way ^ 1)}")
