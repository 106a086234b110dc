"""The mechanics of one rule set, each with its options, and the techniques that they allow.

A mechanic may be there twice, as a loop along links and another along walls. Each is an instance, and a technique is
bound to the instances that it reads. Its id is the bare one, such as `bottleneck`, unless another technique of the rule
set has that too. Then the labels of its instances go first: `single-loop@walls/bottleneck`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from deduce.mechanics import specs_for
from deduce.mechanics.base import Mechanic, Mix, Options, TechniqueSpec
from deduce.mechanics.written.packages import shapes_in

_AFTER_LABEL = "/"
_BEFORE_TAG = "@"


@dataclass(frozen=True, eq=False)
class Instance:
    """`name` is that of its mechanic or plug-in. `number` counts those of one name, from 1."""

    kind: type[Mechanic]
    name: str
    options: Options
    number: int = 1
    # Whether the rule set has another of this name.
    is_repeated: bool = False

    @property
    def layer(self) -> str:
        return self.kind.layer(self.options)

    @property
    def tagged_name(self) -> str:
        return f"{self.name}{_BEFORE_TAG}{self.layer or self.number}"

    @property
    def label(self) -> str:
        """No other instance of the rule set has it."""
        return self.tagged_name if self.is_repeated else self.name


class BoundTechnique(NamedTuple):
    id: str
    spec: TechniqueSpec
    # One for each mechanic that the spec requires.
    instances: tuple[Instance, ...]

    def is_called(self, name: str) -> bool:
        """A bare id names all the techniques that have it, and each label before it narrows them down."""
        if not name.endswith(self.spec.id):
            return False
        labels, bare = split_id(name)
        known = {label for instance in self.instances for label in (instance.name, instance.tagged_name)}
        return bare == self.spec.id and known.issuperset(labels)


class SplitId(NamedTuple):
    labels: list[str]
    bare: str


def split_id(id: str) -> SplitId:
    *labels, bare = id.split(_AFTER_LABEL)
    return SplitId(labels, bare)


def joined_id(labels: Iterable[str], bare: str) -> str:
    return _AFTER_LABEL.join([*labels, bare])


def name_in(label: str) -> str:
    return label.partition(_BEFORE_TAG)[0]


def mixes_with(instances: Sequence[Instance], chosen: Sequence[Instance] = ()) -> Iterator[Mix]:
    """Each way to see a rule set as one instance of each mechanic, with the `chosen` ones among them."""
    choices: dict[type[Mechanic], list[Instance]] = {}
    for instance in instances:
        choices.setdefault(instance.kind, []).append(instance)
    choices.update({instance.kind: [instance] for instance in chosen})
    for picked in product(*choices.values()):
        yield {instance.kind: instance.options for instance in picked}


def _one_of_each(kinds: Sequence[type[Mechanic]], instances: Sequence[Instance]) -> Iterator[tuple[Instance, ...]]:
    return product(*([instance for instance in instances if instance.kind is kind] for kind in kinds))


def _objection_on(instance: Instance, bases: Sequence[Instance], instances: Sequence[Instance]) -> str | None:
    objections = map(instance.kind.objection, mixes_with(instances, [instance, *bases]))
    return next(filter(None, objections), None)


def bases_of(instance: Instance, instances: Sequence[Instance]) -> tuple[Instance, ...]:
    """Those that it builds on. Of two loops, pearls take the one that they have no objection to."""
    choices = _one_of_each(instance.kind.builds_on, instances)
    return min(choices, key=lambda bases: _objection_on(instance, bases, instances) is not None)


def objection_of(instance: Instance, instances: Sequence[Instance]) -> str | None:
    return _objection_on(instance, bases_of(instance, instances), instances)


def _fits(spec: TechniqueSpec, required: Sequence[Instance], instances: Sequence[Instance]) -> bool:
    chosen = {*required, *(base for instance in required for base in bases_of(instance, instances))}
    if len({instance.kind for instance in chosen}) < len(chosen):
        return False  # it would read one loop, and clues that lie on the other
    return any(map(spec.fits, mixes_with(instances, [*chosen])))


def techniques_for(instances: Sequence[Instance]) -> list[BoundTechnique]:
    """Their ids all differ, since labels do, and `specs_for` has no id twice for the same mechanics."""
    statement = next((each.options["statement"] for each in instances if each.kind.builds_on_all), None)
    shapes = shapes_in(statement) if statement else ()
    found = [
        BoundTechnique(spec.id, spec, required)
        for spec in specs_for(frozenset(instance.kind for instance in instances), shapes)
        for required in _one_of_each(spec.requires, instances)
        if _fits(spec, required, instances)
    ]
    uses = Counter(technique.id for technique in found)
    return [technique if uses[technique.id] == 1 else _labelled(technique) for technique in found]


def _labelled(technique: BoundTechnique) -> BoundTechnique:
    labels = [instance.label for instance in technique.instances]
    return technique._replace(id=joined_id(labels, technique.spec.id))
