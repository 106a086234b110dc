"""Techniques on pairs: what one cell leaves to the cells that it is tied to."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

from deduce.engine.english import sentences
from deduce.engine.facts import Fact, bits, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.houses.reasons import Barred
from deduce.mechanics.variants.clue import highest
from deduce.mechanics.variants.mechanic import Variants
from deduce.mechanics.variants.pairs import Pair
from deduce.mechanics.variants.telling import gives, known, loosened, narrowing, outcome
from deduce.reasoning.citing import fewest_marks, pencilled
from deduce.reasoning.distinct.houses import House


class _Tie:
    """A pair, as one of its ends sees it."""

    def __init__(self, pair: Pair, end: int) -> None:
        self.pair = pair
        self.cell, self.other = pair.cells[end], pair.cells[1 - end]
        self._end = end
        self._left: dict[int, int] = {}

    def leaves(self, mask: int) -> int:
        if mask not in self._left:
            self._left[mask] = self.pair.beside(self._end, mask)
        return self._left[mask]


def _ties(variants: Variants, kinds: Iterable[str] = ()) -> list[_Tie]:
    pairs = [clue for clue in variants.clues if isinstance(clue, Pair) and (clue.kind in kinds or not kinds)]
    return [_Tie(pair, end) for pair in pairs if pair.kind for end in (0, 1)]


class Partners(Technique):
    """A unit is a cell, with all that one clue ties it to."""

    def __init__(self, kinds: Iterable[str], variants: Variants) -> None:
        self._layout = variants.layout
        fans: dict[tuple[int, str], dict[int, _Tie]] = {}
        for tie in _ties(variants, kinds):
            fans.setdefault((tie.cell, tie.pair.id), {})[tie.other] = tie
        self._fans = [[*fan.values()] for fan in fans.values()]

    def units(self) -> Sequence[Sequence[int]]:
        return [[fan[0].cell, *(tie.other for tie in fan)] for fan in self._fans]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        fan, candidates = self._fans[unit], state.candidates
        takes = [tie.leaves(candidates[tie.cell]) & candidates[tie.other] for tie in fan]
        if facts := narrowing(state, [tie.other for tie in fan], takes):
            yield Finding(facts, partial(self._argue, fan))

    def _argue(self, fan: list[_Tie], state: State, wanted: Sequence[Fact]) -> OldArgument:
        ties = [tie for tie in fan if tie.other in map(variable_of, wanted)]
        cells, pair, layout = [fan[0].cell, *(tie.other for tie in ties)], fan[0].pair, self._layout

        def follows(masks: Sequence[int]) -> bool:
            return gives(
                cells[1:], [tie.leaves(masks[0]) & own for tie, own in zip(ties, masks[1:], strict=True)], wanted
            )

        masks = loosened(state, cells, fewest_marks(state, cells, follows), follows)
        marks = known(layout, cells, masks)

        def words(shown: Sequence[Fact]) -> OldWords:
            result, stranded = outcome(layout, shown), f"as that would leave nothing for {layout.name(cells[0])}"
            if ";" in marks + result and marks:
                return OldWords(sentences(pair.rule, marks, f"so {result}"))
            return OldWords(sentences(pair.rule, f"{marks}, so {result}" if marks else f"{result}, {stranded}"))

        return OldArgument(words, pencilled(state, cells, masks), [pair.id], nodes=map(layout.digits.cell, cells))


class _Trying(Technique):
    """It tries each digit of one cell on the cells that it sees or is tied to, and looks no further."""

    def __init__(self, variants: Variants) -> None:
        self._layout = variants.layout
        self._ties: dict[int, list[_Tie]] = {}
        for tie in _ties(variants):
            self._ties.setdefault(tie.cell, []).append(tie)
        self._cells = [*self._ties]

    def _told(
        self, cell: int, digit: int, ties: Sequence[_Tie], trouble: str, premises: Iterable[Fact], near: Iterable[int]
    ) -> OldArgument:
        name = self._layout.name(cell)
        rules = dict.fromkeys(tie.pair.rule for tie in ties)
        words = OldWords(sentences(*rules, f"if {name} were {digit}, {trouble}", f"so {name} ~can't be {digit}"))
        return OldArgument(lambda _: words, premises, (tie.pair.id for tie in ties), focus=[cell, *near])


class CrowdedPartners(_Trying):
    def units(self) -> Sequence[Sequence[int]]:
        return [[cell, *(tie.other for tie in ties)] for cell, ties in self._ties.items()]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cell, candidates = self._cells[unit], state.candidates
        for digit in bits(candidates[cell]) if state.placed[cell] == OPEN else ():
            left = [(tie, tie.leaves(1 << digit) & candidates[tie.other]) for tie in self._ties[cell]]
            for (one, mask), (other, same) in combinations([pair for pair in left if pair[1].bit_count() == 1], 2):
                if mask == same and self._layout.sees[one.other] >> other.other & 1:
                    yield Finding([lacks(cell, digit)], partial(self._argue, [one, other], mask))
                    break

    def _argue(self, ties: list[_Tie], mask: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        digit, cells = value_of(wanted[0]), [tie.other for tie in ties]
        masks = fewest_marks(
            state, cells, lambda own: all(t.leaves(1 << digit) & m == mask for t, m in zip(ties, own, strict=True))
        )
        trouble = f"{self._layout.names(cells)} would both be {highest(mask)}, and they see each other"
        return self._told(ties[0].cell, digit, ties, trouble, pencilled(state, cells, masks), cells)


class NoRoom(_Trying):
    """The digit bars places directly, through its ties, and through any partner that it leaves one digit."""

    def units(self) -> Sequence[None]:
        return [None]

    def _forced(self, state: State, cell: int, digit: int) -> list[tuple[_Tie, int]]:
        left = ((tie, tie.leaves(1 << digit) & state.candidates[tie.other]) for tie in self._ties[cell])
        return [(tie, highest(mask)) for tie, mask in left if mask.bit_count() == 1 and state.placed[tie.other] == OPEN]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        layout, candidates = self._layout, state.candidates
        places = [0] * (layout.digits.side + 1)
        for cell in layout.digits.variables:
            for digit in bits(candidates[cell]):
                places[digit] |= 1 << cell
        # For each digit: the houses that still need it, with its places there.
        needs = [
            [(h, mask & found) for h, mask in layout.masks.items() if (mask & found).bit_count() > 1]
            for found in places
        ]
        for cell in (cell for cell in self._cells if state.placed[cell] == OPEN):
            for digit in bits(candidates[cell]):
                lost = dict.fromkeys(bits(candidates[cell]), 1 << cell) | {digit: layout.sees[cell]}
                for tie in self._ties[cell]:
                    for barred in bits(candidates[tie.other] & ~tie.leaves(1 << digit)):
                        lost[barred] = lost.get(barred, 0) | 1 << tie.other
                for tie, partner in self._forced(state, cell, digit):
                    lost[partner] = lost.get(partner, 0) | layout.sees[tie.other]
                starved = ((h, d) for d, gone in lost.items() for h, left in needs[d] if not left & ~gone)
                if need := next(starved, None):
                    yield Finding([lacks(cell, digit)], partial(self._argue, *need))

    def _argue(self, house: House, needed: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        layout, cell, digit = self._layout, variable_of(wanted[0]), value_of(wanted[0])
        places = [place for place in house.cells if state.candidates[place] >> needed & 1]
        barring = {tie.other: tie for tie in self._ties[cell] if not tie.leaves(1 << digit) >> needed & 1}
        indirect = [p for p in places if p != cell and not (needed == digit and layout.sees[cell] >> p & 1)]
        forced = [tie for tie, partner in self._forced(state, cell, digit) if partner == needed]
        seeing = (next(t for t in forced if layout.sees[t.other] >> p & 1) for p in indirect if p not in barring)
        through = [*dict.fromkeys(seeing)]
        premises = Barred(layout, state, [other for other in house.cells if other not in places], needed).premises
        for tie in through:
            premises += pencilled(state, [tie.other], [~tie.leaves(1 << digit) & layout.digits.domain | 1 << needed])
        partners = [tie.other for tie in through]
        then = f"{layout.names(partners)} would {'each ' * (len(partners) > 1)}be {needed}, and " * bool(through)
        trouble = (
            f"{then}{house} would have no place for its {needed}, which ~can only be in {layout.names(places, 'or')}"
        )
        ties = [*(barring[p] for p in indirect if p in barring), *through]
        return self._told(cell, digit, ties, trouble, premises, [*places, *partners])
