"""Everything kept about a player, as one JSON document that is never held in memory whole."""

from collections.abc import Iterator, Mapping

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from accounts import export as accounts
from accounts.models import Player
from leaderboard import export as leaderboard
from learning import export as learning
from learning.strength import export as strength
from matches import export as matches
from matches.family import export as family
from matches.invitations import export as invitations
from matches.review import export as review
from moderation import export as moderation
from notices import export as notices
from ratings import export as ratings
from tournaments import export as tournaments

_encode = DjangoJSONEncoder(ensure_ascii=False).encode


def export_json(player: Player) -> Iterator[str]:
    return _stream(
        {
            "exported_at": timezone.now(),
            "account": accounts.export_data(player),
            "play": invitations.export_data(player) | matches.export_data(player),
            "together": family.export_data(player),
            "leaderboard": leaderboard.export_data(player),
            "ratings": ratings.export_data(player),
            "tournaments": tournaments.export_data(player),
            "moderation": moderation.export_data(player),
            "notices": notices.export_data(player),
            "puzzles": learning.export_data(player),
            "strength": strength.export_data(player),
            "review": review.export_data(player),
        }
    )


def _stream(value: object) -> Iterator[str]:
    """An iterator, at any depth of mappings, becomes an array written an item to a line."""
    if isinstance(value, Mapping):
        yield "{"
        for index, (key, item) in enumerate(value.items()):
            yield f"{',' if index else ''}\n{_encode(key)}: "
            yield from _stream(item)
        yield "\n}"
    elif isinstance(value, Iterator):
        yield "["
        for index, item in enumerate(value):
            yield f"{',' if index else ''}\n{_encode(item)}"
        yield "\n]"
    else:
        yield _encode(value)
