"""The variables of one puzzle, in layers, and how facts about them are spelled."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Final, NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.rules import Rules
from deduce.engine.ways import Ways
from deduce.engine.words import Place, Role, Series, Words

if TYPE_CHECKING:
    from deduce.engine.state import State

OPEN: Final = -1

_FACT = re.compile(r"(.+?)(=|<>)(.+)")


@lru_cache(maxsize=4096)
def _with_peers(peers: tuple[int, ...], group: tuple[int, ...], variable: int) -> tuple[int, ...]:
    return tuple(sorted({*peers, *group} - {variable}))


@lru_cache(maxsize=8)
def _peers_within(groups: tuple[tuple[int, ...], ...]) -> dict[int, tuple[int, ...]]:
    peers: dict[int, tuple[int, ...]] = {}
    for group in groups:
        for variable in group:
            peers[variable] = _with_peers(peers.get(variable, ()), group, variable)
    return peers


class Leg(NamedTuple):
    """How far one end of a line is forced, from point to point."""

    start: int
    end: int


class Layer(ABC):
    """A family of variables that a person pencils in, such as a digit for each cell."""

    def __init__(self, variables: range, domain: int) -> None:
        self.variables = variables
        self.domain = domain
        # Whether a last candidate still takes a step to write in, as a naked single does.
        self.written_in = False
        # A value that the finished puzzle need not account for, like the gaps that a closed loop leaves.
        self.background: int | None = None
        # How far an eye feels that it moves when it turns to another value, in half cells.
        self.value_distance = 0
        # Scratch work follows from the other layers. It need not be finished, and is no part of the answer.
        self.is_scratch = False
        # The value of each variable that the board has no use for, as in a hole. No step cites or concludes one.
        self.fixed: dict[int, int] = {}

    def domain_of(self, variable: int) -> int:
        """The values that the board leaves to one variable."""
        return 1 << self.fixed[variable] if variable in self.fixed else self.domain

    def value_name(self, value: int) -> str:
        return str(value)

    def suppositions(self, state: "State") -> Iterator[Fact]:
        """What a what-if may start from."""
        for variable in () if self.is_scratch else self.variables:
            if state.placed[variable] == OPEN:
                for value in bits(state.candidates[variable]):
                    yield has(variable, value)

    def stretch(self, fact: Fact) -> tuple[int, ...]:
        """If the fact draws a piece of a line or trail, the two points that it joins, in order if it has one."""
        return ()

    def running(self, variables: Sequence[int], legs: Sequence[Leg]) -> tuple[Place, Words]:
        """For a layer that has stretches: the line that some of them make, and that it is forced along these legs."""
        raise NotImplementedError

    @abstractmethod
    def place(self, variable: int) -> str:
        """The variable's name in a fact, such as `r4c2`."""

    @abstractmethod
    def position(self, variable: int) -> tuple[int, int]:
        """Where an eye finds the variable, in half cells."""

    def at(self, variables: Iterable[int], role: Role) -> Place:
        """The variables, as a sentence names them."""
        chosen = tuple(sorted(variables))
        return Place(listing(map(self.site, chosen)), role, variables=chosen, is_plural=len(chosen) > 1)

    def site(self, variable: int) -> str:
        """Its `place` without the name of the layer."""
        return self.place(variable).rpartition(":")[2]

    @abstractmethod
    def stating(self, facts: Sequence[Fact]) -> Words:
        """Clauses that say that these facts hold, with their places as targets. They follow "So" or "What if"."""


