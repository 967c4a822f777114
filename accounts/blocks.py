"""A block keeps two players apart, whichever of them made it."""

from django.db import transaction
from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext as _

from accounts.models import Block, Player
from accounts.players import hold
from accounts.refusals import RefusedError

MOST_BLOCKS = 500


@transaction.atomic
def add(member: Player, other: Player, name: str) -> None:
    hold(member, other)
    if member.blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
        raise RefusedError(_("You can block at most %(most)d players.") % {"most": MOST_BLOCKS})
    member.blocks.get_or_create(blocked=other, defaults={"name": name})


def kept_apart_from(player: Player) -> set[int]:
    return set(ids_kept_apart_from(player))


def ids_kept_apart_from(player: Player) -> "QuerySet[Block, int]":
    """Inside another query it costs none of its own."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    other = Case(When(blocker=player, then="blocked"), default="blocker")
    return blocks.values_list(other, flat=True)


def hand_over(guest: Player, player: Player) -> None:
    """Signing in sheds no block."""
    already = player.blocked_by.values("blocker")
    guest.blocked_by.exclude(blocker=player).exclude(blocker__in=already).update(blocked=player)
