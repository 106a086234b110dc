"""A group's rule, for the oracle."""

from itertools import combinations

from deduce.engine.clauses import ClauseSink
from deduce.reasoning.distinct.houses import House, Layout


def add_all_different(sink: ClauseSink, layout: Layout, group: House) -> None:
    with sink.under(group.rule):
        for pair in combinations(group.cells, 2):
            for digit in layout.digits.values:
                sink.add([-sink.literal(cell, digit) for cell in pair])
