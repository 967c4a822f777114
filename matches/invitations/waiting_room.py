"""An invitation's page as one visitor sees it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest

from accounts.players import find_player, is_requester
from accounts.sharing import link_to_share
from games.rules.variant import ALL_TABLE_SIZES
from matches import streams
from matches.invitations import lobby, news
from matches.invitations.forms import FillForm
from matches.invitations.models import Invitation, Reservation
from matches.models import Seat
from matches.nicknames import last_nickname, name_among_people
from notices.models import Notice


@dataclass(frozen=True)
class SeatOffered:
    reservation: Reservation | None
    kept_for: Seat | None  # In a rematch.


@dataclass(frozen=True)
class SideOffered:
    number: int
    seats: list[SeatOffered]
    is_mine: bool

    @property
    def has_room(self) -> bool:
        return any(seat.reservation is None for seat in self.seats)


class WaitingRoom:
    def __init__(self, request: HttpRequest, invitation: Invitation) -> None:
        self.invitation = invitation
        self.is_rematch = invitation.rematch_of_id is not None
        self.link = link_to_share(request, "invitations:invitation", invitation.pk)
        self._seated = list(invitation.reservations.select_related("player__user").order_by("pk"))
        self.mine = next((r for r in self._seated if is_requester(request, r.player)), None)
        self.is_host = self.mine is not None and self.mine.player_id == invitation.host_id
        self.channel = streams.channel_of("invitation", invitation.pk)
        self.is_invitee = bool(invitation.invitee and is_requester(request, invitation.invitee))
        self.visitor = self.mine.player if self.mine else find_player(request)

    @cached_property
    def freed_seat(self) -> Notice | None:
        """If the visitor lost theirs by being away."""
        if self.mine or self.visitor is None:
            return None
        return news.freed_seat_of(self.visitor, self.invitation)

    @property
    def known_nickname(self) -> str:
        return self.freed_seat.data["nickname"] if self.freed_seat else last_nickname(self.visitor)

    @cached_property
    def refusers(self) -> list[str]:
        """In a rematch their seats say so."""
        if self.mine is None or self.is_rematch:
            return []
        return news.refusers_told_to(self.mine.player, self.invitation)

    @cached_property
    def _kept(self) -> dict[int, Seat]:
        previous = self.invitation.rematch_of
        return (
            {s.number: s for s in previous.seats.select_related("player__user")} if previous else {}
        )

    @cached_property
    def sides(self) -> list[SideOffered]:
        taken = {each.number: each for each in self._seated}
        variant, kept = self.invitation.variant, self._kept
        return [
            SideOffered(
                side,
                [
                    SeatOffered(taken.get(number), kept.get(number))
                    for number in variant.seats_of(side)
                ],
                is_mine=self.mine is not None and variant.side_of(self.mine.number) == side,
            )
            for side in variant.sides
        ]

    @property
    def invitee_name(self) -> str:
        return name_among_people(self.invitation.invitee) if self.invitation.invitee else ""

    @property
    def offers_sides(self) -> bool:
        return self.invitation.variant.has_partners and not self.is_rematch and not self.is_host

    @property
    def may_start(self) -> bool:
        mine = self.mine
        return mine is not None and lobby.may_start(self.invitation, self._seated, mine.player_id)

    @property
    def sizes(self) -> list[int]:
        """Those that the host may choose among."""
        may_resize = self.is_host and not self.is_rematch
        return list(ALL_TABLE_SIZES) if may_resize else []

    @property
    def fill_form(self) -> FillForm:
        return FillForm()

    @property
    def role(self) -> str:
        """Changes when more of the page than its seats would look different."""
        return (
            f"{self.mine is not None:d}{self.is_host:d}{self.may_start:d}{self.invitation.players}"
        )

    @property
    def stamp(self) -> str:
        seated = [(each.pk, each.number, each.name, each.is_away) for each in self._seated]
        declined = [number for number, seat in self._kept.items() if seat.declines_rematch]
        shown = seated, sorted(declined), self.invitation.invitee_id
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:12]
