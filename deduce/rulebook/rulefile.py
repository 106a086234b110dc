"""Checks what a rule set says, and fills in what it leaves out. Nothing in it is ever run as code."""

import re
from collections.abc import Mapping
from typing import Any

from deduce.board.edges import Nouns
from deduce.engine.puzzle import FieldError, PuzzleError, quoted, unknown
from deduce.mechanics import MECHANICS, mechanic, name_of
from deduce.mechanics.base import Mechanic, Mix
from deduce.mechanics.plugged.mechanic import PluggedRules
from deduce.mechanics.plugged.rule import find_plug_in, plug_in_names
from deduce.rulebook import values
from deduce.rulebook.cells import KINDS
from deduce.rulebook.ladders import Library, read_ladder, read_what_ifs
from deduce.rulebook.ruleset import GridShape, Ruleset
from deduce.rulebook.values import under

__all__ = ["Library", "read_ruleset"]

_KEYS = (
    *("id", "name", "credit", "extends", "rules", "grid", "words", "sample-sizes", "usual-size"),
    *("mechanics", "ladder", "without", "what-if", "code"),
)
_LONGEST_SIDE, _LONGEST_DIGIT_SIDE, _LARGEST_NUMBER = 60, 16, 999
_DEEPEST = 8
_USUAL_SIZE = (7, 7)


def read_ruleset(data: Mapping[str, Any], library: Library, is_users: bool, depth: int = 0) -> Ruleset:
    for key in data:
        if key not in _KEYS:
            raise FieldError(unknown("key", key, _KEYS), key)
    with under("extends"):
        parent = _parent(data.get("extends"), library, depth)
    texts = {"id": parent.id if parent else "custom", "name": parent.name if parent else "", "credit": ""}
    for key in texts:
        with under(key):
            texts[key] = values.text(data[key], repr(key)) if data.get(key) is not None else texts[key]
    mechanics = _mechanics(data.get("mechanics"), parent)
    with under("rules"):
        told = [data["rules"]] if isinstance(data.get("rules"), str) else values.entries(data.get("rules"), "'rules'")
        rules = tuple(values.text(rule, "a rule (put it in quotes if it has a colon)") for rule in told)
    with under("grid"):
        grid = _grid(data.get("grid"), mechanics, parent)
    with under("words"):
        words = values.mapping(data.get("words"), "'words'", Nouns._fields)
        nouns = (parent.nouns if parent else Nouns())._replace(**{key: _word(word) for key, word in words.items()})
    with under("sample-sizes"):
        sizes = tuple(_pair(size, "a size") for size in values.entries(data.get("sample-sizes"), "'sample-sizes'"))
    with under("usual-size"):
        sides = (min(max(side, grid.least), grid.most) for side in (parent.usual_size if parent else _USUAL_SIZE))
        usual_size = _pair(data.get("usual-size") or [*sides], "'usual-size'")
    with under("code"):
        rows = values.entries(values.mapping(data.get("code"), "'code'", ["rows"]).get("rows"), "'rows'")
        code = tuple(-1 if row == "last" else values.whole(row, "a row", 1, _LONGEST_SIDE) for row in rows)
    with under("what-if"):
        what_ifs = read_what_ifs(data.get("what-if"), parent)
    return Ruleset(
        id=texts["id"],
        name=texts["name"] or texts["id"],
        credit=texts["credit"],
        rules=rules or (parent.rules if parent else ()),
        grid=grid,
        keys={key: needed for kind, given in mechanics.items() for key, needed in kind.keys(given).items()},
        nouns=nouns,
        sample_sizes=sizes or (parent.sample_sizes if parent else ()),
        usual_size=usual_size,
        mechanics=mechanics,
        ladder=read_ladder(data, mechanics, parent, library, is_users, what_ifs.levels[0].difficulty),
        what_ifs=what_ifs,
        code_rows=code or (parent.code_rows if parent else ()),
        parent=parent,
        written=data if is_users else None,
    )


def _parent(named: Any, library: Library, depth: int) -> Ruleset | None:
    if isinstance(named, Mapping):
        if depth > _DEEPEST:
            raise PuzzleError("rule sets extend one another too deeply")
        return read_ruleset(named, library, True, depth + 1)
    return None if named is None else library.find(values.choice(named, "genre", library.ids))


