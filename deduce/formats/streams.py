"""Reads a collection of any length in constant memory. A short one is read whole, which allows for more spellings."""

import io
import json
import os
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path

from deduce.engine.puzzle import UNNAMED, PuzzleError
from deduce.formats.bounds import LARGEST_PUZZLE, LARGEST_RECORD, too_large
from deduce.formats.decoding import decoded, take
from deduce.formats.mappings import Item, at_line, parse_json
from deduce.formats.oneline import Lines, is_one_a_line, read_lines
from deduce.formats.positions import LIBRARY_LINE
from deduce.formats.programs import SAVED_GAME, XML, read_xml
from deduce.formats.reading import parse, tidied
from deduce.formats.signs import LINK_OR_GAME_ID
from deduce.formats.sources import STANDARD_INPUT, open_input, open_source, unreadable
from deduce.formats.tables import read_table, table_delimiter
from deduce.rulebook.ruleset import Ruleset

_READ_WHOLE = 200_000
_LINES_SAMPLED, _LINES_IN_A_RUN, _TRIES_TO_END_A_RUN = 50, 300, 40
_YAML_KEY = re.compile(r"( *- +)?[A-Za-z-]+:(\s|$)")


class Stream:
    """A source's items, each with the id that it has unless it names its own."""

    def __init__(self, source: str, asked: Ruleset | None, reads_input: bool = True) -> None:
        self._source, self._asked, self._reads_input = source, asked, reads_input
        # How far it has got, for a progress bar.
        self.items_read = self.bytes_read = 0
        self.is_finished = False
        self.name: str | None = STANDARD_INPUT if source == "-" else source
        self._id = UNNAMED if source == "-" else Path(source).stem

    def __iter__(self) -> Iterator[tuple[Item, str]]:
        items = self._items()
        first = [*islice(items, 2)]
        for number, item in enumerate(chain(first, items), 1):
            self.items_read = number
            yield item, f"{self._id}#{number}" if len(first) > 1 else self._id
        self.is_finished = True

    def _items(self) -> Iterator[Item]:
        try:
            if self._source == "-" and self._reads_input:
                yield from self._read(open_input())
            elif os.path.exists(self._source):
                with open(self._source, "rb") as file:
                    yield from self._read(file)
            else:
                text, self.name, self._id = open_source(self._source)
                if len(text) > LARGEST_PUZZLE:
                    yield from self._long(text[:_READ_WHOLE], io.StringIO(text, None))
                else:
                    yield from parse(text, self._asked)
        except OSError as error:
            raise unreadable(self.name or self._source, error) from None

    def _read(self, file: io.BufferedReader) -> Iterator[Item]:
        pieces = decoded(file, self.name or self._source)
        head = take(pieces, _READ_WHOLE)
        if len(head) < _READ_WHOLE:
            items = parse(head, self._asked)
            for number, item in enumerate(items, 1):
                self.bytes_read = len(head) * number // len(items)
                yield item
            return
        # A pipe can't be wound back, so what was read to tell its format is put in front of the rest.
        for item in self._long(head, chain(io.StringIO(head), pieces)):
            if not file.closed and file.seekable():
                self.bytes_read = file.tell()
            yield item

    def _long(self, head: str, pieces: Iterator[str]) -> Iterator[Item]:
        """The pieces are the whole text, of which `head` is the start."""
        asked, sample, lines = self._asked, _sample(head), _lines(pieces)
        first = sample[0].strip()
        may_be_sudoku = not asked or asked.lineage[-1] == "sudoku"
        if XML.match(head):
            return read_xml(pieces)
        if may_be_sudoku and (delimiter := table_delimiter(tidied(head))):
            return read_table(_tidied(lines), delimiter)
        if re.match(r"\[\s*\{", "".join(sample[:3]).lstrip()):
            return _json_list(pieces)
        is_json = sum(bool(re.fullmatch(r"\{.*\}\s*", line)) for line in sample) * 2 >= len(sample)
        if is_json or LIBRARY_LINE.match(first) or LINK_OR_GAME_ID.match(first):
            return _in_parts(lines, lambda line: True, asked)
        if first.startswith("{") or SAVED_GAME.match(head):
            return _in_parts(lines, lambda line: False, asked)
        if keyed := next(filter(None, map(_YAML_KEY.match, sample[:2])), None):
            return _in_parts(lines, lambda line: line.startswith((keyed[1] or "---", "---")), asked)
        if may_be_sudoku and is_one_a_line(sample):
            return read_lines(_tidied(lines))
        return _grids(lines, asked)


