"""Lets a host pause or end long work. The engine itself knows no clock and no thread."""

from collections.abc import Callable
from contextvars import ContextVar

pacer: ContextVar[Callable[[], None]] = ContextVar("pacer", default=lambda: None)


def checkpoint() -> None:
    """For every loop whose length the input decides. It may wait or raise, so hold no lock."""
    pacer.get()()
