"""A technique that is a picture and a sentence, found in all eight turns and mirrorings.

`pictures.py` finds the picture, and `captions.py` turns the sentence. A rule file spells its pictures as
`rulebook/patterns/notation.py` says. A mechanic that knows which rules its reason uses has the shorthand of `sketched`,
with a character for each half cell:

    - |     a line that is there        = H     a line that follows
    x       empty, or off the grid      X       empty follows
    #       off the grid                .       nothing in particular
    +       a place whose own rule the reason uses, such as "the loop does not branch here"

Any other character is a clue. A clue written as a capital is a `+` as well.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from inspect import cleandoc
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import Position
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Phrase, Place, Words
from deduce.reasoning.captions import Caption
from deduce.reasoning.pictures import Mark, Match, Picture, Surface

LINES = "lines"
GIVEN_LINES = {"-": LINE, "|": LINE, "x": EMPTY}
CONCLUDED_LINES = {"=": LINE, "H": LINE, "X": EMPTY}
_OFF_GRID = "#"
_RULE = "+"
_BLANKS = " ."


class Pattern(NamedTuple):
    picture: Picture
    reason: str
    # A shorter reason, in the same form.
    gist: str = ""
    # The places whose own rules the reason uses, if its author has said.
    rules: Sequence[Position] = ()


def sketched(picture: str, reason: str, gist: str = "") -> Pattern:
    """Its positions count from its first clue."""
    rows = cleandoc(picture).split("\n")
    drawn = {(y, x): char for y, row in enumerate(rows) for x, char in enumerate(row) if char not in _BLANKS}
    signs = (*GIVEN_LINES, *CONCLUDED_LINES, _OFF_GRID, _RULE)
    top, left = next(at for at, char in drawn.items() if char not in signs)
    drawn = {(y - top, x - left): char for (y, x), char in drawn.items()}

    def marks(values: Mapping[str, int]) -> list[Mark]:
        lines = {at: values[char] for at, char in drawn.items() if char in values}
        return [Mark(at, LINES, value, holds_of_nothing=value == EMPTY) for at, value in lines.items()]

    clues = {at: char.lower() for at, char in drawn.items() if char not in signs}
    off_grid = [at for at, char in drawn.items() if char == _OFF_GRID]
    rules = [at for at, char in drawn.items() if char == _RULE or (at in clues and char.isupper())]
    return Pattern(Picture(clues, marks(GIVEN_LINES), marks(CONCLUDED_LINES), off_grid), reason, gist, rules)


class Warrant(NamedTuple):
    """What the owner of some patterns says of their matches."""

    # Whether the rules give its conclusions just here. It is asked only of a match that has something to say.
    holds: Callable[[Match], bool]
    # The rule instances that they follow from.
    rules: Callable[[Pattern, Match], Sequence[str]]
    # Such as "the 3 at r1c2".
    subject: Callable[[Match], str]
    # Given some facts, and the cells that the reader is looking at.
    stating: Callable[[Sequence[Fact], Sequence[int]], Words]


def _distinct(matches: Sequence[Match]) -> list[list[Match]]:
    """A symmetrical picture has one effect in several ways. The first of them that holds is the one to tell."""
    ways: dict[object, list[Match]] = {}
    for match in reversed(matches):
        ways.setdefault((frozenset(match.given), frozenset(match.concluded)), []).insert(0, match)
    return [*ways.values()]


class Patterns(Technique):
    def __init__(self, patterns: Sequence[Pattern], surface: Surface, warrant: Warrant) -> None:
        self._grid = surface.grid
        self._warrant = warrant
        self._pattern_of = {pattern.picture: pattern for pattern in patterns}
        self._units = [_distinct(matches) for matches in surface.matches([*self._pattern_of])]

    def units(self) -> Sequence[Sequence[int]]:
        return [sorted({variable for ways in unit for variable in ways[0].variables()}) for unit in self._units]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for ways in self._units[unit]:
            if not all(map(state.knows, ways[0].given)):
                continue
            undecided = (fact for fact in ways[0].concluded if state.placed[variable_of(fact)] == OPEN)
            news = [fact for fact in undecided if state.is_news(fact) and state.allows(fact)]
            if news and (match := next(filter(self._warrant.holds, ways), None)):
                yield Finding(news, partial(self._argue, match))

    def _argue(self, match: Match, state: State, _: Sequence[Fact]) -> Argument:
        rules = self._warrant.rules(self._pattern_of[match.picture], match)
        return Argument(Grounds(match.given, map(self._grid.name, match.cells), rules), partial(self._account, match))

    def _account(self, match: Match, shown: Sequence[Fact]) -> Account:
        pattern, caption = self._pattern_of[match.picture], Caption(self._grid, match)
        subject = Place(self._warrant.subject(match), PATTERN, match.cells, tuple(map(variable_of, match.given)))
        result = self._warrant.stating(shown, match.cells)
        gist = Phrase(caption.sentence(pattern.gist), ", so", result) if pattern.gist else None
        return Account(subject, caption.sentences(pattern.reason), result, gist=gist)
