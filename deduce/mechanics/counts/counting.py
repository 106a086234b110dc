"""A number's sides as a count, in Slitherlink's words."""

from collections.abc import Sequence

from deduce.board.edges import LINE
from deduce.board.walls import Walls
from deduce.engine.argument import Account
from deduce.engine.english import counted
from deduce.engine.facts import Fact, value_of, variable_of
from deduce.engine.words import TARGET, Clause, Phrase, Place, Words
from deduce.mechanics.loop.shapes import ShapedClue
from deduce.reasoning.count import Amounts, Count

_ONE_FOR_A_LINE = Amounts(0, 1)


class LinesRound(Count):
    def __init__(self, clue: ShapedClue, total: int, walls: Walls) -> None:
        super().__init__(clue.core, _ONE_FOR_A_LINE, total, "line", clue.grounds)
        self._clue = clue
        self._walls = walls

    def subject(self) -> Place:
        return self._clue.place()

    def _sides(self, shown: Sequence[Fact]) -> Place:
        sides = tuple(map(variable_of, shown))
        return Place(self._walls.its(self._clue.cell, sides), TARGET, variables=sides, is_plural=len(sides) > 1)

    def result(self, shown: Sequence[Fact]) -> Words:
        if value_of(shown[0]) == LINE:
            return Clause("the loop", "take", self._sides(shown))
        return Clause(self._sides(shown), "be", "empty")

    def full(self, held: Place, shown: Sequence[Fact]) -> Account:
        subject = self.subject()
        if not self.total:
            gist = Clause("the loop", "keep off", subject)
            return Account(subject, [Phrase(subject, "takes no line")], self.result(shown), gist=gist)
        lines = held.called("its line" if self.total == 1 else f"its {counted(self.total, 'line')}")
        gist = Clause(subject, "take", "no more lines")
        return Account(subject, [Clause(subject, "have", lines)], self.result(shown), gist=gist)

    def needs_all(self, shut: Place, shown: Sequence[Fact]) -> Account:
        subject = self.subject()
        reason: Words = Phrase(subject, "needs every side")
        if shut.variables:
            reason = Clause(subject, "have", shut.called(f"just {counted(self.total, 'side')} left"))
        return Account(subject, [reason], self.result(shown), gist=Clause(subject, "need", self._sides(shown)))
