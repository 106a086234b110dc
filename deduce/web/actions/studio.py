"""Edits to a draft in the studio. Each request has its two texts, `rules` and `puzzle`."""

from dataclasses import replace

from deduce.author.generating import generate_one
from deduce.author.orders import Order, read_size, seed_for
from deduce.board.grid import Grid
from deduce.engine.english import uncapitalised
from deduce.engine.puzzle import PuzzleError, unknown
from deduce.rulebook.mixing import without_plug_ins
from deduce.rulebook.palette.legible import Legible, resized
from deduce.rulebook.palette.offering import tools_for
from deduce.rulebook.palette.sketch import Sketch
from deduce.rulebook.palette.tool import Use, Where
from deduce.web.asking import OPTIONS, Asked, Reply, one_puzzle
from deduce.web.studio.crib import crib, with_rule
from deduce.web.studio.drafts import draft_of, puzzle_text, shown
from deduce.web.studio.texts import as_text, read_fields, read_rules

_SECONDS_TO_GENERATE = 90.0


def _sketch(asked: Asked) -> Sketch:
    return Sketch(read_fields(asked.get("puzzle", str)), read_rules(asked.get("rules", str)))


def _edited(asked: Asked, text: str) -> Reply:
    return {"puzzle": text, "shown": shown(asked.get("rules", str), text)}


def _size(asked: Asked) -> Grid:
    return read_size(asked.get("size", list), read_rules(asked.get("rules", str)))


def show(asked: Asked) -> Reply:
    return shown(asked.get("rules", str), asked.get("puzzle", str))


@without_plug_ins()
def take_in(asked: Asked) -> Reply:
    """A draft of a puzzle from a link or a file."""
    return {**draft_of(one_puzzle(asked.get("text", str), None))}


def use_tool(asked: Asked) -> Reply:
    """A clue that the rules could not read is refused."""
    sketch, label = _sketch(asked), asked.get("tool", str)
    tools = tools_for(sketch.plain_rules, sketch.grid)
    if label not in tools:
        raise PuzzleError(unknown("kind of clue", label, tools))
    tool, given = tools[label], asked.get("points", list, [])
    known = {str([*point]): point for point in tool.where.points(sketch.grid)}
    if not known.keys() >= {*map(str, given)} or not (given or tool.where is Where.NOWHERE):
        raise PuzzleError("that clue can't go there")
    points, edited = [known[str(point)] for point in given], sketch
    if asked.get("erases", bool, False):
        for point in points:
            edited = tool.erase(edited, point)
    else:
        edited = tool.place(sketch, Use(points, asked.get("text", str, "")))
        if faults := Legible(edited).faults:
            old = [fault.cause for fault in Legible(sketch).faults]
            if len(faults) > len(old):
                raise next((fault for fault in faults if fault.cause not in old), faults[0])
    return _edited(asked, asked.get("puzzle", str) if edited.fields == sketch.fields else as_text(edited.fields))


def resize(asked: Asked) -> Reply:
    return _edited(asked, as_text(resized(_sketch(asked), _size(asked)).fields))


def clear(asked: Asked) -> Reply:
    return _edited(asked, as_text(Sketch.blank(_size(asked), read_rules(asked.get("rules", str))).fields))


def add_rule(asked: Asked) -> Reply:
    text, title = asked.get("rules", str), asked.get("title", str)
    shapes = {shape.title: shape for shape in crib(read_rules(text))}
    if title not in shapes:
        raise PuzzleError(unknown("shape of rule", title, shapes))
    text, cursor = with_rule(text, shapes[title])
    return {"rules": text, "cursor": cursor}


def generate(asked: Asked) -> Reply:
    """Where none of the grade is found, it gives the nearest, and says so."""
    options = replace(OPTIONS, timeout=_SECONDS_TO_GENERATE)
    order = Order(read_rules(asked.get("rules", str)), _size(asked), options, asked.get("grade", str, "") or None)
    made = generate_one(order, seed_for(None), 1)
    if not (puzzle := made.puzzle or made.nearest):
        raise PuzzleError(uncapitalised(made.message or "").removesuffix("."))
    return {"puzzle": puzzle_text(puzzle), "message": made.message}
