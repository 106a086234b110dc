"""For techniques whose conclusions may run into a mark that no clash detector compares them with."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from deduce.engine.english import sentence
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding

Argue = Callable[[State, Sequence[Fact]], OldArgument]


def concluding(state: State, facts: Iterable[Fact], argue: Argue) -> Iterator[Finding]:
    """Those of the facts that are news; or, if one is known to be false, a contradiction."""
    news = [fact for fact in facts if state.is_news(fact)]
    for fact in news:
        if not state.allows(fact):
            yield Finding((), partial(_argue_clash, fact, argue))
            return
    if news:
        yield Finding(news, argue)


def _argue_clash(fact: Fact, argue: Argue, state: State, _: Sequence[Fact]) -> OldArgument:
    argument, contrary = argue(state, [fact]), state.model.opposite(fact)
    words = OldWords(f"{argument.words([fact]).text} {sentence(f'but {state.model.old_stating(contrary)}')}")
    return OldArgument(lambda _: words, [*argument.premises, contrary], argument.clues, argument.focus, argument.nodes)
