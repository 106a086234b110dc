"""Tests on the pattern along a line or round a ring."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deduce.reasoning.terms.term import Masks, Term, Test


class Square(NamedTuple):
    """One that is not `present` is skipped, and so does not part two blocks."""

    cell: int | None
    present: Test
    passes: Test


class Blocks(Test):
    """The runs of passing squares have these `lengths`, where None is any. Those of a ring come in any order."""

    def __init__(self, lines: Sequence[Sequence[Square]], lengths: Sequence[int | None], is_ring: bool) -> None:
        self.lines = lines
        self.lengths = lengths
        self.is_ring = is_ring

    def parts(self) -> Iterable[Term]:
        return (test for line in self.lines for square in line for test in (square.present, square.passes))

    def truth(self, masks: Masks) -> bool | None:
        pictures = ["".join(self._sign(square, masks) for square in line) for line in self.lines]
        picture = ".".join(pictures)
        if self.is_ring and "." in picture:
            picture = picture[picture.index(".") :] + picture[: picture.index(".")]
        if "?" not in picture:
            return self._are_right([len(run) for run in picture.split(".") if run])
        told = [length for length in self.lengths if length]
        if picture.count("#") + picture.count("?") < sum(length or 1 for length in self.lengths):
            return False
        is_too_long = "#" * (max(told, default=0) + 1) in picture or picture.count("#") > sum(told)
        return False if is_too_long and None not in self.lengths else None

    def _sign(self, square: Square, masks: Masks) -> str:
        present = square.present.truth(masks)
        if not present:
            return "?" if present is None else ""
        return {True: "#", False: ".", None: "?"}[square.passes.truth(masks)]

    def _are_right(self, runs: list[int]) -> bool:
        if len(runs) != len(self.lengths):
            return False
        if self.is_ring:
            return all(runs.count(length) >= self.lengths.count(length) for length in self.lengths if length)
        return all(length in (None, run) for length, run in zip(self.lengths, runs, strict=True))


class NoTwin(Test):
    """Each of the `others` differs somewhere from its `own` line."""

    def __init__(self, own: Sequence[Test], others: Sequence[Sequence[Test]]) -> None:
        self.own = own
        self.others = others

    def parts(self) -> Iterable[Term]:
        return *self.own, *(test for line in self.others for test in line)

    def truth(self, masks: Masks) -> bool | None:
        own = [test.truth(masks) for test in self.own]
        if None in own:
            return None
        verdict: bool | None = True
        for line in self.others:
            theirs = [test.truth(masks) for test in line]
            if theirs == own:
                return False
            if all(their in (None, mine) for mine, their in zip(own, theirs, strict=True)):
                verdict = None
        return verdict
