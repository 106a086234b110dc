"""An island's number counts its bridges, and no two bridges cross."""

from collections.abc import Sequence

from deduce.board.board import Board
from deduce.board.bridges import DOUBLE, LEAST, MOST, Bridges
from deduce.board.edges import EMPTY
from deduce.board.marks import Caption, Ink, Mark
from deduce.engine.argument import Account, Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Technique
from deduce.engine.words import CLUE, TARGET, Clause, Phrase, Place, Words
from deduce.mechanics.base import Mechanic, Mix, Options
from deduce.mechanics.islands.crossing import Crossed, Crossings
from deduce.reasoning.count import Amounts, Count, WrongCount

# What an island with no number still needs: more than any group could give it.
_ANY_NEED = 1 << 20
_BRIDGES_BY_VALUE = Amounts(0, 1, DOUBLE)


def at_least(route: int, bridges: int) -> Fact:
    return has(route, DOUBLE) if bridges == DOUBLE else lacks(route, EMPTY)


def at_most(route: int, bridges: int) -> Fact:
    return lacks(route, DOUBLE) if bridges else has(route, EMPTY)


class IslandCount(Count):
    """One island's number."""

    def __init__(self, bridges: Bridges, island: int, number: int) -> None:
        clue = Grounds(clues=[bridges.spot(island)])
        super().__init__(bridges.edges_at(island), _BRIDGES_BY_VALUE, number, "bridge", clue)
        self._bridges = bridges
        self._island = island

    def subject(self) -> Place:
        return self._bridges.node(self._island, CLUE)

    def result(self, shown: Sequence[Fact]) -> Words:
        routes = tuple(map(variable_of, shown))
        ways = Place(self._bridges.ways(self._island, routes, "or"), TARGET, variables=routes)
        return Clause(Phrase("no more", is_plural=True), "go", ways, "from it")

    def full(self, held: Place, shown: Sequence[Fact]) -> Account:
        island = self.subject()
        has_all = Clause(island, "have", held.called("all its bridges"))
        return Account(island, [has_all], self.result(shown), gist=Clause(island, "be", "full"))


class Islands(Mechanic):
    def __init__(self, board: Board) -> None:
        self.bridges = bridges = board.bridges
        self.numbers = {
            island: board.numbers[cell] for island, cell in enumerate(bridges.sites) if cell in board.numbers
        }
        self.counts = {island: IslandCount(bridges, island, number) for island, number in self.numbers.items()}
        self.crossings = Crossings(bridges, board.model.rules)
        board.model.tacit.append(self.crossings.shutting)

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["islands"]

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        """A link would be spelled as a bridge between the same two cells is."""
        has_links = any(options.get("along") == "links" for options in mix.values())
        return "draws bridges, so no other mechanic can run along links" if has_links else None

    def notation(self) -> list[str]:
        return [
            "A route is the water between two islands. One that a bridge crosses is shut, without a step to say so."
        ]

    def marks_implied(self, state: State) -> list[Mark]:
        """No line can show that a route will not be doubled. It is listed, unless an island at its end shows that."""
        capped = []
        for route, ends in self.bridges.ends.items():
            candidates = state.candidates[route]
            if MOST[candidates] == 1 and all(LEAST[candidates] + self.need(state, end) >= DOUBLE for end in ends):
                capped.append(route)
        return [Caption(f"No double: {self.bridges.named(capped)}", Ink.PLAIN)] if capped else []

    def need(self, state: State, island: int) -> int:
        """How many more bridges."""
        need = self.numbers.get(island, _ANY_NEED)
        for route, _ in self.bridges.around[island]:
            need -= LEAST[state.candidates[route]]
        return need

    def built(self, state: State, island: int, but: int | None = None) -> list[Fact]:
        """The bridges that it has so far, on every route `but` one."""
        counts = ((route, LEAST[state.candidates[route]]) for route in self.bridges.edges_at(island))
        return [at_least(route, bridges) for route, bridges in counts if bridges and route != but]

    def _total(self, island: int, values: Sequence[int]) -> int:
        return sum(values[route] for route in self.bridges.edges_at(island))

    def check(self, values: Sequence[int]) -> bool:
        crossed = any(values[one] and values[other] for one, other in self.crossings.pairs)
        return not crossed and all(self._total(island, values) == number for island, number in self.numbers.items())

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(self._total(island, values)) for island, cell in enumerate(self.bridges.sites)}

    def add_clauses(self, sink: ClauseSink) -> None:
        for one, other in self.crossings.pairs:
            with sink.under(self.crossings.rule(one, other)):
                sink.add([sink.literal(one, EMPTY), sink.literal(other, EMPTY)])
        for island, number in self.numbers.items():
            bridges = []
            for route in self.bridges.edges_at(island):
                first, second = -sink.literal(route, EMPTY), sink.literal(route, DOUBLE)
                bridges += [first, second]
            sink.exactly(number, bridges, self.bridges.spot(island))

    def clash_detectors(self) -> list[Technique]:
        return [WrongCount([*self.counts.values()]), Crossed(self.crossings)]
