"""Turns bytes into text. Every file and standard input comes through here, whatever its length."""

import codecs
import io
from collections.abc import Iterator

from deduce.engine.puzzle import PuzzleError

NOT_TEXT = "this is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8"

_LONGEST_PIECE = 100_000
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Advice on encodings would not help with these.
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or a spreadsheet's own file; unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet's or a word processor's own file; save it as CSV or as text",
    b"\x1f\x8b": "packed with gzip; unpack it first",
    b"%PDF-": "a PDF; type the puzzle as text",
    b"\x89PNG": "a picture; type the puzzle as text",
    b"\xff\xd8\xff": "a picture; type the puzzle as text",
}


def decoded(file: io.BufferedReader, source: str) -> Iterator[str]:
    """The text line by line, with a very long line in several pieces. The file is closed at the end."""
    start = file.peek()
    for signature, kind in _OTHER_FILES.items():
        if start.startswith(signature):
            raise PuzzleError(f"this is not UTF-8 text: it is {kind}", source=source)
    encoding = "utf-16" if start.startswith(_UTF_16_MARKS) else "utf-8-sig"
    line = 1
    with io.TextIOWrapper(file, encoding) as text:
        try:
            while piece := text.readline(_LONGEST_PIECE):
                # Unmarked UTF-16 and UTF-32 decode without an error, but are full of these.
                if "\0" in piece:
                    raise PuzzleError(f"{NOT_TEXT} (it holds a NUL character)", source=source, line=line)
                yield piece
                line += piece.count("\n")
        except UnicodeDecodeError as error:
            line += error.object.count(b"\n", 0, error.start)
            raise PuzzleError(NOT_TEXT, source=source, line=line) from None


def take(pieces: Iterator[str], length: int) -> str:
    """The next pieces, until they reach this length or run out."""
    taken = []
    while length > 0 and (piece := next(pieces, "")):
        taken.append(piece)
        length -= len(piece)
    return "".join(taken)
