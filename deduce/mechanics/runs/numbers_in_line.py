"""Bans from another number in line: every node on a straight run counts all of it."""

from collections.abc import Iterator, Sequence

from deduce.board.grid import crosswise, line_name, turned
from deduce.engine.argument import Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact
from deduce.engine.words import BLOCKER, CASE, PATTERN, Phrase, Words
from deduce.mechanics.runs.bans import SplitBan
from deduce.mechanics.runs.number import InLine, Position
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.citing import marked


class _SharedLine(SplitBan):
    """`across` is what the other number has, or has room for, crosswise, as the marks in `premises` show."""

    def __init__(
        self,
        choices: Choices,
        mask: int,
        in_line: InLine,
        across: int = 0,
        premises: Sequence[Fact] = (),
        rules: Sequence[str] = (),
    ) -> None:
        super().__init__(mask, in_line.way, Grounds(premises, [in_line.other.clue], rules))
        self._splits = choices.splits
        self._way = in_line.way
        self._other = in_line.other
        self._across = across
        self._spot = choices.number.tip(in_line.way, in_line.distance, CASE)

    def _lengths(self, cases: int) -> list[int]:
        return self._splits.line_lengths(cases, self._way)

    def _no_more_than(self, cases: int) -> str:
        lengths = self._lengths(cases)
        return f"{'at most' if len(lengths) > 1 else 'only'} {count(lengths[-1])}"


class TooLong(_SharedLine):
    # Whether the other number has crosswise lines that the argument does without, so that its true count is higher.
    is_understated = False

    def effect(self, cases: int) -> Words:
        other, (shortest, *longer) = self._other.subject(), self._lengths(cases)
        if not self._across and shortest <= self._other.value:
            return Phrase("make", other, "count", count(shortest), ", and more as the loop went on")
        total = Phrase(count(shortest + self._across), "or more" if longer or self.is_understated else None)
        if not self._across:
            return Phrase("make", other, "count", total)
        crosswise_lines = f"the {count(self._across)} in its {line_name(turned(self._way))}"
        return Phrase("make", other, "count", total, ", with", marked(self.grounds.premises, PATTERN, crosswise_lines))

    def action(self, cases: int) -> Words:
        shortest = self._lengths(cases)[0]
        if self._across or shortest > self._other.value:
            return Phrase("reach", self._spot, f"with a line of {count(shortest)} or more")
        return Phrase(f"end a line of {count(shortest)} at", self._spot, ", or reach it with a longer one")


class TooShort(_SharedLine):
    def effect(self, cases: int) -> Words:
        along = f"{self._no_more_than(cases)} in its {line_name(self._way)}"
        room = marked(self.grounds.premises, BLOCKER, f"room for {count(self._across)}" if self._across else "no room")
        where = "after the turn" if self._splits.two_arms else f"in its {line_name(turned(self._way))}"
        return Phrase("leave", self._other.subject(), "short, with", along, "and", room, where)

    def action(self, cases: int) -> Words:
        return Phrase("reach", self._spot, f"with a line of {count(self._lengths(cases)[-1])} or less")


class PassedThrough(_SharedLine):
    def effect(self, cases: int) -> Words:
        return Phrase("run straight through", self._other.subject(), ", giving it", self._no_more_than(cases))

    def action(self, cases: int) -> Words:
        return Phrase("pass", self._spot, f"with a line of {count(self._lengths(cases)[-1])} or less")


def _within_reach(choices: Choices, alive: int) -> Iterator[tuple[InLine, int]]:
    """Each number in line that a live split gets to, with all the splits that do."""
    for in_line in choices.number.in_line:
        reaching = choices.splits.arm[in_line.way][in_line.distance]
        if reaching & alive:
            yield in_line, reaching


def smaller_numbers(position: Position, choices: Choices, alive: int) -> Iterator[SplitBan]:
    splits = choices.splits
    for in_line, reaching in _within_reach(choices, alive):
        way, distance, other = in_line
        too_long = reaching & splits.line(way, other.value + 1)
        if splits.two_arms:
            # Where an arm ends the loop turns, which adds at least one.
            too_long |= splits.stopping(way, distance) & splits.line(way, other.value)
        seen = other.seen(position.candidates)
        across = sum(seen[side] for side in crosswise(way))
        if too_long & alive:
            needs_turn = too_long & ~splits.line(way, other.value + 1)
            ban = TooLong(choices, too_long, in_line, rules=choices.rules_at(other.node) if needs_turn else ())
            ban.is_understated = across > 0
            yield ban
        mask = reaching & splits.line(way, other.value - across + 1)
        if mask & alive & ~too_long:
            yield TooLong(choices, mask, in_line, across, other.arm_lines(position, crosswise(way)))


def larger_numbers(position: Position, choices: Choices, alive: int) -> Iterator[SplitBan]:
    splits = choices.splits
    for in_line, reaching in _within_reach(choices, alive):
        way, distance, other = in_line
        rooms = [other.room(position.candidates, side) for side in crosswise(way)]
        # On a loop the shared line is one of its two arms, so it can use only one side.
        across = max(rooms) if splits.two_arms else sum(rooms)
        rules = choices.rules_at(other.node)
        mask = reaching & ~splits.line(way, other.value - across)
        if mask & alive:
            yield TooShort(choices, mask, in_line, across, other.crosses(position, crosswise(way)), rules)
        passing = splits.arm[way][distance + 1] & ~splits.line(way, other.value)
        if splits.two_arms and passing & alive:
            yield PassedThrough(choices, passing, in_line, rules=rules)