def _sample(head: str) -> list[str]:
    lines = (line for line in tidied(head).split("\n") if line.strip() and not line.startswith(("#", "//")))
    return [*islice(lines, _LINES_SAMPLED)] or [""]


def _lines(pieces: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Of a line that is too long, only enough is kept to show that."""
    number, line = 1, ""
    for piece in pieces:
        if len(line) <= LARGEST_RECORD:
            line += piece
        if piece.endswith("\n"):
            yield number, line
            number, line = number + 1, ""
    if line:
        yield number, line


def _tidied(lines: Lines) -> Lines:
    return ((number, tidied(line)) for number, line in lines)


def _parsed(first_line: int, text: str, asked: Ruleset | None) -> list[Item]:
    def moved(item: Item) -> Item:
        if isinstance(error := item.value, PuzzleError):
            return Item(PuzzleError(error.cause, line=first_line - 1 + (error.line or 1)), id=item.id)
        return Item(item.value, lambda key, row: first_line - 1 + (item.locate(key, row) or 1))

    if len(text) > (limit := LARGEST_RECORD if text.startswith("{") else LARGEST_PUZZLE):
        return [Item(too_large(first_line, limit))]
    return [*map(moved, parse(text, asked))] if re.search(r"(?m)^\s*(?!#|//|---\s*$)\S", text) else []


def _in_parts(lines: Lines, starts_one: Callable[[str], bool], asked: Ruleset | None) -> Iterator[Item]:
    start, part = 1, ""
    for number, line in lines:
        if starts_one(line):
            if len(part) <= LARGEST_PUZZLE:
                yield from _parsed(start, part, asked)
            start, part = number, ""
        if len(part) <= LARGEST_PUZZLE:
            part += line
            if len(part) > LARGEST_PUZZLE:
                yield from _parsed(start, part, asked)
    if len(part) <= LARGEST_PUZZLE:
        yield from _parsed(start, part, asked)


def _grids(lines: Lines, asked: Ruleset | None) -> Iterator[Item]:
    """A run of lines ends after a whole grid. That last one is read again with the next run, which may add to it."""
    start, run, size = 1, list[str](), 0
    for _, line in lines:
        run.append(line)
        size += len(line)
        if size > LARGEST_PUZZLE:
            yield Item(too_large(start))
            return
        # No grid ends at a comment, and to read a long one again and again would be slow.
        if line.startswith(("#", "//")):
            continue
        if len(run) >= _LINES_IN_A_RUN and len(run) % _LINES_IN_A_RUN <= _TRIES_TO_END_A_RUN:
            *done, last = _parsed(start, "".join(run), asked) or [Item(None)]
            rows = last.value.get("grid", ()) if isinstance(last.value, dict) else ()
            if done and rows and len(rows) == len(rows[0]):
                yield from done
                kept = (last.locate(None, None) or start) - start
                while kept and re.search(r"[^\W\d_x]{3}", run[kept - 1]):
                    kept -= 1
                start, run, size = start + kept, run[kept:], 0
    yield from _parsed(start, "".join(run), asked)


def _json_list(pieces: Iterator[str]) -> Iterator[Item]:
    decoder, line, waiting, at = json.JSONDecoder(), 1, take(pieces, LARGEST_PUZZLE), 0
    while gap := re.compile(r"[\s,\[]*(?=[^\s,\]])").match(waiting, at):
        line += gap[0].count("\n")
        try:
            end = decoder.raw_decode(waiting, gap.end())[1]
        except (ValueError, RecursionError):
            yield Item(PuzzleError("this is not valid JSON, so the rest of the list can't be read", line=line))
            return
        yield Item(parse_json(entry := waiting[gap.end() : end], line), at_line(line))
        line, at = line + entry.count("\n"), end
        if at > LARGEST_PUZZLE // 4:
            waiting, at = waiting[at:] + take(pieces, at), 0
