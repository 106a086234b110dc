"""Holds work to its time-out, even in a loop that never looks at the clock.

Most work ends itself, since it charges its meter. For the rest, a timer raises `LimitError` in the working thread.
A signal would do that too, but only in the main thread, and not on Windows.
A browser has neither threads nor timers, so there the host calls `on_tick` now and then.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import TIMEOUT_MAX, Event, Lock, Thread, get_ident
from time import monotonic
from types import FrameType

from deduce.engine.limits import LimitError, Meter

# How long work has to notice for itself that its time is up.
_SECONDS_TO_NOTICE = 0.1
_SECONDS_TO_TRY_AGAIN = 0.02
_HAS_THREADS = sys.platform != "emscripten"

_interruptions = 0
_deadlines: list["_Deadline"] = []


def interruptions() -> int:
    """How often work has been broken off. A cache that is filled bit by bit can't be trusted across one."""
    return _interruptions


@contextmanager
def alarm(meter: Meter, grace: float = 0.0) -> Iterator[None]:
    """Any line of the block may raise `LimitError`, once the meter's time and `grace` more seconds are up."""
    seconds = meter.seconds_left() + grace
    if seconds > TIMEOUT_MAX / 2:
        yield
        return
    kind = _Timer if _HAS_THREADS else _Deadline
    timer = kind(max(seconds, 0.0) + _SECONDS_TO_NOTICE, meter.time_out_words())
    try:
        timer.start()
        yield
    finally:
        timer.cancel()


class _Deadline:
    """In place of a timer, where there are no threads."""

    def __init__(self, seconds: float, words: str) -> None:
        self.due = monotonic() + seconds
        self.words = words

    def start(self) -> None:
        _deadlines.append(self)

    def cancel(self) -> None:
        if self in _deadlines:
            _deadlines.remove(self)


def on_tick(_signal: int, frame: FrameType | None) -> None:
    """A signal handler. It breaks off work that is past its deadline."""
    global _interruptions
    for deadline in _deadlines:
        if deadline.due < monotonic() and not _is_delicate(frame):
            deadline.cancel()
            _interruptions += 1
            raise LimitError(deadline.words)


class _Timer(Thread):
    """It interrupts the thread that made it, once at most, and never after `cancel` has returned."""

    def __init__(self, seconds: float, words: str) -> None:
        super().__init__(daemon=True)
        self._seconds = seconds
        self._words = words
        self._worker = get_ident()
        self._cancelled = Event()
        self._ringing = Lock()

    def cancel(self) -> None:
        with self._ringing:
            self._cancelled.set()

    def run(self) -> None:
        self._cancelled.wait(self._seconds)
        while not self._cancelled.is_set() and not self._ring():
            self._cancelled.wait(_SECONDS_TO_TRY_AGAIN)

    def _ring(self) -> bool:
        """False if it must be tried again."""
        global _interruptions
        with self._ringing:
            if self._cancelled.is_set():
                return True
            interrupt = _interrupter(self._worker, self._words)
            if _is_delicate(sys._current_frames().get(self._worker)):
                return False
            _interruptions += 1
            interrupt()
            return True


def _is_delicate(frame: FrameType | None) -> bool:
    """A module that is half imported stays broken, and a finalizer would swallow the error."""
    while frame:
        if frame.f_code.co_name in ("_find_and_load", "__del__"):
            return True
        frame = frame.f_back
    return False


def _interrupter(thread: int, words: str) -> Callable[[], object]:
    """It is made ready beforehand, since the thread moves on while ctypes is imported."""
    import ctypes

    # Only a class can be sent to a thread, so the class must know the words.
    class TimeUpError(LimitError):
        def __str__(self) -> str:
            return words

    return partial(ctypes.pythonapi.PyThreadState_SetAsyncExc, ctypes.c_ulong(thread), ctypes.py_object(TimeUpError))
