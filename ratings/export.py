"""What a player's data download says of their ratings, their searches and whom they follow."""

from typing import Any

from accounts.models import Player
from ratings.models import Profile, RatingChange, Seeker


def export_data(player: Player) -> dict[str, Any]:
    profile = Profile.of(player)
    changes = RatingChange.objects.filter(rating__player=player).order_by("pk")
    searches = Seeker.objects.filter(player=player)
    return {
        "ratings": list(
            player.ratings.values("game", "players", "points", "deviation", "played", "won")
        ),
        "changes": changes.values("match", "before", "after", "deviation", "at").iterator(),
        "profile": {
            name: getattr(profile, name)
            for name in ("is_private", "is_hidden", "lists_old_matches", "seen_at")
        },
        "following": list(player.follows.values_list("followed__user__username", flat=True)),
        "seeking": searches.values("game", "players", "nickname", "seen_at").first(),
        "ran_out_of_time_at": list(player.lapses.values_list("at", flat=True)),
    }
