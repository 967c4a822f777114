"""Taking off the boards those whose draws show that they knew the deals."""

from collections.abc import Mapping

from django.db import transaction

from accounts import players
from accounts.models import Player
from games.analysis.foresight import BEYOND_CHANCE, Foresight
from leaderboard.boards import hiding
from leaderboard.models import RecentDraws


def add_draws(by_player: Mapping[int, Foresight]) -> None:
    """Adds, so call it once for an attempt: in the transaction that marks it settled."""
    known = RecentDraws.objects.filter(player__in=by_player)
    newcomers = sorted(by_player.keys() - set(known.values_list("player", flat=True)))
    RecentDraws.objects.bulk_create(
        [RecentDraws(player_id=pk) for pk in newcomers], ignore_conflicts=True
    )
    held = list(known.select_for_update().order_by("player"))
    for draws in held:
        draws.add(by_player[draws.player_id])
    RecentDraws.objects.bulk_create(
        held, update_conflicts=True, unique_fields=["id"], update_fields=["attempts", "z"]
    )


def hide_previewers() -> None:
    suspects = RecentDraws.objects.filter(z__gte=BEYOND_CHANCE, player__hidden__isnull=True)
    for player_id in list(suspects.values_list("player", flat=True)):
        with transaction.atomic():
            players.lock([player_id])
            # Asked again: they may have been erased, or hidden and restored.
            if draws := suspects.filter(player=player_id).first():
                reason = f"Foresight: z = {draws.z:.1f} over {len(draws.attempts)} attempts"
                hiding.hide(draws.player, reason, for_foresight=True)


def evidence_about(player: Player) -> list[str]:
    return [
        f"Daily draws: z = {draws.z:+.1f} over {len(draws.attempts)} attempts; honest is near 0"
        for draws in RecentDraws.objects.filter(player=player)
    ]
