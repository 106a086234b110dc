"""Tests on single variables, and "and", "or" and "not". Build them with the functions, which simplify."""

from collections.abc import Iterable, Sequence

from deduce.engine.facts import Fact, bits, has, lacks
from deduce.reasoning.terms.term import Masks, Term, Test


class Fixed(Test):
    def __init__(self, verdict: bool) -> None:
        self.verdict = verdict

    def parts(self) -> Iterable[Term]:
        return ()

    def truth(self, masks: Masks) -> bool:
        return self.verdict


ALWAYS, NEVER = Fixed(True), Fixed(False)


def fixed(verdict: bool) -> Test:
    return ALWAYS if verdict else NEVER


class Is(Test):
    """The variable has one of the values in `mask`, which are some but not all of its `domain`."""

    def __init__(self, variable: int, mask: int, domain: int) -> None:
        self.variable = variable
        self.mask = mask
        self.domain = domain
        self.variables = (variable,)

    def parts(self) -> Iterable[Term]:
        return ()

    def truth(self, masks: Masks) -> bool | None:
        candidates = masks[self.variable]
        if not candidates & self.mask:
            return False
        return None if candidates & ~self.mask else True

    def facts(self, verdict: bool) -> list[Fact]:
        """The marks that say that it holds, or that it fails."""
        kept = self.mask if verdict else self.domain & ~self.mask
        if kept.bit_count() == 1:
            return [has(self.variable, kept.bit_length() - 1)]
        return [lacks(self.variable, value) for value in bits(self.domain & ~kept)]


def one_of(variable: int, mask: int, domain: int) -> Test:
    mask &= domain
    if not mask:
        return NEVER
    return ALWAYS if mask == domain else Is(variable, mask, domain)


class Not(Test):
    def __init__(self, test: Test) -> None:
        self.test = test

    def parts(self) -> Iterable[Term]:
        return (self.test,)

    def truth(self, masks: Masks) -> bool | None:
        verdict = self.test.truth(masks)
        return None if verdict is None else not verdict


class Junction(Test):
    # The verdict of one part that settles the whole.
    decisive: bool

    def __init__(self, tests: Sequence[Test]) -> None:
        self.tests = tests

    def parts(self) -> Iterable[Term]:
        return self.tests

    def truth(self, masks: Masks) -> bool | None:
        decisive = self.decisive
        whole: bool | None = not decisive
        for test in self.tests:
            verdict = test.truth(masks)
            if verdict is decisive:
                return decisive
            if verdict is None:
                whole = None
        return whole


class AllOf(Junction):
    decisive = False


class AnyOf(Junction):
    decisive = True


def negated(test: Test) -> Test:
    """A `Not` is left only round what has no plainer opposite."""
    if isinstance(test, Fixed):
        return fixed(not test.verdict)
    if isinstance(test, Is):
        return Is(test.variable, test.domain & ~test.mask, test.domain)
    if isinstance(test, Junction):
        return (AllOf if test.decisive else AnyOf)([negated(part) for part in test.tests])
    return test.test if isinstance(test, Not) else Not(test)


def all_of(tests: Iterable[Test]) -> Test:
    return _joined(AllOf, tests)


def any_of(tests: Iterable[Test]) -> Test:
    return _joined(AnyOf, tests)


def both(*tests: Test) -> Test:
    needed = [test for test in tests if test is not ALWAYS]
    return needed[0] if len(needed) == 1 else all_of(needed)


def _joined(kind: type[Junction], tests: Iterable[Test]) -> Test:
    """Flat, with no fixed part, and with one `Is` at most for each variable."""
    kept: dict[object, Test] = {}
    for given in tests:
        for test in given.tests if isinstance(given, kind) else (given,):
            key = test.variable if isinstance(test, Is) else test
            if isinstance(test, Is) and isinstance(earlier := kept.get(key), Is):
                mask = earlier.mask | test.mask if kind.decisive else earlier.mask & test.mask
                test = one_of(test.variable, mask, test.domain)
            if test is fixed(kind.decisive):
                return test
            if not isinstance(test, Fixed):
                kept[key] = test
    parts = [*kept.values()]
    if not parts:
        return fixed(not kind.decisive)
    return kind(parts) if len(parts) > 1 else parts[0]


class Odd(Test):
    """An odd number of the tests hold."""

    def __init__(self, tests: Sequence[Test]) -> None:
        self.tests = tests

    def parts(self) -> Iterable[Term]:
        return self.tests

    def truth(self, masks: Masks) -> bool | None:
        verdicts = [test.truth(masks) for test in self.tests]
        return None if None in verdicts else verdicts.count(True) % 2 == 1


def conjuncts_of(test: Test) -> Sequence[Test]:
    """Tests that must all hold for it to."""
    if test is ALWAYS:
        return ()
    return test.tests if isinstance(test, AllOf) else [test]
