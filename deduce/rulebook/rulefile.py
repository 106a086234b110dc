"""Checks what a rule set says, and fills in what it leaves out. Nothing in it is ever run as code."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from deduce.board.edges import Nouns
from deduce.engine.puzzle import FieldError, PuzzleError, quoted, unknown
from deduce.language.statement import Statement
from deduce.mechanics.instances import Instance
from deduce.rulebook import values
from deduce.rulebook.cells import KINDS
from deduce.rulebook.ladders import Library, read_ladder, read_what_ifs
from deduce.rulebook.mixing import read_mechanics
from deduce.rulebook.ruleset import Generating, GridShape, Ruleset
from deduce.rulebook.statements import STATEMENT_KEYS, has_statement, read_sentences, read_statement
from deduce.rulebook.values import under

KEYS = (
    *("id", "name", "credit", "extends", "rules", "grid", "words", "sample-sizes", "usual-size"),
    *("mechanics", "patterns", "ladder", "without", "what-if", "code", "generate"),
    *STATEMENT_KEYS,
)
_LONGEST_SIDE, _LONGEST_DIGIT_SIDE, _LARGEST_NUMBER = 60, 16, 999
_DEEPEST = 8
_GENERATING_KEYS = ("regions", "region-size", "drawn", "holes", "clues")
_SMALLEST_REGION_SIZE = 2
_USUAL_SIZE = (7, 7)


def read_ruleset(data: Mapping[str, Any], library: Library, is_users: bool, depth: int = 0) -> Ruleset:
    for key in data:
        if key not in KEYS:
            raise FieldError(unknown("key", key, KEYS), key)
    with under("extends"):
        parent = _parent(data.get("extends"), library, depth)
    id = _text(data, "id", parent.id if parent else "custom")
    name = _text(data, "name", parent.name if parent else "")
    credit = _text(data, "credit", "")
    inherited = [one for one in (parent.instances if parent else ()) if not one.kind.builds_on_all]
    instances = read_mechanics(data.get("mechanics"), inherited)
    statement = parent.statement if parent else None
    if statement or has_statement(data):
        statement = read_statement(data, statement or Statement(), instances)
        instances = (*instances, _instance_of(statement))
    if not instances:
        raise FieldError("a rule set needs 'cells', 'digits' or 'mechanics', or a genre that it 'extends'")
    with under("grid"):
        grid = _grid(data.get("grid"), instances, parent)
    with under("words"):
        nouns = _nouns(data.get("words"), parent)
    with under("sample-sizes"):
        sizes = tuple(_pair(size, "a size") for size in values.entries(data.get("sample-sizes"), "'sample-sizes'"))
    with under("usual-size"):
        usual_size = _usual_size(data.get("usual-size"), grid, parent)
    with under("code"):
        code = _code_rows(data.get("code"))
    patterns = parent.patterns if parent else ()
    if data.get("patterns") is not None:
        from deduce.rulebook.patterns.reading import palette_of, read_patterns

        patterns = read_patterns(data["patterns"], patterns, palette_of(instances, statement))
    with under("what-if"):
        what_ifs = read_what_ifs(data.get("what-if"), parent, bool(statement))
    with under("generate"):
        generating = _generating(data.get("generate"), instances, parent)
    return Ruleset(
        id=id,
        name=name or id,
        credit=credit,
        rules=read_sentences(data, parent.rules if parent else ()),
        grid=grid,
        keys=_keys(instances),
        nouns=nouns,
        sample_sizes=sizes or (parent.sample_sizes if parent else ()),
        usual_size=usual_size,
        instances=instances,
        ladder=read_ladder(
            data, instances, patterns, parent, library, is_users or bool(statement), what_ifs.levels[0].difficulty
        ),
        what_ifs=what_ifs,
        code_rows=code or (parent.code_rows if parent else ()),
        parent=parent,
        written=data if is_users else None,
        statement=statement,
        generating=generating,
        patterns=patterns,
    )


def _text(data: Mapping[str, Any], key: str, usual: str) -> str:
    with under(key):
        return usual if data.get(key) is None else values.text(data[key], repr(key))


def _nouns(given: Any, parent: Ruleset | None) -> Nouns:
    words = values.mapping(given, "'words'", Nouns._fields)
    return (parent.nouns if parent else Nouns())._replace(**{key: _word(word) for key, word in words.items()})


def _usual_size(given: Any, grid: GridShape, parent: Ruleset | None) -> tuple[int, int]:
    """If none is given, the nearest to its parent's that the grid allows."""
    inherited = parent.usual_size if parent else _USUAL_SIZE
    return _pair(given or [min(max(side, grid.least), grid.most) for side in inherited], "'usual-size'")


