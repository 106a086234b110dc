"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence
from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import Mix, TechniqueSpec
from deduce.mechanics.written.shape import statement_in
from deduce.mechanics.written.sight.ahead import ForcedBlockers, ForcedView, ForcingBlocker
from deduce.mechanics.written.sight.counting import FullView, MustSee, TooMuchInView
from deduce.mechanics.written.sight.in_line import Limited
from deduce.mechanics.written.sight.shape import Sight, is_sight
from deduce.mechanics.written.sight.splits import FewSplits
from deduce.mechanics.written.sight.views import Viewer
from deduce.mechanics.written.specs import written_spec


def _has_sight(mix: Mix) -> bool:
    return any(is_sight(part) for rule in statement_in(mix).rules for part in rule.must.walk())


def _sees_all_round(mix: Mix) -> bool:
    return _has_sight(mix) and statement_in(mix).uses("rays", "horizontal", "vertical")


def _has_small_bans(mix: Mix) -> bool:
    statement = statement_in(mix)
    return _has_sight(mix) and (statement.has_subject("window", "block") or statement.uses("beside", "diagonal"))


def _spec(
    id: str,
    name: str,
    summary: str,
    make: Callable[[Sequence[Viewer]], Technique],
    price: float,
    many: str,
    fits: Callable[[Mix], bool] = _has_sight,
) -> TechniqueSpec:
    return written_spec(id, name, summary, lambda rules: make(rules.shape(Sight).viewers), fits, many, price)


SHAPES = [Sight]
TECHNIQUES = [
    _spec(
        "sees-enough",
        "Sees enough",
        "A clue sees all that it may, so each of its lines is blocked.",
        FullView,
        1.2,
        "clues that see enough",
    ),
    _spec(
        "must-see-further",
        "Must see further",
        "A clue's other lines have too little room, so this one makes up the rest.",
        MustSee,
        1.5,
        "clues that need more room",
    ),
    _spec(
        "would-see-too-many",
        "Would see too many",
        "One more cell would bring those beyond it into view, and pass the clue.",
        TooMuchInView,
        1.7,
        "cells that would show too many",
    ),
    _spec(
        "cut-short",
        "Cut short",
        "One line must stop before some clear cells, so another makes up the rest.",
        partial(Limited, in_line=False),
        2.3,
        "lines that are cut short",
    ),
    _spec(
        "forcing-blocker",
        "Forcing blocker",
        "A blocker here would force its neighbours, and a clue would see too many.",
        ForcingBlocker,
        2.2,
        "blockers that would force too much",
        _has_small_bans,
    ),
    _spec(
        "clues-in-line",
        "Clues in line",
        "Two clues that see each other count the same line, so each limits the other.",
        partial(Limited, in_line=True),
        2.7,
        "clues in line",
        _sees_all_round,
    ),
    _spec(
        "sight-totals",
        "Sight totals",
        "Only a few lengths of a clue's lines add up, and they agree on something.",
        partial(FewSplits, is_sketched=False),
        2.6,
        "lengths that must add up",
    ),
    _spec(
        "sight-cases",
        "Sight cases",
        "A clue has few ways to make its total, and those that work agree on something.",
        partial(FewSplits, is_sketched=True),
        3.3,
        "clues with few ways",
    ),
    _spec(
        "forced-blockers",
        "Forced blockers",
        "One more cell in view would call for blockers that break a rule.",
        ForcedBlockers,
        3.1,
        "cells that would force bad blockers",
    ),
    _spec(
        "forced-view",
        "Forced view",
        "A blocker would send a clue another way, where it would break a rule.",
        ForcedView,
        3.6,
        "blockers that would divert a clue",
    ),
]
