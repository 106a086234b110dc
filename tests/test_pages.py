"""What the written pages print, and what their pictures show."""

import re

import pytest

from deduce.output.html.legend import meanings
from deduce.output.html.pages import worksheet
from deduce.output.html.parts import shown_lesson
from deduce.rulebook.catalogue import ruleset
from deduce.teach.lessons import lesson_on
from deduce.teach.practice import exercises


def example(genre, technique):
    return shown_lesson(lesson_on(ruleset(genre), technique)).example


@pytest.mark.parametrize(
    ("genre", "technique", "colours"),
    [("sudoku", "simple-colouring", 2), ("sudoku", "multi-colouring", 4), ("slitherlink", "colouring", 2)],
)
def test_a_colouring_shows_its_colours(genre, technique, colours):
    assert len({*re.findall(r"colour c\d", example(genre, technique).figure)}) == colours


def test_a_fence_is_drawn():
    assert "rim fence" in example("masyu", "colouring").figure
    shown = example("compass-construction", "fence")
    ((_, case),) = shown.cases
    assert "would have to go through" in shown.item.lines[0]
    assert case.count("spot supposed") == 2


def test_a_legend_has_just_the_marks_that_are_used():
    words = [meaning.words for meaning in meanings([example("sudoku", "direct-pointing").figure])]
    assert words == ["the pattern", "in the way", "new", "an area that is named"]


def test_a_worksheet_has_the_rules_of_its_clues():
    lesson = lesson_on(ruleset("sudoku"), "whisper-polarity")
    page = worksheet(lesson.rules, lesson, exercises(lesson, 1, 1))
    assert "differ by" in page[page.index("<body>") : page.index("Answers")]
    assert "colour c1" in page
