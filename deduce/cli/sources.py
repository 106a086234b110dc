"""What a command's sources hold. A source that can't be read costs only itself."""

from collections.abc import Iterable, Iterator

from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.formats.bounds import LARGEST_SAVED
from deduce.formats.reading import Unreadable, read_item
from deduce.formats.saved import SavedSolve, read_saved
from deduce.formats.sources import read_file, read_input
from deduce.formats.streams import Stream
from deduce.rulebook.ruleset import Ruleset


def puzzles_in(sources: Iterable[str], asked: Ruleset | None) -> Iterator[Puzzle | Unreadable]:
    for source in sources:
        try:
            stream = Stream(source, asked)
            for item, id in stream:
                yield from read_item(item, stream.name, id, asked)
        except PuzzleError as error:
            yield Unreadable(source, error)


def saved_solves_in(sources: Iterable[str]) -> Iterator[SavedSolve | Unreadable]:
    for source in sources:
        try:
            yield from read_saved(read_input(LARGEST_SAVED) if source == "-" else read_file(source, LARGEST_SAVED))
        except PuzzleError as error:
            yield Unreadable(source, error)
