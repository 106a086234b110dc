"""Classes of plain values, quick to define and to make, for modules that every command imports."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True)
def plain_value(kind: type[Kind]) -> type[Kind]:
    """A dataclass that only mypy keeps frozen. It compiles one method as it is defined, where a frozen one has six."""
    made: Any = dataclass(eq=False, repr=False)(kind)
    names = [field.name for field in fields(made)]
    parts = attrgetter(*names)
    made.__eq__ = lambda self, other: type(other) is type(self) and parts(other) == parts(self)
    made.__hash__ = lambda self: hash(parts(self))
    made.__repr__ = lambda self: f"{kind.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
    return kind