def _word(word: Any) -> str:
    if not re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)?", values.text(word, "a word")):
        raise PuzzleError(f"{quoted(word)} must be a word or two, in letters")
    return str(word)


def _pair(value: Any, what: str) -> tuple[int, int]:
    if len(pair := values.entries(value, what)) != 2:
        raise PuzzleError(f"{what} must be two numbers, as [4, 9]")
    return values.whole(pair[0], what, 1, _LONGEST_SIDE), values.whole(pair[1], what, 1, _LONGEST_SIDE)


def _mechanics(listed: Any, parent: Ruleset | None) -> Mix:
    """One that the parent has already gets new options. They come out in the order in which they can be built."""
    mix: dict[type[Mechanic], Mapping[str, Any]] = dict(parent.mechanics if parent else {})
    rows: dict[type[Mechanic], int] = {}
    with under("mechanics"):
        listed = values.entries(listed, "'mechanics'")
    for row, entry in enumerate(listed):
        with under("mechanics", row):
            if isinstance(entry, Mapping) and len(entry) != 1:
                raise PuzzleError("a mechanic is a name, or a name with its options, as 'houses: {boxes: true}'")
            name, given = next(iter(entry.items())) if isinstance(entry, Mapping) else (str(entry), None)
            given = values.mapping(given, f"the options of {quoted(name)}")
            if name in MECHANICS:
                kind = mechanic(name)
                chosen = values.options(kind, 1 + len(kind.builds_on), given, name)
                kept = {key: old for key, old in mix.get(kind, {}).items() if key.replace("_", "-") not in given}
                mix[kind], rows[kind] = chosen | kept, row
            elif plug_in := find_plug_in(name):
                earlier = mix.get(PluggedRules, {}).get("rules", {})
                mix[PluggedRules] = {"rules": {**earlier, name: plug_in(**values.options(plug_in, 0, given, name))}}
            else:
                raise PuzzleError(unknown("mechanic", name, [*MECHANICS, *plug_in_names()]))
    if not mix:
        raise FieldError("a rule set needs 'mechanics', or a genre that it 'extends'")
    for kind in sorted(mix, key=lambda kind: kind not in rows):
        faults = [f"needs the mechanic {name_of(base)} as well" for base in kind.builds_on if base not in mix]
        rivals = [other for other in mix if other is not kind and other.draws_walls(mix[other])]
        faults += [f"draws walls, and so does {name_of(other)}" for other in rivals if kind.draws_walls(mix[kind])]
        if fault := next(iter(faults), None) or kind.objection(mix):
            raise FieldError(f"{name_of(kind)} {fault}", "mechanics", rows.get(kind, max(rows.values(), default=None)))
    return {kind: mix[kind] for kind in sorted(mix, key=lambda kind: [*MECHANICS, ""].index(name_of(kind)))}


def _grid(given: Any, mechanics: Mix, parent: Ruleset | None) -> GridShape:
    given = values.mapping(given, "'grid'", ("holds", "sides", "square", "largest"))
    holds = [values.choice(kind, "kind of clue", KINDS) for kind in values.entries(given.get("holds"), "'holds'")]
    holds += [held for kind, options in mechanics.items() for held in kind.holds(options)]
    holds = list(dict.fromkeys([*(parent.grid.holds if parent else ()), *holds]))
    for alone in ("digits", "islands", "planets"):
        if alone in holds and len(holds) > 1:
            other = next(kind for kind in holds if kind != alone)
            raise FieldError(f"these mechanics need a grid of {alone} and of {other}, but it can't hold both")
    usual = parent.grid if parent else GridShape((), 2, _LONGEST_SIDE, False, _LARGEST_NUMBER)
    least, most = _pair(given["sides"], "'sides'") if "sides" in given else (usual.least, usual.most)
    for lowest, highest in (kind.sides() for kind in mechanics):
        least, most = max(least, lowest), min(most, highest)
    if least > most:
        raise PuzzleError("'sides' must be the least and then the most, and suit the mechanics")
    return GridShape(
        tuple(holds),
        least,
        min(most, _LONGEST_DIGIT_SIDE) if "digits" in holds else most,
        "digits" in holds or values.truth(given.get("square", usual.square), "'square'"),
        values.whole(given.get("largest", usual.largest), "'largest'", 1, _LARGEST_NUMBER),
    )
