"""Puts a number's bans and an ending together as one argument."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, line_name, opposite
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, has, value_of
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.runs.bans import Names, SplitBan
from deduce.mechanics.runs.endings import Ending
from deduce.mechanics.runs.number import ARM_NAMES, Number
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.sight import marked

_MOST_LISTED = 2


class Denial(NamedTuple):
    """One "It can't" sentence: the splits that its words cover, whether or not they fit the marks."""

    ban: SplitBan
    covers: int
    # None if it just lists the splits.
    action: Words | None


def _supposed_arm(number: Number, way: int, length: int) -> Place:
    """It goes by the node at its tip."""
    nodes = number.tips[way][1 : length + 1]
    return Place(number.links.name(nodes[-1]), CASE, tuple(number.links.cells_at(nodes)))


def _broad_denials(choices: Choices, ban: SplitBan) -> Iterator[Denial]:
    """The short things that can be said of many splits at once, the shortest first."""
    number, splits = choices.number, choices.splits
    ways = DIRECTIONS if ban.way is None else (ban.way, opposite(ban.way))
    arms = [(way, length) for way in ways for length in range(1, number.printed_rooms[way] + 1)]
    for way, length in arms:
        direction, tip = DIRECTION_NAMES[way], _supposed_arm(number, way, length)
        if length == 1:
            action = Phrase("go", tip.called(direction))
        elif length == len(number.rays[way].variables):
            action = Phrase(f"run all the way {direction} to", tip)
        else:
            action = Phrase(f"run {direction} as far as", tip)
        yield Denial(ban, splits.arm[way][length], action)
    for way, length in arms:
        action = Phrase(f"end its {ARM_NAMES[way]} arm at", _supposed_arm(number, way, length))
        yield Denial(ban, splits.stopping(way, length), action)
    if ban.way is not None:
        for length in range(2, number.value + 1):
            or_more = "or more" if splits.line(ban.way, length + 1) & choices.fitting else None
            action = Phrase(f"have a line of {count(length)}", or_more, f"in its {line_name(ban.way)}")
            yield Denial(ban, splits.line(ban.way, length), action)


def denials(choices: Choices, bans: Sequence[SplitBan], doomed: int, are_listed: bool = False) -> list[Denial]:
    """What to say for each ban, so that between them they account for the doomed splits that fit the marks."""
    found = []
    left = doomed & choices.fitting
    for ban in bans:
        cases = left & ban.mask
        left &= ~ban.mask
        broad = (
            denial
            for denial in _broad_denials(choices, ban)
            if cases & ~denial.covers == 0 and denial.covers & choices.fitting & ~ban.mask == 0
        )
        denial = None if cases.bit_count() == 1 and (are_listed or ban.way is None) else next(broad, None)
        found.append(denial or Denial(ban, cases, ban.action(cases) if cases.bit_count() > _MOST_LISTED else None))
    return found


def deny(choices: Choices, denial: Denial, subject: Place, names: Names) -> Words:
    names.just_said = action = denial.action or Phrase("go", choices.named(denial.covers))
    return Clause(subject, "can't", action, ":", denial.ban.because(denial.covers & choices.fitting, names))


def own_marks(facts: Sequence[Fact]) -> Words:
    """The marks on a number's rays go without saying, as they are where the reader is looking, but are drawn."""
    lines = [fact for fact in facts if value_of(fact) == LINE]
    gaps = [fact for fact in facts if value_of(fact) == EMPTY]
    return Phrase(marked("", PATTERN, lines), marked("", BLOCKER, gaps))


def argue(choices: Choices, bans: Sequence[SplitBan], ending: Ending, state: State, _: Sequence[Fact]) -> Argument:
    if ending.is_direct:
        cases = ending.doomed & choices.fitting
        denied = [next(one for one in _broad_denials(choices, bans[0]) if one.covers & choices.fitting == cases)]
    else:
        denied = denials(choices, bans, ending.doomed, are_listed=ending.opening is not None)
    # The marks must rule out whatever else the sentences claim to have dealt with.
    spoken_of = ending.doomed
    for denial in denied:
        spoken_of |= denial.covers
    own = choices.grounds(spoken_of)
    run_on = _run_on(choices.number, state, own.premises)
    own += Grounds(ending.premises)
    account = partial(_account, choices, own.premises, run_on, denied, ending)
    return Argument(own + Grounds.of(ban.grounds for ban in bans), account)


def _run_on(number: Number, state: State, cited: Sequence[Fact]) -> list[Place]:
    """Where a line further along a ray begins. It limits the arm in a way that is easy to miss."""
    seen = number.seen(state.candidates)
    return [
        number.tip(way, index, BLOCKER)
        for way in DIRECTIONS
        for index, edge in enumerate(number.near[way])
        if index > seen[way] and has(edge, LINE) in cited
    ]


def _short_name(number: Number, denied: Sequence[Denial]) -> Place:
    """For later mentions: "the 3", unless the step is about another 3 too."""
    others = {clue for denial in denied for clue in denial.ban.grounds.clues} - {number.clue}
    links = number.links
    names = {links.name(node) for node in links.nodes if links.spot(node) in others}
    short = f"the {number.value}"
    return number.subject() if any(name.startswith(f"{short} ") for name in names) else number.subject().called(short)


def _account(
    choices: Choices,
    marks: Sequence[Fact],
    run_on: Sequence[Place],
    denied: Sequence[Denial],
    ending: Ending,
    shown: Sequence[Fact],
) -> Account:
    number, names = choices.number, Names()
    subject = number.subject()
    prefaces = dict.fromkeys(tuple(denial.ban.preface(names)) for denial in denied)
    reasons = [words for preface in prefaces for words in preface]
    if run_on:
        why = f", with a {number.noun} running straight on"
        reasons.append(Clause(subject, "can't end", "an arm at", Series(run_on, "or"), why))
    if ending.opening:
        reasons.append(ending.opening(subject))
    for denial in denied:
        if ending.opening and len(denied) == 1 and denial.covers.bit_count() == 1:
            reasons.append(
                Phrase("but", choices.named(denial.covers).called("then"), denial.ban.because(denial.covers, names))
            )
        else:
            reasons.append(deny(choices, denial, subject, names))
        subject = _short_name(number, denied)
    if ending.closing:
        reasons += ending.closing(subject)
    reasons[-1] = Phrase(reasons[-1], own_marks(marks))
    return Account(number.subject(), reasons, ending.result(subject, shown) if ending.result else None, ending.link)
