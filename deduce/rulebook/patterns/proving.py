"""Finds a rule file's patterns on a board, and proves each match before it may give a step.

No symmetry of the rules is taken for granted, and nor is it that a hole or a region changes nothing. A match must
follow from its own clues and marks, by the rule instances in or next to it. The oracle only says yes or no to that:
the marks and the reason are the pattern's.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from deduce.board.board import Board
from deduce.board.digits import Digits
from deduce.board.grid import Position, cells_by_label
from deduce.board.links import Links
from deduce.board.states import States
from deduce.board.tokens import noun
from deduce.board.walls import Walls
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, variable_of
from deduce.engine.limits import LimitError, Meter
from deduce.engine.rules import rule_of_clue
from deduce.engine.words import Words
from deduce.reasoning.pattern import Pattern, Patterns, Warrant
from deduce.reasoning.pictures import Match, Surface
from deduce.rulebook.patterns.notation import DIGITS, LINKS, STATES, WALLS

if TYPE_CHECKING:
    from deduce.rulebook.game import Game
    from deduce.solving.oracle import Oracle

_WORK_OF_A_QUERY = 200_000
# How far outside a picture a rule instance may lie, in half cells.
_MARGIN = 2
_POINT = re.compile(r"\br[0-9.]+c[0-9]+(?:\.5)?")
_LINE = re.compile(r"\b(row|column) ([0-9]+)$")


def surface_of(board: Board) -> Surface:
    printed, layers = board.printed, {}
    for layer in board.layers:
        for name, kind in ((STATES, States), (DIGITS, Digits), (LINKS, Links), (WALLS, Walls)):
            if isinstance(layer, kind):
                layers[name] = {layer.position(variable): variable for variable in layer.variables}
    tokens = {**board.tokens, **printed.grid_clues}
    tokens |= {cell: tokens.get(cell, "") + text for cell, text in printed.mark_clues.items()}
    labels = board.fields.get("regions", "").split()
    members = cells_by_label(labels)
    regions: dict[int, Sequence[int]] = {cell: members[label] for cell, label in enumerate(labels)}
    regions |= {cell: region.cells for cell, region in printed.region_of.items()}
    return Surface(board.grid, board.model, tokens, layers, printed.holes, regions)


class Prover:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._grid = game.board.grid
        self.surface = surface_of(game.board)
        self._proofs: dict[Match, list[str] | None] = {}
        self._fewest: dict[Match, list[str]] = {}

    def technique(self, pattern: Pattern) -> Patterns:
        return Patterns([pattern], self.surface, Warrant(self.holds, self._rules, self._subject, self._stating))

    def holds(self, match: Match) -> bool:
        if match not in self._proofs:
            near, everywhere = self._rules_near(match)
            attempts = [near, near + everywhere] if everywhere else [near]
            self._proofs[match] = next((rules for rules in attempts if self._follows(match, rules)), None)
        return self._proofs[match] is not None

    def _rules(self, _: Pattern, match: Match) -> list[str]:
        if match not in self._fewest:
            rules = _fewest(self._proofs[match] or [], lambda rules: self._follows(match, rules))
            self._fewest[match] = [*self._of_clues(match), *rules]
        return self._fewest[match]

    def _subject(self, match: Match) -> str:
        if not match.cells:
            variable = variable_of(match.concluded[0])
            return self._game.board.layer_of(variable).pointer(variable)
        cell = match.cells[0]
        token = self.surface.tokens[cell]
        is_readable = cell in self._game.board.tokens or token[0].isdigit()
        return f"the {noun(token) if is_readable else 'clue'} at {self._grid.name(cell)}"

    def _stating(self, facts: Sequence[Fact], _: Sequence[int]) -> Words:
        return self._game.model.stating(facts)

    @cached_property
    def _oracle(self) -> "Oracle":
        from deduce.solving.oracle import Oracle

        return Oracle(self._game, for_proofs=True)

    def _of_clues(self, match: Match) -> list[str]:
        return [rule_of_clue(self._grid.name(cell)) for cell in match.cells]

    def _follows(self, match: Match, rules: Sequence[str]) -> bool:
        """What is too long to prove does not follow."""
        grounds = Grounds(match.given, map(self._grid.name, match.cells), [*self._of_clues(match), *rules])
        meter = Meter(_WORK_OF_A_QUERY)
        try:
            return not self._oracle.allows(grounds, meter, none_of=[match.concluded])
        except LimitError:
            if meter.spent <= _WORK_OF_A_QUERY:
                raise  # the whole solve is out of time
            return False

    def _rules_near(self, match: Match) -> tuple[list[str], list[str]]:
        """Those that lie in or next to it, and those that are about the whole grid."""
        rows, columns = zip(*map(match.on_board, match.picture.positions), strict=True)
        top, bottom = min(rows) - _MARGIN, max(rows) + _MARGIN
        left, right = min(columns) - _MARGIN, max(columns) + _MARGIN
        near, everywhere = [], []
        for rule, places in self._whereabouts.items():
            if not places:
                everywhere.append(rule)
            elif any(top <= y <= bottom and left <= x <= right for y, x in places):
                near.append(rule)
        return near, everywhere

    @cached_property
    def _whereabouts(self) -> dict[str, list[Position]]:
        """A pattern may lean on no clue but its own, so the rules that are clues are left out."""
        model = self._game.model
        of_clues = {*map(rule_of_clue, model.clues), *model.rules.clue_behind}
        return {rule: [*self._places_in(rule)] for rule in model.rules if rule not in of_clues}

    def _places_in(self, rule: str) -> Iterator[Position]:
        """A rule instance is named for where it is."""
        grid = self._grid
        yield from map(grid.point, _POINT.findall(rule))
        cells: Sequence[int] = ()
        if line := _LINE.search(rule):
            cells = (grid.row if line[1] == "row" else grid.column)(int(line[2]) - 1)
        elif " in " in rule:
            cells = self._regions_by_name.get(rule.partition(" in ")[2], ())
        yield from (grid.centre(cell) for cell in cells)

    @cached_property
    def _regions_by_name(self) -> dict[str, Sequence[int]]:
        return {str(region): region.cells for region in self._game.board.printed.regions}


def _fewest(rules: Sequence[str], suffice: Callable[[list[str]], bool], kept: Sequence[str] = ()) -> list[str]:
    """Some of the rules that suffice with those that are `kept`, and of which none can go. It prefers the first."""
    if not rules or suffice([*kept]):
        return []
    if len(rules) == 1:
        return [*rules]
    first, second = rules[: len(rules) // 2], rules[len(rules) // 2 :]
    of_second = _fewest(second, suffice, [*kept, *first])
    return [*_fewest(first, suffice, [*kept, *of_second]), *of_second]
