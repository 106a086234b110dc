"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from deduce.engine.technique import Technique
from deduce.language.expression import DIGIT_OPS
from deduce.mechanics.advanced.techniques import TECHNIQUES as ADVANCED
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.houses.fish import Fish
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.techniques import TECHNIQUES as BASIC
from deduce.mechanics.written.distinct.houses import WrittenHouses
from deduce.mechanics.written.distinct.limits import AllowedDigits, RestAreBlank
from deduce.mechanics.written.distinct.spacing import KeepApart, SeesEveryPlace, may_space_digits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import statement_in
from deduce.mechanics.written.specs import ROUTINE, written_spec
from deduce.reasoning.distinct.houses import COLUMN, ROW

_OF_SUDOKU = {spec.id: spec for spec in (*BASIC, *ADVANCED)}


def has_digits(mix: Mix) -> bool:
    return statement_in(mix).vocabulary.has_digits and statement_in(mix).uses(*DIGIT_OPS)


def _has_own_digits(mix: Mix) -> bool:
    """A mechanic of houses brings sudoku's techniques itself, and they take in the written houses."""
    return statement_in(mix).vocabulary.has_digits and Houses not in mix


def _has_groups(mix: Mix) -> bool:
    return _has_own_digits(mix) and statement_in(mix).uses("distinct")


def _subjects_of_houses(mix: Mix) -> set[str]:
    """A stretch is taken to be too short to hold every digit."""
    rules = statement_in(mix).rules if _has_own_digits(mix) else ()
    return {rule.each.form for rule in rules if "distinct" in rule.ops} - {"stretch"}


def has_houses(mix: Mix) -> bool:
    return bool(_subjects_of_houses(mix))


def _has_lines(mix: Mix) -> bool:
    subjects = _subjects_of_houses(mix)
    return "line" in subjects or {ROW, COLUMN} <= subjects


def _has_lines_and_areas(mix: Mix) -> bool:
    subjects = _subjects_of_houses(mix)
    return bool(subjects & {"line", ROW, COLUMN} and subjects - {"line", ROW, COLUMN})


def _compares_cells(mix: Mix) -> bool:
    return any({"this", "digit"} <= rule.ops for rule in statement_in(mix).rules)


def _has_reach(mix: Mix) -> bool:
    return any(map(may_space_digits, statement_in(mix).rules))


def _has_onlookers(mix: Mix) -> bool:
    if Houses in mix:
        return _has_reach(mix)
    return has_houses(mix) and (_compares_cells(mix) or statement_in(mix).uses("head") or _has_lines_and_areas(mix))


def _has_limits(mix: Mix) -> bool:
    """Whether some rule looks as if it could limit a cell's digit by itself."""
    for rule in statement_in(mix).rules if has_digits(mix) else ():
        for part in rule.must.conjuncts():
            scopes = part.ops & {"sum", "product", "distinct", "count", "nth", "rises", "run", "this", "head", "state"}
            if part.ops & DIGIT_OPS and not scopes and not {"min", "max"} <= part.ops:
                return True
    return False


def _can_chain(fits: Callable[[Mix], bool]) -> Callable[[Mix], bool]:
    """Chains take it that cells which see each other never match, and two blanks may."""
    return lambda mix: fits(mix) and not statement_in(mix).has_blanks


def _on_houses(make: Callable[..., Technique], rules: WrittenRules, links: int = 0) -> Technique:
    houses = rules.shape(WrittenHouses)
    return make(houses, links=links) if links else make(houses)


def _borrowed(id: str, fits: Callable[[Mix], bool], price: float, links: int = 0) -> TechniqueSpec:
    spec = _OF_SUDOKU[id]
    rungs: Sequence[tuple[float, Options]] = [(price, {"links": links} if links else {})]
    make = partial(_on_houses, spec.make)
    return replace(spec, requires=(WrittenRules,), make=make, fits=fits, rungs=rungs, routine_up_to=ROUTINE)


def _fish(size: int, rules: WrittenRules) -> Technique:
    houses = rules.shape(WrittenHouses)
    layout, grid = houses.layout, rules.board.grid
    lines = [house for house in layout.all_houses if house.kind in (ROW, COLUMN)]
    bases = layout.of_kind(ROW, COLUMN)
    has_every_line = len(lines) == grid.rows + grid.columns
    is_latin = has_every_line and all(layout.needs(line).bit_count() == layout.digits.side for line in bases)
    return Fish(houses, size, has_lines=is_latin)


def _sees_every_place(rules: WrittenRules, most_places: int = 6) -> Technique:
    return SeesEveryPlace(rules.shape(WrittenHouses).spacing, most_places)


SHAPES = [WrittenHouses]
TECHNIQUES = [
    written_spec(
        "allowed-digits",
        "Allowed digits",
        "A rule leaves a cell only some of the digits, whatever else is written.",
        partial(_on_houses, AllowedDigits),
        _has_limits,
        "allowed digits",
        1.0,
    ),
    written_spec(
        "rest-are-blank",
        "The rest are blank",
        "A row, column or region has every digit, so its other cells are blank.",
        partial(_on_houses, RestAreBlank),
        lambda mix: _has_groups(mix) and statement_in(mix).has_blanks,
        "blanks",
        1.0,
    ),
    written_spec(
        "keep-apart",
        "Keep apart",
        "A written digit can't come again in the cells within its reach.",
        lambda rules: KeepApart(rules.shape(WrittenHouses).spacing),
        _has_reach,
        "digits kept apart",
        1.1,
    ),
    written_spec(
        "sees-every-place",
        "Sees every place",
        "A digit is out of a cell from which it would bar every place that a region or line has for it.",
        _sees_every_place,
        _has_onlookers,
        "cells that see every place",
        (2.2, {"most_places": 2}),
        2.7,
    ),
    _borrowed("full-house", has_houses, 1.0),
    _borrowed("hidden-single", has_houses, 1.3),
    _borrowed("naked-single", _has_own_digits, 1.2),
    _borrowed("pointing", _has_lines_and_areas, 2.1),
    _borrowed("claiming", _has_lines_and_areas, 2.1),
    _borrowed("naked-pair", _has_groups, 2.6),
    _borrowed("hidden-pair", has_houses, 3.1),
    _borrowed("naked-triple", _has_groups, 3.5),
    _borrowed("hidden-triple", has_houses, 4.0),
    _borrowed("naked-quad", _has_groups, 4.6),
    _borrowed("hidden-quad", has_houses, 5.0),
    *(
        replace(_borrowed(id, _has_lines, price), make=partial(_fish, size))
        for id, size, price in (("x-wing", 2, 3.3), ("swordfish", 3, 4.0), ("jellyfish", 4, 5.2))
    ),
    _borrowed("skyscraper", _can_chain(_has_lines), 4.0),
    _borrowed("turbot-fish", _can_chain(has_houses), 4.2),
    _borrowed("xy-wing", _can_chain(_has_groups), 4.2),
    _borrowed("xyz-wing", _can_chain(has_houses), 4.4),
    _borrowed("w-wing", _can_chain(has_houses), 4.6),
    _borrowed("alternating-chain", _can_chain(has_houses), 5.4, links=4),
    _borrowed("xy-chain", _can_chain(_has_groups), 5.2, links=5),
]
