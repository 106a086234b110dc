"""Rules between the digits or states of two cells that the loop joins."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, has, is_placement, union, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Words
from deduce.language.expression import LINK_OPS, WALL_OPS, Expr, Kind
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.plain.demanded import Demanded
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import pencilled, settled
from deduce.reasoning.digitsets import mask_of


class Link:
    """What a line on an `edge` would ask of the subject's `own` variable and its neighbour's, the `other`."""

    def __init__(self, demand: Demand, edge: int, own: int, other: int, domains: Sequence[int]) -> None:
        self.demand = demand
        self.edge = edge
        self.own = own
        self.other = other
        self._masks = {variable: domains[variable] for variable in demand.whole.variables} | {edge: 1 << LINE}
        self._partners: dict[int, int] = {}

    def partners(self, value: int) -> int:
        """A mask of the neighbour's values that go with this one of its own."""
        if value not in self._partners:
            test, masks = self.demand.whole, {**self._masks, self.own: 1 << value}
            fitting = (v for v in bits(masks[self.other]) if test.truth({**masks, self.other: 1 << v}) is not False)
            self._partners[value] = mask_of(fitting)
        return self._partners[value]

    def partnered(self, candidates: Sequence[int]) -> int:
        """A mask of its own values that have a partner left."""
        return union(1 << each for each in bits(candidates[self.own]) if self.partners(each) & candidates[self.other])


class Linked(Shape):
    @cached_property
    def links(self) -> list[list[Link]]:
        """Those of each demand that has any."""
        rules = [rule for rule in self.rules.statement.rules if "linked" in rule.ops and rule.each.form == "cell"]
        demands = (demand for rule in rules if self.rules.shape(Visits).loop for demand in self.rules.demands_of(rule))
        return [links for demand in demands if (links := self._links_of(demand))]

    def _links_of(self, demand: Demand) -> list[Link]:
        board, graph, cell = self.rules.board, self.rules.layers.links, demand.subject.cells[0]
        read = [variable for variable in demand.whole.variables if variable not in graph.ends]
        at = {board.cells_of(variable): variable for variable in read}
        around = [(edge, to) for edge, to in graph.around[cell] if edge not in graph.fixed]
        if len(at) < len(read) or not all((each,) in at for each in (cell, *(to for _, to in around))):
            return []
        return [Link(demand, edge, at[cell,], at[to,], board.model.domains) for edge, to in around]

    @cached_property
    def _pairwise(self) -> list[list[Link]]:
        return [links for links in self.links if _is_pairwise(links[0].demand)]

    def covered(self) -> Collection[Demand]:
        return [links[0].demand for links in self._pairwise]

    def clash_detectors(self) -> list[Technique]:
        return [_Mismatch(self.rules, self._pairwise)] if self._pairwise else []


def _reads_one_cell(test: Expr) -> bool:
    """And the subject. It may ask whether they are visited, which a line between them answers."""
    looking_further = {"distance", *WALL_OPS, *LINK_OPS} - {"visited"}
    return test.ops.isdisjoint(looking_further) and all(part.kind is not Kind.SCOPE for part in test.walk())


def _is_pairwise(demand: Demand) -> bool:
    """Whether it holds just when it holds along each line by itself."""
    part, rule = demand.part, demand.rule
    call, wanted = (part.args[0], "any") if part.op == "not" else (part, "all")
    if call.op != wanted or call.args[1].op != "linked":
        return False
    return all(map(_reads_one_cell, filter(None, (call.args[0], rule.each.test, rule.condition))))


class _OnLinks(Technique):
    def __init__(self, rules: WrittenRules) -> None:
        self._rules = rules
        self._graph = rules.layers.links

    def _pencilled(self, state: State, link: Link, variables: Sequence[int]) -> tuple[list[Fact], Words | None]:
        """The marks on some of the variables that a link's rule reads, and the same in words."""
        told, candidates = Demanded(self._rules, link.demand), state.candidates
        masks = [candidates[each] if each in variables else state.model.domains[each] for each in told.variables]
        return pencilled(state, told.variables, masks), told.marks(masks)


