"""What is wrong with a puzzle that has no solution, or several, and the least change that would mend it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from deduce.author.clues import Clue, clue_words, remade, removable, token_words, with_clue, with_token
from deduce.author.drafts import Place, readable
from deduce.board.grid import point_name
from deduce.engine.english import listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.rulebook.cells import BLANK
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Solve, count_solutions

_MOST_TRIED, _MOST_OFFERED = 40, 3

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
        for clue in (clue for clue in clues if clue.cell is not None):
            assert clue.cell is not None
            rest = Game(remade(game, clue.without))
            read = [t for values in count_solutions(rest, meter) for c, t in _true_of(rest, values) if c == clue.cell]
            number = game.board.numbers.get(clue.cell)
            near = [str(number + step) for step in (-1, 1, -2, 2) if number + step > 0] if number else []
            for token in dict.fromkeys([*read, *near]):
                words = f"with {_a(token_words(game, clue.cell, token))} in place of {clue.words.partition(' at ')[0]}"
                yield words, with_token(clue.without, clue.cell, token)
        yield from ((f"without {clue.words}", clue.without) for clue in clues)
        yield from _board_changes(game, cells)

    return _fixes(game, changes(), meter)


def _a(words: str) -> str:
    return f"{'an' if words[0] in '8aeiou' or words[:3] in ('11 ', '18 ') else 'a'} {words}"


def _board_changes(game: Game, cells: Sequence[int]) -> Iterator[Change]:
    """Where a genre has no clue to read off a solution: one more centre or island, or a planet's number."""
    fields, grid, holds = game.puzzle.to_dict(), game.board.grid, game.ruleset.grid.holds
    pairs = [(cell, cell) for cell in cells] + [pair for pair in grid.borders() if {*pair} <= {*cells}]
    for name in (point_name(grid.midpoint(*pair)) for pair in pairs if "centres" in fields):
        yield f"with a centre at {name}", with_clue(fields, ("centres", name), "")
    for cell, number in ((cell, number) for number in (2, 1, 4, 3) for cell in cells):
        is_open = "islands" in holds and cell not in game.board.tokens
        if is_open or ("planets" in holds and game.board.numbers.get(cell, number) != number):
            yield f"with a {number} at {grid.name(cell)}", with_token(fields, cell, str(number))


def differing_cells(game: Game, one: Sequence[int], other: Sequence[int]) -> list[int]:
    """With the water between, for bridges."""
    grid, found = game.board.grid, set[int]()
    for ends in (game.board.cells_of(v) for v in game.model.answer_variables if one[v] != other[v]):
        first, last = min(ends), max(ends)
        found.update(range(first, last + 1, 1 if last - first < grid.columns else grid.columns), ends)
    return sorted(found)


def _true_of(game: Game, values: list[int]) -> list[tuple[Place, str]]:
    others = (clue for mechanic in game.mechanics for clue in mechanic.other_clues(values))
    return [*dict.fromkeys([*readable(game, values, Random(0)).items(), *others])]


def _telling(game: Game, wanted: list[int], rival: list[int]) -> list[tuple[Place, str]]:
    """Clues that are true of one solution and not read off the other, nearest the middle of their difference first."""
    ours, theirs = _true_of(game, wanted), {*_true_of(game, rival)}
    printed, cells = game.board.fields.get("grid", "").split(), differing_cells(game, wanted, rival)
    found = [
        (place, token)
        for place, token in ours
        if (place, token) not in theirs and (not isinstance(place, int) or printed[place] in (BLANK, "?"))
    ]
    return sorted(found, key=lambda pair: pair[0] not in cells)


def additions(game: Game, solutions: Sequence[list[int]], meter: Meter) -> Iterator[Fix]:
    """Single clues that each leave one solution; failing that, a few that do so together."""
    fields, (one, other) = game.puzzle.to_dict(), solutions
    singles = [
        (f"with {_a(clue_words(game, *clue))}", with_clue(fields, *clue))
        for clue in (*_telling(game, one, other)[: _MOST_TRIED // 2], *_telling(game, other, one))
    ]
    is_found = False
    for fix in _fixes(game, [*singles, *_board_changes(game, differing_cells(game, one, other))], meter):
        is_found = True
        yield fix
    if not is_found:
        yield from _together(game, one, other, meter)


def _together(game: Game, wanted: list[int], rival: list[int], meter: Meter) -> Iterator[Fix]:
    def having(clues: list[tuple[Place, str]]) -> dict[str, Any]:
        fields = game.puzzle.to_dict()
        for clue in clues:
            fields = with_clue(fields, *clue)
        return fields

    added: list[tuple[Place, str]] = []
    answer = game.model.answer_variables
    while telling := [clue for clue in _telling(game, wanted, rival) if clue[0] not in dict(added)]:
        added.append(telling[len(added) * 7 % len(telling)])
        if len(found := _solutions(game, having(added), meter)) == 1:
            added = _fewest(added, lambda rest: len(_solutions(game, having(rest), meter)) == 1)
            yield Fix(f"with {listing(_a(clue_words(game, *clue)) for clue in added)}", remade(game, having(added)))
        if len(found) < 2:
            return
        rival = next(values for values in found if any(values[v] != wanted[v] for v in answer))


def given_names(game: Game, facts: Iterable[Fact]) -> list[str]:
    return [game.model.layer_of[variable_of(fact)].place(variable_of(fact)) for fact in facts]
