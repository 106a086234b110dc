"""How a mechanic or technique offers a what-if the whole shapes of a clue."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact
from deduce.engine.words import Place, Words


class Way(NamedTuple):
    facts: Sequence[Fact]
    # A clause to follow "What if", such as `Clause(ball, "roll", "left")`. Without one, the facts are stated.
    words: Words | None = None


class Ways(NamedTuple):
    """All the facts of at least one of these hold. The engine drops a way that a mark rules out, and cites the mark."""

    subject: Place
    ways: Sequence[Way]
    # Why there is no other. It is called in the state that the ways were listed in, and only if they are used.
    grounds: Callable[[], Grounds]
    # Sentences that say so, where the board does not show it at a glance.
    reasons: Sequence[Words] = ()
