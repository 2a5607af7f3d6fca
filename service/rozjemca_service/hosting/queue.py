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
MOST_HEAVY = 12
RETRY_SECONDS = 2
_LOOK_SECONDS = 0.1


class HeavyQueue:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        # For each thread with a heavy request, oldest first: whether that is a long one.
        self._is_long: dict[int, bool] = {}

    @contextmanager
    def pacing(self, is_abandoned: Callable[[], bool]) -> Iterator[None]:
        """Inside, a checkpoint may wait for its turn, or end the request with an HTTP error."""
        thread, started = threading.get_ident(), time.thread_time()

        def pace() -> None:
            while not is_abandoned():
                spent = time.thread_time() - started
                if spent < HEAVY_SECONDS or self._has_turn(thread, spent >= LONG_SECONDS):
                    return
            raise AbandonedError

        token = pacer.set(pace)
        try:
            yield
        finally:
            pacer.reset(token)
            with self._changed:
                if self._is_long.pop(thread, None) is not None:
                    self._changed.notify_all()

    def _has_turn(self, thread: int, is_long: bool) -> bool:
        """If it has not, this waits for a change or for a moment."""
        with self._changed:
            if thread not in self._is_long and len(self._is_long) >= MOST_HEAVY:
                raise ServiceUnavailable(retry_after=RETRY_SECONDS)
            if self._is_long.get(thread) != is_long:
                self._is_long[thread] = is_long
                self._changed.notify_all()
            if min(self._is_long, key=self._is_long.__getitem__) == thread:
                return True
            self._changed.wait(_LOOK_SECONDS)
            return False
