"""The alphabets of a link. Each is a table from a few characters to the tokens of one or more places in a row."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import product
from string import ascii_lowercase, ascii_uppercase, digits

from deduce.board.tokens import ANY_COUNT, BLACK, WHITE
from deduce.formats.draft import TREE, WALL
from deduce.rulebook.cells import BLANK

CENTRE = "centre"
BASE_36 = digits + ascii_lowercase
# A kakuro's sums, from 0.
SUMS = BASE_36[:20] + ascii_uppercase
_LONGEST_SPELLING = 5

Tokens = tuple[str, ...]
Entries = Iterator[tuple[str, Tokens]]


class UnspeltError(Exception):
    """The alphabet has nothing for the token at this place."""

    def __init__(self, place: int) -> None:
        self.place = place


class Code:
    """Where two spellings mean the same, the first is the one that is written."""

    def __init__(self, entries: Callable[[], Entries]) -> None:
        self._entries = entries

    @cached_property
    def _meanings(self) -> dict[str, Tokens]:
        return dict(self._entries())

    @cached_property
    def _spellings(self) -> dict[Tokens, str]:
        return {tokens: spelling for spelling, tokens in reversed(self._meanings.items())}

    def read(self, text: str, start: int) -> tuple[Tokens, int] | None:
        """The tokens of the spelling that starts there, and where it ends."""
        for end in range(start + 1, start + _LONGEST_SPELLING + 1):
            if tokens := self._meanings.get(text[start:end]):
                return tokens, end
        return None

    def can_begin(self, text: str) -> bool:
        return any(spelling.startswith(text) for spelling in self._meanings)

    def write(self, tokens: Sequence[str]) -> str:
        longest = max(map(len, self._spellings))
        padded = (*tokens, *[BLANK] * longest)
        spelt, place = [], 0
        while place < len(tokens):
            # As many places at once as may be, and past the end only where nothing else fits.
            left = min(longest, len(tokens) - place)
            runs = (padded[place : place + length] for length in (*range(left, 0, -1), *range(left + 1, longest + 1)))
            run = next((run for run in runs if run in self._spellings), None)
            if run is None:
                known = {token for each in self._spellings for token in each}
                raise UnspeltError(next(at for at in range(place, len(tokens)) if tokens[at] not in known))
            spelt.append(self._spellings[run])
            place += len(run)
        return "".join(spelt)


def _gaps(count: int) -> Tokens:
    return (BLANK,) * count


def _skips(first: str) -> Entries:
    for count, letter in enumerate(BASE_36[BASE_36.index(first) :], 1):
        yield letter, _gaps(count)


def _numbers() -> Entries:
    yield from _skips("g")
    yield ".", (ANY_COUNT,)
    for prefix, width in (("", 1), ("-", 2), ("+", 3)):
        for number in range(16**width):
            yield f"{prefix}{number:0{width}x}", (str(number),)


def _up_to_four(dot: str) -> Entries:
    yield from _skips("g")
    yield ".", (dot,)
    for character, (gaps, number) in zip(BASE_36, product(range(3), range(5)), strict=False):
        yield character, (str(number), *_gaps(gaps))


def _packed(tokens: Tokens, at_once: int) -> Entries:
    return zip(BASE_36, product(tokens, repeat=at_once), strict=False)


def _centres() -> Entries:
    yield from _skips("g")
    for value in range(16):  # an odd one only colours the picture
        yield BASE_36[value], (CENTRE, *_gaps(value // 2))


def _trees() -> Entries:
    yield from _skips("i")
    for gaps in range(18):
        yield BASE_36[gaps], (TREE, *_gaps(gaps))


def _two_figures(value: int) -> str:
    return BASE_36[value // 36] + BASE_36[value % 36]


def _hitori() -> Entries:
    yield from ((".", (BLANK,)), ("@", (ANY_COUNT,)), ("%", (ANY_COUNT,)))
    for number in range(36):
        yield BASE_36[number], (str(number),)
    for number in range(36 * 36):
        yield "-" + _two_figures(number), (str(number),)


def _arrows() -> Entries:
    yield from _skips("a")
    for way, arrow in enumerate(("", "^", "v", "<", ">")):
        yield f"{way}.", (ANY_COUNT,)
        for prefix, width in ((way, 1), (way + 5, 2), (f"-{way}", 3)):
            for number in range(16**width):
                yield f"{prefix}{number:0{width}x}", (f"{number}{arrow}",)


def _tapa() -> Entries:
    yield from _skips("g")
    yield from ((".", (ANY_COUNT,)), ("9", ("1,1,1,1",)))
    for number in digits[:9]:
        yield number, (number,)
    for first, count, largest in ((360, 2, 5), (396, 3, 3), (460, 4, 1)):
        clues = product(ANY_COUNT + digits[1 : largest + 1], repeat=count)
        for value, numbers in enumerate(clues, first):
            yield _two_figures(value), (",".join(numbers),)


def sums_token(down: int, across: int) -> str:
    """A kakuro's black cell. Nought is no sum."""
    return ",".join(f"{total}{arrow}" for total, arrow in ((down, "v"), (across, ">")) if total) or WALL


def _sums() -> Iterator[tuple[str, int]]:
    yield from ((character, total) for total, character in enumerate(SUMS))
    yield "-", 0


def _kakuro() -> Entries:
    yield from _skips("k")
    yield ".", (WALL,)
    for (first, down), (second, across) in product(_sums(), repeat=2):
        yield first + second, (sums_token(down, across),)


NUMBERS = Code(_numbers)
# A "?" asks nothing of the loop.
LOOP_COUNTS = Code(lambda: _up_to_four(BLANK))
WALL_COUNTS = Code(lambda: _up_to_four(WALL))
CIRCLES = Code(lambda: _packed((BLANK, WHITE, BLACK), 3))
WALLS = Code(lambda: _packed((BLANK, WALL), 5))
CENTRES = Code(_centres)
TREES = Code(_trees)
HITORI = Code(_hitori)
ARROWS = Code(_arrows)
TAPA = Code(_tapa)
BLACK_CELLS = Code(_kakuro)
DOWN_SUMS = Code(lambda: ((character, (sums_token(total, 0),)) for character, total in _sums()))
ACROSS_SUMS = Code(lambda: ((character, (sums_token(0, total),)) for character, total in _sums()))
LABELS = Code(lambda: ((character, (character,)) for character in BASE_36 + ascii_uppercase))
