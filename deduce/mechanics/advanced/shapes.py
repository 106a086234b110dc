"""The short chains that players know by name."""

from deduce.mechanics.advanced.almost_locked import AlmostLocked
from deduce.mechanics.advanced.links import Chain
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, House


def _families(chain: Chain) -> list[str]:
    return sorted(link.reason.family for link in chain if isinstance(link.reason, House))


def is_skyscraper(chain: Chain) -> bool:
    return _families(chain) in ([ROW, ROW], [COLUMN, COLUMN])


def is_kite(chain: Chain) -> bool:
    return _families(chain) == [COLUMN, ROW]


def is_empty_rectangle(chain: Chain) -> bool:
    """A box whose places lie in one row and one column, and a line with two single places."""
    box, line = sorted(chain, key=lambda link: _families([link]))
    return _families([box]) == [BOX] != _families([line]) and (line.start.cells | line.end.cells).bit_count() == 2


def is_w_wing(chain: Chain) -> bool:
    first, middle, last = (link.reason for link in chain)
    is_framed = isinstance(first, AlmostLocked) and isinstance(last, AlmostLocked) and first.digits == last.digits
    return is_framed and isinstance(middle, House)


def is_xy_wing(chain: Chain) -> bool:
    return chain[0].start.digit == chain[-1].end.digit and len({link.start.cells for link in chain}) == len(chain)


def is_any(chain: Chain) -> bool:
    return True
