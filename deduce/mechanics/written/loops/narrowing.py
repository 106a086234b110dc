"""One ask rules out a passage, a state or a digit. What a cell has left may then settle its links."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from deduce.board.edges import LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, union, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.loops.asks import Ask, Masks, Tie
from deduce.mechanics.written.loops.passages import ANY_PASSAGE, DOINGS, MISSED, VISITED
from deduce.reasoning.cases import narrowing
from deduce.reasoning.connected import Anchor

if TYPE_CHECKING:
    from deduce.mechanics.written.loops.visits import Visits


class BrokenAsk(Technique):
    def __init__(self, asks: Sequence[Ask]) -> None:
        self._asks = asks

    def units(self) -> Sequence[Sequence[int]]:
        return [ask.watched for ask in self._asks]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ask = self._asks[unit]
        if ask.test.truth(ask.masks(state.placed, state.candidates)) is False:
            yield Finding((), partial(self._argue, ask))

    def _argue(self, ask: Ask, state: State, _: Sequence[Fact]) -> Argument:
        values = state.placed.copy()
        known = ask.fewest(ask.masks(values, state.candidates), {})
        return Argument(ask.cite(values, known), lambda _: Account(ask.subject(), ask.breach(values, known)))


class Narrowing(Technique):
    """It takes the findings that `wants` picks: by the passages that a cell is kept to, or None for a state or digit.

    `with_stops`, it also counts as visited the cells that some other ask needs.
    """

    def __init__(
        self, visits: "Visits", asks: Sequence[Ask], wants: Callable[[int | None], bool], with_stops: bool = False
    ) -> None:
        self._visits = visits
        self._asks = asks
        self._wants = wants
        self._with_stops = with_stops

    def units(self) -> Sequence[Sequence[int]]:
        if not self._with_stops:
            return [ask.watched for ask in self._asks]
        at = self._visits.asks_at
        return [sorted({v for cell in ask.cells for other in at[cell] for v in other.watched}) for ask in self._asks]

    def _stops(self, ask: Ask, state: State, masks: Masks) -> dict[int, Anchor]:
        """By variable, for the cells that no line shows to be visited."""
        first, found = self._visits.passages.first, {}
        for cell in ask.cells if self._with_stops else ():
            is_open = masks[first + cell] & MISSED and masks[first + cell] & VISITED
            if is_open and (stop := self._visits.stop(state.placed, cell, without=ask)):
                found[first + cell] = stop
        return found

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ask, passages = self._asks[unit], self._visits.passages
        masks = ask.masks(state.placed, state.candidates)
        stops = self._stops(ask, state, masks)
        if self._with_stops and not stops:
            return
        masks.update({variable: masks[variable] & VISITED for variable in stops})
        if ask.test.truth(masks) is False:
            if stops:
                yield Finding((), partial(self._argue_breach, ask, masks, stops))
            return
        # Cells that are kept to the same passages are marked in one go.
        alike: dict[int, dict[int, list[Fact]]] = {}
        for variable, mask in masks.items():
            is_cell = variable >= passages.first
            if not is_cell and (mask.bit_count() == 1 or not self._wants(None)):
                continue
            tried = bits(passages.domains[variable] if is_cell else mask)
            lost = union(1 << value for value in tried if ask.forbids(masks, variable, 1 << value))
            if not mask & lost and variable not in stops:
                continue
            if is_cell:
                kept, cell = (VISITED if variable in stops else ANY_PASSAGE) & ~lost, variable - passages.first
                if lost and self._wants(kept) and (facts := passages.forced(state.placed, cell, kept)):
                    alike.setdefault(kept, {})[cell] = facts
            elif mask & ~lost:
                facts = narrowing(state, variable, ~lost)
                yield Finding(facts, partial(self._argue_mark, ask, masks, stops, variable, lost))
        for kept, by_cell in alike.items():
            for group in [by_cell] if kept == MISSED else ({cell: facts} for cell, facts in by_cell.items()):
                facts = [*dict.fromkeys(fact for facts in group.values() for fact in facts)]
                yield Finding(facts, partial(self._argue_cells, ask, masks, stops, kept, group), Load(facts=len(stops)))

    def _basis(
        self, ask: Ask, values: Sequence[int], known: Masks, stops: dict[int, Anchor], is_breach: bool = False
    ) -> tuple[Grounds, Callable[[], list[Words]]]:
        """The grounds, and the sentences that give them."""
        used = [stop for variable, stop in stops.items() if not known[variable] & MISSED]
        # What a stop's own marks show of it is all but that it is visited.
        own = {variable: mask | MISSED if variable in stops else mask for variable, mask in known.items()}
        grounds = Grounds.of([ask.cite(values, own), *(stop.grounds for stop in used)])

        def reasons() -> list[Words]:
            told = ask.breach(values, known) if is_breach else ask.reasons(values, known)
            return [Clause("the loop", "must visit", Series(stop.place for stop in used)), *told] if used else told

        return grounds, reasons

    def _argue_breach(
        self, ask: Ask, masks: Masks, stops: dict[int, Anchor], state: State, _: Sequence[Fact]
    ) -> Argument:
        grounds, reasons = self._basis(ask, state.placed.copy(), ask.fewest(masks, {}), stops, is_breach=True)
        return Argument(grounds, lambda _: Account(ask.subject(), reasons()))

    def _argue_mark(
        self,
        ask: Ask,
        masks: Masks,
        stops: dict[int, Anchor],
        variable: int,
        lost: int,
        state: State,
        _: Sequence[Fact],
    ) -> Argument:
        model = state.model
        # Its own pencil marks are cited, since it may be written in as the last of them.
        known = {**ask.fewest(masks, {variable: lost}), variable: masks[variable]}
        grounds, reasons = self._basis(ask, state.placed.copy(), known, stops)

        def account(shown: Sequence[Fact]) -> Account:
            result = model.stating(shown)
            return Account(ask.subject(), reasons(), result, gist=result)

        return Argument(grounds, account)

    def _argue_cells(
        self,
        ask: Ask,
        masks: Masks,
        stops: dict[int, Anchor],
        kept: int,
        by_cell: dict[int, list[Fact]],
        state: State,
        wanted: Sequence[Fact],
    ) -> Argument:
        passages, values = self._visits.passages, state.placed.copy()
        cells = [cell for cell, facts in by_cell.items() if any(fact in wanted for fact in facts)]
        denied = {passages.first + cell: ANY_PASSAGE & ~kept for cell in cells}
        own_stops = [stops[variable] for variable in denied if variable in stops and not kept & MISSED]
        denied = {variable: lost & ~MISSED if variable in stops else lost for variable, lost in denied.items()}
        grounds, reasons = self._basis(ask, values, ask.fewest(masks, denied), stops)
        marks = [fact for cell in cells for fact in passages.forcing(values, cell, kept, wanted)]
        grounds += Grounds(marks, rules=[passages.course.rule_at[cell] for cell in cells if kept != MISSED])
        grounds += Grounds.of(stop.grounds for stop in own_stops)

        def account(shown: Sequence[Fact]) -> Account:
            told = [*(Clause("the loop", "must visit", stop.place) for stop in own_stops), *reasons()]
            if kept == MISSED:
                named = [cell for cell in cells if any(fact in shown for fact in by_cell[cell])]
                return self._missing(ask, told, named, shown)
            return self._passing(ask, told, cells[0], kept, marks, shown)

        return Argument(grounds, account, is_one_stroke=kept == MISSED)

    def _missing(self, ask: Ask, reasons: list[Words], cells: Sequence[int], shown: Sequence[Fact]) -> Account:
        place = self._visits.rules.board.grid.at(cells, TARGET)
        place = Place(place.name, TARGET, place.cells, tuple(map(variable_of, shown)), place.is_plural)
        result = Clause("the loop", "keep out of", place)
        return Account(ask.subject(), reasons, result, gist=result)

    def _passing(
        self, ask: Ask, reasons: list[Words], cell: int, kept: int, marks: Sequence[Fact], shown: Sequence[Fact]
    ) -> Account:
        links = self._visits.passages.links
        subject, seen = links.point(cell, PATTERN), Place("", BLOCKER, variables=tuple(map(variable_of, marks)))
        verb = DOINGS[kept] if kept & MISSED else f"must {DOINGS[kept]}"
        is_named = isinstance(ask, Tie)
        duty: Words = Clause("the loop", verb, subject.called("it") if is_named else subject)
        reasons = [*reasons[:-1], Phrase(reasons[-1], ", so", duty)] if reasons else [duty]
        if kept == VISITED:
            edges = self._visits.passages.edges[cell]
            edges = [edge for edge in edges if edge not in seen.variables]
            ways = Place(links.ways(cell, edges), TARGET, variables=tuple(edges))
            two = seen.called("only two ways left" if marks else "only two ways out")
            reasons[-1] = Phrase(
                reasons[-1], ", and" if is_named else ",", Clause("it" if is_named else "which", "have", two)
            )
            gist = Clause("the loop", "can only go", ways, "from", subject)
            return Account(subject, reasons, Clause("the loop", "take", "both:", ways), gist=gist)
        if marks:
            lines = [variable_of(fact) for fact in marks if value_of(fact) == LINE]
            shut = [edge for edge in seen.variables if edge not in lines]
            goes = Clause("it", "go", seen.called(links.ways(cell, lines))) if lines else None
            barred = Clause("it", "can't go", seen.called(links.ways(cell, shut, "or"))) if shut else None
            reasons.append(Phrase("from there", Series([goes, barred])))
        return Account(subject, reasons, links.stating(shown, [cell]))
