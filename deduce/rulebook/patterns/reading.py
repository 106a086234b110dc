"""Reads the `patterns` of a rule set. Each becomes a technique."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from deduce.engine.english import printable
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.engine.technique import Technique
from deduce.language.statement import Statement
from deduce.mechanics.aliases import add_pattern_id
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.instances import Instance
from deduce.reasoning.captions import cell_named, is_line, slots_in, turned_word
from deduce.reasoning.pattern import Pattern
from deduce.reasoning.pictures import UNTURNED, Picture
from deduce.rulebook import values
from deduce.rulebook.patterns.notation import LINKS, WALLS, Palette, read_picture
from deduce.rulebook.values import under

if TYPE_CHECKING:
    from deduce.rulebook.patterns.proving import Prover

MOST_PATTERNS = 100
_KEYS = ("id", "name", "picture", "regions", "say", "difficulty", "idea", "example")
_USUAL_DIFFICULTY = 3.0


@dataclass(frozen=True, kw_only=True, eq=False)
class PatternSpec(TechniqueSpec):
    """It requires no mechanic, and `make` is given the `Prover` of a game."""

    pattern: Pattern
    # A puzzle part-way through in which it applies, as it was written.
    example: Mapping[str, Any] | None = None

    __eq__ = object.__eq__
    __hash__ = object.__hash__


def palette_of(instances: Sequence[Instance], statement: Statement | None) -> Palette:
    has_digits = any("digits" in one.kind.holds(one.options) for one in instances)
    lines = [LINKS] if any(one.layer == LINKS for one in instances) else []
    if any(one.kind.draws_walls(one.options) for one in instances):
        lines.append(WALLS)
    if statement:
        return Palette(statement.states, statement.vocabulary.has_digits, lines)
    return Palette((), has_digits, lines)


def read_patterns(given: Any, inherited: Sequence[PatternSpec], palette: Palette) -> tuple[PatternSpec, ...]:
    """One of its own takes the place of an inherited one with the same id."""
    with under("patterns"):
        listed = values.entries(given, "'patterns'")
        if len(listed) > MOST_PATTERNS:
            raise PuzzleError(f"a rule set may have {MOST_PATTERNS} patterns, and this has {len(listed)}")
    own: dict[str, PatternSpec] = {}
    for row, entry in enumerate(listed):
        with under("patterns", row):
            spec = read_pattern(entry, palette)
            if spec.id in own:
                raise PuzzleError(f"two patterns have the id {quoted(spec.id)}")
            add_pattern_id(spec.id)
            own[spec.id] = spec
    return (*(spec for spec in inherited if spec.id not in own), *own.values())


def read_pattern(entry: Any, palette: Palette) -> PatternSpec:
    keys = values.mapping(entry, "a pattern", _KEYS)
    for key in ("id", "picture", "say"):
        if not keys.get(key):
            raise PuzzleError(f"a pattern needs an 'id', a 'picture' and a 'say', and this one has no {key!r}")
    id = values.text(keys["id"], "a pattern's 'id'")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
        raise PuzzleError(f"{quoted(id)} can't be the id of a pattern; use small letters and hyphens, as two-in-corner")
    try:
        return _spec(id, keys, palette)
    except PuzzleError as error:
        raise PuzzleError(f"in the pattern {id}, {error.cause}") from None


def _spec(id: str, keys: Mapping[str, Any], palette: Palette) -> PatternSpec:
    def words(key: str, usual: str = "") -> str:
        return printable(" ".join(values.text(keys.get(key) or usual, repr(key)).split()))

    regions = None if keys.get("regions") is None else values.text(keys["regions"], "'regions'")
    picture = read_picture(values.text(keys["picture"], "'picture'"), regions, palette)
    pattern = Pattern(_with_named(picture, words("say")), words("say"))
    name = words("name", id.replace("-", " ").capitalize())
    return PatternSpec(
        id=id,
        name=name,
        summary=words("idea", f"{name}: a shape that always gives the same marks."),
        requires=(),
        make=partial(_technique, pattern),
        rungs=[(values.price(keys.get("difficulty", _USUAL_DIFFICULTY), "the difficulty"), {})],
        pattern=pattern,
        example=values.mapping(keys.get("example"), "'example'") or None,
    )


def _technique(pattern: Pattern, prover: "Prover") -> Technique:
    return prover.technique(pattern)


def _with_named(picture: Picture, say: str) -> Picture:
    named = []
    for slot in slots_in(say):
        is_clue = slot in map(str, range(len(picture.clues)))
        if position := cell_named(slot):
            named.append(position)
        elif not (is_clue or is_line(slot) or turned_word(slot, UNTURNED)):
            raise PuzzleError(f"{quoted('{' + slot + '}')} is not a cell, as {{r1c2}}, or a word that turns, as {{up}}")
    if not set(named).isdisjoint(picture.off_grid):
        raise PuzzleError("its sentence names a cell that is off the grid")
    return replace(picture, named=[*dict.fromkeys(named)])
