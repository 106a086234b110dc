"""How a shape's package declares a technique."""

from collections.abc import Callable

from deduce.engine.technique import Technique
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.written.mechanic import WrittenRules

# A step that costs no more than this is routine.
ROUTINE = 1.5


def written_spec(
    id: str,
    name: str,
    summary: str,
    make: Callable[..., Technique],
    fits: Callable[[Mix], bool],
    many: str,
    *rungs: float | tuple[float, Options],
) -> TechniqueSpec:
    """A rung is a price, or a price with its options."""
    priced = [rung if isinstance(rung, tuple) else (rung, {}) for rung in rungs]
    return TechniqueSpec(id, name, summary, (WrittenRules,), make, fits, priced, many=many, routine_up_to=ROUTINE)
