"""The technique that any test gets for free: list the combinations that pass, and keep what they share."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import MOST_CASES, listing, sentences
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.plugged.mechanic import OnTables, PluggedRules, Table
from deduce.reasoning.citing import fewest_marks, pencilled


class Combinations(OnTables):
    """It takes tables with up to `open_places` undecided. Unless it `lists`, they may be too long to write out."""

    def __init__(self, plugged: PluggedRules, open_places: int = 16, lists: bool = True) -> None:
        super().__init__(plugged)
        self._open_places = open_places
        self._lists = lists

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        table = self._tables[unit]
        if not 0 < sum(state.placed[variable] == OPEN for variable in table.variables) <= self._open_places:
            return
        rows = table.fitting([state.candidates[variable] for variable in table.variables])
        facts = []
        for variable, column in zip(table.variables, zip(*rows, strict=True), strict=False):
            gone = [lacks(variable, value) for value in bits(state.candidates[variable]) if value not in column]
            facts += [has(variable, column[0])] * (state.placed[variable] == OPEN) if len({*column}) == 1 else gone
        if facts and (len(rows) <= MOST_CASES or not self._lists):
            yield Finding(facts, partial(self._argue, table, max(len(rows), MOST_CASES)))

    def _argue(self, table: Table, most: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        claims = [(table.variables.index(variable_of(fact)), value_of(fact), is_placement(fact)) for fact in wanted]

        def follows(masks: Sequence[int]) -> bool:
            rows = table.fitting(masks)
            return len(rows) <= most and all((row[at] == value) == is_so for row in rows for at, value, is_so in claims)

        masks, model = fewest_marks(state, table.variables, follows), state.model
        statement, rows = table.statement(state, masks), table.fitting(masks)
        places = [model.layer_of[variable].place(variable) for variable in table.variables]

        def words(shown: Sequence[Fact]) -> OldWords:
            ways = listing((f"({', '.join(map(str, row))})" for row in rows), "or")
            fit = f"{listing(places)} ~can only be {ways}" if 1 < len(rows) <= MOST_CASES and len(places) > 1 else ""
            results = [model.old_stating(fact) for fact in shown if is_placement(fact)]
            for variable, place in zip(table.variables, places, strict=True):
                if gone := [value_of(f) for f in shown if variable_of(f) == variable and not is_placement(f)]:
                    results.append(f"{place} ~can't be {listing(gone, 'or')}")
            return OldWords(sentences(statement, fit, f"so {listing(results)}"))

        return OldArgument(words, pencilled(state, table.variables, masks), [table.clue])
