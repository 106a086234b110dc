"""What is wrong with a puzzle that has no solution, or several, and the least change that would mend it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any, NamedTuple, TypeVar

from deduce.author.clues import Clue, bare_token, clue_words, remade, removable, token_words, with_clue, with_token
from deduce.author.drafts import readable
from deduce.engine.english import listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.mechanics.setting import NewClue, setters_for
from deduce.rulebook.cells import BLANK
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Solve, count_solutions

_MOST_TRIED, _MOST_OFFERED = 40, 3
# Clues that are added together are picked this far apart, so that they don't crowd one corner.
_SPREAD = 7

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
        return count_solutions(Game(remade(game, fields)), meter)
    except PuzzleError:
        return []


def _fixes(game: Game, changes: Iterable[Change], meter: Meter) -> Iterator[Fix]:
    left = _MOST_OFFERED
    for _, (words, fields) in zip(range(_MOST_TRIED), changes, strict=False):
        if left and len(_solutions(game, fields, meter)) == 1:
            yield Fix(words, remade(game, fields))
            left -= 1


def suspects(game: Game, ids: Sequence[str], meter: Meter) -> list[Clue]:
    """Those that could be the one misprint: without any of them there is a solution."""
    return [clue for clue in removable(game) if clue.id in ids and _solutions(game, clue.without, meter)]


def corrections(game: Game, clues: Sequence[Clue], cells: Sequence[int], meter: Meter) -> Iterator[Fix]:
    """`cells` are where the clash is."""

    def changes() -> Iterator[Change]:
        for clue in clues:
            yield from _replacements(game, clue, meter)
        yield from ((f"without {clue.words}", clue.without) for clue in clues)
        yield from _repairs(game, cells)

    return _fixes(game, changes(), meter)


def _replacements(game: Game, clue: Clue, meter: Meter) -> Iterator[Change]:
    """Other tokens for its cell: what the rest of the puzzle would put there, and then the nearest numbers."""
    if clue.cell is None:
        return
    rest = Game(remade(game, clue.without))
    true_clues = (true for values in count_solutions(rest, meter) for true in _true_of(rest, values))
    tokens = [true.token for true in true_clues if true.slot == clue.cell]
    if number := game.board.numbers.get(clue.cell):
        tokens += [str(number + step) for step in (-1, 1, -2, 2) if number + step > 0]
    old = clue.words.partition(" at ")[0]
    for token in dict.fromkeys(tokens):
        new = _a(token_words(game, clue.cell, token))
        yield f"with {new} in place of {old}", with_token(clue.without, clue.cell, token)


def _a(words: str) -> str:
    return f"{'an' if words[0] in '8aeiou' or words[:3] in ('11 ', '18 ') else 'a'} {words}"


def _adding(game: Game, clues: Sequence[NewClue]) -> Change:
    fields = game.puzzle.to_dict()
    for clue in clues:
        fields = with_clue(fields, clue)
    return f"with {listing(_a(clue_words(game, clue)) for clue in clues)}" if clues else "as it is", fields


def _repairs(game: Game, cells: Sequence[int]) -> Iterator[Change]:
    for setter in setters_for(game.ruleset.instances):
        for clue in setter.repairs(game.board, cells):
            yield _adding(game, [clue])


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
    return [NewClue(*clue) for clue in dict.fromkeys([*readable(game, values, Random(0)).items(), *others])]


def _distinguishing(game: Game, wanted: list[int], rival: list[int]) -> list[NewClue]:
    """New clues that are true of one solution and not read off the other. Those where the two differ come first."""
    vacant = BLANK, bare_token(game)
    taken = {cell for cell, token in enumerate(game.board.fields.get("grid", "").split()) if token not in vacant}
    of_rival = set(_true_of(game, rival))
    found = [clue for clue in _true_of(game, wanted) if clue not in of_rival and clue.slot not in taken]
    differing = differing_cells(game, wanted, rival)
    return sorted(found, key=lambda clue: clue.slot not in differing)


def additions(game: Game, solutions: Sequence[list[int]], meter: Meter) -> Iterator[Fix]:
    """Single clues that each leave one solution; failing that, a few that do so together."""
    one, other = solutions
    clues = _distinguishing(game, one, other)[: _MOST_TRIED // 2] + _distinguishing(game, other, one)
    singles = (_adding(game, [clue]) for clue in clues)
    repairs = _repairs(game, differing_cells(game, one, other))
    is_found = False
    for fix in _fixes(game, chain(singles, repairs), meter):
        is_found = True
        yield fix
    if not is_found:
        yield from _together(game, one, other, meter)


def _together(game: Game, wanted: list[int], rival: list[int], meter: Meter) -> Iterator[Fix]:
    """It adds a clue against each rival in turn, and then drops those that the later ones made needless."""

    def solutions_with(clues: list[NewClue]) -> list[list[int]]:
        _, fields = _adding(game, clues)
        return _solutions(game, fields, meter)

    added: list[NewClue] = []
    while True:
        filled = {clue.slot for clue in added}
        choices = [clue for clue in _distinguishing(game, wanted, rival) if clue.slot not in filled]
        if not choices:
            return
        added.append(choices[len(added) * _SPREAD % len(choices)])
        found = solutions_with(added)
        if len(found) == 1:
            words, fields = _adding(game, _fewest(added, lambda rest: len(solutions_with(rest)) == 1))
            yield Fix(words, remade(game, fields))
        if len(found) < 2:
            return
        rival = next(values for values in found if any(values[v] != wanted[v] for v in game.model.answer_variables))


def given_names(game: Game, facts: Iterable[Fact]) -> list[str]:
    return [game.model.layer_of[variable_of(fact)].place(variable_of(fact)) for fact in facts]
