"""Reads a collection of any length in constant memory. A short one is read whole, which allows for more spellings."""

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, TextIO

from deduce.core.puzzle import UNNAMED, PuzzleError
from deduce.formats.bounds import LARGEST_PUZZLE, LARGEST_RECORD, too_large
from deduce.formats.links import LINK_OR_GAME_ID
from deduce.formats.mappings import Item, at_line, parse_json
from deduce.formats.plain import SudokuLines, is_one_a_line
from deduce.formats.positions import LIBRARY_LINE
from deduce.formats.reading import parse, tidied
from deduce.formats.sources import decode, open_source, unreadable
from deduce.genres.ruleset import Ruleset

_READ_WHOLE = 200_000
_LINES_SAMPLED, _LINES_IN_A_RUN, _TRIES_TO_END_A_RUN = 50, 300, 40

Lines = Iterable[tuple[int, str]]


class Stream:
    """A source's items, each with the id that it has unless it names its own."""

    def __init__(self, source: str, asked: Ruleset | None, reads_input: bool = True) -> None:
        self._source, self._asked, self._reads_input = source, asked, reads_input
        # How far it has got, for a progress bar.
        self.items_read = self.bytes_read = 0
        self.is_finished = False
        self.name: str | None = "standard input" if source == "-" else source
        self._id = UNNAMED if source == "-" else Path(source).stem

    def __iter__(self) -> Iterator[tuple[Item, str]]:
        items = self._items()
        first = [*islice(items, 2)]
        for number, item in enumerate(chain(first, items), 1):
            self.items_read = number
            yield item, self._id + f"#{number}" * (len(first) > 1)
        self.is_finished = True

    def _items(self) -> Iterator[Item]:
        if self._source == "-" and self._reads_input:
            yield from self._read(sys.stdin.buffer)
        elif os.path.exists(self._source):
            try:
                with open(self._source, "rb") as file:
                    yield from self._read(file)
            except OSError as error:
                raise unreadable(self._source, error) from None
        else:
            text, self.name, self._id = open_source(self._source)
            if len(text) > LARGEST_PUZZLE:
                yield from self._long(io.StringIO(text, None), _sample(text[:_READ_WHOLE]))
            else:
                yield from parse(text, self._asked)

    def _read(self, file: BinaryIO) -> Iterator[Item]:
        head = file.read(_READ_WHOLE)
        if len(head) < _READ_WHOLE:
            items = parse(decode(head, self.name or "", self._id).text, self._asked)
            for number, item in enumerate(items, 1):
                self.bytes_read = len(head) * number // len(items)
                yield item
            return
        raw = _Rejoined(head, file)
        text = io.TextIOWrapper(io.BufferedReader(raw), json.detect_encoding(head), "replace")
        for item in self._long(text, _sample(head.decode(json.detect_encoding(head), "replace"))):
            self.bytes_read = raw.given
            yield item

    def _long(self, text: TextIO, sample: list[str]) -> Iterator[Item]:
        asked, first, lines = self._asked, sample[0].strip(), _lines(text)
        if re.match(r"\[\s*\{", "".join(sample[:3]).lstrip()):
            return _json_list(text)
        is_json = sum(bool(re.fullmatch(r"\{.*\}\s*", line)) for line in sample) * 2 >= len(sample)
        if is_json or LIBRARY_LINE.match(first) or LINK_OR_GAME_ID.match(first):
            return _in_parts(lines, lambda line: True, asked)
        if first.startswith("{"):
            return _in_parts(lines, lambda line: False, asked)
        if keyed := next((m for line in sample[:2] if (m := re.match(r"( *- +)?[A-Za-z-]+:(\s|$)", line))), None):
            return _in_parts(lines, lambda line: line.startswith((keyed[1] or "---", "---")), asked)
        if (not asked or asked.lineage[-1] == "sudoku") and is_one_a_line(sample):
            return _sudoku_lines(lines, asked)
        return _grids(lines, asked)


def _sample(head: str) -> list[str]:
    lines = (line for line in tidied(head).split("\n") if line.strip() and not line.startswith("#"))
    return [*islice(lines, _LINES_SAMPLED)] or [""]


class _Rejoined(io.RawIOBase):
    """A pipe can't be wound back, so what was read to tell its format is put in front of the rest."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest
        self.given = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        self.given += len(data)
        return len(data)


def _lines(text: TextIO) -> Iterator[tuple[int, str]]:
    """Of a line that is too long, only enough is kept to show that."""
    for number, line in enumerate(iter(lambda: text.readline(LARGEST_RECORD + 1), ""), 1):
        yield number, (rest := line)
        while rest and not rest.endswith("\n"):
            rest = text.readline(LARGEST_PUZZLE)


def _parsed(first_line: int, text: str, asked: Ruleset | None) -> list[Item]:
    def moved(item: Item) -> Item:
        if isinstance(error := item.value, PuzzleError):
            return Item(PuzzleError(error.cause, line=first_line - 1 + (error.line or 1)))
        return Item(item.value, lambda key, row: first_line - 1 + (item.locate(key, row) or 1))

    if len(text) > (limit := LARGEST_RECORD if text.startswith("{") else LARGEST_PUZZLE):
        return [Item(too_large(first_line, limit))]
    return [*map(moved, parse(text, asked))] if re.search(r"(?m)^\s*(?!#|---\s*$)\S", text) else []


def _in_parts(lines: Lines, starts_one: Callable[[str], bool], asked: Ruleset | None) -> Iterator[Item]:
    start, part = 1, ""
    for number, line in lines:
        if starts_one(line):
            yield from _parsed(start, part * (len(part) <= LARGEST_PUZZLE), asked)
            start, part = number, ""
        if len(part) <= LARGEST_PUZZLE:
            part += line
            if len(part) > LARGEST_PUZZLE:
                yield from _parsed(start, part, asked)
    yield from _parsed(start, part * (len(part) <= LARGEST_PUZZLE), asked)


def _sudoku_lines(lines: Lines, asked: Ruleset | None) -> Iterator[Item]:
    table = SudokuLines()
    for number, line in lines:
        if len(line) > _READ_WHOLE:
            yield from _parsed(number, line, asked)
        elif not re.match(r"\s*(#|//|sep=.$)", line):
            yield from table.read(number, tidied(line))


def _grids(lines: Lines, asked: Ruleset | None) -> Iterator[Item]:
    """A run of lines ends after a whole grid. That last one is read again with the next run, which may add to it."""
    start, run, size = 1, list[str](), 0
    for _, line in lines:
        run.append(line)
        if (size := size + len(line)) > LARGEST_PUZZLE:
            yield Item(too_large(start))
            return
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


def _json_list(text: TextIO) -> Iterator[Item]:
    decoder, line, waiting, at = json.JSONDecoder(), 1, text.read(LARGEST_PUZZLE), 0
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
            waiting, at = waiting[at:] + text.read(at), 0
