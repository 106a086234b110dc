"""A cage's digits differ, and add up to its sum. The outline is part of the board; the sum is a clue."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations

from deduce.board.board import Board
from deduce.board.marks import Cage, Mark, Tag
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.cages.sums import Rest, Sum, digit_sets, rest_of, ways_to_make
from deduce.mechanics.cages.telling import Telling
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.citing import fewest_marks
from deduce.reasoning.distinct.clashes import RepeatedDigit
from deduce.reasoning.distinct.houses import House

_MOST_IN_A_LEMMA = 12


class Cages(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses) -> None:
        self.layout = layout = houses.layout
        self.sums: list[Sum] = []
        self._outlines: list[House] = []
        for cage in board.fields.get("cages", ()):
            cells, corner = [board.grid.cell(name) for name in cage["cells"]], cage["cells"][0]
            outline = House("cage", f"at {corner}", tuple(layout.digits.variables[cell] for cell in cells))
            self._outlines.append(outline)
            layout.add_group(outline)
            if "sum" in cage:
                clues = (board.add_clue(corner, cells),)
                self.sums.append(Sum(outline.cells, cage["sum"], clues, f"the {cage['sum']} cage at {corner}"))

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"cages": True}

    def check(self, values: Sequence[int]) -> bool:
        differ = all(len({values[cell] for cell in cage.cells}) == len(cage.cells) for cage in self._outlines)
        return differ and all(sum(values[cell] for cell in cage.cells) == cage.total for cage in self.sums)

    def add_clauses(self, sink: ClauseSink) -> None:
        digits = self.layout.digits
        for outline in self._outlines:
            for pair in combinations(outline.cells, 2):
                for digit in digits.values:
                    sink.add([-sink.literal(cell, digit) for cell in pair])
        for cage in self.sums:
            sets = {sink.fresh(): found for found in digit_sets(len(cage.cells), cage.total, digits.side)}
            sink.add([sink.named(cage)], cage.clues[0])
            sink.add([-sink.named(cage), *sets])
            for digit in digits.values:
                places, holds = [sink.literal(cell, digit) for cell in cage.cells], sink.fresh()
                sink.add([-holds, *places])
                sink.add([-holds, -sink.named(cage), *(one for one, found in sets.items() if found >> digit & 1)])
                for place in places:
                    sink.add([-place, holds])
                for chosen, found in sets.items():
                    sink.add([-chosen, holds if found >> digit & 1 else -holds])

    def anticipate(self, sink: ClauseSink, facts: Collection[Fact], clues: Collection[str]) -> None:
        """A SAT solver can't add up houses, so it is told what the query's cages leave of those that they mostly fill.

        That holds for any cages and any houses that do not overlap, so a poor choice costs only time.
        """
        cages = [cage for cage in self.sums if cage.clues[0] in clues]
        caged, digits = {cell for cage in cages for cell in cage.cells}, self.layout.digits
        for kind in {house.kind for house in self.layout.houses} if len(cages) > 1 else ():
            houses = [h for h in self.layout.houses if h.kind == kind and 2 * len(caged & {*h.cells}) >= digits.side]
            filled = {cell for house in houses for cell in house.cells}
            if houses and len(filled ^ caged) <= _MOST_IN_A_LEMMA:
                # For each total so far, a literal that is true if the cages hold and the cells so far make it.
                totals = {0: sink.fresh()}
                sink.add([totals[0], *(-sink.named(cage) for cage in cages)])
                for cell in sorted(filled ^ caged):
                    before, totals = totals, {}
                    for total, reached in before.items():
                        for digit in digits.values:
                            onward = total + (digit if cell in filled else -digit)
                            totals[onward] = totals.get(onward) or sink.fresh()
                            sink.add([-reached, -sink.literal(cell, digit), totals[onward]])
                totals.pop(len(houses) * sum(digits.values) - sum(cage.total for cage in cages), None)
                for wrong in totals.values():
                    sink.add([-wrong])

    def clash_detectors(self) -> list[Technique]:
        return [RepeatedDigit(self.layout, self._outlines), _WrongSum(self)]

    def marks(self) -> list[Mark]:
        cell = self.layout.digits.cell
        outlines = (Cage(tuple(map(cell, outline.cells))) for outline in self._outlines)
        return [*outlines, *(Tag(cell(cage.cells[0]), str(cage.total)) for cage in self.sums)]


class OnSums(Technique):
    def __init__(self, cages: Cages) -> None:
        self._layout = cages.layout
        self._sums = cages.sums

    def units(self) -> Sequence[Sequence[int] | None]:
        return [whole.cells for whole in self._sums]

    def _argue_impossible(self, whole: Sum, rest: Rest, state: State, _: Sequence[Fact]) -> OldArgument:
        masks = fewest_marks(state, rest.cells, lambda masks: ways_to_make(rest, masks) == {})
        telling = Telling(self._layout, whole, rest, state, masks)
        if not rest.cells:
            digits = " + ".join(str(state.placed[cell]) for cell in whole.cells)
            total = f" = {whole.total - rest.total}" * (len(whole.cells) > 1)
            return telling.argument([f"{whole.name} ~holds {digits}{total}"])
        *first, last = telling.lead()
        marks = telling.marks()
        fault = "no digit ~does" if len(rest.cells) == 1 else "no combination ~fits"
        return telling.argument([*first, f"{last}, but {f'{marks}, so ' * bool(marks)}{fault}"])


class _WrongSum(OnSums):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        whole = self._sums[unit]
        rest = rest_of(whole, self._layout, state)
        masks = [state.candidates[cell] for cell in rest.cells]
        if all(masks) and (ways_to_make(rest, masks) == {} if masks else rest.total):
            yield Finding((), partial(self._argue_impossible, whole, rest))
