"""Puts a number's bans and an ending together as one argument."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, line_name, opposite
from deduce.engine.english import count, listing, sentence
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.mechanics.runs.bans import Ban
from deduce.mechanics.runs.endings import Ending, list_splits
from deduce.mechanics.runs.number import ARM_NAMES
from deduce.mechanics.runs.splits import Position

_MOST_LISTED = 2


class Denial(NamedTuple):
    """One "It can't" sentence: the splits that its words cover, whether or not they fit the marks."""

    ban: Ban
    covers: int
    action: str
    nodes: Sequence[int] = ()


def _broad_denials(position: Position, ban: Ban) -> Iterator[Denial]:
    """The short things that can be said of many splits at once, the shortest first."""
    number, splits = position.number, position.splits
    ways = DIRECTIONS if ban.way is None else (ban.way, opposite(ban.way))
    arms = [(way, length, tip) for way in ways for length, tip in enumerate(number.tips[way][: number.value + 1])]
    for way, length, tip in arms:
        if length:
            direction = DIRECTION_NAMES[way]
            how_far = f"all the way {direction} to" if length == len(number.rays[way]) else f"{direction} as far as"
            action = f"run {how_far} {number.links.name(tip)}" if length > 1 else f"go {direction}"
            yield Denial(ban, splits.arm[way][length], action, [tip] * (length > 1))
    for way, length, tip in arms:
        if length:
            action = f"end its {ARM_NAMES[way]} arm at {number.links.name(tip)}"
            yield Denial(ban, splits.stopping(way, length), action, [tip])
    if ban.way is not None:
        for length in range(2, number.value + 1):
            or_more = " or more" * bool(splits.line(ban.way, length + 1) & position.fitting)
            action = f"have a line of {count(length)}{or_more} in its {line_name(ban.way)}"
            yield Denial(ban, splits.line(ban.way, length), action)


def denials(position: Position, bans: Sequence[Ban], doomed: int, listed: bool = False) -> list[Denial]:
    """What to say for each ban, so that between them they account for the doomed splits that fit the marks."""
    said = []
    left = doomed & position.fitting
    for ban in bans:
        cases = left & ban.mask
        left &= ~ban.mask
        broad = (
            denial
            for denial in _broad_denials(position, ban)
            if cases & ~denial.covers == 0 and denial.covers & position.fitting & ~ban.mask == 0
        )
        denial = None if cases.bit_count() == 1 and (listed or ban.way is None) else next(broad, None)
        if denial is None:
            action = ban.action(cases) if cases.bit_count() > _MOST_LISTED else None
            denial = Denial(ban, cases, action or f"go {list_splits(position, cases)}")
        said.append(denial)
    return said


def deny(position: Position, denial: Denial, subject: str) -> str:
    reason = denial.ban.because(denial.covers & position.fitting)
    for _, _, other in position.number.in_line:
        if denial.action.endswith(other.name) and reason.startswith(other.name):
            reason = f"that {other.value}{reason.removeprefix(other.name)}"
    return f"{subject} ~can't {denial.action}: {reason}"


def _next_gap_denial(position: Position, ban: Ban, doomed: int) -> Denial:
    cases = doomed & position.fitting
    exact = (denial for denial in _broad_denials(position, ban) if denial.covers & position.fitting == cases)
    return next(exact)


def argue(position: Position, bans: Sequence[Ban], ending: Ending, state: State, _: Sequence[Fact]) -> OldArgument:
    if ending.one_breath:
        said = [_next_gap_denial(position, bans[0], ending.doomed)]
    else:
        said = denials(position, bans, ending.doomed, listed=ending.opening is not None)
    # The marks must rule out whatever else the sentences claim to have dealt with.
    spoken_of = ending.doomed
    for denial in said:
        spoken_of |= denial.covers
    number, marks = position.number, position.cite(spoken_of)
    # A line further along a ray limits the arm in a way that is easy to miss, so it gets a sentence.
    run_on = [
        tips[index]
        for ray, tips, drawn in zip(number.near, number.tips, number.drawn_arms(state.placed), strict=True)
        for index, edge in enumerate(ray)
        if index > drawn and has(edge, LINE) in marks
    ]
    return OldArgument(
        partial(_words, position, run_on, said, ending),
        [*marks, *ending.premises, *(premise for ban in bans for premise in ban.premises)],
        [number.clue, *(clue for ban in bans for clue in ban.clues)],
        nodes=[*ending.nodes, *(node for denial in said for node in (*denial.nodes, *denial.ban.nodes))],
    )


def _words(
    position: Position, run_on: Sequence[int], said: Sequence[Denial], ending: Ending, shown: Sequence[Fact]
) -> OldWords:
    preface = [line for lines in dict.fromkeys(tuple(denial.ban.preface()) for denial in said) for line in lines]
    lines: list[str] = []

    def subject() -> str:
        return "it" if lines else position.number.name

    if run_on:
        links = position.number.links
        tips = listing(map(links.grid.name, run_on), "or")
        lines.append(f"{subject()} ~can't end an arm at {tips}, where a {links.nouns.line} ~runs straight on")
    if ending.opening:
        lines.append(ending.opening(subject()))
    if ending.opening and len(said) == 1 and said[0].covers.bit_count() == 1:
        lines.append(f"but then {said[0].ban.because(said[0].covers)}")
    else:
        for denial in said:
            lines.append(deny(position, denial, subject()))
    lines += ending.closing(subject(), shown)
    return OldWords(" ".join(map(sentence, preface + lines)))
