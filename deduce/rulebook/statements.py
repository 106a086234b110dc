"""Reads the keys of a rule set that are in the rule language, on top of its parent's."""

import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from deduce.board.looks import DRAWING_WORDS
from deduce.board.marks import Setting
from deduce.board.tokens import ANY_COUNT
from deduce.engine.english import printable
from deduce.engine.puzzle import FieldError, PuzzleError, quoted
from deduce.language.each import Each, parse_each
from deduce.language.expression import Expr, Kind
from deduce.language.parser import LARGEST_LITERAL, About, parse
from deduce.language.statement import Rule, Statement
from deduce.language.vocabulary import OWNERS, Vocabulary
from deduce.mechanics import name_of
from deduce.mechanics.instances import Instance
from deduce.rulebook import values
from deduce.rulebook.values import under

STATEMENT_KEYS = ("cells", "digits", "blanks", "symbols", "holes", "values", "drawing")
MOST_RULES = 40
MOST_STATES = 12
RULE_KEYS = ("say", "each", "if", "must")
_NUMBER_SETTINGS = (Setting.PLAIN.value, Setting.CIRCLED.value, Setting.CORNER.value)
_TAKEN_CHARACTERS = "0123456789.,?"


def has_statement(data: Mapping[str, Any]) -> bool:
    """Whether the rule set itself says anything in the rule language."""
    rules = data.get("rules")
    has_tests = isinstance(rules, list | tuple) and any(map(_is_stated, rules))
    return has_tests or any(data.get(key) is not None for key in STATEMENT_KEYS)


def _is_stated(entry: Any) -> bool:
    """A bare sentence with a colon in it is a mapping too, to YAML."""
    return isinstance(entry, Mapping) and (len(entry) > 1 or any(key in RULE_KEYS for key in entry))


def read_sentences(data: Mapping[str, Any], inherited: Sequence[str]) -> tuple[str, ...]:
    """The rules as a player is told them. Bare sentences replace the parent's; stated rules add to them."""
    with under("rules"):
        listed = [data["rules"]] if isinstance(data.get("rules"), str) else values.entries(data.get("rules"), "'rules'")
        said = (entry["say"] if _is_stated(entry) else entry for entry in listed)
        own = tuple(values.text(rule, "a rule (put it in quotes if it has a colon)") for rule in said)
    return (*inherited, *own) if any(map(_is_stated, listed)) or not own else own


def read_statement(data: Mapping[str, Any], parent: Statement, mechanics: Sequence[Instance]) -> Statement:
    with under("cells"):
        states = _states(data.get("cells"), parent.states)
    with under("symbols"):
        symbols = _symbols(data.get("symbols"), parent.symbols)
    with under("values"):
        settings = {**parent.settings, **read_settings(data.get("values"))}
        for name in settings:
            if _name(name, "a value") in (*states, *symbols):
                raise PuzzleError(f"{quoted(name)} is the name of both a value and a state or symbol")
    has_their_digits = any("digits" in one.kind.holds(one.options) for one in mechanics)
    vocabulary = Vocabulary(
        states,
        [name for name in symbols if name not in states],
        [*settings],
        has_digits=has_their_digits or bool(parent.digits) or data.get("digits") is not None,
        has_links=any(one.layer == "links" for one in mechanics),
        has_walls=any(one.kind.draws_walls(one.options) for one in mechanics),
    )
    with under("digits"):
        digits = _expression(data.get("digits"), Kind.VALUE, vocabulary, About.PUZZLE) or parent.digits
    with under("blanks"):
        has_blanks = values.truth(data.get("blanks", parent.has_blanks), "'blanks'")
        if has_blanks and not vocabulary.has_digits:
            raise PuzzleError("a blank is a cell with no digit, so the rule set needs 'digits' too")
    with under("holes"):
        holes = _holes(data.get("holes"), vocabulary, symbols) or parent.holes
    for key, is_used in (("digits", digits), ("blanks", has_blanks), ("holes", holes)):
        if is_used and has_their_digits:
            cause = f"a sudoku fills every cell, with digits from 1 to its side, so it can't have {key!r}"
            raise FieldError(f"{cause}; leave out 'extends', and state its rules with 'distinct'", key)
    if not (states or vocabulary.has_digits or mechanics):
        raise FieldError("there is nothing to fill in; add 'cells: [shaded, white]', 'digits: 9' or some 'mechanics'")
    rules = _rules(data.get("rules"), parent.rules, vocabulary)
    has_boxes = any(name_of(one.kind) == "houses" and one.options["boxes"] for one in mechanics)
    statement = Statement(states, digits, has_blanks, symbols, holes, settings, rules, vocabulary, has_boxes)
    with under("drawing"):
        return replace(statement, drawing={**parent.drawing, **_drawing(data.get("drawing"), statement)})


