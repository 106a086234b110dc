"""Least and most against a total: a count is full, needs all that is left, or can't be met."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, bits, union
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Place, Words
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import marked, pencilled

# More than any count on a board.
_PLENTY = 1 << 30


class Span(NamedTuple):
    least: int
    most: int


def added(spans: Iterable[Span]) -> Span:
    least = most = 0
    for span in spans:
        least += span.least
        most += span.most
    return Span(least, most)


def squeezed(parts: Sequence[Span], total: Span) -> list[Span]:
    """Each part must give what the others can't make up, and may not give what they would take past the total."""
    whole = added(parts)
    spare, wanting = whole.most - total.least, total.most - whole.least
    return [Span(max(part.least, part.most - spare), min(part.most, part.least + wanting)) for part in parts]


class Limit(Enum):
    """A total is both the most that its parts can come to and the least. A step that uses just one cites less."""

    MOST = auto()
    LEAST = auto()

    def of(self, total: Span) -> Span:
        """The total with only this limit."""
        return Span(0, total.most) if self is Limit.MOST else Span(total.least, _PLENTY)

    def against(self, part: Span) -> Span:
        """The end of a part's span that presses on this limit."""
        return Span(part.least, _PLENTY) if self is Limit.MOST else Span(0, part.most)

    def slack(self, whole: Span, total: int) -> int:
        """Negative if the limit is broken."""
        return total - whole.least if self is Limit.MOST else whole.most - total


class Amounts:
    """What each value of a variable adds to a count: (0, 1) for a line, or (0, 1, 2) for bridges."""

    def __init__(self, *by_value: int) -> None:
        self._by_value = by_value
        # By the mask of a variable's candidates.
        self.span = [self._span(mask) for mask in range(1 << len(by_value))]

    def _span(self, mask: int) -> Span:
        amounts = [self._by_value[value] for value in bits(mask)]
        return Span(min(amounts, default=0), max(amounts, default=0))

    def at_least(self, least: int) -> int:
        """A mask of the values that add so much."""
        return union(1 << value for value, amount in enumerate(self._by_value) if amount >= least)

    def at_most(self, most: int) -> int:
        return union(1 << value for value, amount in enumerate(self._by_value) if amount <= most)

    def pressing(self, mask: int, limit: Limit) -> int:
        """As much of a variable's marks as presses on the limit."""
        span = self.span[mask]
        return self.at_least(span.least) if limit is Limit.MOST else self.at_most(span.most)


class Count(ABC):
    """Some variables whose amounts add up to a `total` of some `noun`. A genre may put it in words of its own."""

    def __init__(self, variables: Sequence[int], amounts: Amounts, total: int, noun: str, grounds: Grounds) -> None:
        self.variables = variables
        self.amounts = amounts
        self.total = total
        self.noun = noun
        self.grounds = grounds

    @abstractmethod
    def subject(self) -> Place: ...

    @abstractmethod
    def result(self, shown: Sequence[Fact]) -> Words: ...

    def full(self, held: Place, shown: Sequence[Fact]) -> Account:
        """`held` has the marks that fill it."""
        subject = self.subject()
        has_all = Clause(subject, "have", held.called(f"its {counted(self.total, self.noun)}"))
        return Account(subject, [has_all], self.result(shown), gist=Clause(subject, "be", "full"))

    def needs_all(self, shut: Place, shown: Sequence[Fact]) -> Account:
        """`shut` has the marks that take its room away."""
        subject = self.subject()
        room = Clause(subject, "have", shut.called("just enough room"), f"for its {counted(self.total, self.noun)}")
        return Account(subject, [room], self.result(shown))

    def too_many(self, held: Place, least: int) -> Words:
        return Clause(self.subject(), "have", held.called(counted(least, self.noun)))

    def too_few(self, shut: Place, most: int) -> Words:
        room = f"room for only {counted(most, self.noun)}" if most else f"no room for a {self.noun}"
        return Clause(self.subject(), "have", shut.called(room))

    def spans(self, state: State) -> list[Span]:
        return [self.amounts.span[state.candidates[variable]] for variable in self.variables]

    def whole(self, state: State) -> Span:
        """The sum of its `spans`, without listing them: most looks at a count go no further."""
        span, candidates = self.amounts.span, state.candidates
        least = most = 0
        for variable in self.variables:
            own = span[candidates[variable]]
            least += own.least
            most += own.most
        return Span(least, most)

    def held(self, state: State) -> list[Fact]:
        """Why it has at least so many."""
        return pencilled(state, self.variables, [self.amounts.at_least(span.least) for span in self.spans(state)])

    def shut(self, state: State) -> list[Fact]:
        """Why it has room for no more."""
        return pencilled(state, self.variables, [self.amounts.at_most(span.most) for span in self.spans(state)])


class _OnCounts(Technique):
    def __init__(self, counts: Sequence[Count]) -> None:
        self._counts = counts

    def units(self) -> Sequence[Sequence[int]]:
        return [count.variables for count in self._counts]


class Counting(_OnCounts):
    """A count that has its total takes no more; one with just enough room takes it all."""

    def __init__(self, counts: Sequence[Count], when_full: bool = True, when_tight: bool = True) -> None:
        super().__init__(counts)
        self._when_full = when_full
        self._when_tight = when_tight

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        count = self._counts[unit]
        whole = count.whole(state)
        if whole.least == whole.most or count.total not in (whole.least, whole.most):
            return
        spans = count.spans(state)
        if self._when_full and whole.least == count.total:
            masks, argue = [count.amounts.at_most(span.least) for span in spans], self._argue_full
        elif self._when_tight and whole.most == count.total:
            masks, argue = [count.amounts.at_least(span.most) for span in spans], self._argue_tight
        else:
            return
        facts = [fact for pair in zip(count.variables, masks, strict=True) for fact in narrowing(state, *pair)]
        yield Finding(facts, partial(argue, count))

    def _argue_full(self, count: Count, state: State, _: Sequence[Fact]) -> Argument:
        held = count.held(state)
        return Argument(count.grounds + Grounds(held), partial(count.full, marked(held, PATTERN)))

    def _argue_tight(self, count: Count, state: State, _: Sequence[Fact]) -> Argument:
        shut = count.shut(state)
        return Argument(count.grounds + Grounds(shut), partial(count.needs_all, marked(shut, BLOCKER)))


class WrongCount(_OnCounts):
    """The clash detector."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        count = self._counts[unit]
        whole = count.whole(state)
        if not whole.least <= count.total <= whole.most:
            yield Finding((), partial(self._argue, count, whole))

    def _argue(self, count: Count, whole: Span, state: State, _: Sequence[Fact]) -> Argument:
        is_over = whole.least > count.total
        facts = count.held(state) if is_over else count.shut(state)

        def account(_: Sequence[Fact]) -> Account:
            if is_over:
                return Account(count.subject(), [count.too_many(marked(facts, PATTERN), whole.least)])
            return Account(count.subject(), [count.too_few(marked(facts, BLOCKER), whole.most)])

        return Argument(count.grounds + Grounds(facts), account)
