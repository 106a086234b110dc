"""A chain in words: where it is heading, what each cell becomes, and what that rules out."""

from collections.abc import Sequence
from itertools import pairwise

from deduce.engine.english import listing, sentence
from deduce.engine.facts import Fact, bits, is_placement, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.mechanics.advanced.links import Chain, Link, Node
from deduce.mechanics.advanced.marks import Marks
from deduce.mechanics.houses.reasons import removals, seen_by
from deduce.reasoning.distinct.houses import House

_MOST_IN_A_SENTENCE = 4


def _true(marks: Marks, node: Node) -> str:
    return f"{marks.names(node.cells, 'or')} is {node.digit}"


def _false(marks: Marks, node: Node) -> str:
    return f"{marks.names(node.cells)} {'is' if node.cells.bit_count() == 1 else 'are'} not {node.digit}"


def _either(marks: Marks, one: Node, other: Node) -> str:
    if one.digit == other.digit:
        return f"{marks.names(one.cells | other.cells, 'or')} is {one.digit}"
    return f"{_true(marks, one)} or {other.digit if one.cells == other.cells else _true(marks, other)}"


def _becomes(marks: Marks, link: Link, is_first: bool) -> str:
    start, end, reason = link
    if isinstance(reason, House):
        barred = "" if is_first else f", barred from {marks.names(start.cells)},"
        return f"the {end.digit} of {reason}{barred} is in {marks.names(end.cells, 'or')}"
    if reason.cells.bit_count() == 1:
        return f"{marks.pencilled(reason.cells)} is {end.digit}"
    rest = listing(digit for digit in bits(reason.digits) if digit != start.digit)
    return (
        f"{marks.names(reason.cells)} lose their {start.digit} and are just {rest}, "
        f"with the {end.digit} in {marks.names(end.cells, 'or')}"
    )


def eureka(marks: Marks, chain: Chain, is_loop: bool, results: Sequence[str]) -> str:
    def cells(node: Node) -> str:
        return ",".join(map(marks.layout.name, bits(node.cells)))

    links = (
        f"({start.digit}){cells(start)}=({end.digit}){cells(end)}"
        if isinstance(reason, House)
        else f"({start.digit}={end.digit}){cells(Node(0, reason.cells))}"
        for start, end, reason in chain
    )
    return f"{'-'.join(links)}{'-loop' * is_loop} => {', '.join(results)}"


def argue_chain(marks: Marks, chain: Chain, is_loop: bool, state: State, _: Sequence[Fact]) -> OldArgument:
    premises, cells, spell = list[Fact](), 0, state.model.spell
    for start, end, reason in chain:
        cells |= start.cells | end.cells
        if isinstance(reason, House):
            premises += marks.cite_only(start.digit, marks.houses[reason], start.cells | end.cells)
        else:
            cells |= reason.cells
            premises += marks.cite_cells(reason.cells)
            premises += [
                fact for digit, places in (start, end) for fact in marks.cite_only(digit, reason.cells, places)
            ]
    first, last = chain[0].start, chain[-1].end

    def words(shown: Sequence[Fact]) -> OldWords:
        ends, supposed = _either(marks, first, last), _false(marks, first)
        steps = [_becomes(marks, link, link is chain[0]) for link in chain]
        if not isinstance(chain[0].reason, House) and chain[0].reason.cells.bit_count() == 1:
            supposed = steps.pop(0)
        gone = [fact for fact in shown if not is_placement(fact)]
        if is_loop:
            pairs = "; ".join(_either(marks, one.end, other.start) for one, other in pairwise(chain))
            closing = f"that comes full circle, so these hold too: {pairs}. So {removals(marks.layout, gone)}"
        elif first == last and len(gone) < len(shown):
            closing = f"so {_true(marks, first)} after all"
        elif {first.digit} == {last.digit, *map(value_of, gone)}:
            closing = seen_by(marks.layout, gone, (first.cells | last.cells).bit_count())
        else:
            closing = f"either way, {removals(marks.layout, gone)}"
        notation = eureka(marks, chain, is_loop, [*map(spell, shown)])
        if len(steps) <= _MOST_IN_A_SENTENCE:
            text = f"{sentence(f'{ends}, for if {supposed}, then ' + '; so '.join(steps))} {sentence(closing)}"
            return OldWords(text, eureka=notation)
        lines = [
            f"{sentence(ends)} Suppose that {supposed}.",
            *(sentence(f"then {step}") for step in steps),
            sentence(closing),
        ]
        return OldWords(" ".join(lines), lines=lines, eureka=notation)

    argument = OldArgument(words, premises, focus=bits(cells))
    argument.chain = [(bits(node.cells), node.digit) for link in chain for node in (link.start, link.end)]
    return argument
