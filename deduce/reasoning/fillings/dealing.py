"""Which digit goes where in one filling, by moves that a sentence can give. A cell is known by its index.

It never tries a digit to see what happens, so it misses what only a search would find.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache, reduce
from itertools import combinations, product
from typing import NamedTuple

from deduce.engine.facts import bits, union
from deduce.reasoning.digitsets import Masks, digit_range, mask_of

# Two cells that must differ, the lower first.
Apart = tuple[int, int]

_MOST_ROUNDS = 3
_LARGEST_SUBSET = 3
_ALL = -1


class Holding(NamedTuple):
    """These cells hold these digits, a repeated one as often as it is given. Any cell that is over is free."""

    cells: tuple[int, ...]
    digits: tuple[int, ...]


class Rise(NamedTuple):
    """Each of the `lows` is less than each of the `highs`."""

    lows: tuple[int, ...]
    highs: tuple[int, ...]


class Kind(Enum):
    TAKE = auto()  # the cells use up the digits
    HOME = auto()  # only the cells can take the digits
    LONE = auto()  # the digit is needed twice, and the cell sees all its other places
    ABOVE = auto()  # the cells are at least the digit, to be above the `others`
    BELOW = auto()
    # The rest are faults.
    EMPTY = auto()  # the cell has no digit
    CROWDED = auto()  # the cells have too few digits between them
    HOMELESS = auto()  # the digits have too few cells
    IN_SIGHT = auto()  # the digit is needed twice, and its places all see each other


class Move(NamedTuple):
    kind: Kind
    cells: tuple[int, ...]
    digits: tuple[int, ...] = ()
    others: tuple[int, ...] = ()

    @property
    def is_fault(self) -> bool:
        return self.kind in (Kind.EMPTY, Kind.CROWDED, Kind.HOMELESS, Kind.IN_SIGHT)


class _Offer(NamedTuple):
    move: Move
    # By cell: the digits whose absence it relies on, and those that it removes.
    reads: dict[int, int]
    removes: dict[int, int]
    apart: Sequence[Apart] = ()


class Deal:
    """A set of its moves is a bit mask, and has every move that any of them builds on."""

    def __init__(self, takes: Masks, holdings: Sequence[Holding], rises: Sequence[Rise], sees: Masks) -> None:
        """`sees` has, for each cell, a bit for each other that must differ from it. It may be empty."""
        self.start = takes
        self.takes = list(takes)
        self.moves: list[Move] = []
        # For each move, the cells that it takes to differ.
        self.apart: list[Sequence[Apart]] = []
        # The moves that show the filling to fail, if it does.
        self.fault = 0
        self._holdings = holdings
        self._rises = rises
        self._sees = sees
        self._lost_by: dict[tuple[int, int], int] = {}
        self._play()

    @property
    def fails_at_a_glance(self) -> bool:
        return self.fault == 1 and self.moves[0].kind is Kind.EMPTY

    def removing(self, denied: Sequence[int]) -> int | None:
        """The moves that take these digits from each cell, or None if one of them stays."""
        if any(map(int.__and__, self.takes, denied)):
            return None
        return self._behind(dict(enumerate(denied)))

    def after(self, moves: int) -> list[int]:
        """What each cell can be, given only these moves."""
        takes = list(self.start)
        for (cell, digit), needed in self._lost_by.items():
            if not needed & ~moves:
                takes[cell] ^= 1 << digit
        return takes

    def _behind(self, absent: dict[int, int]) -> int:
        moves = 0
        for cell, digits in absent.items():
            for digit in bits(self.start[cell] & ~self.takes[cell] & digits):
                moves |= self._lost_by[cell, digit]
        return moves

    def _play(self) -> None:
        """Each round makes all the simplest moves. The last only looks for a fault."""
        for rounds in range(_MOST_ROUNDS + 1):
            weighed = [(self._behind(offer.reads), offer) for offer in self._simplest_offers()]
            weighed.sort(key=lambda entry: (not entry[1].move.is_fault, entry[0].bit_count()))
            if not weighed:
                return
            earlier, first = weighed[0]
            if first.move.is_fault:
                self.fault = self._record(first, earlier)
                return
            if rounds < _MOST_ROUNDS:
                for earlier, offer in weighed:
                    self._make(offer, earlier)

    def _record(self, offer: _Offer, earlier: int) -> int:
        self.moves.append(offer.move)
        self.apart.append(offer.apart)
        return earlier | 1 << len(self.moves) - 1

    def _make(self, offer: _Offer, earlier: int) -> None:
        if lost := [(cell, digit) for cell, mask in offer.removes.items() for digit in bits(mask & self.takes[cell])]:
            moves = self._record(offer, earlier)
            for cell, digit in lost:
                self.takes[cell] ^= 1 << digit
                self._lost_by[cell, digit] = moves

    def _simplest_offers(self) -> list[_Offer]:
        if not all(self.takes):
            empty = [cell for cell, mask in enumerate(self.takes) if not mask]
            return [_Offer(Move(Kind.EMPTY, (cell,)), {cell: _ALL}, {}) for cell in empty]
        offers = [*self._subsets(1), *self._lone_places(), *self._bounds()]
        for size in range(2, _LARGEST_SUBSET + 1):
            offers = offers or [*self._subsets(size)]
        return offers

    def _subsets(self, size: int) -> Iterator[_Offer]:
        for holding in self._holdings:
            if size < len(holding.cells) == len(holding.digits):
                yield from self._using_up(holding, size)
            yield from self._homes(holding, size)
        if self._sees:
            yield from self._in_sight(size)

    def _narrow(self, cells: Iterable[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each `size` of the cells that have no more digits than that between them, with those digits."""
        takes = self.takes
        # A cell with one digit has been dealt with by itself.
        least = 1 if size == 1 else 2
        for chosen in combinations([cell for cell in cells if least <= takes[cell].bit_count() <= size], size):
            if (digits := union([takes[cell] for cell in chosen])).bit_count() <= size:
                yield chosen, digits

    def _using_up(self, holding: Holding, size: int) -> Iterator[_Offer]:
        """Cells that have only as many of a holding's digits as there are of them leave none for the rest."""
        for cells, mask in self._narrow(holding.cells, size):
            digits = tuple(digit for digit in holding.digits if mask >> digit & 1)
            rivals = [cell for cell in holding.cells if cell not in cells and self.takes[cell] & mask]
            if len(digits) == size:
                alike = [cell for cell in rivals if not self.takes[cell] & ~mask]
                if alike:
                    crowd = tuple(sorted([*cells, alike[0]]))
                    yield _Offer(Move(Kind.CROWDED, crowd, digits), dict.fromkeys(crowd, ~mask), {})
                elif rivals:
                    move = Move(Kind.TAKE, cells, digits)
                    yield _Offer(move, dict.fromkeys(cells, ~mask), dict.fromkeys(rivals, mask))

    def _in_sight(self, size: int) -> Iterator[_Offer]:
        """The same for cells that all see each other, whatever the filling holds."""
        every = range(len(self.takes))
        for cells, mask in self._narrow(every, size):
            seeing = reduce(int.__and__, [self._sees[cell] for cell in cells])
            rivals = [cell for cell in bits(seeing) if self.takes[cell] & mask]
            if not rivals or not self._all_differ(cells):
                continue
            digits = tuple(bits(mask))
            if alike := [cell for cell in rivals if not self.takes[cell] & ~mask]:
                crowd = tuple(sorted([*cells, alike[0]]))
                move = Move(Kind.CROWDED, crowd, digits)
                yield _Offer(move, dict.fromkeys(crowd, ~mask), {}, [*combinations(crowd, 2)])
            else:
                apart = [*combinations(cells, 2), *product(cells, rivals)]
                move = Move(Kind.TAKE, cells, digits)
                yield _Offer(move, dict.fromkeys(cells, ~mask), dict.fromkeys(rivals, mask), apart)

    def _homes(self, holding: Holding, size: int) -> Iterator[_Offer]:
        """Digits that have only as many cells as they need fill those."""
        takes, cells = self.takes, holding.cells
        most = size + len(holding.digits) - len({*holding.digits})
        if size > 1 and 2 * size > len(cells) == len(holding.digits):
            # The other cells are fewer, and show the same by using up their digits.
            return
        # By number: the digits that have more than so many cells.
        more_than = [0] * (most + 1)
        for cell in cells:
            for number in range(most, 0, -1):
                more_than[number] |= more_than[number - 1] & takes[cell]
            more_than[0] |= takes[cell]
        for chosen in combinations(bits(mask_of(holding.digits) & ~more_than[most]), size):
            mask = mask_of(chosen)
            homes = tuple([cell for cell in cells if takes[cell] & mask])
            digits = tuple([digit for digit in holding.digits if mask >> digit & 1])
            if len(homes) > len(digits):
                continue
            reads = {cell: mask for cell in holding.cells if cell not in homes}
            if len(homes) < len(digits):
                yield _Offer(Move(Kind.HOMELESS, homes, digits), reads, {})
            elif any(self.takes[cell] & ~mask for cell in homes):
                yield _Offer(Move(Kind.HOME, homes, digits), reads, dict.fromkeys(homes, ~mask))

    def _lone_places(self) -> Iterator[_Offer]:
        for holding in self._holdings:
            if len({*holding.digits}) == len(holding.digits):
                continue
            for digit in sorted({digit for digit in holding.digits if holding.digits.count(digit) > 1}):
                places = [cell for cell in holding.cells if self.takes[cell] >> digit & 1]
                reads = {cell: 1 << digit for cell in holding.cells if cell not in places}
                if len(places) > 1 and self._all_differ(places):
                    yield _Offer(Move(Kind.IN_SIGHT, tuple(places), (digit,)), reads, {}, [*combinations(places, 2)])
                for cell in places:
                    others = [other for other in places if other != cell]
                    if others and self._sees_all(cell, others):
                        apart = [(cell, other) for other in others]
                        yield _Offer(Move(Kind.LONE, (cell,), (digit,)), reads, {cell: 1 << digit}, apart)

    def _bounds(self) -> Iterator[_Offer]:
        for lows, highs in self._rises:
            for sources in self._singly_and_together(lows):
                digits = bits(union([self.takes[cell] for cell in sources]))
                # Of so many different digits, the highest is at least this.
                least = digits[min(len(sources), len(digits)) - 1] + 1
                absent = (1 << least) - 1 & ~mask_of(digits)
                yield from self._bounding(Kind.ABOVE, highs, least, digit_range(1, least - 1), sources, absent)
            for sources in self._singly_and_together(highs):
                digits = bits(union([self.takes[cell] for cell in sources]))
                most = digits[-min(len(sources), len(digits))] - 1
                too_high = ~digit_range(1, most)
                yield from self._bounding(Kind.BELOW, lows, most, too_high, sources, too_high & ~mask_of(digits))

    def _bounding(
        self, kind: Kind, cells: Sequence[int], bound: int, beyond: int, sources: tuple[int, ...], absent: int
    ) -> Iterator[_Offer]:
        if hit := tuple(cell for cell in cells if self.takes[cell] & beyond):
            move = Move(kind, hit, (bound,), sources)
            yield _Offer(move, dict.fromkeys(sources, absent), dict.fromkeys(hit, beyond), [*combinations(sources, 2)])

    def _singly_and_together(self, cells: tuple[int, ...]) -> list[tuple[int, ...]]:
        singly: list[tuple[int, ...]] = [(cell,) for cell in cells]
        return [cells, *singly] if len(cells) > 1 and self._all_differ(cells) else singly

    def _sees_all(self, cell: int, others: Sequence[int]) -> bool:
        return bool(self._sees) and all(self._sees[cell] >> other & 1 for other in others)

    def _all_differ(self, cells: Sequence[int]) -> bool:
        return all(self._sees_all(cell, cells[:index]) for index, cell in enumerate(cells))


@lru_cache(maxsize=30_000)
def deal(takes: Masks, holdings: tuple[Holding, ...], rises: tuple[Rise, ...], sees: Masks) -> Deal:
    return Deal(takes, holdings, rises, sees)


def sight_masks(size: int, apart: Iterable[Apart]) -> Masks:
    """The `sees` of a deal."""
    sees = [0] * size
    for one, other in apart:
        sees[one] |= 1 << other
        sees[other] |= 1 << one
    return tuple(sees) if any(sees) else ()
