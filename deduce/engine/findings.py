"""For techniques whose conclusions may run into a mark that no clash detector compares them with."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Argue, Finding
from deduce.engine.words import Phrase


def concluding(state: State, facts: Iterable[Fact], argue: Argue, load: Load | None = None) -> Iterator[Finding]:
    """Those of the facts that are news; or, if one is known to be false, a contradiction."""
    news = [fact for fact in facts if state.is_news(fact)]
    for fact in news:
        if not state.allows(fact):
            yield Finding((), partial(_argue_clash, fact, argue))
            return
    if news:
        yield Finding(news, argue, load)


def _argue_clash(fact: Fact, argue: Argue, state: State, _: Sequence[Fact]) -> Argument:
    model, argument = state.model, argue(state, [fact])
    contrary = model.opposite(fact)

    def account(_: Sequence[Fact]) -> Account:
        told = argument.account([fact])
        reasons = [*told.reasons]
        if told.link is not None:
            reasons.append(Phrase(told.link, told.result))
        return Account(told.subject, [*reasons, Phrase("but", model.stating([contrary]))])

    return Argument(argument.grounds + Grounds([contrary]), account)
