"""Clues that give the first thing seen along a line, past any cells that don't count."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, bits, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Words, Would
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import ONLY_BLANK, OnClues, compared
from deduce.mechanics.written.runs.digit_lines import LineClue
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.tests import ALWAYS, NEVER, Is
from deduce.reasoning.terms.values import ZERO, Constant, Nth

# The room that other digits need is counted for all of them, or for so few.
_MOST_FOLLOWERS = 2


class FirstClue(LineClue):
    """Of the values that are `counted`, the first along the line is one of those `wanted`."""

    def __init__(self, rules: WrittenRules, demand: Demand, line: Sequence[int], counted: int, wanted: int) -> None:
        super().__init__(rules, demand, line)
        self.counted = counted
        self.wanted = wanted
        self.wrong = counted & ~wanted

    @property
    def sought(self) -> str:
        """Such as "the 3"."""
        word = self.being(self.line[0], self.wanted)
        if word.isdigit():
            return f"the {word}"
        return word if word.startswith(("a ", "an ")) else f"a cell that is {word}"

    def seeing(self, why: Words | None = None) -> Words:
        return Phrase(self.name, "sees", self.sought, "first", why)

    def nearest(self, masks: Sequence[int]) -> int:
        """The first place that can have what is wanted; past the end if there is none."""
        return next((place for place, mask in enumerate(masks) if mask & self.wanted), len(masks))


def _first_clue(rules: WrittenRules, demand: Demand) -> FirstClue | None:
    test = compared(demand)
    if not test or not isinstance(nth := test.amount, Nth) or nth.place.variables or nth.place.range({}).least != 1:
        return None
    number = Constant(test.number)
    line, kinds = [], set()
    for present, value in zip(nth.present, nth.values, strict=True):
        if present is NEVER:
            continue
        if not isinstance(present, Is) or value.variables != present.variables:
            return None
        passing = Compare(test.op, value, number)
        wanted = mask_of(each for each in bits(present.mask) if passing.truth({present.variable: 1 << each}))
        line.append(present.variable)
        kinds.add((present.mask, wanted, rules.board.model.layer_of[present.variable]))
    # If seeing nothing would do, no cell need have what is wanted.
    if len(kinds) != 1 or len({*line}) < len(line) or Compare(test.op, ZERO, number).truth({}):
        return None
    [(counted, wanted, layer)] = kinds
    is_in_cells = layer in (rules.layers.own_digits, rules.layers.own_states)
    return FirstClue(rules, demand, line, counted, wanted) if wanted and is_in_cells else None


class FirstSeen(Shape):
    @cached_property
    def clues(self) -> list[FirstClue]:
        found = (_first_clue(self.rules, demand) for demand in self.rules.demands if "nth" in demand.part.ops)
        return [clue for clue in found if clue]

    def covered(self) -> Collection[Demand]:
        return [clue.demand for clue in self.clues if clue.demand.guard is ALWAYS]

    def clash_detectors(self) -> list[Technique]:
        return [WrongFirst(self.clues)]


def _barred(clue: FirstClue, places: Sequence[int]) -> list[int]:
    """Candidates that say only that these places lack what is wanted."""
    return [clue.domain & ~clue.wanted if place in places else clue.domain for place in clue.places]


class WrongFirst(OnClues[FirstClue]):
    def look(self, state: State, clue: FirstClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        nearest = clue.nearest(masks)
        blocker = next((place for place in range(nearest) if not masks[place] & ~clue.counted), None)
        if blocker is not None or nearest == len(masks):
            yield Finding((), partial(self._argue, clue, blocker))

    def _argue(self, clue: FirstClue, blocker: int | None, state: State, _: Sequence[Fact]) -> Argument:
        masks = _barred(clue, clue.places[:blocker])
        reason = Clause(clue.name, "have", "no place for", clue.sought)
        if blocker is not None:
            masks[blocker] = state.candidates[clue.line[blocker]]
            what = clue.being(clue.line[blocker], masks[blocker], is_plain=True)
            reason = Clause(clue.name, "see", clue.showing([blocker]), f"({what}) before", clue.sought)
        return clue.argument(state, clue.citing(state, masks), [reason])


class OnFirstClues(OnClues[FirstClue]):
    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules.shape(FirstSeen).clues)


class NothingInFront(OnFirstClues):
    """Nothing else that counts can stand at or before the first place for what is wanted."""

    def look(self, state: State, clue: FirstClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        places = [place for place in clue.places[: clue.nearest(masks) + 1] if state.placed[clue.line[place]] == OPEN]
        if facts := [fact for place in places for fact in clue.striking(place, masks[place] & clue.wrong)]:
            yield Finding(facts, partial(self._argue, clue))

    def _argue(self, clue: FirstClue, state: State, wanted: Sequence[Fact]) -> Argument:
        front = range(max(clue.place_of(fact) for fact in wanted))
        reason = clue.seeing()
        if front:
            reason = Phrase(reason, ", and", Clause("that", "can't be", "in", clue.showing(front, BLOCKER, "or")))
        return clue.argument(state, clue.citing(state, _barred(clue, front)), [reason])


class _Cutoff(NamedTuple):
    """What is wanted is at this place or before it: a cell there surely counts, or `followers` need the room behind."""

    last: int
    followers: int = 0


class NotTooDeep(OnFirstClues):
    """What is seen first can't lie behind a cell that surely counts, nor leave too little room for the other digits."""

    def __init__(self, rules: WrittenRules, counts_room: bool = False) -> None:
        super().__init__(rules)
        self._counts_room = counts_room

    def _cutoffs(self, clue: FirstClue, masks: Sequence[int]) -> Iterator[_Cutoff]:
        others = clue.needs & clue.wrong
        if not self._counts_room:
            yield from (_Cutoff(place) for place, mask in enumerate(masks) if not mask & ~clue.counted)
            if others:
                yield _Cutoff(len(masks) - others.bit_count() - 1, others)
            return
        few = (group for size in range(1, _MOST_FOLLOWERS + 1) for group in combinations(bits(others), size))
        for followers in (*map(mask_of, few), others):
            room = [place for place, mask in enumerate(masks) if mask & followers]
            if 0 < followers.bit_count() <= len(room):
                yield _Cutoff(room[-followers.bit_count()] - 1, followers)

    def look(self, state: State, clue: FirstClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        cutoff = min(self._cutoffs(clue, masks), key=lambda each: each.last, default=None)
        if not cutoff:
            return
        homes = [place for place, mask in enumerate(masks) if mask & clue.wanted]
        near = [place for place in homes if place <= cutoff.last]
        if clue.house and clue.wanted.bit_count() == 1 and clue.wanted != ONLY_BLANK:
            facts = [fact for place in homes if place not in near for fact in clue.striking(place, clue.wanted)]
            if facts and all(state.placed[variable_of(fact)] == OPEN for fact in facts):
                yield Finding(facts, partial(self._argue, clue, cutoff))
        elif len(near) == 1 and (facts := clue.striking(near[0], masks[near[0]] & ~clue.wanted)):
            yield Finding(facts, partial(self._argue_only_place, clue, cutoff, near[0]))

    def _why(self, clue: FirstClue, cutoff: _Cutoff, state: State) -> tuple[Grounds, Words]:
        masks, own = [clue.domain] * len(clue.line), clue.masks(state)
        if not cutoff.followers:
            is_placed = state.placed[clue.line[cutoff.last]] != OPEN
            masks[cutoff.last] = own[cutoff.last] if is_placed else clue.counted
            what = clue.being(clue.line[0], masks[cutoff.last])
            hiding = Phrase(", so not behind", clue.showing([cutoff.last]), ",", Clause("which", "be", what))
            return clue.citing(state, masks), hiding
        digits = listing(bits(cutoff.followers))
        if not self._counts_room:
            cells = "a cell" if cutoff.followers.bit_count() == 1 else f"{count(cutoff.followers.bit_count())} cells"
            return Grounds(), f", and needs {cells} behind it for the {digits}"
        behind = clue.places[cutoff.last + 1 :]
        room = [place for place in behind if own[place] & cutoff.followers]
        for place in {*behind} - {*room}:
            masks[place] = own[place] if state.placed[clue.line[place]] != OPEN else clue.domain & ~cutoff.followers
        lacking = Clause(f"the {digits}", "have", "no place" if len(room) == 1 else "too little room", "behind it")
        return clue.citing(state, masks), Phrase(". From", clue.at(room[:1], CASE), "on,", Would(lacking))

    def _argue(self, clue: FirstClue, cutoff: _Cutoff, state: State, _: Sequence[Fact]) -> Argument:
        grounds, why = self._why(clue, cutoff, state)
        return clue.argument(state, grounds + clue.house_grounds, [clue.seeing(why)])

    def _argue_only_place(
        self, clue: FirstClue, cutoff: _Cutoff, place: int, state: State, _: Sequence[Fact]
    ) -> Argument:
        grounds, why = self._why(clue, cutoff, state)
        barred = [other for other in range(cutoff.last + 1) if other != place]
        reasons: list[Words] = [
            clue.seeing(why),
            Clause("that", "leave", clue.at([place])),
        ]
        return clue.argument(state, grounds + clue.citing(state, _barred(clue, barred)) + clue.house_grounds, reasons)
