"""Connection and pictured patterns apart from any genre's words, and the counts that a loop's sentences give."""

import pytest

import deduce
from deduce.board.edges import LINE
from deduce.engine.facts import has
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.explain.voice import Mood, told
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.counts.threes import AdjacentThrees
from deduce.reasoning.connected import Bottleneck, Connected, OutOfReach
from deduce.reasoning.pattern import LINES, Patterns, Warrant, sketched
from deduce.reasoning.pictures import Surface
from deduce.rulebook.game import Game


def position(genre, grid, marks=""):
    game = Game(deduce.load({"genre": genre, "grid": grid}))
    state = State.start(game.model)
    write_all(state, [game.model.read(mark) for mark in marks.split()])
    return game, state


def steps(technique, state, mood=Mood.PLAIN):
    for finding in technique.every(state):
        argument = finding.argue(state, finding.conclusions)
        yield (
            [*map(state.model.spell, finding.conclusions)],
            told(argument.account(finding.conclusions), mood),
            argument,
        )


def pipes(marks):
    game, state = position("masyu", ". . .\n. . .\n", marks)
    return Connected(game.board.links, "one pipe", "pipe", {}), state


def test_the_only_way_between_two_lines_is_used():
    connected, state = pipes("r1c1-r2c1=1 r1c3-r2c3=1 r2c2-r2c3=0")
    [(facts, text, argument)] = steps(Bottleneck(connected), state)
    assert facts == ["r1c2-r1c3=1"]
    assert text == "Only one way leads from the line r1c1-r2c1 to the line r1c3-r2c3: r1c2-r1c3. The pipe must take it."
    assert argument.grounds.rules == ("one pipe",)


def test_a_neck_with_nothing_beyond_it_is_left_alone():
    connected, state = pipes("r1c1-r2c1=1 r2c2-r2c3=0")
    assert not list(Bottleneck(connected).every(state))


@pytest.mark.parametrize(("beyond", "facts"), [("", ["r1c3-r2c3=0"]), ("r1c3-r2c3=1", [])])
def test_a_fenced_area_is_empty_or_a_contradiction(beyond, facts):
    connected, state = pipes(f"r1c1-r2c1=1 r1c2-r1c3=0 r2c2-r2c3=0 {beyond}")
    assert next(steps(OutOfReach(connected), state))[0] == facts


def test_a_pattern_turns_with_its_words_and_its_rules():
    game, state = position("masyu", ". . .\n. w .\n. . .\n", "r1c2-r2c2=1")
    links, board = game.board.links, game.board
    pattern = sketched("-w=+", "[a line|run] {right} into {0}")
    rule_at = {(4, 2): "below", (2, 4): "beside"}
    surface = Surface(board.grid, game.model, board.tokens, {LINES: links.edge_at})

    def rules(pattern, match):
        return [rule_at[match.on_board(at)] for at in pattern.rules]

    warrant = Warrant(lambda _: True, rules, lambda _: "the pearl", links.stating)
    [(facts, text, argument)] = steps(Patterns([pattern], surface, warrant), state, Mood.WOULD)
    assert facts == ["r2c2-r3c2=1"]
    assert text == "A line would run down into r2c2, so a line would join r2c2 and r3c2."
    assert argument.grounds.premises == (has(links.edge_at[1, 2], LINE),)
    assert argument.grounds.rules == ("below",)


@pytest.mark.parametrize(
    ("grid", "left"),
    [
        ("3 3 . 3\n. . . .\n", "the 3 at r1c4 with no line"),
        ("3 3 3 .\n. . . .\n", "the 3 at r1c3 with only one line"),
        ("3 3 . .\n0 . . .\n", "the 0 at r2c1 with one line"),
    ],
)
def test_a_ring_is_said_to_give_a_number_the_lines_that_it_really_would(grid, left):
    game, state = position("slitherlink", grid)
    [counts] = [mechanic for mechanic in game.mechanics if isinstance(mechanic, SideCount)]
    _, text, _ = next(steps(AdjacentThrees(counts), state))
    assert f"would leave {left})" in text
