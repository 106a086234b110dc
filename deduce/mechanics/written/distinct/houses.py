"""The houses that written rules make."""

from deduce.engine.technique import Technique
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.distinct.clashes import EmptyCell
from deduce.reasoning.distinct.houses import Layout


class WrittenHouses(Shape):
    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules)
        self._has_own_digits = bool(rules.layers.own_digits) and not rules.other(Houses)
        if self._has_own_digits:
            self.layout = Layout(rules.layers.digits, rules.board.model)

    def clash_detectors(self) -> list[Technique]:
        return [EmptyCell(self.layout)] if self._has_own_digits else []
