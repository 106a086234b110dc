"""List a region's few layouts, drop those that go wrong at a glance, and keep what the rest share."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from deduce.engine.english import MOST_CASES, counted, listing, sentences
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.houses.reasons import removals
from deduce.mechanics.regions.base import OnParts, Regions, outcome
from deduce.mechanics.regions.view import Fault, Part, View


class _Question(NamedTuple):
    """The layouts that would make a conclusion false. `words` describe them, and are empty for all layouts."""

    asked: Callable[[int], bool]
    words: str
    cells: int = 0


class LayoutCases(OnParts):
    """It uses the `judges` of these names. It may `split` a long list by one cell or digit."""

    is_incremental = False
    work = 1000

    def __init__(self, judges: Sequence[str], regions: Regions, split: bool = False) -> None:
        super().__init__(regions)
        self._judges = [regions.judges[name] for name in judges if name in regions.judges]
        self._splits = split

    def _fault(self, view: View, part: Part, layout: int) -> Callable[[], Fault] | None:
        return next(filter(None, (judge(view, part, layout) for judge in self._judges)), None)

    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        layouts = view.counted_layouts(part) if part.held.bit_count() < self._size else None
        if not layouts or (len(layouts) > MOST_CASES and not self._splits):
            return
        is_sound = cache(lambda layout: not self._fault(view, part, layout))
        if len(layouts) <= MOST_CASES:
            sound = list(filter(is_sound, layouts))
            facts = self._shared(view, part, sound) if sound else []
            if facts or not sound:
                yield Finding(facts, partial(self._argue, view, part, _Question(lambda _: True, "")))
            return
        for question, facts in self._questions(view, part):
            cases = list(filter(question.asked, layouts))
            if facts and 0 < len(cases) <= MOST_CASES and not any(map(is_sound, cases)):
                yield Finding(facts, partial(self._argue, view, part, question))

    def _shared(self, view: View, part: Part, layouts: Sequence[int]) -> list[Fact]:
        always, ever, arrow = -1, 0, view.digits[part.anchor]
        for layout in layouts:
            always, ever = always & layout, ever | layout
        facts = view.joining(part, always & ~part.held) + view.barring(part, part.room & ~ever)
        counts = {view.count(part, layout) for layout in layouts}
        if None not in counts:
            facts += [lacks(arrow, digit) for digit in bits(view.candidates[arrow]) if digit not in counts]
        return facts

    def _questions(self, view: View, part: Part) -> Iterator[tuple[_Question, list[Fact]]]:
        for cell in self._sets.cells(view.reach(part)[0] & ~part.held):
            bit, name = self._sets.bit[cell], self._name(cell)
            yield _Question(partial(_overlaps, bit, bit), f"with {name} in it", bit), view.barring(part, bit)
            yield _Question(partial(_overlaps, bit, 0), f"without {name}", bit), view.joining(part, bit)
        arrow = view.digits[part.anchor]
        if view.count(part, part.held) is not None and view.placed[arrow] == OPEN:
            for digit in bits(view.candidates[arrow]):
                yield _Question(partial(_counts, view, part, digit), f"to count {digit}"), [lacks(arrow, digit)]

    def _argue(self, view: View, part: Part, question: _Question, state: State, wanted: Sequence[Fact]) -> OldArgument:
        layouts = list(filter(question.asked, view.counted_layouts(part) or ()))
        premises, clues = view.cite_counted(part, question.asked)
        cells = part.held | question.cells
        if any(variable_of(fact) in view.digits for fact in wanted):
            clues += view.count_clue(part)
        failing: dict[str, list[str]] = {}
        passing = []
        for layout in layouts:
            cells |= layout
            name = "+".join(map(self._name, self._sets.cells(layout & ~part.held)))
            agrees = wanted and not question.words and {*wanted} <= {*self._shared(view, part, [layout])}
            if not agrees and (find_fault := self._fault(view, part, layout)):
                fault = find_fault()
                premises, clues, cells = [*premises, *fault.premises], [*clues, *fault.clues], cells | fault.cells
                failing.setdefault(fault.outcome, []).append(name)
            else:
                passing.append(
                    name
                    + f" (counting {view.count(part, layout)})"
                    * bool({*wanted} - {*view.joining(part, -1), *view.barring(part, -1)})
                )
        needs = counted(self._size - part.held.bit_count(), "more cell").replace("more cells", "more")
        opening = f"{view.name(part)}{view.count_words(part, clues)} ~needs {needs}"
        lines = [f"{opening}, and ~has {counted(len(layouts), 'way')} to lie {question.words}".strip()]
        lines += [f"adding {listing(names, 'or')} would {harm}" for harm, names in failing.items()]
        lines += [f"{'that ~leaves' if failing else 'it ~adds'} {listing(passing, 'or')}"] * bool(passing)

        def words(shown: Sequence[Fact]) -> OldWords:
            digits = [fact for fact in shown if variable_of(fact) in view.digits]
            marks = [fact for fact in shown if fact not in digits]
            results = ([outcome(view, part, marks)] if marks else []) + (
                [removals(self._layout, digits)] if digits else []
            )
            return OldWords(sentences(*lines, f"so {', and '.join(results) or 'it ~has no way left'}"))

        return OldArgument(words, [*premises, *view.together(part, part.held)], clues, nodes=self._sets.cells(cells))


def _overlaps(cells: int, overlap: int, layout: int) -> bool:
    return layout & cells == overlap


def _counts(view: View, part: Part, digit: int, layout: int) -> bool:
    return view.count(part, layout) == digit


def digits_judge(regions: Regions, view: View, part: Part, layout: int) -> Callable[[], Fault] | None:
    """A digit twice, or a digit with no place. An arrow's digit is what the layout makes it."""
    counts, sees = view.count(part, layout), regions.layout.sees[view.digits[part.anchor]]
    marks = {view.digits[cell]: view.candidates[view.digits[cell]] for cell in view.sets.cells(layout)}
    if counts is not None:
        marks = {cell: mask & ~((sees >> cell & 1) << counts) for cell, mask in marks.items()}
        marks[view.digits[part.anchor]] = 1 << counts
    possible, sole = 0, dict[int, int]()
    for cell, mask in marks.items():
        possible |= mask
        if mask.bit_count() == 1 and sole.setdefault(mask, cell) != cell:
            return partial(_twins, regions, view, part, mask, [sole[mask], cell])
    if missing := regions.layout.digits.domain & ~possible:
        return partial(_homeless, view, part, [*marks], bits(missing)[0])
    return None


