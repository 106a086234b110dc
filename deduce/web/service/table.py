"""What each route takes. Requests are checked against this, and the OpenAPI description is made from it."""

from collections.abc import Callable, Mapping
from inspect import Parameter, signature
from typing import Any, NamedTuple

from deduce import api
from deduce.engine.english import listing
from deduce.engine.puzzle import PuzzleError, quoted, unknown
from deduce.output.converting import FORMATS

DEFAULT_SECONDS = 30
MOST_SECONDS = 3600
MOST_PUZZLES = 100


class Kind(NamedTuple):
    words: str
    schema: dict[str, Any]
    fits: Callable[[Any], bool]


def _list_of(words: str, kind: Kind) -> Kind:
    schema = {"type": "array", "items": kind.schema}
    return Kind(words, schema, lambda value: isinstance(value, list) and all(map(kind.fits, value)))


def _from_one_to(most: int) -> Kind:
    schema = {"type": "integer", "minimum": 1, "maximum": most}
    return Kind(f"a whole number from 1 to {most}", schema, lambda value: type(value) is int and 1 <= value <= most)


_TEXT = Kind("a string", {"type": "string"}, lambda value: isinstance(value, str))
_WHOLE = Kind("a whole number", {"type": "integer"}, lambda value: type(value) is int and abs(value) < 2**64)
_FLAG = Kind("true or false", {"type": "boolean"}, lambda value: isinstance(value, bool))
_OBJECT = Kind("an object", {"type": "object"}, lambda value: isinstance(value, dict))
_TEXTS = _list_of("a list of strings", _TEXT)
_SECONDS = Kind(
    f"a number of seconds, more than 0 and at most {MOST_SECONDS}",
    {"type": "number", "exclusiveMinimum": 0, "maximum": MOST_SECONDS},
    lambda value: type(value) in (int, float) and 0 < value <= MOST_SECONDS,
)
_FORMAT = Kind(f"one of {', '.join(FORMATS)}", {"enum": [*FORMATS]}, lambda value: value in FORMATS)


class Field(NamedTuple):
    kinds: list[Kind]
    meaning: str


FIELDS = {
    "puzzle": Field([_OBJECT], "The puzzle's mapping. Give this or `text`."),
    "text": Field([_TEXT], "One puzzle in any format that deduce reads, or a bundled puzzle's name. Never a file."),
    "solve": Field([_OBJECT], "The record of a solve or a hint, in place of `puzzle` or `text`."),
    "id": Field([_TEXT, _WHOLE], "The id that the record is to have."),
    "genre": Field([_TEXT], "The genre's id. A bare grid needs this or `rules`."),
    "rules": Field([_OBJECT, _TEXT], "A rule set of your own: its mapping, or a rule file's text. It has no plug-ins."),
    "progress": Field([_TEXT, _TEXTS], "A player's marks: facts such as `r1c2=4`, or a partly filled grid."),
    "max_depth": Field([_WHOLE], "How deep what-ifs may nest, from 0 (none) to 9."),
    "budget": Field([_WHOLE], "Work for each puzzle."),
    "timeout": Field([_SECONDS], "Time for each puzzle."),
    "only": Field([_TEXTS, _TEXT], "The ids of the only techniques to use, `what-if` among them."),
    "without": Field([_TEXTS, _TEXT], "The ids of techniques not to use."),
    "uniqueness": Field([_FLAG], "Whether a step may argue from there being one solution."),
    "level": Field([_from_one_to(3)], "1 says where to look, 2 which technique, and 3 the whole step."),
    "technique": Field([_TEXT], "Find an instance of this technique."),
    "every": Field([_FLAG], "List every instance in the position."),
    "brief": Field([_FLAG], "Only count the solutions."),
    "redundant": Field([_FLAG], "Also try the puzzle without each clue."),
    "size": Field([_TEXT, _WHOLE, _list_of("a list of numbers", _WHOLE)], 'Rows by columns: "7x9", 7 or [7, 9].'),
    "grade": Field([_TEXT, _TEXTS], "A grade, or several: easy, medium, hard, expert or extreme."),
    "require": Field([_TEXT, _TEXTS], "The ids of techniques that the puzzle must need."),
    "clues": Field([_WHOLE], "At least so many clues."),
    "symmetry": Field([_TEXT], "The symmetry of the clues."),
    "seed": Field([_WHOLE], "The same seed and options give the same puzzles."),
    "count": Field([_from_one_to(MOST_PUZZLES)], "How many puzzles of each grade."),
    "to": Field([_FORMAT], "The format to write."),
    "dpi": Field([_WHOLE], "The resolution of a png."),
    "step": Field([_WHOLE], "The place of a step in the record's `steps`, from 1."),
    "chapter": Field([_WHOLE], "The place of a chapter in the record's `chapters`, from 1."),
}


class Call(NamedTuple):
    """A POST route. Its options are those of its Python function."""

    function: Callable[..., Any]
    summary: str
    example: dict[str, Any]
    # The fields of which a request must have just one.
    sources: tuple[str, ...] = ("puzzle", "text")

    @property
    def parameters(self) -> dict[str, Parameter]:
        return {name: each for name, each in signature(self.function).parameters.items() if name in FIELDS}

    @property
    def fields(self) -> list[str]:
        of_the_puzzle = [*self.sources, "id"] if self.sources else []
        return [*dict.fromkeys([*of_the_puzzle, *self.parameters, "timeout"])]

    @property
    def required(self) -> list[str]:
        return [name for name, each in self.parameters.items() if each.default is Parameter.empty]

    def checked(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """A field that is null is as good as left out."""
        known = self.fields
        for name, value in fields.items():
            if name not in known:
                raise PuzzleError(unknown("option", name, known))
            kinds = FIELDS[name].kinds
            if value is not None and not any(kind.fits(value) for kind in kinds):
                raise PuzzleError(f"{quoted(name)} must be {listing((kind.words for kind in kinds), 'or')}")
        given = {name: value for name, value in fields.items() if value is not None}
        if self.sources and sum(name in given for name in self.sources) != 1:
            raise PuzzleError(f"a request needs just one of {listing(map(quoted, self.sources), 'or')}")
        if missing := [name for name in self.required if name not in given]:
            raise PuzzleError(f"the request needs {listing(map(quoted, missing))}")
        return {"timeout": DEFAULT_SECONDS} | given


CALLS = {
    "solve": Call(api.solve, "Solve step by step, and rate", {"text": "akari-easy"}),
    "rate": Call(api.rate, "The rating alone", {"text": "sudoku-easy"}),
    "hint": Call(api.hint, "The next step from a player's marks", {"text": "sudoku-4x4", "progress": ["r1c1=1"]}),
    "check": Call(api.check, "None, one or several solutions, and why", {"text": "sudoku-4x4"}),
    "generate": Call(api.generate, "New puzzles", {"genre": "sudoku", "size": 4, "seed": 1}, sources=()),
    "convert": Call(api.convert, "The puzzle in another format", {"text": "sudoku-easy", "to": "line"}),
    "draw": Call(
        api.draw,
        "A puzzle, a solve, a step or a chapter as SVG",
        {"text": "akari-easy", "step": 1},
        sources=("puzzle", "text", "solve"),
    ),
}
# The GET routes, with the name of their records in the schema.
LISTS = {"genres": "genre", "puzzles": "bundledPuzzle", "techniques": "technique"}
