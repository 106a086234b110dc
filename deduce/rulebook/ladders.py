"""Puts a rule set's ladder together from its own rungs, its parent's, and those of the built-in genres."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from deduce.engine.ladder import Rung, WhatIfLevel, WhatIfPrices
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.mechanics import technique_ids, techniques_for
from deduce.mechanics.base import Mix, TechniqueSpec
from deduce.rulebook import values
from deduce.rulebook.ruleset import LadderEntry, Ruleset
from deduce.rulebook.values import under

_USUAL_WHAT_IFS = WhatIfPrices((WhatIfLevel(2.4, 6.5), WhatIfLevel(3.8, 6.7)), 8.5)

Specs = Mapping[str, TechniqueSpec]


class Library(NamedTuple):
    """The built-in genres."""

    ids: Sequence[str]
    find: Callable[[str], Ruleset]
    variant: Callable[[str], Ruleset | None] = lambda genre: None


def read_ladder(
    data: Mapping[str, Any], mix: Mix, parent: Ruleset | None, library: Library, is_users: bool, ceiling: float
) -> tuple[LadderEntry, ...]:
    """Its own rungs for a technique replace any others. A user's new mechanics bring their usual rungs along."""
    specs = techniques_for(mix)
    borrowed = _fitting(parent.ladder if parent else (), specs)
    if is_users:
        had = techniques_for(parent.mechanics) if parent else {}
        for spec in (spec for id, spec in specs.items() if id not in had and not spec.is_exotic):
            if all(entry.spec.make is not spec.make or entry.spec.id == spec.id for entry in borrowed):
                borrowed += _usual(spec, mix, library)
    own: list[LadderEntry] = []
    with under("ladder"):
        listed = values.entries(data.get("ladder"), "'ladder'")
    for row, entry in enumerate(listed):
        with under("ladder", row):
            given = {"technique": entry} if isinstance(entry, str) else values.mapping(entry, "a rung")
            if [*given] == ["from"]:
                lent = _fitting(library.find(values.choice(given["from"], "genre", library.ids)).ladder, specs)
                borrowed = _replaced(borrowed, lent)
            else:
                own += _rungs(given, specs, mix, library)
    with under("without"):
        dropped = _techniques(data.get("without"), "'without'")
    # Named steps are tried first, so one that costs more than a what-if would only raise the score.
    borrowed = [entry for entry in borrowed if entry.rung.difficulty <= ceiling]
    return tuple(entry for entry in _replaced(borrowed, own) if entry.rung.id not in dropped)


def _replaced(old: Sequence[LadderEntry], new: Sequence[LadderEntry]) -> list[LadderEntry]:
    ids = {entry.rung.id for entry in new}
    return [*(entry for entry in old if entry.rung.id not in ids), *new]


def _fitting(ladder: Iterable[LadderEntry], specs: Specs) -> list[LadderEntry]:
    return [entry for entry in ladder if specs.get(entry.rung.id) is entry.spec]


def _usual(spec: TechniqueSpec, mix: Mix, library: Library) -> list[LadderEntry]:
    """Its rungs in the built-in genre that is most like this mix."""
    built_in = [*map(library.find, library.ids), *filter(None, map(library.variant, library.ids))]
    for rules in sorted(built_in, key=lambda rules: len(rules.mechanics.keys() ^ mix.keys())):
        if found := [entry for entry in rules.ladder if entry.spec is spec]:
            return found
    return _own_rungs(spec)


def _own_rungs(spec: TechniqueSpec) -> list[LadderEntry]:
    return [LadderEntry(Rung(spec.id, spec.name, difficulty), spec, options) for difficulty, options in spec.rungs]


def unlisted(mix: Mix, ladder: Sequence[LadderEntry]) -> list[LadderEntry]:
    """The rungs of the exotic techniques that suit the mix."""
    listed = {entry.rung.id for entry in ladder}
    return [
        e for id, spec in techniques_for(mix).items() if spec.is_exotic and id not in listed for e in _own_rungs(spec)
    ]


def _rungs(given: dict[str, Any], specs: Specs, mix: Mix, library: Library) -> list[LadderEntry]:
    if "technique" not in given:
        raise PuzzleError("a rung names its technique, as {technique: no-early-loop, difficulty: 2.0}")
    id = values.choice(named := given.pop("technique"), "technique", specs if str(named) in specs else technique_ids())
    if id not in specs:
        raise PuzzleError(f"the technique {quoted(id)} does not work with these mechanics and their options")
    spec = specs[id]
    if not given and (usual := _usual(spec, mix, library)):
        return usual
    if "difficulty" not in given:
        raise PuzzleError(f"this rung of {id} needs a 'difficulty'")
    difficulty = values.price(given.pop("difficulty"), "the difficulty")
    rung = Rung(id, spec.name, difficulty, values.truth(given.pop("routine", False), "'routine'"))
    return [LadderEntry(rung, spec, values.options(spec.make, len(spec.requires), given, id) if given else {})]


def _techniques(listed: Any, what: str) -> tuple[str, ...]:
    return tuple(values.choice(id, "technique", technique_ids()) for id in values.entries(listed, what))


def read_what_ifs(given: Any, parent: Ruleset | None) -> WhatIfPrices:
    usual = parent.what_ifs if parent else _USUAL_WHAT_IFS
    given = values.mapping(given, "'what-if'", ("levels", "nested"))
    levels = []
    for entry in values.entries(given.get("levels"), "'levels'"):
        level = values.mapping(entry, "a level", ("follows", "difficulty", "without", "short"))
        follows, difficulty = (values.price(level.get(key), f"a level's {key!r}") for key in ("follows", "difficulty"))
        without = _techniques(level.get("without"), "a level's 'without'")
        levels.append(WhatIfLevel(follows, difficulty, without, values.whole(level.get("short", 0), "'short'", 0, 99)))
    levels.sort(key=lambda level: level.difficulty)
    return WhatIfPrices(tuple(levels) or usual.levels, values.price(given.get("nested", usual.nested), "'nested'"))
