"""Whether one region's layout leaves another no way to lie, or a cell no region."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from operator import or_

from deduce.engine.english import listing
from deduce.engine.facts import Fact
from deduce.mechanics.regions.view import Fault, Part, View

# Given an anchor, what tells something about its layouts, such as their shape.
Trait = Callable[[int], Callable[[int], int]]


class _Rivalry:
    """One layout against those of the other regions, which must keep clear of it and differ in each of the traits."""

    def __init__(self, view: View, part: Part, layout: int, traits: Mapping[str, Trait]) -> None:
        self.view, self.part, self.layout, self.traits = view, part, layout, traits
        self.others = [other for other in view.parts if other is not part]
        self._own = [(trait, trait(part.anchor)(layout)) for trait in traits.values()]

    def _could_take(self, other: Part, cell: int, rival: int) -> bool:
        return rival & (cell | self.layout) == cell and all(
            trait(other.anchor)(rival) != own for trait, own in self._own
        )

    def clear(self, other: Part) -> list[int]:
        apart = [rival for rival in self.view.counted_layouts(other) or () if not rival & self.layout]
        for trait, own in self._own:
            measure = trait(other.anchor)
            apart = [rival for rival in apart if measure(rival) != own]
        return apart

    def simplest(self, still_fails: Callable[["_Rivalry"], bool]) -> "_Rivalry":
        rivalry = self
        for word in self.traits:
            fewer = _Rivalry(self.view, self.part, self.layout, {w: t for w, t in rivalry.traits.items() if w != word})
            rivalry = fewer if still_fails(fewer) else rivalry
        return rivalry

    def fault(self, harm: str, others: Sequence[Part], cell: int) -> Fault:
        view, premises, clues = self.view, list[Fact](), list[str]()
        for other in others:
            more, used = view.cite_counted(other, partial(self._could_take, other, cell))
            premises += more if other.room & cell == cell else view.why_out(other, view.sets.cells(cell)[0])
            clues += used + [
                clue for one in (other, self.part) for clue in view.count_clue(one) if "count" in self.traits
            ]
        different = f" with a different {listing(self.traits)}" * bool(self.traits)
        return Fault(harm + different, premises, clues, cell or others[0].held)


def crowding_judge(traits: Mapping[str, Trait], view: View, part: Part, layout: int) -> Callable[[], Fault] | None:
    rivalry, covered = _Rivalry(view, part, layout, traits), layout
    for other in rivalry.others:
        if not view.counted_layouts(other):
            covered |= other.room
        elif not (clear := rivalry.clear(other)):
            return partial(_crowded, rivalry, other)
        else:
            covered = reduce(or_, clear, covered)
    stranded = view.sets.everywhere & ~covered
    return partial(_stranded, rivalry, stranded & -stranded) if stranded else None


def _crowded(rivalry: _Rivalry, other: Part) -> Fault:
    rivalry = rivalry.simplest(lambda fewer: not fewer.clear(other))
    return rivalry.fault(f"leave {rivalry.view.name(other)} no way to lie", [other], 0)


def _stranded(rivalry: _Rivalry, cell: int) -> Fault:
    rivalry = rivalry.simplest(lambda fewer: not any(x & cell for other in fewer.others for x in fewer.clear(other)))
    return rivalry.fault(f"leave {rivalry.view.sets.names(cell)} out of reach of every region", rivalry.others, cell)
