"""The words of a pattern's lesson, which come from its picture and its sentence."""

from collections import Counter

from deduce.board.grid import Grid
from deduce.board.tokens import noun
from deduce.engine.english import count, counted, listing, sentence
from deduce.explain.voice import spoken
from deduce.reasoning.captions import Caption
from deduce.reasoning.pattern import Pattern
from deduce.reasoning.pictures import ANY_NUMBER, UNTURNED, Match, Picture

# Wider than any cell that a sentence can name.
_PAGE = Grid(100, 100)


def parts_of(picture: Picture) -> str:
    """Such as "two 1s, the 2 and three marks by the edge of the grid"."""
    clues = [noun(token) for token in picture.clues.values()]
    if ANY_NUMBER in clues:
        parts = [counted(len(clues), "clue")]
    else:
        parts = [
            f"{'the' if times == 1 else count(times)} {clue}{'s' * (times > 1)}"
            for clue, times in Counter(clues).items()
        ]
    if picture.regions:
        parts.append(counted(len({*picture.regions.values()}), "region"))
    if picture.given:
        parts.append(counted(len(picture.given), "mark"))
    shape = listing(parts) if parts else "the cells"
    return f"{shape} by the edge of the grid" if picture.off_grid else shape


def as_drawn(pattern: Pattern) -> str:
    """Its sentence, about the cells of its own picture."""
    cells = tuple(_PAGE.touching(position)[0] for position in pattern.picture.clues)
    caption = Caption(_PAGE, Match(pattern.picture, UNTURNED, (0, 0), cells, (), ()))
    return " ".join(sentence(spoken(words)) for words in caption.sentences(pattern.reason))
