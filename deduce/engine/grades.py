"""The little of the public results that every solve needs. The rest is slow to import."""

from dataclasses import dataclass, field
from typing import Any, Literal

# The version of the records.
FORMAT = 1

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]


@dataclass(frozen=True, kw_only=True)
class Rating:
    """`hardest` is a technique's id, or None for a grid that came filled in."""

    score: float
    grade: Grade
    effort: float
    hardest: str | None
    hardest_at: int | None = None
    techniques: dict[str, int] = field(default_factory=dict, hash=False)
    profile: tuple[float, ...] = ()
    ladder: str = ""

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"techniques": dict(self.techniques), "profile": [*self.profile]}
