"""One ask rules out a passage, a state or a digit. What a cell has left may then settle its links."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from deduce.board.edges import LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, union, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.loops.asks import Ask, Bound, Masks, duty, stating_bounds
from deduce.mechanics.written.loops.kinds import Tie
from deduce.mechanics.written.loops.passages import ANY_PASSAGE, MISSED, VISITED
from deduce.reasoning.cases import narrowing

if TYPE_CHECKING:
    from deduce.mechanics.written.loops.visits import Visits

# By the variable of a cell's passage.
Bounds = dict[int, list[Bound]]


def _kept_by(bounds: Iterable[Bound]) -> int:
    return ANY_PASSAGE & ~union(ANY_PASSAGE & ~bound.kept for bound in bounds)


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

    `with_others`, it also goes by what each other ask, by itself, leaves to its cells.
    """

    def __init__(
        self, visits: "Visits", asks: Sequence[Ask], wants: Callable[[int | None], bool], with_others: bool = False
    ) -> None:
        self._visits = visits
        self._asks = asks
        self._wants = wants
        self._with_others = with_others

    def units(self) -> Sequence[Sequence[int]]:
        if not self._with_others:
            return [ask.watched for ask in self._asks]
        at = self._visits.asks_at
        return [sorted({v for cell in ask.cells for other in at[cell] for v in other.watched}) for ask in self._asks]

    def _bounds(self, ask: Ask, state: State) -> Bounds:
        first, cells = self._visits.passages.first, ask.cells if self._with_others else ()
        return {first + cell: found for cell in cells if (found := self._visits.bounds(state.placed, cell, ask))}

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ask = self._asks[unit]
        masks, bounds = ask.masks(state.placed, state.candidates), self._bounds(ask, state)
        if self._with_others and not bounds:
            return
        masks.update({variable: masks[variable] & _kept_by(own) for variable, own in bounds.items()})
        if ask.test.truth(masks) is not False:
            yield from self._narrowed(state, ask, masks, bounds)
        elif bounds:
            yield Finding((), partial(self._argue_breach, ask, masks, bounds))

    def _narrowed(self, state: State, ask: Ask, masks: Masks, bounds: Bounds) -> Iterator[Finding]:
        passages = self._visits.passages
        # Cells that are kept to the same passages are marked in one go.
        alike: dict[int, dict[int, list[Fact]]] = {}
        for variable, mask in masks.items():
            is_cell = variable >= passages.first
            if mask.bit_count() == 1 or not (is_cell or self._wants(None)):
                continue
            tried = bits(passages.domains[variable] if is_cell else mask)
            lost = union(1 << value for value in tried if ask.forbids(masks, variable, 1 << value))
            if mask & lost in (0, mask):
                continue
            if not is_cell:
                facts = narrowing(state, variable, ~lost)
                yield Finding(facts, partial(self._argue_mark, ask, masks, bounds, variable, lost))
                continue
            kept, cell = _kept_by(bounds.get(variable, ())) & ~lost, variable - passages.first
            if self._wants(kept) and (facts := passages.forced(state.placed, cell, kept)):
                alike.setdefault(kept, {})[cell] = facts
        for kept, by_cell in alike.items():
            for group in [by_cell] if kept == MISSED else ({cell: facts} for cell, facts in by_cell.items()):
                facts = [*dict.fromkeys(fact for facts in group.values() for fact in facts)]
                argue = partial(self._argue_cells, ask, masks, bounds, kept, group)
                yield Finding(facts, argue, Load(cases=len(bounds)))

    def _basis(
        self, ask: Ask, values: Sequence[int], known: Masks, bounds: Bounds, is_breach: bool = False
    ) -> tuple[Grounds, Callable[[], list[Words]]]:
        """The grounds, and the sentences that give them."""
        passages, used, own = self._visits.passages, list[Bound](), dict(known)
        for variable, of_cell in bounds.items():
            # The passages that the cell's own marks leave, and that the argument needs gone.
            unshown = passages.of(values, variable - passages.first) & ~known[variable]
            used += [bound for bound in of_cell if unshown & ~bound.kept]
            own[variable] |= unshown
        grounds = Grounds.of([ask.cite(values, own), *(bound.grounds for bound in used)])

        def reasons() -> list[Words]:
            return [*stating_bounds(used), *(ask.breach(values, known) if is_breach else ask.reasons(values, known))]

        return grounds, reasons

    def _argue_breach(self, ask: Ask, masks: Masks, bounds: Bounds, state: State, _: Sequence[Fact]) -> Argument:
        grounds, reasons = self._basis(ask, state.placed.copy(), ask.fewest(masks, {}), bounds, is_breach=True)
        return Argument(grounds, lambda _: Account(ask.subject(), reasons()))

    def _argue_mark(
        self,
        ask: Ask,
        masks: Masks,
        bounds: Bounds,
        variable: int,
        lost: int,
        state: State,
        _: Sequence[Fact],
    ) -> Argument:
        model = state.model
        # Its own pencil marks are cited, since it may be written in as the last of them.
        known = {**ask.fewest(masks, {variable: lost}), variable: masks[variable]}
        grounds, reasons = self._basis(ask, state.placed.copy(), known, bounds)

        def account(shown: Sequence[Fact]) -> Account:
            result = model.stating(shown)
            return Account(ask.subject(), reasons(), result, gist=result)

        return Argument(grounds, account)

    def _argue_cells(
        self,
        ask: Ask,
        masks: Masks,
        bounds: Bounds,
        kept: int,
        by_cell: dict[int, list[Fact]],
        state: State,
        wanted: Sequence[Fact],
    ) -> Argument:
        passages, values = self._visits.passages, state.placed.copy()
        cells = [cell for cell, facts in by_cell.items() if any(fact in wanted for fact in facts)]
        own = {passages.first + cell: bounds.get(passages.first + cell, []) for cell in cells}
        denied = {variable: _kept_by(of_cell) & ~kept for variable, of_cell in own.items()}
        own_bounds = [bound for of_cell in own.values() for bound in of_cell]
        grounds, reasons = self._basis(ask, values, ask.fewest(masks, denied), bounds)
        marks = [fact for cell in cells for fact in passages.forcing(values, cell, kept, wanted)]
        grounds += Grounds(marks, rules=[passages.course.rule_at[cell] for cell in cells if kept != MISSED])
        grounds += Grounds.of(bound.grounds for bound in own_bounds)

        def account(shown: Sequence[Fact]) -> Account:
            told = [*stating_bounds(own_bounds), *reasons()]
            if kept == MISSED:
                named = [cell for cell in cells if any(fact in shown for fact in by_cell[cell])]
                return self._missing(ask, told, named, shown)
            return self._passing(ask, told, cells[0], kept, marks, shown)

        return Argument(grounds, account, is_one_stroke=kept == MISSED)

    def _missing(self, ask: Ask, reasons: list[Words], cells: Sequence[int], shown: Sequence[Fact]) -> Account:
        place = self._visits.rules.board.grid.at(cells, TARGET)
        place = replace(place, variables=tuple(map(variable_of, shown)))
        result = Clause("the loop", "keep out of", place)
        return Account(ask.subject(), reasons, result, gist=result)

    def _passing(
        self, ask: Ask, reasons: list[Words], cell: int, kept: int, marks: Sequence[Fact], shown: Sequence[Fact]
    ) -> Account:
        links = self._visits.passages.links
        subject, seen = links.point(cell, PATTERN), Place("", BLOCKER, variables=tuple(map(variable_of, marks)))
        is_named = isinstance(ask, Tie)
        must = duty(kept, subject.called("it") if is_named else subject)
        reasons = [*reasons[:-1], Phrase(reasons[-1], ", so", must)] if reasons else [must]
        if kept == VISITED:
            edges = [edge for edge in self._visits.passages.edges[cell] if edge not in seen.variables]
            ways = Place(links.ways(cell, edges), TARGET, variables=tuple(edges))
            two = seen.called("only two ways left" if marks else "only two ways out")
            joint, pronoun = (", and", "it") if is_named else (",", "which")
            reasons[-1] = Phrase(reasons[-1], joint, Clause(pronoun, "have", two))
            gist = Clause("the loop", "can only go", ways, "from", subject)
            return Account(subject, reasons, Clause("the loop", "take", "both:", ways), gist=gist)
        if marks:
            lines = [variable_of(fact) for fact in marks if value_of(fact) == LINE]
            shut = [edge for edge in seen.variables if edge not in lines]
            goes = Clause("it", "go", seen.called(links.ways(cell, lines))) if lines else None
            barred = Clause("it", "can't go", seen.called(links.ways(cell, shut, "or"))) if shut else None
            reasons.append(Phrase("from there", Series([goes, barred])))
        return Account(subject, reasons, links.stating(shown, [cell]))
