"""The tools for a rule set: one for each kind of clue that it reads."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from deduce.board.grid import DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP, Grid
from deduce.board.tokens import ARROWS, BLACK, MOON, WHITE, glyph, noun
from deduce.language.statement import Statement
from deduce.mechanics.variants.kinds import KINDS, NEGATIVE_RULES, Kind, Shape
from deduce.mechanics.written.setting.palette import Stamp, palette_of
from deduce.rulebook.catalogue import variant_of
from deduce.rulebook.palette.entries import ByCellTool, DraggedTool, MarkTool, NameTool, SettingTool
from deduce.rulebook.palette.rooms import RoomTool
from deduce.rulebook.palette.tokens import CellTool, CornerTool, OutsideTool
from deduce.rulebook.palette.tool import Gesture, Tool, Where
from deduce.rulebook.ruleset import Ruleset

TYPE, TAP, AREA, LINE, SWITCH, VALUE = Gesture
_WAYS = (RIGHT, DOWN, LEFT, UP)
_NUMBERED = {"numbers": "number", "islands": "island", "planets": "planet"}
_SYMBOLS = {"pearls": WHITE + BLACK, "planets": MOON}
_NAMED_PLACES = {
    "centres": ("centre", Where.INSIDE),
    "walls": ("wall", Where.BORDERS),
    "belts": ("asteroid belt", Where.BORDERS),
    "circles": ("circle", Where.CELLS),
    "signposts": ("signpost", Where.OUTSIDE),
}

_typed = partial(CellTool, gesture=TYPE, takes_number=True)


def tools_for(rules: Ruleset, grid: Grid) -> dict[str, Tool]:
    """By label. Those that a puzzle most needs come first."""
    tools = [*_mechanics_cells(rules), *(_written(rules.statement, grid) if rules.statement else ())]
    for key in (variant_of(rules) or rules).keys:
        is_extra = key in KINDS or (key in ("cages", "regions") and not rules.keys.get(key))
        tools += (replace(tool, is_extra=is_extra) for tool in _for_key(key))
    by_label: dict[str, Tool] = {}
    for tool in tools:
        by_label.setdefault(tool.label[0].upper() + tool.label[1:].replace("_", " "), tool)
    return by_label


def _mechanics_cells(rules: Ruleset) -> Iterator[Tool]:
    symbols = "".join(rules.statement.symbols.values()) if rules.statement else ""
    for kind in rules.grid.holds:
        if kind == "digits":
            yield _typed(label="given digit", key="grid", keeps_symbols=symbols, keeps_arrows=True)
        if kind in _NUMBERED:
            yield _typed(label=_NUMBERED[kind], key="grid", keeps_symbols=symbols)
        if kind == "balls":
            yield from (_typed(label=f"ball {glyph(ARROWS[way])}", key="grid", arrow=way) for way in _WAYS)
        for symbol in _SYMBOLS.get(kind, ""):
            label, shares = f"{noun(symbol)} {glyph(symbol)}", kind == "pearls" and bool(rules.statement)
            yield CellTool(
                label=label, key="grid", gesture=TAP, symbol=symbol, keeps_symbols=symbols, keeps_numbers=shares
            )


def _written(statement: Statement, grid: Grid) -> Iterator[Tool]:
    palette, symbols = palette_of(statement), statement.symbols
    givens = {name: symbol for name, symbol in symbols.items() if name in statement.states}
    clues = "".join(symbol for name, symbol in symbols.items() if name not in givens)
    states = "".join(givens.values())
    if palette.takes_digit(grid, 0):
        yield _typed(label="given digit", key="grid", keeps_symbols=states + clues, keeps_arrows=True)
    order = (None, *_WAYS)
    for stamp in sorted(palette.stamps, key=lambda stamp: order.index(stamp.arrow)):
        yield _for_stamp(statement, stamp, grid, states)
    for name, symbol in givens.items():
        yield CellTool(
            label=f"given {name}", key="grid", gesture=TAP, symbol=symbol, keeps_symbols=clues, keeps_numbers=True
        )
    if statement.has_subject("outside"):
        yield OutsideTool(label="outside number", key="top", gesture=TYPE, where=Where.OUTSIDE, takes_number=True)
    if statement.has_subject("corner"):
        yield CornerTool(label="corner number", key="corners", gesture=TYPE, where=Where.CORNERS, takes_number=True)
    for name in statement.path_names:
        yield DraggedTool(label=f"{name} path", key="paths", gesture=LINE, name=name, entry=" ".join)
    for name, usual in statement.settings.items():
        note = "?" if usual is None else str(usual)
        yield SettingTool(label=name, key="values", gesture=VALUE, name=name, takes_number=True, note=note)


def _for_stamp(statement: Statement, stamp: Stamp, grid: Grid, states: str) -> Tool:
    palette, symbol = palette_of(statement), statement.symbols.get(stamp.symbol, "")
    # There, a number in the grid would be a given digit.
    has_digit = statement.vocabulary.has_digits and not palette.makes_hole(stamp, grid, 0)
    if not stamp.has_number:
        return CellTool(
            label=stamp.symbol, key="grid", gesture=TAP, symbol=symbol, keeps_symbols=states, keeps_numbers=has_digit
        )
    arrow = "" if stamp.arrow is None else glyph(ARROWS[stamp.arrow])
    return _typed(
        label=f"{stamp.symbol} number {arrow}".strip(),
        key="marks" if has_digit else "grid",
        symbol=symbol,
        arrow=stamp.arrow,
        keeps_symbols=states,
        keeps_arrows=palette.heads_runs,
    )


def _for_key(key: str) -> Iterator[Tool]:
    if key == "regions":
        note = "Erasing a room joins it to the nearest."
        yield RoomTool(label="new room", key=key, gesture=AREA, note=note)
        yield RoomTool(label="grow a room", key=key, gesture=AREA, grows=True, note="Start inside the room.")
    elif key == "cages":
        yield DraggedTool(
            label="cage", key=key, gesture=AREA, entry=_of_cells, field="sum", takes_number=True, is_cage=True
        )
    elif key == "arrows":
        for way in _WAYS:
            yield ByCellTool(label=f"arrow {glyph(ARROWS[way])}", key=key, gesture=TAP, word=DIRECTION_NAMES[way])
    elif key in _NAMED_PLACES:
        label, where = _NAMED_PLACES[key]
        yield NameTool(label=label, key=key, gesture=TAP, where=where)
    elif key in KINDS:
        yield from (replace(tool, note=tool.note or KINDS[key].rule) for tool in _for_variant(key, KINDS[key]))


def _of_cells(names: list[str]) -> dict[str, object]:
    return {"cells": names}


def _for_variant(key: str, kind: Kind) -> Iterator[Tool]:
    label = kind.noun or key.replace("-", " ").removesuffix("s")
    dragged = partial(DraggedTool, label=label, key=key, gesture=LINE, takes_number=kind.least is not None)
    marked = partial(MarkTool, label=label, key=key)
    match kind.shape:
        case Shape.FLAG:
            yield SettingTool(label=key, key=key, gesture=SWITCH)
        case Shape.NAMES:
            for name in kind.choices:
                note = NEGATIVE_RULES.get(name, "")
                yield SettingTool(label=f"{label}: {name}", key=key, gesture=SWITCH, name=name, note=note)
        case Shape.CELLS:
            yield NameTool(label=label, key=key, gesture=TAP)
        case Shape.ALLOWED:
            yield ByCellTool(label="allowed digits", key=key, gesture=TYPE, takes_number=True)
        case Shape.DOT if kind.needs_value:
            yield marked(label="X", gesture=TAP, where=Where.BORDERS, value=10)
            yield marked(label="V", gesture=TAP, where=Where.BORDERS, value=5)
        case Shape.DOT:
            yield marked(gesture=TAP, where=Where.BORDERS, takes_number=True)
        case Shape.QUADRUPLE:
            yield marked(gesture=TYPE, where=Where.INNER_CORNERS, field="digits", takes_number=True)
        case Shape.OUTSIDE:
            yield marked(gesture=TYPE, where=Where.OUTSIDE, takes_number=True)
        case Shape.GROUP:
            yield dragged(gesture=AREA, entry=_of_cells)
        case Shape.LINE:
            yield dragged(entry=_of_cells)
        case Shape.ARROW:
            yield dragged(entry=lambda names: {"cells": names[1:], "bulb": names[:1]})
        case Shape.DIAGONAL:
            yield dragged(entry=lambda names: {"cells": names, "value": len(names)})
        case Shape.CLONE:
            note = "The first and last cells of the drag are equal."
            yield dragged(entry=lambda names: {"cells": names[:1], "copy": names[-1:]}, note=note)
