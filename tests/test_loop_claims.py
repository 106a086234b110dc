"""What the harder steps of Slitherlink, Masyu and Hashi claim, held against the board by code of its own."""

from functools import cache

import pytest
from test_loop_reasoning import position

import deduce
from deduce.board.edges import LINE
from deduce.board.marks import Caption
from deduce.drawing.sheet import Sheet
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.steps import argued, write_all
from deduce.engine.words import Place, leaves
from deduce.explain.voice import told
from deduce.solving.solve import Options, Solve


@cache
def solved(name):
    return Solve(deduce.load(name), Options())


def offered(genre, technique):
    """Every instance at points along some bundled solves, with the marks there and the solution."""
    for grade in ("hard", "hard-2", "expert", "expert-2"):
        solve = solved(f"{genre}-{grade}")
        game, moves = solve.game, solve.log.moves
        state, end = State.start(game.model), State.start(game.model)
        write_all(end, [fact for move in moves for fact in move.finding.conclusions])
        finders = [finder for _, finder in game.ladder(only=[technique]).techniques]
        for move in moves:
            if not move.rung.routine:
                for finding in (finding for finder in finders for finding in finder.every(state)):
                    yield game, state.placed, end.placed, finding, argued(state, finding, finding.conclusions)
            write_all(state, move.finding.conclusions)


def lettered(account, letter):
    return {cell for place in account.places() if place.letter == letter for cell in place.cells}


@pytest.mark.parametrize("technique", ["crossing-parity", "colouring", "bottleneck"])
def test_the_rim_of_a_lettered_area_is_as_the_sentence_says(technique):
    checked = 0
    for game, marks, _, finding, argument in offered("masyu", technique):
        account, links = argument.account(finding.conclusions), game.board.links
        area, text = lettered(account, "A"), told(account).lower()
        rim = [edge for edge, (one, other) in links.ends.items() if (one in area) != (other in area)]
        lines = sum(marks[edge] == LINE for edge in rim)
        unsettled = {edge for edge in rim if marks[edge] == OPEN}
        pearls = [cell for cell in game.board.tokens if game.board.grid.name(cell) in argument.grounds.clues]
        for pearl in pearls if technique == "colouring" else ():
            own = unsettled.intersection(links.edges_at(pearl))
            assert {links.direction(pearl, edge) % 2 for edge in own} == {0, 1}
        if technique == "bottleneck":
            assert (lines, len(unsettled)) == (0, 2)
        else:
            assert f"{count(lines) if lines else 'no'} line" in text
            assert len(unsettled) == 1 + 2 * len(pearls)
        assert unsettled >= {*map(variable_of, finding.conclusions)}
        checked += 1
    assert checked


@pytest.mark.parametrize("technique", ["crossing-parity", "colouring", "colour-connectivity"])
def test_letters_are_the_sides_of_the_finished_loop(technique):
    checked = 0
    for game, _, solution, finding, argument in offered("slitherlink", technique):
        account, walls, grid = argument.account(finding.conclusions), game.board.walls(), game.board.grid

        def is_inside(cell, walls=walls, grid=grid, solution=solution):
            row, column = grid.locate(cell)
            return sum(solution[walls.edge_at[2 * row, 2 * left - 1]] for left in range(column + 1)) % 2

        for first, second in ("AB", "CD"):
            sides = {is_inside(cell) for cell in lettered(account, first)}
            sides |= {1 - is_inside(cell) for cell in lettered(account, second)}
            assert len(sides) <= 1
            if first == "A" and "A is outside" in told(account):
                assert sides <= {0}
        checked += 1
    assert checked


@pytest.mark.parametrize(
    ("genre", "technique"), [("slitherlink", "clue-cases"), ("masyu", "pearl-cases"), ("hashi", "island-cases")]
)
def test_cases_are_few_and_right(genre, technique):
    found = 0
    for _, _, solution, finding, argument in offered(genre, technique):
        assert 0 < argument.cases <= MOST_CASES
        assert finding.load.cases == argument.cases
        if genre != "hashi":
            assert all(solution[variable_of(fact)] == value_of(fact) for fact in finding.conclusions)
        found += 1
    assert found


def test_each_forced_line_is_told_after_a_line_that_leads_to_it():
    checked = 0
    for game, marks, _, finding, argument in offered("slitherlink", "clue-cases"):
        ends = game.board.walls().ends
        for reason in argument.account(finding.conclusions).reasons:
            reached = {dot for edge, dots in ends.items() if marks[edge] == LINE for dot in dots}
            for place in (part for part in leaves(reason) if isinstance(part, Place)):
                is_shape = place.name.startswith("its")
                for edge in (variable_of(fact) for fact in place.supposed if value_of(fact) == LINE):
                    assert is_shape or reached.intersection(ends[edge])
                    reached.update(ends[edge])
                    checked += not is_shape
    assert checked


def test_a_route_that_will_not_be_doubled_is_listed_under_the_board():
    game, _ = position("hashi", "2 . 2\n. . .\n2 . 2\n")
    sheet = Sheet(game)
    sheet.write([game.model.read("r1c1-r1c3<>2")])
    assert [mark.text for mark in sheet.plain().marks if isinstance(mark, Caption)] == ["No double: r1c1-r1c3"]


def test_a_longer_loop_costs_more_to_see():
    def price(width):
        rows = f"{' '.join('.' * width)}\n" * 2 + f"w {' '.join('.' * (width - 1))}\n" + f"{' '.join('.' * width)}\n"
        marks = [f"r{row}c{column}-r{row}c{column + 1}=1" for row in (1, 2) for column in range(1, width)]
        game, _ = position("masyu", rows)
        game = game.with_marks(map(game.model.read, [*marks, "r1c1-r2c1=1"]))
        [(rung, technique)] = game.ladder(only=["no-early-loop"]).techniques
        [finding] = technique.every(State.start(game.model))
        return rung.price_of(finding)

    assert price(3) < price(20)
