"""The techniques that write a digit."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.english import a, sentence
from deduce.engine.facts import Fact, bits, has, ones, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Argument, Finding, Technique, Words
from deduce.mechanics.houses.layout import Family, House
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.reasons import Barred, Sight


class FullHouse(Technique):
    def __init__(self, houses: Houses) -> None:
        self._layout = houses.layout

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._layout.houses]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        house, placed = self._layout.houses[unit], state.placed
        last = None
        for cell in house.cells:
            if placed[cell] == OPEN:
                if last is not None:
                    return ()
                last = cell
        if last is None:
            return ()
        return [Finding((has(last, state.candidates[last].bit_length() - 1),), partial(self._argue, house))]

    def _argue(self, house: House, state: State, wanted: Sequence[Fact]) -> Argument:
        cell, digit = variable_of(wanted[0]), value_of(wanted[0])

        def words(_: Sequence[Fact]) -> Words:
            name = self._layout.name(cell)
            return Words(
                sentence(f"{house} ~lacks only {a(digit)}, so that ~goes in its last free cell, {name}"),
                short=sentence(f"{house} ~lacks only {a(digit)}, at {name}"),
                theme="Likewise {}.",
                echo=f"{a(digit)} at {name} ~completes {house}",
            )

        return Argument(words, (has(other, state.placed[other]) for other in house.cells if other != cell))


class HiddenSingle(Technique):
    def __init__(self, houses: Houses, within: Sequence[Family]) -> None:
        self._layout = houses.layout
        self._houses = houses.layout.of_kind(*within)
        self._argues = [partial(self._argue, house) for house in self._houses]

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._houses]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        house, candidates, placed = self._houses[unit], state.candidates, state.placed
        once = twice = 0
        for cell in house.cells:
            if placed[cell] == OPEN:
                twice |= once & candidates[cell]
                once |= candidates[cell]
        if once == twice:
            return ()
        found, argue = [], self._argues[unit]
        for cell in house.cells:
            if lonely := candidates[cell] & once & ~twice:
                for digit in bits(lonely):
                    found.append(Finding((has(cell, digit),), argue))
        return found

    def _argue(self, house: House, state: State, wanted: Sequence[Fact]) -> Argument:
        cell, digit = variable_of(wanted[0]), value_of(wanted[0])
        barred = Barred(self._layout, state, [other for other in house.cells if other != cell], digit)

        def words(_: Sequence[Fact]) -> Words:
            name = self._layout.name(cell)
            text = sentence(barred.leaving(f"only {name} for the {digit} of {house}"))
            if not barred.is_plain:
                return Words(text)
            return Words(
                text,
                short=sentence(barred.forcing(f"{house}'s {digit} into {name}")),
                theme=f"The {digit}s then ~force {{}}.",
                echo=f"{house}'s into {name}",
            )

        return Argument(words, barred.premises)


class NakedSingle(Technique):
    def __init__(self, houses: Houses) -> None:
        self._layout = houses.layout
        self._cells = houses.layout.digits.variables

    def units(self) -> Sequence[Sequence[int]]:
        return [(cell,) for cell in self._cells]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        cell = self._cells[unit]
        if state.placed[cell] == OPEN and ones(state.candidates[cell]) == 1:
            return [Finding((has(cell, state.candidates[cell].bit_length() - 1),), self._argue)]
        return ()

    def _argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        cell, digit = variable_of(wanted[0]), value_of(wanted[0])
        sight = Sight(self._layout, state, cell, [other for other in self._layout.digits.values if other != digit])
        return Argument(lambda _: Words(sentence(f"{sight.words((digit,))}, so it ~is {digit}")), sight.premises)
