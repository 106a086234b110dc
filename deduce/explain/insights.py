"""Chooses the steps that a write-up argues. The rest are drawn, and at most named."""

from collections.abc import Callable, Iterable, Sequence

from deduce.engine.refutation import Refutation
from deduce.explain.bottlenecks import bottlenecks
from deduce.explain.outline import hardest, way_in
from deduce.explain.slicing import Entry

# No reader can be left to find a step that costs so much, however hard the rest of the puzzle is.
_ALWAYS_ARGUED = 4.0
# Below this level, the easy steps are the lesson.
_EASY = 2.5
# How far below the puzzle's own level a step may be, and still be near it.
_NEAR = 0.8
# Steps that need not be argued are, so long as the write-up stays within so many words. A long solve gets more.
_WORDS = 130
_WORDS_FOR_EACH_STEP = 0.8
_WORDS_ROUND_A_CHAPTER = 14
# Steps near the puzzle's level have first call on those words, and on more, above all in a long solve.
_MORE_WORDS_NEAR_LEVEL = 35
_LONG_SOLVE = 90


def is_near_level(entry: Entry, level: float) -> bool:
    rung = entry.step.rung
    return not rung.routine and round(level - rung.difficulty, 1) <= _NEAR


def choose_insights(entries: Sequence[Entry], length_of: Callable[[Entry], int]) -> set[Entry]:
    """`length_of` gives the words that it takes to argue a step."""
    if not entries:
        return set()
    level = hardest(entries).step.rung.difficulty
    firsts = _first_of_each_kind(entries)
    chosen = {way_in(entries), hardest(entries), *filter(_is_hard, entries)}
    chosen.update(entry for entry in firsts if level < _EASY or is_near_level(entry, level))

    def cost(entry: Entry) -> int:
        return length_of(entry) + _WORDS_ROUND_A_CHAPTER

    def fill(candidates: Iterable[Entry], words: float) -> None:
        room = words - sum(map(cost, chosen))
        for entry in candidates:
            if room < 2 * _WORDS_ROUND_A_CHAPTER:
                return
            if entry not in chosen and cost(entry) <= room:
                chosen.add(entry)
                room -= cost(entry)

    words = _WORDS + _WORDS_FOR_EACH_STEP * len(entries)
    if level >= _EASY:
        near = _hardest_first(entry for entry in entries if is_near_level(entry, level))
        fill(near, words + _MORE_WORDS_NEAR_LEVEL + _WORDS_FOR_EACH_STEP * 2 * max(0, len(entries) - _LONG_SOLVE))
    fill([*_hardest_first(bottlenecks(entries)), *_hardest_first(firsts)], words)
    return chosen


def _is_hard(entry: Entry) -> bool:
    return entry.step.rung.difficulty >= _ALWAYS_ARGUED or isinstance(entry.step.argument, Refutation)


def _first_of_each_kind(entries: Sequence[Entry]) -> list[Entry]:
    firsts: dict[str, Entry] = {}
    for entry in entries:
        firsts.setdefault(entry.step.rung.id, entry)
    return [*firsts.values()]


def _hardest_first(entries: Iterable[Entry]) -> list[Entry]:
    ideas = [entry for entry in entries if not entry.step.rung.routine]
    return sorted(ideas, key=lambda entry: -entry.step.rung.difficulty)
