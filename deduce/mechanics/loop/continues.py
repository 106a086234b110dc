"""Loop continues: a node has two lines or none. It reads differently in a cell, at a dot and on the frame."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Words
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.reasoning.citing import settled

_MOST_NAMED = 3


class _Scene(NamedTuple):
    """One node, as a sentence may point at it."""

    node: int
    subject: Place
    # With the node's lines.
    loop: Place
    crosses: Place
    shown: Sequence[Fact]
    target: Place


class _TwoOrNone(Technique):
    draws_on = True

    def __init__(self, loop: SingleLoop) -> None:
        self._links = links = loop.links
        self._stops = loop.course.stops
        self._rule_at = loop.course.rule_at
        self._nodes = [node for node in links.nodes if node != links.frame]

    def units(self) -> Sequence[Sequence[int]]:
        return [self._links.edges_at(node) for node in self._nodes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        node = self._nodes[unit]
        lines, open_edges = self._links.sorted_at(state, node)
        if len(lines) == 2 and open_edges:
            yield Finding([has(edge, EMPTY) for edge in open_edges], partial(self._argue, node, self._full))
        elif len(lines) == 1 and len(open_edges) == 1:
            yield Finding([has(open_edges[0], LINE)], partial(self._argue, node, self._way_on))
        elif not lines and len(open_edges) == 1:
            yield Finding([has(open_edges[0], EMPTY)], partial(self._argue, node, self._dead_end))
        elif not lines and len(open_edges) == 2 and node in self._stops:
            yield Finding([has(edge, LINE) for edge in open_edges], partial(self._argue_stop, node))

    def _argue(self, node: int, tell: Callable[[_Scene], Account], state: State, _: Sequence[Fact]) -> Argument:
        links = self._links
        lines, _open = links.sorted_at(state, node)
        empties = links.empties_at(state, node) if len(lines) < 2 else []

        def account(shown: Sequence[Fact]) -> Account:
            loop = Place(f"the {links.nouns.loop}", PATTERN, variables=tuple(lines))
            crosses = Place("", BLOCKER, variables=tuple(map(variable_of, empties)))
            target = links.at(map(variable_of, shown), TARGET)
            return tell(_Scene(node, links.node(node, PATTERN), loop, crosses, shown, target))

        return Argument(Grounds([*settled(state, lines), *empties], rules=[self._rule_at[node]]), account)

    def _argue_stop(self, node: int, state: State, wanted: Sequence[Fact]) -> Argument:
        _, open_edges = self._links.sorted_at(state, node)
        argument = self._argue(node, partial(self._two_ways, open_edges), state, wanted)
        return Argument(argument.grounds + Grounds(clues=[self._stops[node]]), argument.account)

    def _two_ways(self, edges: Sequence[int], scene: _Scene) -> Account:
        ways = Place(self._links.ways(scene.node, edges), TARGET, variables=tuple(edges))
        why: Words = "which is in a corner"
        if scene.crosses.variables:
            why = Clause("which", "have", scene.crosses.called("only two ways left"))
        reason = Phrase(scene.loop, "has to visit", scene.subject, ",", why)
        gist = Clause(scene.loop.name, "can only go", ways, "from", scene.subject)
        return Account(scene.subject, [reason], Clause("it", "take", "both ways:", ways), gist=gist)

    @abstractmethod
    def _full(self, scene: _Scene) -> Account: ...

    @abstractmethod
    def _way_on(self, scene: _Scene) -> Account: ...

    @abstractmethod
    def _dead_end(self, scene: _Scene) -> Account: ...


class _InCells(_TwoOrNone):
    _links: Links

    def _gaps(self, scene: _Scene) -> Place:
        target = scene.target
        return target.called(self._links.gaps_beside(scene.node, target.variables), target.is_plural)

    def _ways(self, scene: _Scene) -> Place:
        return scene.target.called(self._links.ways(scene.node, scene.target.variables, "or"))

    def _full(self, scene: _Scene) -> Account:
        line = self._links.nouns.line
        reason = Clause(scene.subject, "have", scene.loop.called(f"both its {line}s"))
        spot = self._links.point(scene.node, PATTERN)
        gist = Clause(scene.loop.name, "can't branch", self._ways(scene), "from", spot)
        return Account(scene.subject, [reason], Clause(self._gaps(scene), "be", "empty"), gist=gist)

    def _way_on(self, scene: _Scene) -> Account:
        links, [edge] = self._links, scene.target.variables
        onward = scene.target.called(links.spot(links.across(edge, scene.node)))
        reason = Clause(scene.loop, "have", scene.crosses.called("only one way on"), "from", scene.subject)
        result = Clause(scene.loop, "go", self._ways(scene), "to", onward)
        gist = Clause(scene.loop.name, "can only go", self._ways(scene), "from", links.point(scene.node, PATTERN))
        return Account(scene.subject, [reason], result, gist=gist)

    def _dead_end(self, scene: _Scene) -> Account:
        reason = Clause(scene.subject, "have", "one way in and", scene.crosses.called("no way out"))
        result = Phrase(Clause(scene.loop, "miss", "it"), "and", Clause(self._gaps(scene), "be", "empty"))
        gist = Clause(scene.loop.name, "keep out of", "the dead end at", scene.subject)
        return Account(scene.subject, [reason], result, gist=gist)


class _AtDots(_TwoOrNone):
    def _full(self, scene: _Scene) -> Account:
        reason = Clause(scene.loop, "run", "through", scene.subject, "and can't branch")
        gist = Clause(scene.loop.name, "can't branch along", scene.target)
        return Account(scene.subject, [reason], self._links.stating(scene.shown), gist=gist)

    def _way_on(self, scene: _Scene) -> Account:
        only = scene.crosses.called("only one way on")
        reason = Clause(scene.loop, "have", only, "from", scene.subject, ": along", scene.target)
        gist = Clause(scene.loop.name, "can only go on along", scene.target)
        return Account(scene.subject, [reason], self._links.stating(scene.shown), link=None, gist=gist)

    def _dead_end(self, scene: _Scene) -> Account:
        reason = Clause(scene.target, "lead", "to", scene.crosses.called("a dead end"), "at", scene.subject)
        gist = Clause("a dead end", "rule out", scene.target)
        return Account(scene.subject, [reason], Clause(scene.target, "be", "empty"), gist=gist)


def loop_continues(loop: SingleLoop) -> Technique:
    return _InCells(loop) if isinstance(loop.links, Links) else _AtDots(loop)


class TwoFrameEnds(_TwoOrNone):
    draws_on = False

    def __init__(self, loop: SingleLoop) -> None:
        super().__init__(loop)
        self._nodes = [] if loop.links.frame is None else [loop.links.frame]

    def _full(self, scene: _Scene) -> Account:
        result = self._links.stating(scene.shown)
        if len(scene.shown) > _MOST_NAMED:
            others = scene.target.called(f"every other {self._links.nouns.gap} that touches the frame")
            result = Clause(others, "be", "empty")
        return Account(scene.subject, [Clause(scene.loop, "have", "both its ends on the frame already")], result)

    def _way_on(self, scene: _Scene) -> Account:
        left = Clause(scene.crosses.called("only one place"), "be", "left for the other")
        reason = Phrase(Clause(scene.loop, "have", "one end on the frame"), ", and", left)
        return Account(scene.subject, [reason], self._links.stating(scene.shown))

    def _dead_end(self, scene: _Scene) -> Account:
        left = Clause(scene.crosses.called("only one place"), "be", "left")
        reason = Phrase(f"a {self._links.nouns.loop} that starts on the frame must end there too, but", left)
        return Account(scene.subject, [reason], self._links.stating(scene.shown))
