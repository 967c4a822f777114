"""The moment at which an invitation becomes a match. It and those seated are locked."""

from dataclasses import replace

from accounts.models import Player
from games.bots import Level
from matches import admission
from matches.invitations import news
from matches.invitations.models import Invitation
from matches.models import Occasion, Seat, TimeControl
from matches.starting import Terms, start_match


def begin_if_full(invitation: Invitation, present: Player, expected: int, level: Level) -> None:
    if invitation.reservations.count() >= expected and not _unseat_unfit(invitation, present):
        _begin(invitation, level)


def begin_now(invitation: Invitation, present: Player, level: Level) -> None:
    _unseat_unfit(invitation, present)
    _begin(invitation, level)


def _unseat_unfit(invitation: Invitation, present: Player) -> bool:
    """Frees the seat of whoever may no longer have it, and is true if there was any.

    Nor does a clock start on somebody who has gone. They may sit down again.
    """
    others = invitation.reservations.exclude(player=present).select_related("player")
    company, unfit = [present.pk], []
    for each in others.order_by("pk"):
        has_gone = invitation.clocked and each.is_away
        if not has_gone and admission.may_sit(each.player, company, **invitation.timing):
            company.append(each.player_id)
        else:
            unfit.append(each.player)
            if admission.may_sit(each.player, company, clocked=False):  # A block is never told.
                news.tell_seat_freed(each, by=present)
    if (host := invitation.host) and host in unfit:
        is_asked_back = admission.may_sit(host, company, clocked=False)
        invitation.host, invitation.invitee = present, host if is_asked_back else None
        invitation.save(update_fields=["host", "invitee"])
    others.filter(player__in=unfit).delete()
    return bool(unfit)


def _begin(invitation: Invitation, level: Level) -> None:
    people = [
        Seat(number=each.number, player=each.player, nickname=each.nickname, seen_at=each.seen_at)
        for each in invitation.reservations.select_related("player")
    ]
    alone = len(people) == 1
    if alone:
        people[0].number = 0
    terms = Terms() if alone else _terms(invitation, len(people))
    invitation.match = start_match(invitation.variant, people, level, terms)
    invitation.save(update_fields=["match"])
    invitation.reservations.all().delete()
    news.forget_refusals(invitation)


def _terms(invitation: Invitation, people: int) -> Terms:
    """A rematch is on the terms of the last match, but is rated only if all have come."""
    previous = invitation.rematch_of
    among_strangers = previous.among_strangers if previous else invitation.public
    unclocked = TimeControl.DAYS if invitation.days else TimeControl.PATIENT
    terms = Terms(
        occasion=Occasion.STRANGERS if among_strangers else Occasion.FRIENDS,
        among_strangers=among_strangers,
        help_allowed=False,
        time_control=TimeControl.LIVE if invitation.clocked else unclocked,
        days=invitation.days,
    )
    if previous is None or people < previous.seats.filter(level="").count():
        return terms
    return replace(terms, rated=previous.rated, series=previous.series or previous.pk)
