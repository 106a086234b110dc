"""What a sentence calls a quota, and its cells."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from deduce.engine.argument import Account, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, variable_of
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Place, Role, Series, Words
from deduce.language.expression import Expr
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.counts.kinds import Claim, Kind, by_kind
from deduce.mechanics.written.naming import Names

COUNTING_OPS = ("count", "size", "any", "all")
# More cells than this are pointed at in the picture, and not listed.
MOST_LISTED = 4
_WHERE = {
    "beside": "beside it",
    "diagonal": "at its corners",
    "around": "around it",
    "knight": "a knight's move away",
    "up": "above it",
    "down": "below it",
    "left": "to its left",
    "right": "to its right",
    "ahead": "ahead of it",
    "horizontal": "along its row",
    "vertical": "along its column",
    "rays": "in line with it",
    "row": "in its row",
    "column": "in its column",
    "region": "in its region",
    "grid": "in the grid",
}
# Which cells a clue counts is plain from the puzzle, if they are its neighbours or lie along its arrow.
_UNSAID_FOR_CLUES = ("beside", "around", "ahead")
_PICKING = frozenset({"edge", "symbol", "number", "has_number", "row_number", "column_number", "distance"})
_OWN_CELLS = ("cells", "ahead")


class Label:
    """A quota that `is_ban` says what can't be, and is told by its rule's own sentence."""

    def __init__(self, names: Names, demand: Demand, is_ban: bool) -> None:
        self._names = names
        self.demand = demand
        self.subject = demand.subject
        self.is_ban = is_ban
        # Whether it only keeps two cells from both being of one kind. Its quota sets this.
        self.parts_two = False

    @property
    def grounds(self) -> Grounds:
        return self.demand.grounds

    @property
    def form(self) -> str:
        return self.subject.rule.each.form

    def long_line(self, kind: Kind, variables: Collection[int]) -> Words | None:
        """For a limit on the borders that a stretch crosses: these cells, as a line that breaks it."""
        if self.form != "stretch" or {each.op for each in self.demand.part.args} != {"borders", "literal"}:
            return None
        line = kind.layer.at(sorted(variables), PATTERN)
        return self._names.crossing(line, kind.noun) if len(line.cells) > 1 else None

    @cached_property
    def _calls(self) -> list[Expr]:
        """The parts of its demand that count."""
        return [part for part in self.demand.part.walk() if part.op in COUNTING_OPS]

    @cached_property
    def _scope(self) -> Expr | None:
        scope = self._calls[0].args[-1] if self._calls else None
        while scope and scope.op == "where":
            scope = scope.args[-1]
        return scope

    @cached_property
    def _is_numbered_region(self) -> bool:
        """Whether it is the count of a region, which a number in that region gives."""
        is_of_region = len(self._calls) == 1 and self._calls[0].args[-1].op == "region"
        return is_of_region and self.form == "cell" and len(self.subject.numbers) == 1

    @property
    def is_of_neighbours(self) -> bool:
        return self.form == "cell" and self._scope is not None and self._scope.op == "beside"

    @cached_property
    def is_whole(self) -> bool:
        """Whether it counts just the cells of its subject, such as a row or a region."""
        if self.form == "grid":
            return self._scope is not None and self._scope.op == "grid"
        if self._is_numbered_region:
            return True
        return self.form not in ("cell", "arrow") and (self._scope is None or self._scope.op in _OWN_CELLS)

    @cached_property
    def place(self) -> Place:
        subject = self.subject
        if subject.outside and self.is_whole:
            return self._names.span(subject.cells)
        place = self._names.subject(subject)
        if self._is_numbered_region:
            return place.called(place.name.replace(" at ", f"'s {self._names.region_noun} at "))
        return place

    @cached_property
    def scope_words(self) -> str:
        """Such as "beside it". Empty where the subject's own name says it, or no few words can."""
        scope = self._scope
        if scope is None or self.form not in ("cell", "arrow") or self._is_numbered_region:
            return ""
        return scope_words(scope)

    @property
    def where(self) -> str:
        is_unsaid = self.subject.numbers and self._scope and self._scope.op in _UNSAID_FOR_CLUES
        return "" if is_unsaid else self.scope_words

    @cached_property
    def _is_picky(self) -> bool:
        """Whether it passes over some cells of its scope, for a reason that only its rule gives."""
        calls = (call for call in self._calls if call.op != "size")
        return any(call.args[0].ops & _PICKING or call.args[1].ops & {"where", "first", "between"} for call in calls)

    @cached_property
    def is_plain(self) -> bool:
        """Whether a reader knows what it asks without being told the rule again."""
        part = self.demand.part
        if self.is_ban or part.op != "==" or self.subject.rule.condition or self._is_picky:
            return False
        sides = {side.op for side in part.args} - {"number", "literal", "setting", "//"}
        return sides == {"count"} and bool(self.is_whole or self.scope_words)

    @cached_property
    def barring(self) -> str:
        """What a mark does to the cells that this ban keeps from being like it."""
        scope, is_pair = self._scope, self.form == "window" and len(self.subject.cells) == 2 and not self.subject.path
        if not self.is_ban or scope is None or not self.parts_two:
            return "rule out"
        if is_pair or scope.op in ("beside", "around", "diagonal"):
            return "touch"
        return "see" if self.form == "stretch" or scope.op in ("until", "rays") else "rule out"

    @cached_property
    def is_evident(self) -> bool:
        """Whether a few words, such as "needs a bulb in sight", say all that it asks."""
        if self.is_ban:
            return self.barring != "rule out"
        return self.is_plain or (
            self.demand.part.op == "any" and not self._is_picky and bool(self.scope_words or self.is_whole)
        )

    @property
    def saying(self) -> Words:
        return self._names.saying(self.subject.rule)

    @property
    def rest(self) -> str:
        """What its free cells are called, when they are too many to list."""
        if self.is_whole or not self.scope_words:
            return "its free cells"
        return f"the free cells {self.scope_words}"


