"""Lines that may not be the same."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Words, Would
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import result
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.mechanics.written.naming import Names

# A place in a line: a claim on its cell, or whether it passes if that is printed.
Square = Claim | bool


class Line(NamedTuple):
    """Its `own` squares must differ somewhere from those of each of the `others`."""

    demand: Demand
    own: Sequence[Square]
    others: Sequence[Sequence[Square]]

    @property
    def claims(self) -> list[Claim]:
        return _claims(self.own)


def _claims(squares: Sequence[Square]) -> list[Claim]:
    return [square for square in squares if isinstance(square, Claim)]


def _verdicts(squares: Sequence[Square], candidates: Sequence[int]) -> list[bool | None]:
    return [square.truth(candidates) if isinstance(square, Claim) else square for square in squares]


class _OnLines(Technique):
    def __init__(self, names: Names, lines: Sequence[Line]) -> None:
        self.names = names
        self.lines = lines

    def units(self) -> Sequence[Sequence[int]]:
        return [[claim.variable for each in (line.own, *line.others) for claim in _claims(each)] for line in self.lines]

    def models(self, line: Line, own: Sequence[bool | None], state: State) -> Iterator[Sequence[Square]]:
        """The finished lines that agree with it so far."""
        for other in line.others:
            theirs = _verdicts(other, state.candidates)
            if None not in theirs and all(mine in (None, their) for mine, their in zip(own, theirs, strict=True)):
                yield other

    def cited(self, line: Line, model: Sequence[Square], state: State) -> Grounds:
        facts = []
        for claim in _claims([*line.own, *model]):
            if (verdict := claim.truth(state.candidates)) is not None:
                facts += (claim.kind if verdict else claim.kind.opposite).cited(state, [claim.variable])
        return line.demand.grounds + Grounds(facts)

    def place(self, line: Line, model: Sequence[Square]) -> Place:
        claims = _claims(model)
        if not claims:
            return Place(f"another {line.demand.subject.line}", BLOCKER)
        layer = claims[0].kind.layer
        row, column = layer.grid.locate(layer.cell(claims[0].variable))
        return self.names.span(
            layer.grid.row(row) if line.demand.subject.line == "row" else layer.grid.column(column), BLOCKER
        )


class TwinLines(_OnLines):
    """The clash detector."""

    def find(self, state: State, unit: int) -> list[Finding]:
        line = self.lines[unit]
        own = _verdicts(line.own, state.candidates)
        model = None if None in own else next(self.models(line, own, state), None)
        return [] if model is None else [Finding((), partial(self._argue, line, model))]

    def _argue(self, line: Line, model: Sequence[Square], state: State, _: Sequence[Fact]) -> Argument:
        place = self.names.subject(line.demand.subject)
        told = Account(place, [Clause(place, "be", "the same as", self.place(line, model))])
        return Argument(self.cited(line, model, state), lambda _: told)


class WouldBeTwin(_OnLines):
    """A line is one mark from being a copy: it has one free cell, or its count lets it take just one more of a kind."""

    def __init__(self, names: Names, lines: Sequence[Line], quotas: Sequence[Quota]) -> None:
        super().__init__(names, lines)
        by_members: dict[frozenset[int], list[Quota]] = {}
        for quota in quotas:
            if not quota.guard:
                by_members.setdefault(frozenset(quota.members), []).append(quota)
        self._counts = [by_members.get(frozenset(claim.variable for claim in line.claims), []) for line in lines]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        line, candidates = self.lines[unit], state.candidates
        own = _verdicts(line.own, candidates)
        limits = [limit for quota in self._counts[unit] if (limit := quota.in_force(candidates)) and limit.room == 1]
        if None not in own or (own.count(None) > 1 and not limits):
            return
        for model in self.models(line, own, state):
            pairs = zip(line.own, own, _verdicts(model, candidates), strict=True)
            copy = [
                square if their else square.denied
                for square, mine, their in pairs
                if mine is None and isinstance(square, Claim)
            ]
            if len(copy) == 1:
                yield self._finding(state, line, model, copy[0], None)
                continue
            for limit in limits:
                kind = limit.quota.kind
                last = [claim for claim in copy if claim.kind is not kind.opposite]
                if len(last) == 1 and last[0].kind is kind:
                    yield self._finding(state, line, model, last[0], limit)

    def _finding(
        self, state: State, line: Line, model: Sequence[Square], claim: Claim, limit: Standing | None
    ) -> Finding:
        variable, kind = claim

        def argue(state: State, _: Sequence[Fact]) -> Argument:
            grounds = self.cited(line, model, state)
            return Argument(grounds + limit.quota.for_room(state, limit) if limit else grounds, account)

        def account(shown: Sequence[Fact]) -> Account:
            place, twin = self.names.subject(line.demand.subject).playing(PATTERN), self.place(line, model)
            mark = Phrase(kind.noun.a, "at", kind.layer.where([variable], CASE))
            reasons: list[Words] = [limit.quota.allowing(limit)] if limit else []
            reasons.append(Would(Clause(mark, "make", place, "a copy of", twin)))
            return Account(place, reasons, result(kind.opposite, [variable], shown))

        return Finding(kind.opposite.news(state, [variable]), argue)
