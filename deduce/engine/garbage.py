"""A solve makes many small objects and few cycles, so Python's collector spends its time on them for nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_OBJECTS_BETWEEN_COLLECTIONS_IN_OUR_PROCESS = 20_000


def settle_collector() -> None:
    """For a process that is deduce's own. What is imported lives to the end, so the collector need never look at it."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS_IN_OUR_PROCESS)


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """The caller's setting comes back afterwards. Of blocks that overlap, the one that changed it puts it back."""
    usual = gc.get_threshold()[0]
    if not 0 < usual < _OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    try:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        yield
    finally:
        gc.set_threshold(usual)
