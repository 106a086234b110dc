"""The kinds of ask that have words of their own."""

from collections.abc import Sequence
from dataclasses import replace

from deduce.board.nouns import StateNoun
from deduce.engine.english import count, counted, listing
from deduce.engine.facts import bits
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Series, Words, leaves
from deduce.mechanics.written.loops.asks import Ask, Masks
from deduce.mechanics.written.loops.passages import ANY_PASSAGE, DOINGS, MISSED, STRAIGHT, TURN, VISITED
from deduce.reasoning.digitsets import highest

_COUNTED = {
    VISITED: ("cell on the loop", "cells on the loop"),
    MISSED: ("cell off the loop", "cells off the loop"),
    STRAIGHT: ("straight cell", "straight cells"),
    TURN: ("turn", "turns"),
}
COUNTABLE = frozenset(_COUNTED)


class Always(Ask):
    """The loop must visit one cell, whatever else is marked."""

    def reasons(self, values: Sequence[int], known: Masks) -> list[Words]:
        return []

    def breach(self, values: Sequence[int], known: Masks) -> list[Words]:
        no_way = self._shown(values, known, self.cells).called("no way both in and out")
        return [Phrase("the loop has to visit", self.subject(), ", but", Clause("it", "have", no_way))]

    def aside(self, values: Sequence[int], known: Masks) -> str:
        return ""


class Tie(Ask):
    """A cell's state or digit goes with whether the loop visits it."""

    def subject(self) -> Place:
        return self._grid.at(self.cells, PATTERN)

    def seen(self, values: Sequence[int], known: Masks) -> Series:
        own = super().seen(values, {**known, self._passages.first + self.cells[0]: ANY_PASSAGE})
        marks = self._shown(values, known, self.cells)
        if self._having(known, MISSED):
            return Series([*own.parts, Clause(self.subject(), "have", marks.called("no way both in and out"))])
        if self._having(known, VISITED):
            return Series([*own.parts, Clause(self.subject(), "be", marks.called("on the loop"))])
        return own

    def reasons(self, values: Sequence[int], known: Masks) -> list[Words]:
        seen = self.seen(values, known)
        return [seen if seen.parts else self.saying()]

    def breach(self, values: Sequence[int], known: Masks) -> list[Words]:
        return [Series(self.seen(values, known).parts, "but")]

    def spoiling(self, values: Sequence[int], known: Masks) -> Words:
        doing = DOINGS[MISSED if self._having(known, MISSED) else VISITED]
        return Phrase(doing, replace(self.subject(), aside=self.aside(values, known)))

    def aside(self, values: Sequence[int], known: Masks) -> str:
        [variable] = self.marked
        layer = self._rules.board.model.layer_of[variable]
        return listing((layer.value_name(value).replace("_", " ") for value in bits(known[variable])), "or")

    def naming(self, place: Place, known: Masks) -> Place:
        """Such as "the white cell r1c2"."""
        [variable] = self.marked
        if not self._rules.is_state(variable) or known[variable].bit_count() != 1:
            return place
        noun = self._rules.layers.states.nouns[highest(known[variable])]
        return replace(place, name=f"the {noun.one} {'at ' if noun.is_thing else ''}{place.name}", aside="")


class Partners(Ask):
    """The loop can't miss both of two cells. `demand` has the rule that says most plainly why."""

    # What either would be if it were missed.
    missed_noun: StateNoun | None = None

    def subject(self) -> Place:
        return self._grid.at(self.cells, PATTERN)

    def saying(self) -> Words:
        if not self.demand.subject.clue:
            return super().saying()
        return Phrase("to suit", super().subject(), ", the loop can't miss both", self.subject())

    def reasons(self, values: Sequence[int], known: Masks) -> list[Words]:
        return [self.saying(), self.seen(values, known)]

    def breach(self, values: Sequence[int], known: Masks) -> list[Words]:
        return [
            self.saying(),
            Phrase("but", Clause("the loop", "miss", "both", self._shown(values, known, self.cells))),
        ]

    def spoiling(self, values: Sequence[int], known: Masks) -> Words:
        return Phrase("miss both", self.subject())

    def aside(self, values: Sequence[int], known: Masks) -> str:
        missed = listing(map(self._grid.name, self._having(known, MISSED)))
        if self.cells[1] in self._grid.neighbours(self.cells[0]):
            noun = self.missed_noun
            return f"next to {missed}, which would be {noun.being(1)}" if noun else f"next to the missed {missed}"
        return f"which it can't miss as well as {missed}"


class CellCount(Ask):
    """So many of its cells have one of the `counted` passages."""

    counted = VISITED

    def _amount(self, number: int) -> str:
        one, many = _COUNTED[self.counted]
        return counted(1, one) if number == 1 else f"{count(number) if number else 'no'} {many}"

    def _standing(self, values: Sequence[int], known: Masks) -> Words:
        """To follow "has"."""
        if held := self._having(known, self.counted):
            return self._shown(values, known, held).called(self._amount(len(held)))
        shut = self._having(known, ANY_PASSAGE & ~self.counted)
        left = len(self.cells) - len(shut)
        room = f"room for {'only ' if left else ''}{self._amount(left)}"
        return self._shown(values, known, shut).called(room)

    def _is_plain(self, known: Masks) -> bool:
        """Whether it rests on just one of the least and the most."""
        return not (self._having(known, self.counted) and self._having(known, ANY_PASSAGE & ~self.counted))

    def reasons(self, values: Sequence[int], known: Masks) -> list[Words]:
        if not self._is_plain(known):
            return super().reasons(values, known)
        subject = self.subject()
        if self._having(known, self.counted):
            reason: Words = Clause(subject, "have", self._standing(values, known), "already")
        elif self.test.truth(dict.fromkeys(known, self.counted)) is False and not self.seen(values, known).parts:
            reason = Phrase(subject, "allows", self._amount(0))
        else:
            reason = Clause(subject, "have", self._standing(values, known))
        return [reason] if self.demand.subject.clue else [self.saying(), reason]

    def breach(self, values: Sequence[int], known: Masks) -> list[Words]:
        if not self._is_plain(known):
            return super().breach(values, known)
        verdict = "too many" if self._having(known, self.counted) else "too few"
        return [Clause(self.subject(), "have", self._standing(values, known), f", which is {verdict}")]

    def spoiling(self, values: Sequence[int], known: Masks) -> Words:
        if not self._is_plain(known):
            return super().spoiling(values, known)
        # The marks may be only sketched, so they are not pointed at.
        standing = (part.name for part in leaves(self._standing(values, known)) if isinstance(part, Place))
        return Phrase("leave", self.subject(), "with", *standing)
