"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.written.shape import Shape

SHAPES: list[type[Shape]] = []
TECHNIQUES: list[TechniqueSpec] = []
