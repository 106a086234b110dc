"""What is wrong with a puzzle that has no solution, or several, and the least change that would mend it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple, TypeVar

from deduce.author.clues import Clue, clue_words, editor_of, has_room, remade, removable, with_clue
from deduce.author.drafts import oracle_game, paid_oracle, readable
from deduce.engine.english import listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.mechanics.setting import NewClue, setters_for
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Solve, count_solutions

_MOST_TRIED, _MOST_EDITS, _MOST_OFFERED = 40, 120, 3
# Clues that are added together are picked this far apart, so that they don't crowd one corner.
_SPREAD = 7
# The most work for each cell that one changed puzzle may take, with written rules.
_TRIAL_WORK = 5_000

Item = TypeVar("Item")
Change = tuple[str, dict[str, Any]]


class Fix(NamedTuple):
    # To follow "It would have exactly one solution".
    words: str
    puzzle: Puzzle


def _fewest(items: list[Item], is_enough: Callable[[list[Item]], bool]) -> list[Item]:
    for item in [*items]:
        if is_enough(rest := [other for other in items if other != item]):
            items = rest
    return items


def clashing(solve: Solve, meter: Meter) -> tuple[list[str], list[Fact]]:
    """Clues and givens that can't all hold, though any fewer can. They are among those that the deduction cites."""
    model, explanation = solve.game.model, solve.explanation
    items: list[str | Fact] = [*model.clues, *model.givens]

    def clash(chosen: list[str | Fact]) -> bool:
        facts = [item for item in chosen if isinstance(item, int)]
        return oracle.example(facts, {item for item in chosen if isinstance(item, str)}, meter) is None

    with Oracle(solve.game, meter) as oracle:
        if explanation.contradiction and clash(cited := [item for item in items if item in explanation.cited]):
            items = cited
        items = _fewest(items, clash)
    return [item for item in items if isinstance(item, str)], [item for item in items if isinstance(item, int)]


def _solutions(game: Game, fields: dict[str, Any], meter: Meter) -> list[list[int]]:
    meter.spend(sum(20 + 3 * domain.bit_count() ** 2 for domain in game.model.domains))  # for stating the rules anew
    try:
        changed = oracle_game(remade(game, fields))
    except PuzzleError:
        return []
    if not game.ruleset.statement:
        return count_solutions(changed, meter)
    # Sums that can't agree are slow to refute, so one such change must not use up the work for all the others.
    with meter.part(_TRIAL_WORK * len(game.board.grid.cells)) as part, paid_oracle(changed, part) as oracle:
        return oracle.solutions(part)
    return []


def _fixes(game: Game, changes: Iterable[Change], meter: Meter, most: int = _MOST_TRIED) -> Iterator[Fix]:
    tried = islice(changes, most)
    good = (Fix(words, remade(game, fields)) for words, fields in tried if len(_solutions(game, fields, meter)) == 1)
    return islice(good, _MOST_OFFERED)


def _first_fruitful(*searches: Iterator[Fix]) -> Iterator[Fix]:
    """All that the first to find anything finds. The later ones are not begun."""
    for search in searches:
        if first := next(search, None):
            yield first
            yield from search
            return


def suspects(game: Game, ids: Sequence[str], meter: Meter) -> list[Clue]:
    """Those that could be the one misprint: without any of them there is a solution."""
    # The oracle can't switch one of the `values` off, so a clash never names it.
    told = game.board.fields.get("values", ())
    named = (clue for clue in removable(game) if clue.id in ids or clue.id in told)
    return [clue for clue in named if _solutions(game, clue.without, meter)]


def corrections(game: Game, clues: Sequence[Clue], cells: Sequence[int], meter: Meter) -> Iterator[Fix]:
    """`cells` are where the clash is."""

    def changes() -> Iterator[Change]:
        for clue in clues:
            yield from _replacements(game, clue, meter)
        yield from ((f"without {clue.words}", clue.without) for clue in clues)
        yield from _repairs(game, cells)

    nearest_first = [*dict.fromkeys([*cells, *game.board.grid.cells])]
    return _first_fruitful(_fixes(game, changes(), meter), _edited(game, nearest_first, meter))


def _replacements(game: Game, clue: Clue, meter: Meter) -> Iterator[Change]:
    """Other tokens for its cell: what the rest of the puzzle would put there, and then the nearest numbers."""
    if clue.slot is None:
        return
    rest = oracle_game(remade(game, clue.without))
    true_clues = (true for values in _solutions(game, clue.without, meter) for true in _true_of(rest, values))
    tokens = [true.token for true in true_clues if true.slot == clue.slot]
    old = re.split(" at | below | for ", clue.words)[0]
    for token in dict.fromkeys([*tokens, *clue.others]):
        new = NewClue(clue.slot, token)
        if f"the {clue_words(game, new)}" != clue.words:
            yield f"with {_a(clue_words(game, new))} in place of {old}", with_clue(rest, new)


