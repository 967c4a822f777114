"""Whose eyes a page is for. Like the language, it is set once and holds for a whole request."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Reader(NamedTuple):
    """What they prefer to see. "game" leaves a choice to the game."""

    pack: str = "game"
    discs: str = "game"
    numbers: bool = True
    back: str = "tiles"
    cloth: str = "green"

    @property
    def has_french_suits(self) -> bool:
        return self.pack == "french"


_find: ContextVar[Callable[[], Reader]] = ContextVar("reader", default=Reader)


def current_reader() -> Reader:
    return _find.get()()


@contextmanager
def read_by(find: Callable[[], Reader]) -> Iterator[None]:
    """It takes a function, so that a page with no card on it never looks anybody up."""
    token = _find.set(find)
    try:
        yield
    finally:
        _find.reset(token)
