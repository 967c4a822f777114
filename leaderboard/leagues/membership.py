"""Founding, joining, leaving and running a league. Each change holds the league's row lock."""

from contextlib import suppress
from http import HTTPStatus

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import hold
from games.rules import Game
from leaderboard.models import League, Membership
from leaderboard.models.leagues import new_invitation
from leaderboard.refusals import LeaderboardError

MOST_MEMBERS = 50
MOST_LEAGUES = 10  # That one player may be in, their own included.


@transaction.atomic
def found(player: Player, name: str, game: str = Game.BRISCOLA) -> League:
    hold(player)
    _require_room_for_a_league(player)
    league = League.objects.create(name=name, game=game)
    league.memberships.create(player=player, is_owner=True)
    return league


@transaction.atomic
def join(player: Player, invitation: str) -> League:
    hold(player)
    league = League.objects.select_for_update().filter(invitation=invitation).first()
    if league is None:
        raise LeaderboardError(_("This invitation no longer works. Ask for a new link."))
    if not league.memberships.filter(player=player).exists():
        _require_room_for_a_league(player)
        if league.memberships.count() >= MOST_MEMBERS:
            full = _("This league is full: the limit is %(limit)d members.")
            raise LeaderboardError(full % {"limit": MOST_MEMBERS})
        league.memberships.create(player=player)
    return league


@transaction.atomic
def leave(player: Player, league: League) -> None:
    """An owner's league passes to its longest-standing member; the last one out ends it."""
    leaver = _locked_membership(player, league)
    leaver.delete()
    heir = league.memberships.order_by("joined_at", "pk").first()
    if heir is None:
        league.delete()
    elif leaver.is_owner:
        league.memberships.filter(pk=heir.pk).update(is_owner=True)


def leave_all(player: Player) -> None:
    for league in League.objects.filter(memberships__player=player).order_by("pk"):
        with suppress(LeaderboardError):  # Removed, or the league deleted, at this very moment.
            leave(player, league)


@transaction.atomic
def remove(owner: Player, league: League, membership_id: int) -> None:
    _require_owner(owner, league)
    _other_member(league, membership_id).delete()


@transaction.atomic
def hand_over(owner: Player, league: League, membership_id: int) -> None:
    _require_owner(owner, league)
    heir = _other_member(league, membership_id)
    league.memberships.filter(is_owner=True).update(is_owner=False)
    league.memberships.filter(pk=heir.pk).update(is_owner=True)


@transaction.atomic
def renew_invitation(owner: Player, league: League) -> None:
    _require_owner(owner, league)
    league.invitation = new_invitation()
    league.save(update_fields=["invitation"])


@transaction.atomic
def choose_game(owner: Player, league: League, game: str) -> None:
    _require_owner(owner, league)
    league.game = game
    league.save(update_fields=["game"])


@transaction.atomic
def disband(owner: Player, league: League) -> None:
    _require_owner(owner, league)
    league.delete()


def rename(league: League, name: str) -> None:
    """For staff. Only the name is written: its owner may be renewing the invitation."""
    League.objects.filter(pk=league.pk).update(name=name)


@transaction.atomic
def dissolve(league: League) -> None:
    """For staff."""
    if locked := League.objects.select_for_update().filter(pk=league.pk).first():
        locked.delete()


def _require_room_for_a_league(player: Player) -> None:
    if player.memberships.count() >= MOST_LEAGUES:
        message = _("You have reached the limit of %(limit)d leagues. Leave one first.")
        raise LeaderboardError(message % {"limit": MOST_LEAGUES})


def _locked_membership(player: Player, league: League) -> Membership:
    League.objects.select_for_update().filter(pk=league.pk).first()
    membership = league.memberships.filter(player=player).first()
    if membership is None:
        raise LeaderboardError(_("You are no longer in this league."))
    return membership


def _require_owner(player: Player, league: League) -> None:
    if not _locked_membership(player, league).is_owner:
        raise LeaderboardError(_("Only the league’s owner can do that."), HTTPStatus.FORBIDDEN)


def _other_member(league: League, membership_id: int) -> Membership:
    member = league.memberships.filter(pk=membership_id, is_owner=False).first()
    if member is None:
        raise LeaderboardError(_("Choose one of the league’s other members."))
    return member
