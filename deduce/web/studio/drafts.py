"""A draft is two texts, its rules and its puzzle. This is where one starts from, and all that the page shows of it."""

import re
from collections.abc import Mapping
from typing import Any

from deduce.board.grid import Grid, point_name
from deduce.drawing.svg.geometry import at
from deduce.drawing.svg.scene import Scene
from deduce.engine.english import counted, printable
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.formats.writing import as_yaml
from deduce.output.framing import notes_on
from deduce.rulebook.catalogue import is_stated, ruleset_of
from deduce.rulebook.data import RULES
from deduce.rulebook.palette.legible import Legible, whole_puzzle
from deduce.rulebook.palette.offering import tools_for
from deduce.rulebook.palette.sketch import Sketch
from deduce.rulebook.palette.words import words_for
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.rating import GRADES
from deduce.teach.examples import small_puzzle
from deduce.web.studio.crib import crib
from deduce.web.studio.texts import as_rule_file, as_text, fault_in, read_fields, read_rules

# They hold only for the genre's own rules, which are about to be changed.
_OF_THE_ORIGINAL = re.compile(r"(?m)^(credit|without|patterns|ladder|what-if|[a-z]+-sizes?):.*\n(?:[ #].*\n|\n)*")
_NOT_OF_A_DRAFT = ("genre", "ruleset", "entries", "progress")


def rules_text(rules: Ruleset) -> str:
    if rules.written:
        return as_rule_file(rules.written)
    if not is_stated(rules.id):
        return f"# The rules of this genre are built in. Add your own to them.\nextends: {rules.id}\nrules:\n"
    text = (RULES / f"{rules.id}.yaml").read_text(encoding="utf-8")
    return _OF_THE_ORIGINAL.sub("", text).replace("name: ", "name: My ", 1)


def puzzle_text(puzzle: Puzzle) -> str:
    return as_text({key: value for key, value in puzzle.to_dict().items() if key not in _NOT_OF_A_DRAFT})


def draft_of(puzzle: Puzzle) -> dict[str, str]:
    return {"rules": rules_text(ruleset_of(puzzle)), "puzzle": puzzle_text(puzzle)}


def starter(rules: Ruleset) -> dict[str, Any]:
    """The genre's rules, a sample puzzle with how it is shown, and an empty board."""
    text, empty = rules_text(rules), as_text(Sketch.blank(Grid(*rules.usual_size), rules).fields)
    sample = None if rules.written else small_puzzle(rules)
    puzzle = puzzle_text(sample) if sample else empty
    return {"rules": text, "puzzle": puzzle, "empty": empty, "shown": shown(text, puzzle)}


def shown(rules_text: str, puzzle_text: str) -> dict[str, Any]:
    """As much as can be made of the two. It solves nothing."""
    try:
        rules = read_rules(rules_text)
    except PuzzleError as error:
        return {"rulesFault": fault_in(rules_text, error)._asdict()}
    found: dict[str, Any] = {"rules": _rules_shown(rules)}
    try:
        sketch = Sketch(read_fields(puzzle_text), rules)
        legible = Legible(sketch)
        found["board"] = _board_shown(sketch, legible)
        found["rules"]["sentences"] += map(printable, notes_on(legible.game))
        if legible.faults:
            found["unread"] = f"These rules can't read {counted(len(legible.faults), 'part')} of the puzzle."
            raise legible.faults[0]
        fields = whole_puzzle(sketch).to_dict()
        found["whole"] = {"puzzle": fields, "file": as_yaml(fields) + "\n"}
    except PuzzleError as error:
        found["puzzleFault"] = fault_in(puzzle_text, error)._asdict()
    return found


def _rules_shown(rules: Ruleset) -> Mapping[str, Any]:
    return {
        "name": rules.name,
        "sentences": [*rules.rules],
        "words": [word._asdict() for word in words_for(rules)],
        "crib": [shape._asdict() for shape in crib(rules)],
        "isSquare": rules.grid.square,
        "grades": [*GRADES],
    }


def _board_shown(sketch: Sketch, legible: Legible) -> Mapping[str, Any]:
    grid = sketch.grid
    tools = tools_for(sketch.plain_rules, grid)
    return {
        "svg": Scene(legible.game).svg({}, "The board"),
        "size": [grid.rows, grid.columns],
        "tools": [
            {
                "label": label,
                "gesture": tool.gesture,
                "where": tool.where,
                "takesNumber": tool.takes_number,
                "note": tool.note,
                "isExtra": tool.is_extra and tool.key not in sketch.fields,
                "state": tool.state(sketch),
            }
            for label, tool in tools.items()
        ],
        "places": {
            where: [{"name": point_name(point), "point": point, "at": at(point)} for point in where.points(grid)]
            for where in dict.fromkeys(tool.where for tool in tools.values())
        },
    }
