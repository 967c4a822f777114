"""Whom a member follows or has lately played, and who of them is on the site."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import blocks, players
from accounts.models import Player
from accounts.refusals import RefusedError
from matches.history import lines_for, seats_of
from ratings.models import Follow, Profile

MOST_FOLLOWED = 200
RECENT_OPPONENTS = 10
MATCHES_SEARCHED = 100
ON_IF_SEEN_WITHIN = timedelta(minutes=2)
SEEN_PRECISION = timedelta(seconds=45)


@dataclass(frozen=True)
class Acquaintance:
    player: Player
    name: str
    is_on: bool = False

    @property
    def has_profile(self) -> bool:
        user = self.player.user
        return user is not None and user.is_active and not Profile.of(self.player).is_private


def public_members() -> QuerySet[Player]:
    members = Player.objects.filter(user__is_active=True).exclude(profile__is_private=True)
    return members.select_related("user", "profile")


def is_on(member: Player) -> bool:
    return _was_seen_within(member, ON_IF_SEEN_WITHIN)


def note_seen(member: Player) -> None:
    if not _was_seen_within(member, SEEN_PRECISION):
        change_profile(member, seen_at=timezone.now())


@transaction.atomic
def change_profile(member: Player, **values: object) -> None:
    players.hold(member)
    Profile.objects.update_or_create(player=member, defaults=values)


@transaction.atomic
def follow(member: Player, other: Player) -> None:
    if member == other:
        raise RefusedError(_("You cannot follow yourself."))
    players.hold(member, other)
    if other.pk in blocks.kept_apart_from(member):
        raise RefusedError(_("You cannot follow this player."))
    if _followed_by(member).exclude(pk=other.pk).count() >= MOST_FOLLOWED:
        raise RefusedError(_("You can follow at most %(most)d players.") % {"most": MOST_FOLLOWED})
    Follow.objects.get_or_create(follower=member, followed=other)


def is_following(member: Player, other: Player) -> bool:
    return _followed_by(member).filter(pk=other.pk).exists()


def following(member: Player) -> list[Acquaintance]:
    """Those who are on come first."""
    by_name = _followed_by(member).order_by("user__folded_name")
    known = [Acquaintance(each, str(each), is_on(each)) for each in by_name]
    return sorted(known, key=lambda each: not each.is_on)


def recent_opponents(member: Player) -> list[Acquaintance]:
    """Partners too. The latest first."""
    met: dict[Player, Acquaintance] = {}
    for line in lines_for(list(seats_of(member)[:MATCHES_SEARCHED])):
        for seat in line.other_people:
            if seat.player:
                met.setdefault(seat.player, Acquaintance(seat.player, seat.name))
    apart = blocks.kept_apart_from(member)
    return [each for each in met.values() if each.player.pk not in apart][:RECENT_OPPONENTS]


def followed_and_met(member: Player) -> tuple[list[Acquaintance], list[Acquaintance]]:
    """Nobody is in both."""
    followed = following(member)
    known = {each.player for each in followed}
    return followed, [each for each in recent_opponents(member) if each.player not in known]


def invitable(member: Player, player_id: int) -> Acquaintance | None:
    known = [*following(member), *recent_opponents(member)]
    return next((each for each in known if each.player.pk == player_id), None)


def _followed_by(member: Player) -> QuerySet[Player]:
    """Whoever has since gone private is left out, and so is either party to a block."""
    followed = public_members().filter(followers__follower=member)
    return followed.exclude(pk__in=blocks.kept_apart_from(member))


def _was_seen_within(member: Player, span: timedelta) -> bool:
    seen_at = Profile.of(member).seen_at
    return seen_at is not None and timezone.now() - seen_at < span
