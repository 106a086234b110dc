"""Reads a rule set's list of mechanics on top of its parent's, and refuses a mix that can't work."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from deduce.engine.puzzle import FieldError, PuzzleError, quoted, unknown
from deduce.mechanics import MECHANICS, mechanic, name_of
from deduce.mechanics.instances import Instance, bases_of, objection_of, techniques_for
from deduce.mechanics.plugged.rule import Rule, find_plug_in, plug_in_names
from deduce.rulebook import values
from deduce.rulebook.values import under

_MOST_OF_A_PLUG_IN = 16
_TAKES_PLUG_INS = ContextVar("takes plug-ins", default=True)


@contextmanager
def without_plug_ins() -> Iterator[None]:
    """For rules from a page, which must not cause any code to be imported."""
    token = _TAKES_PLUG_INS.set(False)
    try:
        yield
    finally:
        _TAKES_PLUG_INS.reset(token)


def read_mechanics(listed: Any, inherited: Sequence[Instance]) -> tuple[Instance, ...]:
    """They come out in an order in which they can be built."""
    mixer = _Mixer(inherited)
    with under("mechanics"):
        listed = values.entries(listed, "'mechanics'")
    for row, entry in enumerate(listed):
        with under("mechanics", row):
            mixer.add(entry, row)
    mixer.check()
    names = [instance.name for instance in mixer.instances]
    ordered = sorted(mixer.instances, key=lambda instance: [*MECHANICS, ""].index(name_of(instance.kind)))
    return tuple(replace(instance, is_repeated=names.count(instance.name) > 1) for instance in ordered)


class _Mixer:
    def __init__(self, inherited: Sequence[Instance]) -> None:
        self.instances = list(inherited)
        self._inherited = inherited
        # For those that this rule set names, where in its list.
        self._rows: dict[Instance, int] = {}
        self._plug_in_options: dict[str, list[dict[str, Any]]] = {}

    def add(self, entry: Any, row: int) -> None:
        if isinstance(entry, Mapping) and len(entry) != 1:
            raise PuzzleError("a mechanic is a name, or a name with its options, as 'houses: {boxes: true}'")
        name, given = next(iter(entry.items())) if isinstance(entry, Mapping) else (str(entry), None)
        given = values.mapping(given, f"the options of {quoted(name)}")
        if name in MECHANICS:
            self._put(self._built_in(name, given), row)
        elif not _TAKES_PLUG_INS.get():
            raise PuzzleError(unknown("mechanic", name, MECHANICS))
        elif plug_in := find_plug_in(name):
            self._add_plug_in(name, plug_in, given, row)
        else:
            raise PuzzleError(unknown("mechanic", name, [*MECHANICS, *plug_in_names()]))

    def _named(self, name: str) -> list[Instance]:
        return [instance for instance in self.instances if instance.name == name]

    def _put(self, new: Instance, row: int) -> None:
        """In the place of the one with its name and number, if there is one."""
        old = next((other for other in self._named(new.name) if other.number == new.number), None)
        if old:
            self.instances[self.instances.index(old)] = new
        else:
            self.instances.append(new)
        self._rows[new] = row

    def _built_in(self, name: str, given: Mapping[str, Any]) -> Instance:
        """One that is there already gets new options, unless this is a second, along another layer."""
        kind, earlier = mechanic(name), self._named(name)
        options = values.options(kind, 1 + len(kind.builds_on), given, name)
        changes = {key: value for key, value in options.items() if key.replace("_", "-") in given}
        new = Instance(kind, name, options, number=len(earlier) + 1)
        unlisted = [old for old in earlier if old not in self._rows]
        if "along" not in given and unlisted:
            changed = unlisted[:1]
        else:
            changed = [old for old in earlier if old.layer == new.layer]
            changed += [old for old in unlisted if len(earlier) == 1 and not self._is_relied_on(old, changes)]
        return replace(changed[0], options={**changed[0].options, **changes}) if changed else new

    def _is_relied_on(self, inherited: Instance, changes: Mapping[str, Any]) -> bool:
        """Whether another of the parent's mechanics works with it where it runs now. If none does, it may be moved."""
        if any(inherited in bases_of(other, self._inherited) for other in self._inherited):
            return True
        unmoved = replace(inherited, options={**inherited.options, **changes, "along": inherited.options["along"]})
        techniques = techniques_for([unmoved if other is inherited else other for other in self._inherited])
        return any(unmoved in technique.instances and len(technique.instances) > 1 for technique in techniques)

    def _add_plug_in(self, name: str, plug_in: type[Rule], given: Mapping[str, Any], row: int) -> None:
        """Each listing with other options is an instance. Together they replace the parent's."""
        from deduce.mechanics.plugged.mechanic import PluggedRules

        options = values.options(plug_in, 0, given, name)
        listed = self._plug_in_options.setdefault(name, [])
        if options in listed:
            return
        if len(listed) == _MOST_OF_A_PLUG_IN:
            raise PuzzleError(f"a rule set may list {name} at most {_MOST_OF_A_PLUG_IN} times")
        if not listed:
            self.instances = [old for old in self.instances if old.name != name or old.number == 1]
        listed.append(options)
        self._put(Instance(PluggedRules, name, {"rules": {name: plug_in(**options)}}, number=len(listed)), row)

    def check(self) -> None:
        """A fault is laid on a mechanic that this rule set names, if it can be."""
        last_row = max(self._rows.values(), default=None)
        for instance in sorted(self.instances, key=lambda instance: instance not in self._rows):
            if fault := self._fault(instance):
                raise FieldError(f"{instance.name} {fault}", "mechanics", self._rows.get(instance, last_row))

    def _fault(self, instance: Instance) -> str | None:
        others = [other for other in self.instances if other is not instance]
        for base in instance.kind.builds_on:
            if all(other.kind is not base for other in others):
                return f"needs the mechanic {name_of(base)} as well"
        for other in others:
            if instance.kind.draws_walls(instance.options) and other.kind.draws_walls(other.options):
                return f"draws walls, and so does {other.name}"
            # A link, a bridge and a lane are all spelled r1c1-r1c2.
            if other.name == instance.name and instance.layer and "walls" not in (instance.layer, other.layer):
                return f"can't run along both {instance.layer} and {other.layer}"
        return objection_of(instance, self.instances)
