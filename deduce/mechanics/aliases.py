"""The other names by which players and programs know the techniques."""

import re
from collections.abc import Iterable

from deduce.engine.ladder import WHAT_IF
from deduce.engine.puzzle import PuzzleError, quoted, unknown
from deduce.mechanics import MECHANICS, is_technique, technique_ids
from deduce.mechanics.instances import joined_id, name_in, split_id
from deduce.mechanics.plugged.rule import plug_in_names

_ALIASES = {
    "last-digit": "full-house",
    "locked-candidates-type-1": "pointing",
    "locked-candidates-type-2": "claiming",
    "box-line-reduction": "claiming",
    "naked-quadruple": "naked-quad",
    "hidden-quadruple": "hidden-quad",
    "2-string-kite": "two-string-kite",
    "y-wing": "xy-wing",
    "remote-pairs": "remote-pair",
    **dict.fromkeys(
        ("simple-colors", "simple-coloring", "simple-colors-trap", "simple-colors-wrap"), "simple-colouring"
    ),
    **dict.fromkeys(("multi-colors", "multi-colors-1", "multi-colors-2", "multi-coloring"), "multi-colouring"),
    **dict.fromkeys(("aic", "alternating-inference-chain", "discontinuous-nice-loop"), "alternating-chain"),
    **dict.fromkeys(("grouped-aic", "grouped-discontinuous-nice-loop"), "grouped-chain"),
    "continuous-nice-loop": "continuous-loop",
    "grouped-continuous-nice-loop": "grouped-loop",
    "als-xy-chain": "als-chain",
    **{f"unique-rectangle-type-{kind}": f"unique-rectangle-{kind}" for kind in (1, 2, 3, 4, 6)},
    "unique-rectangle-type-5": "unique-rectangle-2",
    **dict.fromkeys(("avoidable-rectangle-type-1", "avoidable-rectangle-type-2"), "avoidable-rectangle"),
    "bug": "bug-plus-1",
    **dict.fromkeys(("forcing-chain", "forcing-net", "nishio"), WHAT_IF),
}
# Ids that a release offered, each with the technique that now does its work.
RETIRED = {"galaxy-tour": "branch-count"}
# HoDoKu's names for these take in a second technique of ours.
_WIDER = {
    "grouped-aic": "als-chain",
    "grouped-discontinuous-nice-loop": "als-chain",
    "grouped-continuous-nice-loop": "als-loop",
    **{f"siamese-finned-{fish}": f"sashimi-{fish}" for fish in ("x-wing", "swordfish", "jellyfish")},
    **{f"siamese-sashimi-{fish}": f"finned-{fish}" for fish in ("x-wing", "swordfish", "jellyfish")},
}
# Those of every rule file's patterns that has been read so far.
_PATTERN_IDS: set[str] = set()


def _plain(name: str) -> str:
    return "-".join(name.lower().replace("+", " plus ").replace("_", " ").split())


def check_labels(labels: Iterable[str]) -> None:
    for name in map(name_in, labels):
        if name not in MECHANICS and name not in plug_in_names():
            raise PuzzleError(unknown("mechanic", name, [*MECHANICS, *plug_in_names()]))


def add_pattern_id(id: str) -> None:
    """From now on it may be named as a technique is, under any rules, since one collection may mix genres."""
    if id in (WHAT_IF, *_ALIASES, *RETIRED) or id.startswith(("dual-", "siamese-")):
        raise PuzzleError(f"{quoted(id)} is the name of a technique already; give the pattern another id")
    _PATTERN_IDS.add(id)


def pattern_ids() -> set[str]:
    from deduce.rulebook.catalogue import built_in_pattern_ids

    return _PATTERN_IDS | built_in_pattern_ids()


def technique_id(name: str) -> str:
    """A dual or siamese pattern is two instances of the plain one."""
    labels, bare = split_id(name.strip())
    id = re.sub(r"^(dual|siamese)-", "", _plain(bare))
    id = _ALIASES.get(id, id)
    id = RETIRED.get(id, id)
    if id != WHAT_IF and not is_technique(id) and id not in pattern_ids():
        raise PuzzleError(unknown("technique", name, [WHAT_IF, *technique_ids(), *pattern_ids()]))
    check_labels(labels)
    return joined_id(labels, id)


def is_retired(name: str) -> bool:
    """To do without such a technique, or to give it a price, asks for nothing."""
    return _plain(split_id(name.strip())[1]) in RETIRED


def techniques_called(name: str) -> list[str]:
    id, wider = technique_id(name), _WIDER.get(_plain(name))
    return [id, wider] if wider else [id]
