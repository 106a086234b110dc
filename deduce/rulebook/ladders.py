"""Puts a rule set's ladder together from its own rungs, its parent's, and those of the built-in genres."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from deduce.engine.ladder import Rung, WhatIfLevel, WhatIfPrices
from deduce.engine.puzzle import FieldError, PuzzleError, quoted
from deduce.mechanics import is_technique, name_of, technique_ids
from deduce.mechanics.aliases import check_labels, is_retired, pattern_ids
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.instances import BoundTechnique, Instance, split_id, techniques_for
from deduce.rulebook import values
from deduce.rulebook.ruleset import LadderEntry, Ruleset
from deduce.rulebook.values import under

_USUAL_WHAT_IFS = WhatIfPrices((WhatIfLevel(2.4, 6.5), WhatIfLevel(3.8, 6.7)), 8.5)


class Library(NamedTuple):
    """The built-in genres."""

    ids: Sequence[str]
    find: Callable[[str], Ruleset]
    # Given the mechanics that a technique needs and those of a mix, by name: who may lend it rungs, most alike first.
    lenders: Callable[[set[str], set[str]], Iterable[Ruleset]]


def read_ladder(
    data: Mapping[str, Any],
    instances: Sequence[Instance],
    patterns: Sequence[TechniqueSpec],
    parent: Ruleset | None,
    library: Library,
    borrows: bool,
    ceiling: float,
) -> tuple[LadderEntry, ...]:
    """Its own rungs for a technique replace any others. If it `borrows`, new mechanics bring their usual rungs."""
    source = _RungSource(instances, patterns, library)
    borrowed = source.inherited(parent) if parent else []
    if borrows:
        for technique in source.new_since(parent):
            if not technique.spec.is_exotic and not any(_is_renaming(technique, entry) for entry in borrowed):
                borrowed += (parent and _copied(parent.ladder, technique)) or source.usual(technique)
    own: list[LadderEntry] = []
    with under("ladder"):
        listed = values.entries(data.get("ladder"), "'ladder'")
    for row, entry in enumerate(listed):
        with under("ladder", row):
            given = {"technique": entry} if isinstance(entry, str) else values.mapping(entry, "a rung")
            if [*given] == ["from"]:
                lender = library.find(values.choice(given["from"], "genre", library.ids))
                borrowed = _replaced(borrowed, source.lent_by(lender))
            else:
                own += source.written(given)
    with under("without"):
        dropped = _techniques(data.get("without"), "'without'")
    # Named steps are tried first, so one that costs more than a what-if would only raise the score.
    borrowed = [entry for entry in borrowed if entry.rung.difficulty <= ceiling]
    borrowed += source.new_patterns(parent)
    return tuple(entry for entry in _replaced(borrowed, own) if not any(map(entry.is_called, dropped)))


class _RungSource:
    """Finds rungs for the techniques that some mechanics allow."""

    def __init__(self, instances: Sequence[Instance], patterns: Sequence[TechniqueSpec], library: Library) -> None:
        self._mix = {name_of(instance.kind) for instance in instances}
        self._of_mechanics = techniques_for(instances)
        self._patterns = [BoundTechnique(spec.id, spec, ()) for spec in patterns]
        self._techniques = [*self._of_mechanics, *self._patterns]
        self._library = library

    def inherited(self, parent: Ruleset) -> list[LadderEntry]:
        return [
            _bound(entry, technique)
            for entry in parent.ladder
            for technique in self._techniques
            if _is_same(technique, entry)
        ]

    def new_since(self, parent: Ruleset | None) -> list[BoundTechnique]:
        had: Sequence[BoundTechnique | LadderEntry] = techniques_for(parent.instances) if parent else []
        if parent and parent.statement and not parent.written:
            # A built-in genre goes without what its own rules never call for, but added rules may.
            had = parent.ladder
        return [technique for technique in self._of_mechanics if not any(_is_same(technique, old) for old in had)]

    def new_patterns(self, parent: Ruleset | None) -> list[LadderEntry]:
        new = [pattern for pattern in self._patterns if not parent or pattern.spec not in parent.patterns]
        for row, pattern in enumerate(new):
            if any(technique.spec.id == pattern.id for technique in self._of_mechanics):
                cause = f"{quoted(pattern.id)} is the name of a technique already; give the pattern another id"
                raise FieldError(cause, "patterns", row)
        return [entry for pattern in new for entry in _own_rungs(pattern)]

    def lent_by(self, genre: Ruleset) -> list[LadderEntry]:
        return [
            _bound(entry, technique)
            for entry in genre.ladder
            for technique in self._techniques
            if technique.spec is entry.spec
        ]

    def usual(self, technique: BoundTechnique) -> list[LadderEntry]:
        """Its rungs in the built-in genre that is most like this mix."""
        if technique in self._patterns or any(kind.builds_on_all for kind in technique.spec.requires):
            return _own_rungs(technique)
        for rules in self._library.lenders({*map(name_of, technique.spec.requires)}, self._mix):
            if found := _copied(rules.ladder, technique):
                return found
        return _own_rungs(technique)

    def written(self, given: dict[str, Any]) -> list[LadderEntry]:
        """A rung whose id names several techniques is for each of them that has its options."""
        if "technique" not in given:
            raise PuzzleError("a rung names its technique, as {technique: no-early-loop, difficulty: 2.0}")
        name = str(given.pop("technique"))
        if is_retired(name):
            return []
        called = [technique for technique in self._techniques if technique.is_called(name)]
        if not called:
            _check_known(name)
            raise PuzzleError(f"the technique {quoted(name)} does not work with these mechanics and their options")
        entries, faults = [], []
        for technique in called:
            try:
                entries += self._written_for(technique, dict(given))
            except PuzzleError as fault:
                faults.append(fault)
        if not entries:
            raise faults[-1]
        return entries

    def _written_for(self, technique: BoundTechnique, given: dict[str, Any]) -> list[LadderEntry]:
        id, spec, instances = technique
        if not given and (usual := self.usual(technique)):
            return usual
        if "difficulty" not in given:
            raise PuzzleError(f"this rung of {id} needs a 'difficulty'")
        difficulty = values.price(given.pop("difficulty"), "the difficulty")
        rung = Rung(id, spec.name, difficulty, values.truth(given.pop("routine", False), "'routine'"), spec.many)
        options = values.options(spec.make, len(spec.requires), given, id) if given else {}
        return [LadderEntry(rung, spec, instances, options)]


def _is_same(technique: BoundTechnique, parents: BoundTechnique | LadderEntry) -> bool:
    """An instance keeps its name and number in a rule set that extends its own."""
    pairs = zip(technique.instances, parents.instances, strict=True)
    return technique.spec is parents.spec and all(
        (new.name, new.number) == (old.name, old.number) for new, old in pairs
    )


def _is_renaming(technique: BoundTechnique, entry: LadderEntry) -> bool:
    """Two genres may know one technique by two names, and a ladder needs only one."""
    is_alike = entry.spec.make is technique.spec.make and entry.instances == technique.instances
    return is_alike and entry.spec.id != technique.spec.id


def _bound(entry: LadderEntry, technique: BoundTechnique) -> LadderEntry:
    """Another rule set's rung, for this one's instances."""
    return replace(entry, rung=replace(entry.rung, id=technique.id), instances=technique.instances)


def _copied(ladder: Sequence[LadderEntry], technique: BoundTechnique) -> list[LadderEntry]:
    """The rungs that another ladder has for it. If it has them for several instances, the first one's."""
    alike = [entry for entry in ladder if entry.spec is technique.spec]
    return [_bound(entry, technique) for entry in alike if entry.instances == alike[0].instances]


