"""Kropki dots for deduce: a white dot joins consecutive digits, and a black dot a digit and its double."""

from collections.abc import Iterator

from deduce import Constraint, Puzzle, PuzzleError, Rule

DOTS = {
    "white": ("o", "needs consecutive digits", lambda one, other: abs(one - other) == 1),
    "black": ("*", "needs a digit and its double", lambda one, other: one == 2 * other or other == 2 * one),
}


class Kropki(Rule):
    keys = ("white-dots", "black-dots")

    def constraints(self, puzzle: Puzzle) -> Iterator[Constraint]:
        for colour, (label, demand, test) in DOTS.items():
            for border in puzzle.to_dict().get(f"{colour}-dots", []):
                cells = str(border).split("|")
                if len(cells) != 2:
                    raise PuzzleError(f"write a dot as r1c1|r1c2, not {border!r}")
                name = f"the {colour} dot between {cells[0]} and {cells[1]}"
                yield Constraint(places=cells, test=test, name=name, demand=demand, label=label)
