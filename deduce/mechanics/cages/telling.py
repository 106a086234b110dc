"""The words that all the steps about a sum share: what is left to make, from which cells, and in what ways."""

from collections.abc import Iterable, Sequence

from deduce.engine.english import counted, listing, sentences
from deduce.engine.facts import Fact, bits, has, is_placement, union
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.mechanics.cages.sums import Rest, Sum
from deduce.mechanics.houses.reasons import removals
from deduce.reasoning.citing import pencilled
from deduce.reasoning.distinct.houses import Layout


def spelled(rest: Rest, terms: Iterable[object], joint: str = "") -> str:
    """Such as "3+9", or with a space for `joint`, "r1c1 - r2c5"."""
    signed = sorted(zip(rest.signs, terms, strict=True), key=lambda pair: -pair[0])
    return "".join(f"{joint}{'+' if sign > 0 else '-'}{joint}{term}" for sign, term in signed)[1 + 2 * len(joint) :]


def results(layout: Layout, facts: Sequence[Fact]) -> str:
    gone = [fact for fact in facts if not is_placement(fact)]
    placings = [layout.digits.old_stating(fact) for fact in facts if is_placement(fact)]
    return listing([*placings, *([removals(layout, gone)] if gone else ())])


class Telling:
    """`masks` has the candidates that the step relies on, for each cell of the rest."""

    def __init__(self, layout: Layout, whole: Sum, rest: Rest, state: State, masks: Sequence[int]) -> None:
        self._layout = layout
        self._whole = whole
        self._rest = rest
        self._masks = masks
        self._written = {cell: state.placed[cell] for cell in whole.cells if state.placed[cell] != OPEN}
        self.premises = [has(cell, digit) for cell, digit in self._written.items()]
        self.premises += pencilled(state, rest.cells, masks)

    def arithmetic(self) -> str:
        """Such as "17 - 9 = 8"."""
        whole, terms = self._whole, self._written.items()
        left = whole.total - sum(whole.sign(cell) * digit for cell, digit in terms)
        taken = "".join(f" {'-' if whole.sign(cell) > 0 else '+'} {digit}" for cell, digit in terms)
        return f"{whole.total}{taken} = {left}" if taken else str(left)

    def lead(self) -> list[str]:
        """Sentences that end with what the free cells must make."""
        whole, rest, names = self._whole, self._rest, self._layout.names
        if not whole.story:
            cells = names(rest.cells) if self._written else counted(len(rest.cells), "cell")
            return [f"{whole.name} ~needs {self.arithmetic()} from {cells}"]
        if not self._written:
            return [*whole.story]
        known = listing(f"{digit} in {self._layout.name(cell)}" for cell, digit in self._written.items())
        amount = str(rest.total) if whole.subtracted else self.arithmetic()
        return [*whole.story, f"with {known}, {spelled(rest, map(self._layout.name, rest.cells), ' ')} ~is {amount}"]

    def marks(self) -> str:
        """What the step knows of the cells' candidates, apart from the digits that a cage has already."""
        layout, rest = self._layout, self._rest
        domain = layout.digits.domain & ~union(1 << d for d in self._written.values() if not self._whole.story)
        cells_with: dict[int, list[int]] = {}
        for cell, mask in zip(rest.cells, self._masks, strict=True):
            if mask & domain != domain:
                cells_with.setdefault(mask & domain, []).append(cell)
        clauses = []
        for mask, cells in cells_with.items():
            left, gone = bits(mask), bits(domain & ~mask)
            is_few = 0 < len(left) <= len(gone)
            verb = "~can't be" if not is_few else "~is" if len(cells) == 1 else "~are each"
            clauses.append(f"{layout.names(cells)} {verb} {listing(left if is_few else gone, 'or')}")
        return "; ".join(clauses)

    def ways(self, combinations: Iterable[Sequence[int]], joint: str = "or") -> str:
        return listing((spelled(self._rest, digits) for digits in sorted(map(tuple, combinations))), joint)

    def listed(self, combinations: Iterable[Sequence[int]]) -> list[str]:
        *first, last = self.lead()
        if marks := self.marks():
            return [*first, last, f"{marks}, which ~leaves {self.ways(combinations)}"]
        return [*first, f"{last}: {self.ways(combinations)}"]

    def argument(self, lines: Sequence[str], premises: Iterable[Fact] = (), clues: Iterable[str] = ()) -> OldArgument:
        """The last line may have a `{}` for the conclusions."""

        def words(shown: Sequence[Fact]) -> OldWords:
            return OldWords(sentences(*lines[:-1], lines[-1].format(results(self._layout, shown) if shown else "")))

        cells = map(self._layout.digits.cell, self._whole.cells)
        return OldArgument(words, [*self.premises, *premises], [*self._whole.clues, *clues], nodes=cells)