class LinkedPair(_OnLinks):
    def __init__(self, rules: WrittenRules, links: Sequence[Sequence[Link]]) -> None:
        super().__init__(rules)
        self._links = [link for of_demand in links for link in of_demand]

    def units(self) -> Sequence[Sequence[int]]:
        return [(link.edge, link.own, link.other) for link in self._links]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        link, candidates = self._links[unit], state.candidates
        if state.placed[link.edge] == EMPTY:
            return
        partnered = link.partnered(candidates)
        if state.placed[link.edge] == OPEN:
            if not partnered:
                yield Finding([has(link.edge, EMPTY)], partial(self._argue_apart, link))
        elif not partnered:
            yield Finding((), partial(self._argue_apart, link))
        else:
            for variable, left in ((link.own, partnered), (link.other, union(map(link.partners, bits(partnered))))):
                if facts := narrowing(state, variable, left):
                    yield Finding(facts, partial(self._argue_joined, link, variable))

    def _pair(self, link: Link) -> Place:
        one, other = map(self._graph.spot, self._graph.ends[link.edge])
        return Place(f"{one} to {other}", PATTERN, variables=(link.edge,))

    def _argue_apart(self, link: Link, state: State, wanted: Sequence[Fact]) -> Argument:
        marks, seen = self._pencilled(state, link, (link.own, link.other))
        saying, gap = self._rules.names.saying(link.demand.rule), self._graph.gaps([link.edge], PATTERN)
        if wanted:
            account = Account(gap, [*filter(None, (saying, seen))], self._graph.stating(wanted))
        else:
            joins = Clause("the loop", "join", self._pair(link))
            account = Account(gap, [saying, Phrase(joins, ", though", seen) if seen else joins])
        return Argument(link.demand.grounds + Grounds([*marks, *settled(state, [link.edge])]), lambda _: account)

    def _argue_joined(self, link: Link, variable: int, state: State, wanted: Sequence[Fact]) -> Argument:
        told = Demanded(self._rules, link.demand)
        # To be written in, it must be the last of its own pencil marks.
        is_last = any(map(is_placement, wanted))
        read = [each for each in (link.own, link.other) if each != variable or is_last]
        marks, seen = self._pencilled(state, link, read)
        joins = Clause("the loop", "join", self._pair(link))
        reasons = [self._rules.names.saying(link.demand.rule), *filter(None, [seen]), joins]
        subject = self._rules.board.grid.at(self._rules.board.cells_of(variable), PATTERN)
        grounds = link.demand.grounds + Grounds([*marks, has(link.edge, LINE)])
        return Argument(grounds, lambda shown: Account(subject, reasons, told.result(shown)))


class _Mismatch(LinkedPair):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        link, candidates = self._links[unit], state.candidates
        is_joined = state.placed[link.edge] == LINE and candidates[link.own] and candidates[link.other]
        if is_joined and not link.partnered(candidates):
            yield Finding((), partial(self._argue_apart, link))


def linked_pair(rules: WrittenRules) -> Technique:
    return LinkedPair(rules, rules.shape(Linked).links)


class TwoPartners(_OnLinks):
    """A cell on the loop is joined to two neighbours, so its value must go with two."""

    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules)
        self._visits = rules.shape(Visits)
        self._links = rules.shape(Linked).links

    def units(self) -> Sequence[Sequence[int]]:
        found = []
        for links in self._links:
            asks = self._visits.asks_at[links[0].demand.subject.cells[0]]
            found.append(sorted({*links[0].demand.whole.variables, *(each for ask in asks for each in ask.watched)}))
        return found

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links = self._links[unit]
        cell, own = links[0].demand.subject.cells[0], links[0].own
        lines, ways = self._graph.sorted_at(state, cell)
        if state.placed[own] != OPEN or not ways or not (lines or self._visits.stop(state.placed, cell)):
            return
        partnered = [link.partnered(state.candidates) for link in links if state.placed[link.edge] != EMPTY]
        left = union(1 << v for v in bits(state.candidates[own]) if sum(mask >> v & 1 for mask in partnered) >= 2)
        if left and (facts := narrowing(state, own, left)):
            yield Finding(facts, partial(self._argue, links, state.candidates[own] & ~left))

    def _argue(self, links: Sequence[Link], lost: int, state: State, _wanted: Sequence[Fact]) -> Argument:
        first, graph = links[0], self._graph
        cell, told = first.demand.subject.cells[0], Demanded(self._rules, first.demand)
        usable = [link for link in links if state.placed[link.edge] != EMPTY]
        unfit = [link.other for link in usable if lost & ~link.partnered(state.candidates)]
        marks, seen = self._pencilled(state, first, [first.own, *unfit])
        around = settled(state, graph.edges_at(cell))
        lines, _ = graph.sorted_at(state, cell)
        stop = None if lines else self._visits.stop(state.placed, cell)
        subject = stop.place if stop else graph.point(cell, PATTERN)
        neighbours = self._rules.board.grid.at((graph.across(link.edge, cell) for link in usable), BLOCKER)
        two = Place("two of", BLOCKER, variables=tuple(map(variable_of, around)))
        joins = Clause("the loop", "must join", subject, "to", two, neighbours)
        reasons = [*filter(None, (self._rules.names.saying(first.demand.rule), joins, seen))]
        grounds = first.demand.grounds + Grounds([*marks, *around], rules=[self._visits.passages.course.rule_at[cell]])

        def account(shown: Sequence[Fact]) -> Account:
            return Account(subject, reasons, Phrase(told.result(shown), ", to suit two of them"))

        return Argument(grounds + stop.grounds if stop else grounds, account)
