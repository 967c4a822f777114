"""Showing and naming the cards as the visitor prefers, on every page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from accounts.players import reader_of
from games.reader import Reader, read_by


class ReaderMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        found: Reader | None = None

        def find() -> Reader:
            nonlocal found
            if found is None:
                who = reader_of(request)
                found = Reader(who.pack, who.discs, not who.hide_numbers, who.back, who.cloth)
            return found

        with read_by(find):
            return self.get_response(request)
