"""What a checked puzzle prints, for the rule language and for any mechanics beside it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from deduce.board.grid import Grid, cells_by_label
from deduce.board.lexing import Token, lex
from deduce.board.printed import INWARDS, Corner, Number, Outside, Path, Printed, Region
from deduce.board.tokens import ANY_COUNT, BLACK, MOON, WHITE
from deduce.engine.english import letters
from deduce.engine.puzzle import FieldError
from deduce.language.interpreter import Interpreter
from deduce.language.statement import Statement
from deduce.rulebook.statements import read_settings

LARGEST_DIGIT = 30
_LETTERS_OF = {"pearls": WHITE + BLACK, "planets": MOON}


def mechanics_letters(holds: Collection[str]) -> str:
    """Those that mechanics read from the grid."""
    return "".join(_LETTERS_OF.get(kind, "") for kind in holds)


def token_of(text: str, statement: Statement) -> Token:
    return lex(text, () if statement.uses_arrows else statement.symbols.values())


def mechanics_share(text: str, statement: Statement, holds: Collection[str]) -> str:
    """The part of a cell's clue that mechanics read, if any."""
    token = token_of(text, statement)
    if shared := [letter for letter in token.characters if letter in mechanics_letters(holds)]:
        return shared[0]
    for number in token.numbers:
        if number.value is None:
            is_read = "islands" in holds
        elif number.arrow is None:
            is_read = any(kind in holds for kind in ("numbers", "islands", "planets"))
        else:
            is_read = "balls" in holds
        if is_read:
            return str(Token((number,)))
    return ""


def read_printed(fields: Mapping[str, Any], grid: Grid, statement: Statement) -> Printed:
    printed = Printed(
        grid,
        regions=_regions(fields, grid, statement),
        outside=[*_outside(fields)],
        corners=[*_corners(fields, grid)],
        paths=[*_paths(fields, grid)],
        values={**statement.settings, **read_settings(fields.get("values"))},
        has_blanks=statement.has_blanks,
    )
    if statement.digits:
        largest = Interpreter(printed).measure(statement.digits)
        if largest is None or not 1 <= largest <= LARGEST_DIGIT:
            found = ANY_COUNT if largest is None else largest
            raise FieldError(f"the largest digit would be {found} here, but it must be from 1 to {LARGEST_DIGIT}")
        printed = replace(printed, largest_digit=largest)
    in_grid, in_marks = (_tokens(fields.get(key, ""), statement) for key in ("grid", "marks"))
    if statement.holes:
        reader = Interpreter(_with_tokens(printed, statement, in_grid, {}))
        printed = replace(printed, holes=frozenset(cell for cell in grid.cells if reader.passes(statement.holes, cell)))
    if statement.vocabulary.has_digits:
        printed = replace(printed, given_digits=_take_digits(printed, in_grid))
    return _with_tokens(printed, statement, in_grid, in_marks)


def _tokens(text: str, statement: Statement) -> dict[int, Token]:
    return {cell: token_of(spelled, statement) for cell, spelled in enumerate(text.split()) if spelled != "."}


def _take_digits(printed: Printed, tokens: dict[int, Token]) -> dict[int, int]:
    """Removes the given digits from the tokens."""
    grid, given = printed.grid, {}
    largest = printed.largest_digit or grid.longer_side
    for cell, token in tokens.items():
        digits = [number.value for number in token.numbers if number.arrow is None and number.value is not None]
        if cell in printed.holes or not digits:
            continue
        if len(digits) > 1 or digits[0] > largest:
            cause = f"{grid.name(cell)} holds {token}, but a given digit is one number from 1 to {largest}"
            raise FieldError(f"{cause}; a clue in a cell goes in 'marks'", "grid", grid.locate(cell)[0])
        if digits[0] or printed.has_blanks:
            given[cell] = digits[0]
        tokens[cell] = token._replace(numbers=tuple(each for each in token.numbers if each != Number(digits[0])))
    return given


def _with_tokens(
    printed: Printed, statement: Statement, in_grid: Mapping[int, Token], in_marks: Mapping[int, Token]
) -> Printed:
    name_of = {character: name for name, character in statement.symbols.items()}
    numbers, symbols, states = {}, {}, {}
    for cell in sorted({*in_grid, *in_marks}):
        own, marked = in_grid.get(cell, Token()), in_marks.get(cell, Token())
        if own.numbers or marked.numbers:
            numbers[cell] = own.numbers + marked.numbers
        if names := tuple(name_of[each] for each in own.characters + marked.characters if each in name_of):
            symbols[cell] = names
        given = {name for name in names if name in statement.states}
        if len(given) > 1:
            raise FieldError(f"{printed.grid.name(cell)} is given two states, {' and '.join(sorted(given))}", "grid")
        if given and cell not in printed.holes:
            states[cell] = given.pop()

    def clues(tokens: Mapping[int, Token]) -> dict[int, str]:
        found = {}
        for cell, token in tokens.items():
            given = statement.symbols[states[cell]] if cell in states else ""
            if text := str(token._replace(characters=token.characters.replace(given, ""))):
                found[cell] = text
        return found

    printed = replace(printed, numbers=numbers, symbols=symbols, given_states=states)
    return replace(printed, grid_clues=clues(in_grid), mark_clues=clues(in_marks))


def _regions(fields: Mapping[str, Any], grid: Grid, statement: Statement) -> list[Region]:
    """They are labelled in reading order."""
    kind, keys = "region", fields.get("regions", "").split()
    if not keys and statement.has_boxes:
        from deduce.mechanics.houses.mechanic import box_keys

        kind, keys = "box", box_keys(grid)
    return [
        Region(kind, str(index + 1) if kind == "box" else letters(index).upper(), tuple(cells))
        for index, cells in enumerate(cells_by_label(keys).values())
    ]


def _outside(fields: Mapping[str, Any]) -> Iterator[Outside]:
    for side in INWARDS:
        for line, clue in enumerate(fields.get(side, ())):
            if clue is not None:
                listed = clue if isinstance(clue, list) else [clue]
                yield Outside(side, line, tuple(Number(None if each == ANY_COUNT else each) for each in listed))


def _corners(fields: Mapping[str, Any], grid: Grid) -> Iterator[Corner]:
    for index, text in enumerate(fields.get("corners", "").split()):
        row, column = divmod(index, grid.columns + 1)
        if numbers := lex(text).numbers:
            yield Corner((2 * row - 1, 2 * column - 1), numbers)


def _paths(fields: Mapping[str, Any], grid: Grid) -> Iterator[Path]:
    for name, paths in fields.get("paths", {}).items():
        for number, cells in enumerate(paths, 1):
            yield Path(name, number, tuple(map(grid.cell, cells.split())))
