"""The ways in which a step about splits gets from its bans to its conclusions, so that a player can check it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, line_name, opposite, turned
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, listing
from deduce.engine.facts import Fact, has, value_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, CASE, PATTERN, TARGET, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.runs.bans import SplitBan
from deduce.mechanics.runs.denials import Denial, denial_of, shares
from deduce.mechanics.runs.goals import Goal
from deduce.mechanics.runs.number import ARM_NAMES
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.bans import load_of, ruled_out
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.citing import marked


class Ending(ABC):
    """One way to tell a step. It reads only its `choices`, which do not change."""

    def __init__(self, choices: Choices, bans: Sequence[SplitBan]) -> None:
        self.choices = choices
        self.number = choices.number
        self.bans = bans

    @abstractmethod
    def listed(self) -> int:
        """The cases that it goes through, besides one for each ban."""

    @abstractmethod
    def own_grounds(self) -> Grounds:
        """The number, and the marks on its rays that the sentences rely on."""

    @abstractmethod
    def account(self, shown: Sequence[Fact]) -> Account: ...

    @cached_property
    def load(self) -> Load:
        return load_of(self.bans, self.listed())

    def argue(self, state: State, _: Sequence[Fact]) -> Argument:
        return Argument(self.own_grounds() + Grounds.of(ban.grounds for ban in self.bans), self.account)

    def _told(self, reasons: Sequence[Words], result: Words | None, link: str = "so") -> Account:
        """The marks on a number's rays go without saying, as they are where the reader is looking, but are drawn."""
        marks = self.own_grounds().premises
        lines = marked([mark for mark in marks if value_of(mark) == LINE], PATTERN)
        gaps = marked([mark for mark in marks if value_of(mark) == EMPTY], BLOCKER)
        return Account(self.number.subject(), [*reasons[:-1], Phrase(reasons[-1], lines, gaps)], result, link)

    def _again(self) -> Place:
        """For later mentions: "the 3", or its cell if the step is about another 3 too."""
        number, links = self.number, self.number.links
        others = {clue for ban in self.bans for clue in ban.grounds.clues} - {number.clue}
        names = {links.name(node) for node in links.nodes if links.spot(node) in others}
        short = f"the {number.value}"
        has_twin = any(name.startswith(f"{short} ") for name in names)
        return number.subject().called(number.clue if has_twin else short)

    def _denying(self, denials: Sequence[Denial]) -> list[Words]:
        sentences: list[Words] = []
        for ban, covers, action in denials:
            effect = Phrase(": that would", ban.effect(covers & self.choices.fitting))
            if sentences:
                sentences.append(Clause("nor", "can", "it", action, effect))
            else:
                sentences.append(Clause(self.number.subject(), "can't", action, effect))
        return sentences

    def _each_failing(self, opening: Words, cases: int) -> list[Words]:
        """The `opening` lists the splits if they share one ban, and otherwise only counts them."""
        if len(self.bans) == 1:
            return [Phrase(opening, ", which would", self.bans[0].effect(cases))]
        sentences = [opening]
        for ban, own in shares(self.bans, cases):
            going = "going" if own.bit_count() > 1 else None
            sentences.append(Phrase(going, self.choices.named(own), "would", ban.effect(own)))
        return sentences

    def _noting_run_ons(self, cases: Words, unexplained: int) -> Words:
        """Words for some splits, with a note on any line further along a ray that rules out some of the `unexplained`.

        Such a line keeps an arm from ending where it starts, which is easy to miss.
        """
        marks = self.choices.grounds(unexplained).premises
        starts = [
            self.number.tip(way, index, BLOCKER)
            for way in DIRECTIONS
            for index, edge in enumerate(self.number.near[way])
            if has(edge, LINE) in marks and index > self.choices.arm_lengths(way)[0]
        ]
        aside = Phrase("(an arm reaching", Series(starts, "or"), "would run on)") if starts else None
        return Phrase(cases, aside)


class Direct(Ending):
    """The only ban rules out an arm's next gap, with no more to be said."""

    def __init__(self, choices: Choices, bans: Sequence[SplitBan], goal: Goal) -> None:
        super().__init__(choices, bans)
        self._goal = goal

    @staticmethod
    def suits(goal: Goal, bans: Sequence[SplitBan]) -> bool:
        [reach] = goal.reaches
        return not reach.lines and len(bans) == 1 and bans[0].way == reach.way

    def listed(self) -> int:
        return 0

    def own_grounds(self) -> Grounds:
        return self.choices.grounds(self._goal.against)

    def account(self, shown: Sequence[Fact]) -> Account:
        [reach] = self._goal.reaches
        denial = Denial(self.bans[0], self._goal.against, self.number.going_on(reach.way, reach.length))
        gap = marked(shown, TARGET, f"that {self.number.links.nouns.gap}")
        return self._told(self._denying([denial]), Clause(gap, "be", "empty"))


