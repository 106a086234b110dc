"""And, or and not, as literals. A gate only defines its literal, so it needs no rule to be switched on."""

from collections.abc import Iterable

from deduce.engine.clauses import ClauseSink

Literal = int


class Gates:
    """`true` and `-true` are the constants, and they are folded away."""

    def __init__(self, sink: ClauseSink) -> None:
        self.sink = sink
        self.true = sink.true
        self._made: dict[frozenset[Literal], Literal] = {}

    def constant(self, truth: bool) -> Literal:
        return self.true if truth else -self.true

    def add(self, *clause: Literal, clue: str | None = None) -> None:
        if self.true not in clause:
            self.sink.add([literal for literal in clause if literal != -self.true], clue)

    def all_of(self, literals: Iterable[Literal]) -> Literal:
        parts = frozenset(literals) - {self.true}
        if -self.true in parts:
            return -self.true
        if len(parts) <= 1:
            return next(iter(parts), self.true)
        if parts not in self._made:
            self._made[parts] = whole = self.sink.fresh()
            self.sink.add([whole, *(-part for part in parts)])
            for part in parts:
                self.sink.add([-whole, part])
        return self._made[parts]

    def any_of(self, literals: Iterable[Literal]) -> Literal:
        return -self.all_of(-literal for literal in literals)

    def both(self, *literals: Literal) -> Literal:
        return self.all_of(literals)

    def either(self, *literals: Literal) -> Literal:
        return self.any_of(literals)

    def differ(self, one: Literal, other: Literal) -> Literal:
        return self.either(self.both(one, -other), self.both(-one, other))