def _drawing(given: Any, statement: Statement) -> dict[str, str]:
    names = [*statement.states, *statement.symbols, *statement.path_names, "number"]
    drawing = {}
    for name, look in values.mapping(given, "'drawing', such as {horse: brown triangle},", names).items():
        words = values.text(look, f"the drawing of {quoted(name)}").split()
        if name == "number":
            values.choice(" ".join(words), "way to draw a number", _NUMBER_SETTINGS)
        else:
            for word in words:
                values.choice(word, "colour or form", DRAWING_WORDS)
        drawing[name] = " ".join(words).lower()
    return drawing


def _name(given: Any, what: str) -> str:
    name = values.text(given, f"the name of {what}")
    if not re.fullmatch(r"[^\W\d]\w{0,29}", name) or not name.isidentifier():
        raise PuzzleError(f"{quoted(name)} can't be the name of {what}; use one word, such as black_cat")
    if keyword.iskeyword(name) or name in OWNERS:
        raise PuzzleError(f"{quoted(name)} can't be the name of {what}, since expressions have another use for it")
    return name


def _states(given: Any, inherited: tuple[str, ...]) -> tuple[str, ...]:
    if given is None:
        return inherited
    states = tuple(_name(name, "a state") for name in values.entries(given, "'cells', such as [shaded, white],"))
    if not 2 <= len(states) <= MOST_STATES or len({*states}) < len(states):
        raise PuzzleError(f"'cells' must list from 2 to {MOST_STATES} different states, as [shaded, white]")
    if lost := [state for state in inherited if state not in states]:
        raise PuzzleError(f"'cells' must keep the state {quoted(lost[0])} of the rule set that it extends")
    return states


def _symbols(given: Any, inherited: Mapping[str, str]) -> dict[str, str]:
    symbols = dict(inherited)
    for name, character in values.mapping(given, "'symbols', such as {wall: '#'},").items():
        character = str(character or "")
        if len(character) != 1 or character in _TAKEN_CHARACTERS or printable(character).strip() != character:
            cause = f"the symbol {quoted(name)} must be one character, in quotes, and no digit, '.', ',' or '?'"
            raise PuzzleError(cause)
        symbols[_name(name, "a symbol")] = character
    for name, character in symbols.items():
        if twin := next((other for other in symbols if other != name and symbols[other] == character), None):
            raise PuzzleError(f"the symbols {quoted(name)} and {quoted(twin)} are both {quoted(character)}")
    return symbols


def read_settings(given: Any) -> dict[str, int | None]:
    """The `values` of a rule set or of a puzzle."""
    return {
        name: None if value == ANY_COUNT else values.whole(value, f"the value {quoted(name)}", 0, LARGEST_LITERAL)
        for name, value in values.mapping(given, "'values', such as {stars: 2},").items()
    }


def _expression(given: Any, kind: Kind, vocabulary: Vocabulary, about: About) -> Expr | None:
    return None if given is None else parse(values.text(given, "an expression"), kind, vocabulary, about)


def _holes(given: Any, vocabulary: Vocabulary, symbols: Mapping[str, str]) -> Expr | None:
    """Here a symbol that is named like a state is only a symbol."""
    states = [state for state in vocabulary.states if state not in symbols]
    test = _expression(given, Kind.TEST, replace(vocabulary, states=states, symbols=[*symbols]), About.CELL)
    if test and (not test.is_printed or not test.ops.isdisjoint(("hole", "cell"))):
        raise PuzzleError("'holes' is a test on what the grid prints, such as 'wall or number'")
    return test


@contextmanager
def _at(key: str, row: int) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise FieldError(error.cause, f"rules.{key}", row) from None


def _rules(given: Any, inherited: Sequence[Rule], vocabulary: Vocabulary) -> tuple[Rule, ...]:
    rules = list(inherited)
    for row, entry in enumerate(given if isinstance(given, list | tuple) else ()):
        if len(rules) == MOST_RULES and _is_stated(entry):
            raise FieldError(f"a rule set may have {MOST_RULES} rules, and this is one more", "rules", row)
        if _is_stated(entry):
            rules.append(_rule(entry, row, len(rules) + 1, vocabulary))
    return tuple(rules)


def _rule(entry: Mapping[str, Any], row: int, number: int, vocabulary: Vocabulary) -> Rule:
    for key in entry:
        with _at(key, row):
            values.choice(key, "key", RULE_KEYS)
    with _at("say", row):
        say = " ".join(printable(values.text(entry.get("say") or "", "'say'")).split())
        if not say:
            raise PuzzleError("this rule needs a 'say': the sentence that tells it to a player")
    with _at("each", row):
        given = entry.get("each")
        each = Each("grid") if given is None else parse_each(values.text(given, "'each'"), vocabulary)
    with _at("if", row):
        condition = _expression(entry.get("if"), Kind.TEST, vocabulary, each.about)
    with _at("must", row):
        must = _expression(entry.get("must"), Kind.TEST, vocabulary, each.about)
        if must is None:
            raise PuzzleError("this rule needs a 'must': the test that has to hold")
    return Rule(number, say, each, condition, must)
