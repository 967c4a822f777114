"""Making a link, taking it up, and what a player who leaves for good takes with them."""

from datetime import timedelta
from http import HTTPStatus
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import hold
from accounts.refusals import RefusedError
from leaderboard import attempts
from leaderboard.contests import Contest
from leaderboard.links import news
from leaderboard.models import Attempt, Challenge, Link
from matches.models import Seat
from matches.nicknames import told_apart
from notices import inbox

OPEN_FOR = timedelta(days=7)
RECENT = timedelta(days=30)
MOST_PLAYERS = 20
MOST_OPEN = 20  # That one player has made.


class LinkError(RefusedError):
    template = "leaderboard/links/refused.html"


def find(link_id: UUID) -> Link:
    return _one(Link.objects.select_related("challenge__par"), link_id)


@transaction.atomic
def make(player: Player, nickname: str, contest: Contest, return_of: Link | None = None) -> Link:
    """New deals, with the maker's attempt at them begun. Each player has one return to a link."""
    hold(player)
    made = Link.objects.filter(opener__player=player, closes_at__gt=timezone.now())
    if return_of and (earlier := made.filter(return_of=return_of).first()):
        return earlier
    if made.count() >= MOST_OPEN:
        reason = _("You already have %(limit)d challenges open. Wait for one to close.")
        raise LinkError(reason % {"limit": MOST_OPEN})
    challenge = Challenge.objects.create(**contest._asdict())
    link = Link.objects.create(
        challenge=challenge, return_of=return_of, closes_at=timezone.now() + OPEN_FOR
    )
    link.opener = enter(player, nickname, link)
    link.save(update_fields=["opener"])
    news.tell_of_return(link, player, nickname)
    return link


def enter(player: Player, nickname: str, link: Link) -> Attempt:
    def admit(attempt: Attempt) -> None:
        _one(Link.objects.select_for_update(no_key=True), link.pk)
        others = seats_at(link).exclude(match=attempt.match_id)
        taken = list(others.values_list("nickname", flat=True))
        require_a_place(link, len(taken))
        attempt.match.seats.filter(number=0).update(nickname=told_apart(nickname, taken))
        attempt.looked_at = timezone.now()
        attempt.save(update_fields=["looked_at"])
        inbox.mark_read(player, link.pk)

    return attempts.start_or_resume(player, link.challenge, admit)


def require_a_place(link: Link, taken: int) -> None:
    if link.challenge.is_closed:
        raise LinkError(_("This challenge has closed."), HTTPStatus.GONE)
    if taken >= MOST_PLAYERS:
        reason = _("This challenge is full: the limit is %(limit)d players.")
        raise LinkError(reason % {"limit": MOST_PLAYERS})


def seats_at(link: Link) -> QuerySet[Seat]:
    """Its players' seats, which have their names."""
    return Seat.objects.filter(match__attempt__challenge=link.challenge_id, number=0)


def recent_attempts(player: Player) -> QuerySet[Attempt]:
    at_links = player.attempts.filter(looked_at__gt=timezone.now() - RECENT)
    return at_links.select_related("challenge__link").order_by("-pk")


def note_look(link: Link, player: Player) -> None:
    player.attempts.filter(challenge=link.challenge_id).update(looked_at=timezone.now())
    inbox.mark_read(player, link.pk)


def forget(player: Player) -> None:
    """Delete the links that nobody else has taken up."""
    entered = Link.objects.filter(challenge__attempts__player=player)
    held = entered.select_for_update(of=["self"], no_key=True).order_by("pk")
    others = Attempt.objects.filter(challenge=OuterRef("pk")).exclude(player=player)
    challenges = Challenge.objects.filter(pk__in=list(held.values_list("challenge", flat=True)))
    alone = challenges.exclude(Exists(others))
    player.attempts.filter(challenge__in=alone).delete()
    alone.delete()


def _one(links: QuerySet[Link], link_id: UUID) -> Link:
    link = links.filter(pk=link_id).first()
    if link is None:
        reason = _("There is no challenge at this address. Its players may have erased it.")
        raise LinkError(reason, HTTPStatus.NOT_FOUND)
    return link
