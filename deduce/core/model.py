"""The variables of one puzzle, in layers, and how facts about them are spelled."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from deduce.core.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of

_FACT = re.compile(r"(.+?)(=|<>)([0-9]{1,4})")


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

    @abstractmethod
    def place(self, variable: int) -> str:
        """The variable's name in a fact, such as `r4c2`."""

    @abstractmethod
    def position(self, variable: int) -> tuple[int, int]:
        """Where an eye finds the variable, in half cells."""

    @abstractmethod
    def supposing(self, fact: Fact) -> str:
        """Words to follow "What if"."""

    @abstractmethod
    def stating(self, fact: Fact) -> str:
        """Words to follow "So"."""


class Model:
    """What the engine knows of a puzzle. Mechanics fill it in; it is fixed from then on."""

    def __init__(self) -> None:
        self.layer_of: list[Layer] = []
        self.givens: list[Fact] = []
        self.clues: list[str] = []
        # The variables that lose a value, as mere bookkeeping, when this one is given it.
        self.peers: list[tuple[int, ...]] = []
        self._variable_at: dict[str, int] = {}

    @property
    def size(self) -> int:
        return len(self.layer_of)

    def add_layer(self, layer: Layer) -> None:
        for variable in layer.variables:
            self.layer_of.append(layer)
            self.peers.append(())
            self._variable_at[layer.place(variable)] = variable

    def add_peers(self, variables: Sequence[int]) -> None:
        for variable in variables:
            self.peers[variable] = tuple(sorted({*self.peers[variable], *variables} - {variable}))

    def opposite(self, fact: Fact) -> Fact:
        variable, value = variable_of(fact), value_of(fact)
        if not is_placement(fact):
            return has(variable, value)
        others = bits(self.layer_of[variable].domain & ~(1 << value))
        return has(variable, others[0]) if len(others) == 1 else lacks(variable, value)

    def distance(self, first: Fact, second: Fact) -> int:
        """How far an eye travels from one fact to the next."""
        one, other = variable_of(first), variable_of(second)
        layer = self.layer_of[other]
        row, column = self.layer_of[one].position(one)
        next_row, next_column = layer.position(other)
        turn = layer.value_distance if value_of(first) != value_of(second) else 0
        return abs(row - next_row) + abs(column - next_column) + turn

    def spell(self, fact: Fact) -> str:
        variable = variable_of(fact)
        return f"{self.layer_of[variable].place(variable)}{'=' if is_placement(fact) else '<>'}{value_of(fact)}"

    def read(self, text: str) -> Fact | None:
        """The fact that `spell` writes this way, if this puzzle has one."""
        match = _FACT.fullmatch(text)
        if match is None or match[1] not in self._variable_at:
            return None
        variable, value = self._variable_at[match[1]], int(match[3])
        if not self.layer_of[variable].domain >> value & 1:
            return None
        return has(variable, value) if match[2] == "=" else lacks(variable, value)
