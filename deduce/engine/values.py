"""Classes of plain values, for modules that define many and that every command imports."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True)
def value(kind: type[Kind]) -> type[Kind]:
    """A dataclass that only mypy keeps frozen. A frozen one compiles six methods as it is defined, and this one."""
    made: Any = dataclass(eq=False, repr=False)(kind)
    names = [field.name for field in fields(made)]
    parts = attrgetter(*names)
    made.__eq__ = lambda self, other: type(other) is type(self) and parts(other) == parts(self)
    made.__hash__ = lambda self: hash(parts(self))
    made.__repr__ = lambda self: f"{kind.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
    return kind
