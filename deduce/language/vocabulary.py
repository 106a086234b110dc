"""The words of the language, and those that one rule file adds."""

from collections.abc import Collection
from typing import NamedTuple

from deduce.board.scopes import AREAS, NEIGHBOURS, RAYS
from deduce.engine.values import plain_value
from deduce.language.expression import DIGIT_OPS, LINK_OPS, WALL_OPS, Kind

TEST, VALUE, SCOPE, LIST, RUNS, SHAPE = Kind

_TESTS = ("cell", "hole", "edge", "blank", "odd", "even", "visited", "straight", "turn", "inside")
MEASURES = ("width", "height", "largest_region")
_VALUES = ("number", "digit", "row_number", "column_number", "distance", "sides", *MEASURES)
_SCOPES = ("cells", "rest", "ahead", "linked", *NEIGHBOURS, *RAYS, *AREAS)
WORDS = dict.fromkeys(_TESTS, TEST) | dict.fromkeys(_VALUES, VALUE) | dict.fromkeys(_SCOPES, SCOPE) | {"numbers": LIST}
OWNERS = ("this", "head", "tail")


class Function(NamedTuple):
    gives: Kind
    # As the reference spells them. A TEST or VALUE is about each cell in turn, and N is a value about the subject.
    parameters: tuple[str, ...]
    # Whether its last parameter may be left out.
    has_optional: bool = False

    def usage(self, name: str) -> str:
        return f"{name}({', '.join(self.parameters)})"


_OF_TEST, _OF_VALUE = ("TEST", "SCOPE"), ("VALUE", "SCOPE")
FUNCTIONS = {
    **dict.fromkeys(("until", "between", "where"), Function(SCOPE, _OF_TEST)),
    "first": Function(SCOPE, ("N", "SCOPE")),
    "group": Function(SCOPE, _OF_TEST, has_optional=True),
    **dict.fromkeys(("size", "borders", "arm", "crossings"), Function(VALUE, ("SCOPE",))),
    **dict.fromkeys(("count", "run"), Function(VALUE, _OF_TEST)),
    **dict.fromkeys(("any", "all"), Function(TEST, _OF_TEST)),
    **dict.fromkeys(("sum", "product", "min", "max", "rises"), Function(VALUE, _OF_VALUE)),
    "distinct": Function(TEST, _OF_VALUE),
    "nth": Function(VALUE, ("N", "VALUE", "SCOPE")),
    "abs": Function(VALUE, ("N",)),
    "blocks": Function(RUNS, _OF_TEST),
    "ring": Function(RUNS, ("TEST",)),
    "connected": Function(TEST, _OF_TEST, has_optional=True),
    "shape": Function(SHAPE, _OF_TEST),
    "matched": Function(TEST, ("TEST", "TEST")),
    "no_twin": Function(TEST, ("TEST",)),
}
# The functions that make a number of a value in each cell.
OF_VALUES = ("sum", "product", "min", "max", "rises", "nth")


@plain_value
class Vocabulary:
    """A rule file's own words come before the language's."""

    states: Collection[str] = ()
    symbols: Collection[str] = ()
    settings: Collection[str] = ()
    has_digits: bool = False
    has_links: bool = False
    has_walls: bool = False

    def lack(self, word: str) -> str | None:
        """What the rule file must add before it can use this word of the language."""
        if word in DIGIT_OPS and not self.has_digits:
            return "digits; add a line such as 'digits: 9'"
        if word in LINK_OPS and not self.has_links:
            return "a loop through the cells; add 'mechanics: [single-loop]'"
        if word in WALL_OPS and not self.has_walls:
            return "a loop along the walls; add 'extends: slitherlink' or 'mechanics: [single-loop: {along: walls}]'"
        return None

    def words(self, kind: Kind) -> list[str]:
        """Those that could stand where this is wanted."""
        own = [word for word, its in WORDS.items() if its is kind and not self.lack(word)]
        if kind is TEST:
            return [*self.states, *self.symbols, *own, "number", *(["digit"] if self.has_digits else [])]
        return [*self.settings, *own] if kind is VALUE else own
