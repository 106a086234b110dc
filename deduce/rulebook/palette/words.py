"""The words that can be typed in a rule file, for an editor to offer."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deduce.language.each import subjects
from deduce.language.vocabulary import FUNCTIONS, OWNERS, WORDS, Vocabulary
from deduce.mechanics import MECHANICS
from deduce.rulebook.catalogue import genre_ids
from deduce.rulebook.rulefile import KEYS
from deduce.rulebook.ruleset import Ruleset
from deduce.rulebook.statements import RULE_KEYS

_OF_EXPRESSIONS = ("each", "if", "must", "holes", "digits")


class Word(NamedTuple):
    label: str
    detail: str
    # What is typed for it.
    apply: str
    # The keys whose values it can be in. With "", it starts a line.
    after: tuple[str, ...]


def _plain(labels: Iterable[str], detail: str, after: tuple[str, ...] = _OF_EXPRESSIONS) -> Iterator[Word]:
    return (Word(label, detail, label, after) for label in labels)


def words_for(rules: Ruleset) -> Iterator[Word]:
    vocabulary = rules.statement.vocabulary if rules.statement else Vocabulary()
    yield from (Word(key, "", f"{key}: ", ("",)) for key in (*RULE_KEYS, *KEYS))
    yield from _plain(genre_ids(), "genre", ("extends",))
    yield from _plain(MECHANICS, "mechanic", ("mechanics",))
    yield from _plain(vocabulary.states, "state")
    yield from _plain(vocabulary.symbols, "symbol")
    yield from _plain(vocabulary.settings, "value")
    yield from _plain(OWNERS, "cell")
    yield from (Word(word, kind.name.lower(), word, _OF_EXPRESSIONS) for word, kind in WORDS.items())
    yield from (Word(name, function.usage(""), f"{name}(", _OF_EXPRESSIONS) for name, function in FUNCTIONS.items())
    for subject in subjects():
        name, bracket, parameters = subject.partition("(")
        yield Word(name, bracket + parameters or "subject", name + bracket, ("each",))
