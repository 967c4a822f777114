"""The invitation page as one visitor sees it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from accounts.players import is_requester
from accounts.sharing import link_to_share
from games.rules import side_of
from matches.live.forms import FillForm
from matches.live.models import Place, Table


@dataclass(frozen=True)
class SideOffered:
    number: int
    places: list[Place | None]
    is_mine: bool

    @property
    def has_room(self) -> bool:
        return None in self.places


class Invitation:
    def __init__(self, request: HttpRequest, table: Table) -> None:
        self.table = table
        self.link = link_to_share(request, "live:table", table.pk)
        self._places = list(table.places.select_related("player__user").order_by("number"))
        self.mine = next((p for p in self._places if is_requester(request, p.player)), None)
        self.is_host = self.mine is not None and self.mine.player_id == table.host_id

    @cached_property
    def sides(self) -> list[SideOffered]:
        taken = {place.number: place for place in self._places}
        return [
            SideOffered(
                side,
                [taken.get(number) for number in range(side, self.table.players, 2)],
                is_mine=self.mine is not None and side_of(self.mine.number) == side,
            )
            for side in (0, 1)
        ]

    @property
    def offers_sides(self) -> bool:
        return self.table.players > 2 and self.table.rematch_of_id is None and not self.is_host

    @property
    def fill_form(self) -> FillForm:
        return FillForm()

    @property
    def stamp(self) -> str:
        sitters = [(place.number, place.name) for place in self._places]
        return hashlib.sha256(repr(sitters).encode()).hexdigest()[:12]

    @property
    def qr_code(self) -> SafeString:
        code = segno.make(self.link, error="m")
        # Safe: the SVG holds the code's modules, and none of the link's text.
        return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code"))
