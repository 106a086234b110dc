"""A rule of each common shape, in the words of the rule set at hand, to add and then change."""

import re
from typing import NamedTuple

from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.ruleset import Ruleset

_STATES = "cells: [shaded, white]\n"
_DIGITS = "digits: width\n"
_LOOP = "mechanics: [single-loop]\n"


class Shape(NamedTuple):
    title: str
    say: str
    each: str
    must: str
    # The line that gives a rule set the words that it uses.
    needs: str = _STATES


# X stands for the first of the states.
_SHAPES = (
    Shape("Count neighbours", "A number counts the X cells beside it.", "number", "count(X, beside) == number"),
    Shape("Count in a line", "A number outside counts the X cells ahead.", "outside", "count(X, ahead) == number"),
    Shape("Count in a room", "Each room has two X cells.", "region", "count(X, cells) == 2"),
    Shape("Count at a corner", "A number at a corner counts the X cells there.", "corner", "count(X, cells) == number"),
    Shape("Count along an arrow", "An arrow counts the X cells ahead.", "arrow", "count(X, ahead) == number"),
    Shape("Never side by side", "No two X cells share a side.", "pair", "not all(X, cells)"),
    Shape("No block", "No 2x2 block is all X.", "block(2, 2)", "not all(X, cells)"),
    Shape("All connected", "The X cells are all connected.", "", "connected(X)"),
    Shape("Size of a group", "Each group of X cells has three cells.", "group(X)", "size(cells) == 3"),
    Shape("Sight", "A number counts the X cells in unbroken lines from it.", "number", "run(X, rays) == number"),
    Shape("Runs", "Numbers outside give the runs of X cells, in order.", "outside", "blocks(X, ahead) == numbers"),
    Shape("No repeats", "No digit repeats in a row or column.", "line", "distinct(digit, cells)", _DIGITS),
    Shape("Sums", "A number in a room is the sum of its digits.", "number", "sum(digit, region) == number", _DIGITS),
    Shape("Along a path", "Digits rise along a red path.", "pair(red)", "head.digit < tail.digit", _DIGITS),
    Shape("Towers", "A number outside counts the towers in view.", "outside", "rises(digit, ahead) == number", _DIGITS),
    Shape("Visits", "The loop visits every cell.", "cell", "visited", _LOOP),
    Shape("Turns", "A number counts the turns around it.", "number", "count(turn, around) == number", _LOOP),
)


def crib(rules: Ruleset) -> list[Shape]:
    """Those that need no new line come first, and their `needs` is empty."""
    statement = rules.statement
    states = statement.states if statement else ()
    has = {
        _STATES: bool(states),
        _DIGITS: rules.grid.holds_digits or bool(statement and statement.digits),
        _LOOP: any(instance.layer == "links" for instance in rules.instances),
    }
    state = states[0] if states else "shaded"
    shapes = [
        Shape._make(text.replace("X", state) for text in shape)._replace(needs="" if has[shape.needs] else shape.needs)
        for shape in _SHAPES
    ]
    return sorted(shapes, key=lambda shape: bool(shape.needs))


def with_rule(text: str, shape: Shape) -> tuple[str, int]:
    """The text with the rule after its others, and where the rule's `must` ends."""
    text = text.rstrip("\n") + "\n"
    if not re.search(r"(?m)^rules:", text):
        text += "rules:\n"
    listed = re.search(r"(?m)^rules: *(?:#.*)?\n((?:(?:[ #-].*)?\n)*)", text)
    if not listed:
        raise PuzzleError("to add one, start each of the rules on a line of its own, under 'rules:'")
    if shape.needs and re.search(rf"(?m)^{shape.needs.split()[0]}", text):
        raise PuzzleError(f"this rule needs {shape.needs.strip()!r}; add that to the line that is there")
    first = re.search(r"(?m)^( *)-", listed[1])
    indent = first[1] if first else "  "
    rule = {"say": shape.say, "each": shape.each, "must": shape.must}
    parts = [f"{key}: {value}\n" for key, value in rule.items() if value]
    above = text[: listed.start()] + shape.needs + listed[0].rstrip("\n") + f"\n{indent}- " + f"{indent}  ".join(parts)
    return above + text[listed.end() :], len(above) - 1