def _replaced(old: Sequence[LadderEntry], new: Sequence[LadderEntry]) -> list[LadderEntry]:
    ids = {entry.rung.id for entry in new}
    return [*(entry for entry in old if entry.rung.id not in ids), *new]


def _own_rungs(technique: BoundTechnique) -> list[LadderEntry]:
    id, spec, instances = technique
    return [
        LadderEntry(Rung(id, spec.name, price, price <= spec.routine_up_to, spec.many), spec, instances, options)
        for price, options in spec.rungs
    ]


def unlisted(rules: Ruleset) -> list[LadderEntry]:
    """The rungs of the exotic techniques that suit its mechanics."""
    listed = {entry.rung.id for entry in rules.ladder}
    exotic = [technique for technique in techniques_for(rules.instances) if technique.spec.is_exotic]
    return [entry for technique in exotic if technique.id not in listed for entry in _own_rungs(technique)]


def _check_known(name: str) -> None:
    labels, bare = split_id(name)
    if not is_technique(bare):
        values.choice(bare, "technique", technique_ids() | pattern_ids())
    check_labels(labels)


def _techniques(listed: Any, what: str) -> tuple[str, ...]:
    names = tuple(name for name in map(str, values.entries(listed, what)) if not is_retired(name))
    for name in names:
        _check_known(name)
    return names


def _hastened(prices: WhatIfPrices) -> WhatIfPrices:
    """Trials of written rules are slow, so the most promising what-ifs are tried first, at the same prices."""
    levels = (replace(level, short=level.short or 1, plain=False) for level in prices.levels)
    return WhatIfPrices(tuple(levels), prices.nested, is_hasty=True)


def read_what_ifs(given: Any, parent: Ruleset | None, is_stated: bool) -> WhatIfPrices:
    usual = parent.what_ifs if parent else _USUAL_WHAT_IFS
    usual = _hastened(usual) if is_stated else usual
    given = values.mapping(given, "'what-if'", ("levels", "nested"))
    levels = []
    for entry in values.entries(given.get("levels"), "'levels'"):
        level = values.mapping(entry, "a level", ("follows", "difficulty", "without", "short", "plain"))
        follows, difficulty = (values.price(level.get(key), f"a level's {key!r}") for key in ("follows", "difficulty"))
        without = _techniques(level.get("without"), "a level's 'without'")
        short = values.whole(level.get("short", 0), "'short'", 0, 99)
        plain = values.truth(level.get("plain", False), "'plain'")
        levels.append(WhatIfLevel(follows, difficulty, without, short, plain))
    levels.sort(key=lambda level: level.difficulty)
    nested = values.price(given.get("nested", usual.nested), "'nested'")
    return replace(usual, levels=tuple(levels) or usual.levels, nested=nested)
