"""The numbered steps: which steps are key, which are folded together, and where a board is worth its room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from math import ceil

from deduce.engine.english import mid_sentence, sentence
from deduce.engine.facts import Fact
from deduce.engine.model import Model
from deduce.engine.refutation import Refutation
from deduce.engine.steps import Step
from deduce.engine.words import CASE, PATTERN
from deduce.explain.bottlenecks import bottlenecks
from deduce.explain.document import named_lines
from deduce.explain.lines import Line
from deduce.explain.slicing import Entry, Explanation
from deduce.explain.stretches import even_parts
from deduce.explain.voice import briefly

_MOST_FOLDED = 7
_ALWAYS_DRAWN = 4.0
_STEPS_BETWEEN_BOARDS = 20


class Detail(Enum):
    BRIEF = auto()  # a line for each insight
    WRITE_UP = auto()
    STEPS = auto()  # those that are needed, by number
    FULL = auto()


@dataclass
class Passage:
    """One step, or a run of routine ones."""

    entries: Sequence[Entry]
    detail: Detail
    is_key: bool = False
    has_board: bool = False

    def told(self, entry: Entry) -> tuple[Fact, ...]:
        return entry.step.conclusions if self.detail is Detail.FULL else entry.needed

    @property
    def label(self) -> str:
        first, last = self.entries[0], self.entries[-1]
        return str(first.number or "-") if first is last else f"{first.number}-{last.number}"

    def lines(self, eureka: bool) -> list[Line]:
        if len(self.entries) == 1:
            return named_lines(self.entries[0].step, self.told(self.entries[0]), eureka)
        names = ", ".join(dict.fromkeys(mid_sentence(entry.step.rung.name) for entry in self.entries))
        accounts = [entry.step.argument.account(self.told(entry)) for entry in self.entries]
        return [Line(briefly(accounts), lead=sentence(names))]


def hardest(entries: Sequence[Entry]) -> Entry:
    return max(entries, key=lambda entry: entry.step.rung.difficulty)


def way_in(entries: Sequence[Entry]) -> Entry:
    return next((entry for entry in entries if not entry.step.rung.routine), entries[0])


def key_steps(entries: Sequence[Entry]) -> set[int | None]:
    """The numbers of the way in, the hardest step, and the bottlenecks."""
    if not entries:
        return set()
    return {entry.number for entry in (way_in(entries), hardest(entries), *bottlenecks(entries))}


def outline(explanation: Explanation, detail: Detail, every_board: bool) -> Iterator[Passage]:
    keys = key_steps(explanation.shown)
    entries = explanation.told if detail is Detail.FULL else explanation.shown
    since_board = 0

    def folds(entry: Entry) -> bool:
        is_slight = entry.step.rung.routine or entry.is_scratch
        return detail is Detail.STEPS and not every_board and is_slight and entry.number not in keys

    for folded, group in groupby(entries, folds):
        alike = list(group)
        longest = _MOST_FOLDED if folded else 1
        for run in even_parts(alike, ceil(len(alike) / longest)):
            is_key = run[0].number in keys
            needs_board = bool(run[0].needed) and needs_picture(explanation.final.model, run[0].step)
            since_board += len(run)
            steps_left = len(explanation.shown) - (run[-1].number or len(entries))
            overdue = since_board >= _STEPS_BETWEEN_BOARDS and steps_left > _MOST_FOLDED
            has_board = every_board or is_key or needs_board or overdue
            if has_board:
                since_board = 0
            yield Passage(run, detail, is_key, has_board)


def needs_picture(model: Model, step: Step) -> bool:
    """A pattern of pencil marks, or anything that is only supposed, can't be followed without one."""
    if isinstance(step.argument, Refutation) or step.rung.difficulty >= _ALWAYS_DRAWN:
        return True
    for place in step.argument.account(step.conclusions).places():
        has_notes = any(model.layer_of[variable].written_in for variable in place.variables)
        if place.supposed or place.letter or (has_notes and place.role in (PATTERN, CASE)):
            return True
    return False
