"""What a step about splits sets out to show of a number's arms."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deduce.engine.facts import Fact
from deduce.engine.words import Clause, Place, Series, Words
from deduce.mechanics.runs.number import ARM_NAMES
from deduce.mechanics.runs.splits import Choices


class Reach(NamedTuple):
    """An arm is at least `length` long. `lines` are the new ones, by the length that each makes; `stop` is its end."""

    way: int
    length: int
    lines: Mapping[int, Fact]
    stop: Fact | None

    def weakenings(self) -> Iterator["Reach"]:
        """This, then less and less of it."""
        if self.stop is not None:
            yield self
        for length in sorted(self.lines, reverse=True):
            yield Reach(self.way, length, {at: line for at, line in self.lines.items() if at <= length}, None)


class Goal:
    """The conclusions of one step, and the splits that go `against` them."""

    def __init__(self, choices: Choices, reaches: Sequence[Reach]) -> None:
        self.reaches = reaches
        self.facts: list[Fact] = []
        self._number = choices.number
        splits = choices.splits
        agreeing = splits.every
        for way, length, lines, stop in reaches:
            self.facts += lines.values()
            if stop is None:
                agreeing &= splits.arm[way][length]
            else:
                self.facts.append(stop)
                agreeing &= splits.stopping(way, length)
        self.against = splits.every & ~agreeing

    def result(self, subject: Place, shown: Sequence[Fact]) -> Words:
        number = self._number
        runs, stops, unused = [], [], []
        for way, length, lines, stop in self.reaches:
            if any(line in shown for line in lines.values()):
                runs.append(number.running(subject, way, length, exactly=stop in shown))
            elif stop in shown and length:
                stops.append(Clause(f"its {ARM_NAMES[way]} arm", "stop", "at", number.tip(way, length)))
            elif stop in shown:
                unused.append(way)
        # A short name is given when other numbers have been named since this one.
        name = "it" if runs or subject == number.subject() else subject
        return Series([*runs, *stops, number.not_leaving(unused, name) if unused else None])
