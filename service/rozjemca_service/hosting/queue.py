"""Heavy requests run one at a time, so that light ones keep their share of the processor.

No request shows its cost beforehand, so each starts at once and is timed at the checkpoints.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from werkzeug.exceptions import ServiceUnavailable

from rozjemca_engine.pacing import pacer
from rozjemca_service.web.problems import AbandonedError

# Processor time. Windows counts it in ticks of 16 ms, and one tick must not make a request heavy.
HEAVY_SECONDS = 0.02
# Past this a request lets the others by, so a long game's view waits for no list of outcomes.
LONG_SECONDS = 0.1
# Only those that came this soon after it, or it might never run.
LET_BY_SECONDS = 5
MOST_HEAVY = 12
RETRY_SECONDS = 2
_LOOK_SECONDS = 0.1


class HeavyQueue:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        # For each thread with a heavy request, the time at which it is due. The earliest runs.
        self._due: dict[int, float] = {}

    @contextmanager
    def pacing(self, is_abandoned: Callable[[], bool], *, is_often_heavy: bool) -> Iterator[None]:
        """Inside, a checkpoint may wait for its turn, or end the request with an HTTP error."""
        thread, came, started = threading.get_ident(), time.monotonic(), time.thread_time()

        def pace() -> None:
            if is_often_heavy:
                self._refuse_if_full(thread)
            while not is_abandoned():
                spent = time.thread_time() - started
                due = came if spent < LONG_SECONDS else came + LET_BY_SECONDS
                if spent < HEAVY_SECONDS or self._has_turn(thread, due):
                    return
            raise AbandonedError

        token = pacer.set(pace)
        try:
            yield
        finally:
            pacer.reset(token)
            with self._changed:
                if self._due.pop(thread, None) is not None:
                    self._changed.notify_all()

    def _refuse_if_full(self, thread: int) -> None:
        if thread not in self._due and len(self._due) >= MOST_HEAVY:
            raise ServiceUnavailable(retry_after=RETRY_SECONDS)

    def _has_turn(self, thread: int, due: float) -> bool:
        """If it has not, this waits for a change or for a moment."""
        with self._changed:
            self._refuse_if_full(thread)
            if self._due.get(thread) != due:
                self._due[thread] = due
                self._changed.notify_all()
            if min(self._due, key=self._due.__getitem__) == thread:
                return True
            self._changed.wait(_LOOK_SECONDS)
            return False
