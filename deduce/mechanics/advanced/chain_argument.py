"""Why a chain holds: where it is heading, what each cell becomes, and what that rules out."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from deduce.engine.argument import Account, Argument, ChainNode, Grounds
from deduce.engine.facts import Fact, bits, is_placement, union, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.words import Clause, Phrase, Place, Words
from deduce.mechanics.advanced.links import Chain, Link, Node
from deduce.mechanics.advanced.pencilmarks import SET_LETTERS, PencilMarks
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.distinct.reasons import digit_of, seeing_all

_MOST_CELLS_IN_A_SENTENCE = 4


def argue_chain(marks: PencilMarks, chain: Chain, is_loop: bool, state: State, wanted: Sequence[Fact]) -> Argument:
    model = state.model
    # One node of each such pair is true: the chain's two ends, and in a loop those of every weak link as well.
    weak_links = [(one.end, other.start) for one, other in pairwise(chain)]
    alternatives = [(chain[-1].end, chain[0].start), *(weak_links if is_loop else ())]
    grounds = [_strong_link_grounds(marks, link) for link in chain]
    grounds += [_rivalry(marks, *pair) for pair in (alternatives if is_loop else weak_links)]
    grounds += [_removal_grounds(marks, alternatives, fact) for fact in wanted if not is_placement(fact)]

    def account(shown: Sequence[Fact]) -> Account:
        return _account(marks, chain, is_loop, shown, _eureka(marks, chain, is_loop, [*map(model.spell, shown)]))

    return Argument(Grounds.of(grounds), account)


def _strong_link_grounds(marks: PencilMarks, link: Link) -> Grounds:
    start, end, reason = link
    if isinstance(reason, House):
        return marks.cite_places(start.digit, [reason], start.cells | end.cells)
    return marks.cite_set(reason, 1 << start.digit | 1 << end.digit)


def _rivalry(marks: PencilMarks, one: Node, other: Node) -> Grounds:
    """Why the two can't both be true. That a cell has only one digit takes no rule."""
    return marks.cite_sight(one.cells, other.cells) if one.digit == other.digit else Grounds()


def _are_rivals(marks: PencilMarks, candidate: Node, node: Node) -> bool:
    if candidate.digit == node.digit:
        return bool(candidate.cells & marks.seeing(node.cells))
    return candidate.cells == node.cells


def _ruling_out(marks: PencilMarks, alternatives: Sequence[tuple[Node, Node]], fact: Fact) -> tuple[Node, Node]:
    candidate = Node(value_of(fact), 1 << variable_of(fact))
    return next(pair for pair in alternatives if all(_are_rivals(marks, candidate, node) for node in pair))


def _removal_grounds(marks: PencilMarks, alternatives: Sequence[tuple[Node, Node]], fact: Fact) -> Grounds:
    candidate = Node(value_of(fact), 1 << variable_of(fact))
    return Grounds.of(_rivalry(marks, candidate, node) for node in _ruling_out(marks, alternatives, fact))


def _account(marks: PencilMarks, chain: Chain, is_loop: bool, shown: Sequence[Fact], eureka: str) -> Account:
    first, last = chain[0].start, chain[-1].end
    claim = _either(marks, first, last)
    sets = dict.fromkeys(each.cells for _, _, each in chain if not isinstance(each, House) and each.size > 1)
    letter_of = dict(zip(sets, SET_LETTERS, strict=False))
    consequences = [_consequence(marks, link, link is chain[0], letter_of) for link in chain]
    # To say that a cell with two digits is not one of them, just say that it is the other.
    supposition = consequences.pop(0) if _is_one_cell(chain[0]) else _false(marks, first)

    is_listed = union(link.start.cells | link.end.cells for link in chain).bit_count() > _MOST_CELLS_IN_A_SENTENCE
    if is_listed:
        aim: Words = Phrase("a chain shows that", claim)
        reasons = [aim, Phrase("suppose", supposition), *(Phrase("then", each) for each in consequences)]
    else:
        later = (Phrase(", so", each) for each in consequences[1:])
        reasons = [claim, Phrase("for if", supposition, ", then", consequences[0], *later)]

    removals = [fact for fact in shown if not is_placement(fact)]
    if is_loop and (further := _further_alternatives(marks, chain, removals)):
        head, *rest = (_either(marks, *pair) for pair in further)
        again = "the ends can't both hold, so the chain is a loop. Begun elsewhere, it shows that"
        reasons.append(Phrase(again, head, *(Phrase(";", one) for one in rest)))
        link, result = "so", marks.stating(removals)
    elif len(removals) < len(shown):
        link, result = "so", Phrase(marks.stating([fact for fact in shown if is_placement(fact)]), "after all")
    elif {first.digit} == {last.digit, *map(value_of, removals)}:
        link, result = "", seeing_all(marks.layout, removals, (first.cells | last.cells).bit_count())
    else:
        link, result = "either way,", marks.stating(removals)

    nodes = [ChainNode(bits(node.cells), node.digit) for each in chain for node in (each.start, each.end)]
    subject = _subject(marks, chain, is_loop)
    return Account(subject, reasons, result, link, chain=nodes, eureka=eureka, is_listed=is_listed)