class WhatIsLeft(Ending):
    """Says what each ban forbids, and lists the splits that are left."""

    def __init__(self, choices: Choices, bans: Sequence[SplitBan], goal: Goal) -> None:
        super().__init__(choices, bans)
        self._goal = goal
        self._left = choices.fitting & ~ruled_out(bans)

    @cached_property
    def _denials(self) -> list[Denial]:
        return [denial_of(self.choices, ban, cases) for ban, cases in shares(self.bans, self.choices.fitting)]

    def listed(self) -> int:
        # After two reasons, a single split is the result, and not one more case to weigh.
        if self._left.bit_count() == 1 and len(self.bans) == 2:
            return 0
        return self._left.bit_count()

    def own_grounds(self) -> Grounds:
        return self.choices.grounds(~self._left)

    def account(self, shown: Sequence[Fact]) -> Account:
        unexplained = ~self._left
        for denial in self._denials:
            unexplained &= ~denial.covers
        reasons, ways = self._denying(self._denials), self._left.bit_count()
        cases = self._noting_run_ons(self.choices.listed(self._left), unexplained)
        if self.bans and ways == 1:
            return self._told(reasons, Clause(self._again(), "can only go", cases, marked(shown, TARGET)))
        if self.bans:
            reasons.append(Clause("that", "leave", cases))
            return self._told(reasons, self._goal.result(self._again(), shown), in_every_case(ways))
        subject = self.number.subject()
        on_loop = "with just two arms," if self.choices.splits.two_arms else None
        only = Phrase(on_loop, Clause(subject, "can only go", cases))
        account = self._told([only], self._goal.result(subject, shown), in_every_case(ways))
        return replace(account, gist=only) if ways == 1 else account


class Alternatives(Ending):
    """Lists the splits that go against the conclusion, each with its fault."""

    def __init__(self, choices: Choices, bans: Sequence[SplitBan], goal: Goal) -> None:
        super().__init__(choices, bans)
        self._goal = goal
        [self._reach] = goal.reaches
        self._cases = goal.against & choices.fitting

    def listed(self) -> int:
        if self._is_all_across():
            return 1
        # Each ban is counted with its first split, and the supposition itself is one more thing to hold.
        return self._cases.bit_count() - len(self.bans) + 1

    def _is_all_across(self) -> bool:
        """Whether, without this arm, the number plainly has nothing but the line that crosses it."""
        way, length, _, stop = self._reach
        is_shut_behind = not self.choices.splits.arm[opposite(way)][1] & ~self.choices.ruled_out_along(way)
        is_one_ban = len(self.bans) == 1 and self._cases.bit_count() > 1
        return length == 1 and stop is None and is_shut_behind and is_one_ban

    def own_grounds(self) -> Grounds:
        return self.choices.grounds(self._goal.against)

    def _supposition(self) -> Words:
        way, length, lines, stop = self._reach
        tip = self.number.tip(way, length, CASE)
        if not lines:
            return Phrase("to", self.number.going_on(way, length))
        if stop is not None:
            return Phrase(f"unless its {ARM_NAMES[way]} arm ended at", tip)
        return Phrase("without reaching", tip) if length > 1 else f"without going {DIRECTION_NAMES[way]}"

    def account(self, shown: Sequence[Fact]) -> Account:
        choices, subject = self.choices, self.number.subject()
        against = self._goal.against
        if self._is_all_across():
            across = f"all {count(self.number.value)}" if self.number.value > 2 else "both"
            opening = Clause(subject, "have", across, f"in its {line_name(turned(self._reach.way))}")
        elif len(self.bans) == 1:
            opening = Clause(subject, "must go", self._noting_run_ons(choices.named(self._cases), against))
        else:
            opening = Clause(subject, "have", self._noting_run_ons(counted(self._cases.bit_count(), "way"), against))
        reasons = self._each_failing(Phrase(self._supposition(), ",", Would(opening)), self._cases)
        return self._told(reasons, self._goal.result(self._again(), shown))


class NoWayLeft(Ending):
    """A contradiction: the marks and bans rule out every split."""

    def listed(self) -> int:
        return self.choices.fitting.bit_count() - len(self.bans)

    def own_grounds(self) -> Grounds:
        return self.choices.grounds(self.choices.splits.every) + Grounds(() if self.bans else self.choices.marks())

    def account(self, shown: Sequence[Fact]) -> Account:
        choices, subject = self.choices, self.number.subject()
        if not self.bans:
            return self._told([self._by_the_marks()], None)
        ways = choices.named(choices.fitting) if len(self.bans) == 1 else counted(choices.fitting.bit_count(), "way")
        opening = Clause(subject, "can only go", self._noting_run_ons(ways, choices.splits.every))
        return self._told(self._each_failing(opening, choices.fitting), None)

    def _by_the_marks(self) -> Words:
        number, subject, two_arms = self.number, self.number.subject(), self.choices.splits.two_arms
        if two_arms and number.value == 1:
            return Clause(subject, "need", "two arms, and so can't count just one")
        lengths = {way: self.choices.arm_lengths(way) for way in DIRECTIONS}
        options = {way: f"{_any_of(ends)} {DIRECTION_NAMES[way]}" for way, ends in lengths.items() if any(ends)}
        begun = [options[way] for way, ends in lengths.items() if ends[0]]
        if not options:
            return Clause(subject, "have", f"no room for a {number.noun}")
        if two_arms and len(begun) == 2:
            both = Clause(subject, "have", "its two arms,", Clause("which", "can only be", listing(begun)))
            return Phrase(both, ", and", Clause("that", "can't make", number.value))
        arms = Clause(subject, "can go", "; ".join(options.values()))
        return Phrase(arms, f". No choice of those makes {number.value}", "in just two arms" if two_arms else None)


def _any_of(lengths: Sequence[int]) -> str:
    if len(lengths) > 1 and lengths[-1] == len(lengths) - 1:
        return f"at most {count(lengths[-1])}"
    return listing(map(count, lengths), "or")
