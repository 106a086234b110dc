"""A solve's way in, as a hint for a reader who has only the empty puzzle, with no picture and no write-up."""

import re
from collections.abc import Callable, Sequence

from deduce.board.board import Board
from deduce.engine.english import mid_sentence, sentence
from deduce.engine.ladder import Rung
from deduce.engine.refutation import Refutation
from deduce.engine.words import Place
from deduce.explain.order import reading_order
from deduce.explain.outline import hardest, way_in
from deduce.explain.slicing import Entry
from deduce.explain.voice import spoken, told
from deduce.explain.whatifs import question

_MOST_WORDS = 80
_MUCH_HARDER = 1.0


def hint_for(board: Board, shown: Sequence[Entry], summary_of: Callable[[Rung], str]) -> str:
    entries = reading_order(board, shown)
    insight = way_in([entry for entry in entries if not _is_everywhere(entry)] or entries)
    parts = [_argued(board, insight, summary_of)]
    if insight.rests_on:
        first = entries[0].account().subject
        start = f", starting with {first.name}" if _can_be_found(first) else ""
        parts = [f"Make the easy moves first{start}.", f"After those: {mid_sentence(parts[0])}"]
    peak = hardest(entries[entries.index(insight) :])
    rung, subject = peak.step.rung, peak.account().subject
    if rung.difficulty - insight.step.rung.difficulty >= _MUCH_HARDER and _can_be_found(subject):
        parts.append(f"For the hardest step, later, look at {subject.name} ({mid_sentence(rung.name)}).")
    return " ".join(parts)


def _is_everywhere(entry: Entry) -> bool:
    """A step that is made all over the grid at once says nothing of where to start."""
    subject = entry.account().subject
    return subject.is_plural and not (subject.cells or subject.variables)


def _argued(board: Board, entry: Entry, summary_of: Callable[[Rung], str]) -> str:
    """An argument that is long, or leans on its picture, gives way to its idea and its result."""
    rung, argument = entry.step.rung, entry.step.argument
    result = sentence(f"you should find that {spoken(board.model.stating(entry.needed[:2]))}")
    if isinstance(argument, Refutation):
        return f"{question(argument)} Follow that through. {result}"
    account = entry.account()
    words = told(account)
    if len(words.split()) <= _MOST_WORDS and not any(_needs_picture(place, words) for place in account.places()):
        return words
    where = f"Look at {account.subject.name}, and use" if _can_be_found(account.subject) else "Use"
    return f"{where} this idea: {mid_sentence(summary_of(rung))} {result}"


def _can_be_found(place: Place) -> bool:
    """By its name alone, which must have a number or a letter."""
    return bool(re.search(r"[0-9]|\b[A-Z]\b", place.name)) and not _needs_picture(place)


def _needs_picture(place: Place, words: str = "") -> bool:
    """A region's letter is printed in the puzzle, and one in brackets is brought in by the words themselves."""
    is_known = not place.letter or place.name == f"region {place.letter}" or f"({place.letter})" in words
    return place.colour is not None or "marked cells" in place.name or not is_known