def _a(words: str) -> str:
    return f"{'an' if words[0] in '8aeiou' or words[:3] in ('11 ', '18 ') else 'a'} {words}"


def _adding(game: Game, clues: Sequence[NewClue]) -> Change:
    fields = game.puzzle.to_dict()
    for index, clue in enumerate(clues):
        fields = with_clue(oracle_game(remade(game, fields)) if index else game, clue)
    return f"with {listing(_a(clue_words(game, clue)) for clue in clues)}" if clues else "as it is", fields


def _repairs(game: Game, cells: Sequence[int]) -> Iterator[Change]:
    for setter in setters_for(game.ruleset.instances):
        for clue in setter.repairs(game.board, cells):
            yield _adding(game, [clue])


def _edited(game: Game, cells: Sequence[int], meter: Meter) -> Iterator[Fix]:
    """Changes to the board, where no change of a clue will do."""
    editor, fields = editor_of(game), game.puzzle.to_dict()
    edits = editor.edits(cells) if editor else ()
    yield from _fixes(game, ((edit.words, fields | edit.fields) for edit in edits), meter, _MOST_EDITS)


def differing_cells(game: Game, one: Sequence[int], other: Sequence[int]) -> list[int]:
    """With the cells that a long line passes over."""
    grid, found = game.board.grid, set[int]()
    for variable in game.model.answer_variables:
        if one[variable] != other[variable] and (cells := game.board.cells_of(variable)):
            first, last = min(cells), max(cells)
            stride = 1 if last - first < grid.columns else grid.columns
            found.update(cells, range(first, last + 1, stride))
    return sorted(found)


def _true_of(game: Game, values: list[int]) -> list[NewClue]:
    others = (clue for mechanic in game.mechanics for clue in mechanic.other_clues(values))
    editor = editor_of(game)
    written = editor.true_of(values) if editor else ()
    return [NewClue(*clue) for clue in dict.fromkeys([*written, *readable(game, values, Random(0)).items(), *others])]


def _distinguishing(game: Game, wanted: list[int], rival: list[int]) -> list[NewClue]:
    """New clues that are true of one solution and not read off the other. Those where the two differ come first."""
    of_rival, is_vacant = set(_true_of(game, rival)), has_room(game)
    found = [clue for clue in _true_of(game, wanted) if clue not in of_rival and is_vacant(clue.slot)]
    differing = differing_cells(game, wanted, rival)
    return sorted(found, key=lambda clue: clue.slot not in differing)


def additions(game: Game, solutions: Sequence[list[int]], meter: Meter) -> Iterator[Fix]:
    """Single clues that each leave one solution; failing that, a few that do so together."""
    one, other = solutions
    clues = _distinguishing(game, one, other)[: _MOST_TRIED // 2] + _distinguishing(game, other, one)
    singles = (_adding(game, [clue]) for clue in clues)
    cells = differing_cells(game, one, other)
    return _first_fruitful(
        _fixes(game, chain(singles, _repairs(game, cells)), meter),
        _edited(game, cells, meter),
        _together(game, one, other, meter),
    )


def _together(game: Game, wanted: list[int], rival: list[int], meter: Meter) -> Iterator[Fix]:
    """It adds a clue against each rival in turn, and then drops those that the later ones made needless."""

    def solutions_with(clues: list[NewClue]) -> list[list[int]]:
        _, fields = _adding(game, clues)
        return _solutions(game, fields, meter)

    added: list[NewClue] = []
    # Those that make a hole which the rules can't bear.
    spoiling: list[NewClue] = []
    while len(spoiling) < _MOST_TRIED:
        filled = {clue.slot for clue in added}
        choices = [clue for clue in _distinguishing(game, wanted, rival) if clue.slot not in filled]
        choices = [clue for clue in choices if clue not in spoiling]
        if not choices:
            return
        added.append(choices[len(added) * _SPREAD % len(choices)])
        found = solutions_with(added)
        if not found and game.ruleset.statement:
            spoiling.append(added.pop())
            continue
        if len(found) == 1:
            words, fields = _adding(game, _fewest(added, lambda rest: len(solutions_with(rest)) == 1))
            yield Fix(words, remade(game, fields))
        if len(found) < 2:
            return
        # A new clue may have made a hole, where both differ from the one that is wanted.
        open_variables = [v for v in game.model.answer_variables if found[0][v] != found[1][v]]
        rival = next(values for values in found if any(values[v] != wanted[v] for v in open_variables))


def given_names(game: Game, facts: Iterable[Fact]) -> list[str]:
    return [game.model.layer_of[variable_of(fact)].place(variable_of(fact)).removeprefix("cell:") for fact in facts]