def _twins(regions: Regions, view: View, part: Part, mask: int, pair: list[int]) -> Fault:
    digit, premises, clues = bits(mask)[0], [], []
    for cell in pair:
        if view.placed[cell] == digit:
            premises.append(has(cell, digit))
        else:
            premises += [lacks(cell, d) for d in bits(regions.layout.digits.domain & ~view.candidates[cell])]
            clues += view.count_clue(part) * (view.candidates[cell] != mask)
    return Fault(f"give it two {digit}s", premises, clues)


def _homeless(view: View, part: Part, cells: list[int], digit: int) -> Fault:
    premises = [lacks(cell, digit) for cell in cells if not view.candidates[cell] >> digit & 1]
    return Fault(f"leave it no place for its {digit}", premises, view.count_clue(part) * (len(premises) < len(cells)))


def pockets_judge(view: View, part: Part, layout: int) -> Callable[[], Fault] | None:
    """Whole regions must fill each area that the layout and the finished regions close off."""
    finished = [other for other in view.parts if other.held.bit_count() == view.size]
    taken = layout | sum(other.held for other in finished)
    for area in sorted(view.sets.pieces(view.sets.everywhere & ~taken), key=int.bit_count):
        if harm := view.misfit(area):
            walls = (other for other in finished if other.held & view.sets.beside(area))
            premises = [fact for other in walls for fact in view.together(other, other.held)]
            where = f"{counted(area.bit_count(), 'cell')} round " * (area.bit_count() > 1)
            where += view.sets.names(area & -area)
            return partial(Fault, f"close off {where}{harm}", premises, (), area)
    return None