class Model:
    """What the engine knows of a puzzle. Mechanics fill it in; it is fixed from then on."""

    def __init__(self) -> None:
        self.layers: list[Layer] = []
        self.layer_of: list[Layer] = []
        self.domains: list[int] = []
        self.positions: list[tuple[int, int]] = []
        self.answer_variables: list[int] = []
        self.fixed: dict[int, int] = {}
        self.givens: list[Fact] = []
        # Those of the givens that are a player's marks, in a position that is part-way through.
        self.progress: set[Fact] = set()
        self.clues: list[str] = []
        self.rules = Rules()
        # The variables that lose a value, as mere bookkeeping, when this one is given it. A blank, 0, may repeat.
        self.peers: list[tuple[int, ...]] = []
        # For a mark that players do not bother to make, each gives what they see it by, if anything.
        self.tacit: list[Callable[[State, Fact], Grounds | None]] = []
        # Each says how much is left to decide that the candidates don't show, in bits, to help choose a what-if.
        self.gauges: list[Callable[[State], float]] = []
        # Each gives the shapes that some clues have left, for a what-if to suppose whole.
        self.ways: list[Callable[[State], Iterable[Ways]]] = []
        self._variable_at: dict[str, int] = {}

    @property
    def size(self) -> int:
        return len(self.layer_of)

    @property
    def printed(self) -> list[Fact]:
        return [fact for fact in self.givens if fact not in self.progress]

    def add_layer(self, layer: Layer) -> None:
        self.layers.append(layer)
        self.fixed |= layer.fixed
        if not layer.is_scratch:
            self.answer_variables.extend(layer.variables)
        for variable in layer.variables:
            self.layer_of.append(layer)
            self.domains.append(layer.domain_of(variable))
            self.positions.append(layer.position(variable))
            self.peers.append(())

    def add_peers(self, variables: Sequence[int], rule: str) -> None:
        """The rule says that they all differ."""
        group = tuple(variables)
        self.rules.add_distinct(rule, group)
        for variable in group:
            self.peers[variable] = _with_peers(self.peers[variable], group, variable)

    def add_groups_of_peers(self, groups: Sequence[tuple[str, tuple[int, ...]]]) -> None:
        """Like `add_peers` for each rule and its variables, but quick where the last puzzle had the same groups."""
        for rule, group in groups:
            self.rules.add_distinct(rule, group)
        for variable, peers in _peers_within(tuple([group for _, group in groups])).items():
            known = self.peers[variable]
            self.peers[variable] = _with_peers(known, peers, variable) if known else peers

    def opposite(self, fact: Fact) -> Fact:
        variable, value = variable_of(fact), value_of(fact)
        if not is_placement(fact):
            return has(variable, value)
        others = bits(self.domains[variable] & ~(1 << value))
        return has(variable, others[0]) if len(others) == 1 else lacks(variable, value)

    def is_scratch(self, facts: Sequence[Fact]) -> bool:
        return all(self.layer_of[variable_of(fact)].is_scratch for fact in facts)

    def peers_under(self, rules: Collection[str]) -> list[tuple[int, ...]]:
        """What `peers` would be with no rules but these."""
        peers: list[tuple[int, ...]] = [()] * self.size
        for group in self.rules.distinct_under(rules):
            for variable in group:
                peers[variable] = _with_peers(peers[variable], group, variable)
        return peers

    def stating(self, facts: Sequence[Fact]) -> Words:
        by_layer: dict[Layer, list[Fact]] = {}
        for fact in facts:
            by_layer.setdefault(self.layer_of[variable_of(fact)], []).append(fact)
        clauses = [layer.stating(own) for layer, own in by_layer.items()]
        return clauses[0] if len(clauses) == 1 else Series(clauses)

    def spell(self, fact: Fact) -> str:
        layer = self.layer_of[variable := variable_of(fact)]
        return f"{layer.place(variable)}{'=' if is_placement(fact) else '<>'}{layer.value_name(value_of(fact))}"

    def read(self, text: str) -> Fact | None:
        """The fact that `spell` writes this way, if this puzzle has one."""
        if len(self._variable_at) < self.size:
            self._variable_at = {layer.place(variable): variable for variable, layer in enumerate(self.layer_of)}
        match = _FACT.fullmatch(text)
        if match is None or match[1] not in self._variable_at:
            return None
        variable = self._variable_at[match[1]]
        for value in bits(self.domains[variable]):
            if self.layer_of[variable].value_name(value) == match[3]:
                return has(variable, value) if match[2] == "=" else lacks(variable, value)
        return None