def _code_rows(given: Any) -> tuple[int, ...]:
    rows = values.entries(values.mapping(given, "'code'", ["rows"]).get("rows"), "'rows'")
    return tuple(-1 if row == "last" else values.whole(row, "a row", 1, _LONGEST_SIDE) for row in rows)


def _instance_of(statement: Statement) -> Instance:
    from deduce.mechanics.written.mechanic import WrittenRules

    return Instance(WrittenRules, "rules", {"statement": statement})


def _generating(given: Any, instances: Sequence[Instance], parent: Ruleset | None) -> Generating:
    given = values.mapping(given, "'generate', such as {regions: rectangles},", _GENERATING_KEYS)
    found = parent.generating if parent else Generating()
    if "regions" in given:
        shape = values.choice(given["regions"], "shape of region", ("any", "rectangles"))
        found = replace(found, has_rectangles=shape == "rectangles")
    if "region-size" in given:
        if (size := values.price(given["region-size"], "'region-size'")) < _SMALLEST_REGION_SIZE:
            raise PuzzleError(f"'region-size' is {size:g}, but it must be at least {_SMALLEST_REGION_SIZE}")
        found = replace(found, region_size=size)
    if "drawn" in given:
        found = replace(found, drawn=values.share(given["drawn"], "'drawn'"))
    if "holes" in given:
        found = replace(found, holes=values.share(given["holes"], "'holes'"))
    if clues := values.entries(given.get("clues"), "'clues'"):
        variants = [instance for instance in instances if instance.name == "variants"]
        if not variants:
            raise PuzzleError("'clues' are keys of variant sudoku, so the rule set needs 'mechanics: [variants]'")
        keys = [*_keys(variants)]
        found = replace(found, clues=tuple(dict.fromkeys(values.choice(key, "variant key", keys) for key in clues)))
    return found


def _keys(instances: Sequence[Instance]) -> dict[str, bool]:
    keys: dict[str, bool] = {}
    for instance in instances:
        for key, is_needed in instance.kind.keys(instance.options).items():
            keys[key] = is_needed or (instance.kind.builds_on_all and keys.get(key, False))
    return keys


def _parent(named: Any, library: Library, depth: int) -> Ruleset | None:
    if isinstance(named, Mapping):
        if depth > _DEEPEST:
            raise PuzzleError("rule sets extend one another too deeply")
        return read_ruleset(named, library, True, depth + 1)
    return None if named is None else library.find(values.choice(str(named).lower(), "genre", library.ids))


def _word(word: Any) -> str:
    if not re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)?", values.text(word, "a word")):
        raise PuzzleError(f"{quoted(word)} must be a word or two, in letters")
    return str(word)


def _pair(value: Any, what: str) -> tuple[int, int]:
    if len(pair := values.entries(value, what)) != 2:
        raise PuzzleError(f"{what} must be two numbers, as [4, 9]")
    return values.whole(pair[0], what, 1, _LONGEST_SIDE), values.whole(pair[1], what, 1, _LONGEST_SIDE)


def _grid(given: Any, instances: Sequence[Instance], parent: Ruleset | None) -> GridShape:
    given = values.mapping(given, "'grid'", ("holds", "sides", "square", "full-regions", "largest"))
    holds = [values.choice(kind, "kind of clue", KINDS) for kind in values.entries(given.get("holds"), "'holds'")]
    holds += [held for instance in instances for held in instance.kind.holds(instance.options)]
    holds = list(dict.fromkeys([*(parent.grid.holds if parent else ()), *holds]))
    for alone in ("digits", "islands", "planets"):
        if alone in holds and len(holds) > 1:
            other = next(kind for kind in holds if kind != alone)
            raise FieldError(f"these mechanics need a grid of {alone} and of {other}, but it can't hold both")
    usual = parent.grid if parent else GridShape((), 2, _LONGEST_SIDE, False, _LARGEST_NUMBER)
    least, most = _pair(given["sides"], "'sides'") if "sides" in given else (usual.least, usual.most)
    for lowest, highest in (instance.kind.sides() for instance in instances):
        least, most = max(least, lowest), min(most, highest)
    if least > most:
        raise PuzzleError("'sides' must be the least and then the most, and suit the mechanics")
    square = values.truth(given.get("square", usual.square), "'square'")
    full_regions = values.truth(given.get("full-regions", usual.full_regions), "'full-regions'")
    if "digits" in holds:
        most = min(most, _LONGEST_DIGIT_SIDE)
        square = square or any(instance.kind.needs_square(instance.options) for instance in instances)
        full_regions = full_regions or any(instance.kind.needs_full_houses for instance in instances)
    largest = values.whole(given.get("largest", usual.largest), "'largest'", 1, _LARGEST_NUMBER)
    oblong = not square and ("square" in given or usual.oblong)
    return GridShape(tuple(holds), least, most, square, largest, full_regions, oblong)
