"""YAML, JSON and JSON Lines: each puzzle is a mapping, and each fault is traced to its line."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import yaml

from deduce.engine.puzzle import PuzzleError, quoted

_DOCUMENT_START = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)
_DEEPEST = 20

# The line of a key, and of a row of the grid under it; with no key, the line of the mapping. "rules.must" is a key
# within that row.
Locator = Callable[[str | None, int | None], int | None]


class Item(NamedTuple):
    """A value as it was read, or the error that stands in its place."""

    value: Any
    locate: Locator = lambda key, row: None
    # The id of an error, if its place in a collection has one.
    id: str | None = None


def at_line(line: int) -> Locator:
    return lambda key, row: line


def read_at(line: int, read: Callable[..., Any], *arguments: Any) -> Item:
    """What `read` gives for one line of a collection, or its error."""
    try:
        return Item(read(*arguments), at_line(line))
    except PuzzleError as error:
        return Item(PuzzleError(error.cause, line=line))


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise PuzzleError(f"the key {quoted(key)} is given twice")
        mapping[key] = value
    return mapping


def parse_json(text: str, first_line: int) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}"
        return PuzzleError(cause, line=first_line + error.lineno - 1)
    except PuzzleError as error:
        return PuzzleError(error.cause, line=first_line)
    except (RecursionError, ValueError):
        return PuzzleError("this JSON is nested too deeply, or holds too long a number", line=first_line)


def read_json(text: str) -> Iterator[Item]:
    """One value, or one on each line."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    whole = parse_json(text, 1)
    if len(lines) == 1 or (isinstance(whole, PuzzleError) and any(re.match(r"\{.*\}\s*$", line) for _, line in lines)):
        for number, line in lines:
            value = parse_json(line, number)
            yield from (Item(entry, at_line(number)) for entry in _entries(value))
    elif isinstance(whole, PuzzleError):
        yield Item(whole)
    else:
        # JSON is YAML too, and only the YAML parser keeps the lines.
        places = list(read_yaml(text.replace("\t", " ")))
        for index, entry in enumerate(_entries(whole)):
            yield Item(entry, places[min(index, len(places) - 1)].locate)


def _entries(value: Any) -> list[Any]:
    is_collection = isinstance(value, list) and any(isinstance(entry, dict) for entry in value)
    return value if is_collection else [value]


def read_yaml(text: str) -> Iterator[Item]:
    """Documents are parsed apart, so that a broken one costs only itself. Every scalar stays text."""
    first_line = 1
    for part in _DOCUMENT_START.split(text):
        try:
            _check_depth(part, first_line)
            root = yaml.compose(part, yaml.BaseLoader)
            yield from (_item(node, first_line) for node in _nodes(root))
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            is_ragged = "<block end>" in str(error.problem)
            problem = "this line is not indented like those above it" if is_ragged else error.problem
            yield Item(PuzzleError(f"this is not valid YAML: {problem}", line=first_line + (mark.line if mark else 0)))
        except yaml.reader.ReaderError as error:
            line = first_line + part.count("\n", 0, error.position)
            yield Item(PuzzleError("this is not valid YAML: it holds a control character", line=line))
        except PuzzleError as error:
            yield Item(error)
        except RecursionError:
            yield Item(_too_deep(first_line))
        first_line += part.count("\n")


def _nodes(root: yaml.Node | None) -> list[yaml.Node]:
    """One for each puzzle of a document."""
    if root is None or root.value == "":
        return []
    is_collection = isinstance(root, yaml.SequenceNode) and any(map(_is_mapping, root.value))
    return root.value if is_collection else [root]


def _too_deep(line: int) -> PuzzleError:
    return PuzzleError(f"this YAML is nested deeper than the limit of {_DEEPEST}", line=line)


def _check_depth(text: str, first_line: int) -> None:
    """The parser takes time as the square of the brackets that are open, so a run of them is refused unparsed."""
    if found := re.search(rf"(?m)(^|:)[ \t-]*(?:[\[{{]\s*){{{_DEEPEST * 5}}}", text):
        line = first_line + text.count("\n", 0, found.start())
        raise _too_deep(line)


def _is_mapping(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode)


def _item(node: yaml.Node, first_line: int) -> Item:
    def locate(key: str | None, row: int | None) -> int:
        outer, _, within = (key or "").partition(".")
        # A record keeps its puzzle one level down.
        inner = next((value for name, value in _pairs(node) if name.value == "puzzle"), node)
        for name, value in (*_pairs(inner), *_pairs(node)):
            if name.value not in (key, outer):
                continue
            if row is not None and isinstance(value, yaml.SequenceNode) and value.value:
                entry = value.value[min(row, len(value.value) - 1)]
                entry = next((name for name, _ in _pairs(entry) if name.value == within), entry)
                return int(first_line + entry.start_mark.line)
            if row is not None and getattr(value, "style", None) == "|":
                return int(first_line + value.start_mark.line + 1 + row)
            return int(first_line + name.start_mark.line)
        return int(first_line + node.start_mark.line)

    try:
        return Item(_plain(node, first_line, set(), 0), locate)
    except PuzzleError as error:
        return Item(error)


def _pairs(node: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
    return node.value if _is_mapping(node) else []


def _plain(node: yaml.Node, first_line: int, seen: set[int], depth: int) -> Any:
    line = first_line + node.start_mark.line
    if isinstance(node, yaml.ScalarNode):
        return None if node.style is None and node.value in ("", "~", "null") else node.value
    if id(node) in seen:
        raise PuzzleError("a YAML alias may stand only for plain text", line=line)
    if depth > _DEEPEST:
        raise _too_deep(line)
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        return [_plain(entry, first_line, seen, depth + 1) for entry in node.value]
    mapping: dict[str, Any] = {}
    for name, value in node.value:
        line = first_line + name.start_mark.line
        if not isinstance(name, yaml.ScalarNode):
            raise PuzzleError("a key must be plain text", line=line)
        if name.value in mapping:
            raise PuzzleError(f"the key {quoted(name.value)} is given twice; put '---' between puzzles", line=line)
        if name.value in ("grid", "regions", "marks", "corners") and _is_folded(value):
            raise PuzzleError(f"YAML would run the rows together; write '{name.value}: |' above them", line=line)
        mapping[name.value] = _plain(value, first_line, seen, depth + 1)
    return mapping


def _is_folded(node: yaml.Node) -> bool:
    """Whether YAML has joined several lines of text into one."""
    if not isinstance(node, yaml.ScalarNode) or node.style == "|":
        return False
    return node.style == ">" or (node.end_mark.line > node.start_mark.line and "\n" not in node.value.strip())
