"""Named rate limits for views."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpResponseBase

ViewT = TypeVar("ViewT", bound=Callable[..., HttpResponseBase])


def rate_limited(name: str) -> Callable[[ViewT], ViewT]:
    return lambda view: view