def _subject(marks: PencilMarks, chain: Chain, is_loop: bool) -> Place:
    start, end = (marks.layout.name(bits(node.cells)[0]) for node in (chain[0].start, chain[-1].end))
    if is_loop:
        name = f"the loop through {start}"
    elif start == end:
        name = f"the chain at {start}"
    else:
        name = f"the chain from {start} to {end}"
    return marks.place(union(link.start.cells | link.end.cells for link in chain)).called(name)


def _is_one_cell(link: Link) -> bool:
    return not isinstance(link.reason, House) and link.reason.size == 1


def _true(marks: PencilMarks, node: Node) -> Clause:
    return Clause(marks.place(node.cells, "or"), "be", node.digit)


def _false(marks: PencilMarks, node: Node) -> Clause:
    return Clause(marks.place(node.cells), "not be", node.digit)


def _either(marks: PencilMarks, one: Node, other: Node) -> Words:
    if one.digit == other.digit:
        return _true(marks, Node(one.digit, one.cells | other.cells))
    if one.cells == other.cells:
        return Phrase(_true(marks, one), "or", other.digit)
    return Phrase(_true(marks, one), "or", _true(marks, other))


def _consequence(marks: PencilMarks, link: Link, is_first: bool, letter_of: Mapping[int, str]) -> Words:
    """What follows once the link's start is false."""
    start, end, reason = link
    homes = marks.place(end.cells, "or")
    if isinstance(reason, House):
        barred = None if is_first else Phrase(", not", marks.place(start.cells, "or"))
        return Clause(digit_of(marks.layout.place(reason), end.digit), "be", "in", homes, barred)
    if reason.size == 1:
        return Clause(marks.pencilled(reason.cells), "be", end.digit)
    cells = marks.digit_set(reason.cells, letter_of[reason.cells])
    return Clause(cells, "lose", f"its {start.digit}, so needs", marks.needing(reason.cells, end.digit))


def _further_alternatives(marks: PencilMarks, chain: Chain, removals: Sequence[Fact]) -> list[tuple[Node, Node]]:
    """The weak links of a loop that give those of the removals which its two ends do not."""
    ends = (chain[-1].end, chain[0].start)
    alternatives = [ends, *((one.end, other.start) for one, other in pairwise(chain))]
    used = {_ruling_out(marks, alternatives, fact) for fact in removals}
    return [pair for pair in alternatives[1:] if pair in used]


def _eureka(marks: PencilMarks, chain: Chain, is_loop: bool, results: Sequence[str]) -> str:
    def names(cells: int) -> str:
        return ",".join(map(marks.layout.name, bits(cells)))

    parts = []
    for start, end, reason in chain:
        if isinstance(reason, House):
            parts.append(f"({start.digit}){names(start.cells)}=({end.digit}){names(end.cells)}")
        else:
            parts.append(f"({start.digit}={end.digit}){names(reason.cells)}")
    if is_loop:
        parts.append("loop")
    return f"{'-'.join(parts)} => {', '.join(results)}"
