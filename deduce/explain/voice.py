"""Turns an account into English sentences."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from deduce.engine.argument import Account
from deduce.engine.english import listing, sentence
from deduce.engine.words import Clause, Phrase, Place, Series, Words, Would, is_plural

_MODALS = {"can": "could", "can't": "couldn't", "must": "would have to", "may": "might"}
_PAST = {"go": "went", "have": "had", "hold": "held", "lie": "lay", "run": "ran", "take": "took", "get": "got"}
_PAST |= {"drop": "dropped", "stop": "stopped", "step": "stepped", "fall": "fell", "leave": "left", "see": "saw"}
_NO_SPACE_BEFORE = (",", ":", ";", ".", "?", ")", "'s")
# A result shares its reason's sentence unless that would make it longer than this.
_MOST_WORDS_JOINED = 34


class Mood(Enum):
    PLAIN = auto()  # r1c1 is 5
    WOULD = auto()  # r1c1 would be 5
    IF = auto()  # (what if) r1c1 were 5


def _third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if re.search(r"(s|x|ch|sh|o)$", verb) else "s")


def conjugated(verb: str, mood: Mood, is_many: bool) -> str:
    """Only the first word changes, after any "not"."""
    head, *tail = verb.removeprefix("not ").split()
    negation = ["not"] if verb.startswith("not ") else []
    if head == "must" and mood is Mood.IF:
        forms = ["had to"]
    elif head in _MODALS:
        forms = [head if mood is Mood.PLAIN else _MODALS[head]]
    elif mood is Mood.WOULD:
        forms = ["would", *negation, head]
    elif head == "be":
        forms = ["were" if mood is Mood.IF else "are" if is_many else "is", *negation]
    elif negation:
        forms = ["did" if mood is Mood.IF else "do" if is_many else "does", "not", head]
    elif mood is Mood.IF:
        forms = [_PAST.get(head, head.removesuffix("e") + "ed")]
    else:
        forms = [head if is_many else _third_person(head)]
    return " ".join([*forms, *tail])


class Voice:
    """Reads words aloud in order. It remembers the last subject, so that it can say "it"."""

    def __init__(self, mood: Mood = Mood.PLAIN) -> None:
        self._mood = mood
        self._last_subject = ""

    def say(self, words: Words) -> str:
        if isinstance(words, Place):
            return f"{words.name} ({words.aside})" if words.aside else words.name
        if isinstance(words, Phrase):
            return _spaced(map(self.say, words.parts))
        if isinstance(words, Series):
            return self._series(words)
        if isinstance(words, Clause):
            return _spaced([self._subject(words.subject), self._predicate(words)])
        if isinstance(words, Would):
            outer, self._mood = self._mood, Mood.WOULD
            text = self.say(words.words)
            self._mood = outer
            return text
        return str(words)

    def _subject(self, subject: Words) -> str:
        name = self.say(subject)
        if name == "which":
            # After "which leaves 4+9", an "it" would seem to be the 4+9.
            self._last_subject = ""
        if name in ("it", "they", "which", "that"):
            return name
        # "A line" twice over is two lines.
        is_definite = isinstance(subject, Place) or name.startswith("the ")
        bare = subject.name if isinstance(subject, Place) else name
        is_repeated = is_definite and bare == self._last_subject
        self._last_subject = bare
        if is_repeated:
            return "they" if is_plural(subject) else "it"
        return name

    def _predicate(self, clause: Clause) -> str:
        return _spaced([conjugated(clause.verb, self._mood, is_plural(clause.subject)), self.say(clause.rest)])

    def _series(self, series: Series) -> str:
        texts: list[str] = []
        subjects: list[Words] = []
        for part in series.parts:
            if isinstance(part, Clause) and subjects[-1:] == [part.subject]:
                texts.append(self._predicate(part))
                # One "would" serves for both verbs.
                if re.search(r"\bwould (?!not\b|have to\b)", texts[-2]) and len(series.parts) == 2:
                    texts[-1] = texts[-1].removeprefix("would ")
            elif isinstance(part, Clause):
                texts.append(self.say(part))
                subjects.append(part.subject)
            else:
                texts.append(self.say(part))
        if len(subjects) > 1:
            return f"{', '.join(texts[:-1])}, {series.joint} {texts[-1]}"
        return listing(texts, series.joint)


def _spaced(texts: Iterable[str]) -> str:
    line = ""
    for text in filter(None, texts):
        is_tight = not line or line.endswith("(") or text.startswith(_NO_SPACE_BEFORE)
        line += text if is_tight else f" {text}"
    return line


def spoken(words: Words, mood: Mood = Mood.PLAIN) -> str:
    """With no capital and no full stop."""
    return Voice(mood).say(words)


def sentences_of(account: Account, mood: Mood = Mood.PLAIN) -> list[str]:
    voice = Voice(mood)
    lines = [line for line in map(voice.say, account.reasons) if line]
    if account.result is not None and account.link is not None:
        result = voice.say(Phrase(account.link if lines else None, account.result))
        if account.link == "so" and len(lines) == 1 and _can_join(lines[0], result):
            lines[0] += f", {result}"
        else:
            lines.append(result)
    return [sentence(line) for line in lines]


def _can_join(reason: str, result: str) -> bool:
    is_compound = bool(re.search(r"[:;]|\. |\bso\b", reason))
    return not is_compound and len(f"{reason} {result}".split()) <= _MOST_WORDS_JOINED


def told(account: Account, mood: Mood = Mood.PLAIN) -> str:
    return " ".join(sentences_of(account, mood))


def lines_of(account: Account, mood: Mood = Mood.PLAIN) -> list[str]:
    return sentences_of(account, mood) if account.is_listed else [told(account, mood)]


def briefly(accounts: Sequence[Account], mood: Mood = Mood.PLAIN) -> str:
    """Steps in a row, each by its gist if it has one. Gists that differ only in one part share a sentence."""
    runs: list[list[Account]] = []
    for account in accounts:
        if runs and shared_gist([*runs[-1], account]):
            runs[-1].append(account)
        else:
            runs.append([account])
    lines = []
    for run in runs:
        gist = shared_gist(run) or run[0].gist
        lines.append(sentence(spoken(gist, mood)) if gist else told(run[0], mood))
    return " ".join(lines)


def shared_gist(accounts: Sequence[Account]) -> Clause | None:
    """One clause for them all, if their gists differ in only one part."""
    gists = [account.gist for account in accounts if isinstance(account.gist, Clause)]
    if len(gists) < len(accounts) or len({gist.verb for gist in gists}) > 1:
        return None
    first = gists[0]
    if all(gist.subject == first.subject for gist in gists):
        return Clause(first.subject, first.verb, Series(dict.fromkeys(gist.rest for gist in gists)))
    if all(gist.rest == first.rest for gist in gists):
        return Clause(Series(dict.fromkeys(gist.subject for gist in gists)), first.verb, first.rest)
    return None