def scope_words(scope: Expr) -> str:
    return "in sight" if "until" in scope.ops else _WHERE.get(scope.op, "")


def sayings(labels: Iterable[Label], always: Iterable[Label] = ()) -> list[Words]:
    """The rules that a reader must be reminded of, in a step whose own words say what the evident ones ask."""
    return [*dict.fromkeys(label.saying for label in (*always, *(each for each in labels if not each.is_evident)))]


def concluded(subject: Place, reasons: Sequence[Words], marks: Words | None, gist: Words | None = None) -> Account:
    """The result shares the last reason's sentence."""
    return Account(subject, [*reasons[:-1], Phrase(reasons[-1], ", so", marks)], marks, link=None, gist=gist)


def cells(kind: Kind, variables: Collection[int], role: Role, name: str = "") -> Place:
    """By their names, or if there are many by this one."""
    place = kind.layer.where(variables, role)
    if len(variables) <= MOST_LISTED:
        return place
    return place.called(name or f"the {count(len(variables))} marked cells", is_plural=True)


def marks_at(kind: Kind, variables: Collection[int], role: Role) -> Place:
    """Such as "the stars at r1c1 and r3c2"."""
    place = kind.layer.at(variables, role)
    return place.called(f"the {kind.noun.many if place.is_plural else kind.noun.one} at {place.name}", place.is_plural)


def being(claims: Iterable[Claim], role: Role) -> Words:
    """Such as "r1c1 and r1c2 are black"."""
    clauses = [
        Clause(
            kind.layer.at(own, role),
            "not be" if kind.is_negative else "be",
            (kind.opposite if kind.is_negative else kind).noun.being(len(own)),
        )
        for kind, own in by_kind(dict.fromkeys(claims)).items()
    ]
    return clauses[0] if len(clauses) == 1 else Series(clauses)


def result(kind: Kind, variables: Collection[int], shown: Sequence[Fact], name: str = "") -> Words | None:
    """That those of the cells that are `shown` are of the kind. The `name` is for all of them together."""
    own = {variable_of(fact) for fact in shown}.intersection(variables)
    if not own:
        return None
    place = cells(kind, own, TARGET, name if len(own) == len(variables) else "")
    if kind.is_negative:
        return Clause(place, "can't be", kind.opposite.noun.being(len(own)))
    return Clause(place, "be", kind.noun.being(len(own)))
