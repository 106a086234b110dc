"""A pearl can go only where the loop has its shape."""

from deduce.mechanics.pearls.mechanic import Pearls
from deduce.mechanics.setting import Setter


class PearlSetter(Setter[Pearls]):
    allows_symmetry = False


SETTERS = {Pearls: PearlSetter}
