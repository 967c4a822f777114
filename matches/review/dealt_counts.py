"""Keeping the count of the good cards that each player has been dealt."""

from dataclasses import asdict
from typing import cast

from django.db.models import F

from accounts.models import Player
from games.analysis.dealt import Count, Kind, count_dealt
from games.rules import Hand
from matches.models import StoredHand
from matches.review.models import DealtTally
from matches.state import MatchState


def count_cards_dealt(state: MatchState) -> None:
    match = state.match
    # In chiamata a player chooses trumps, so there is no luck to count in holding them.
    if not match.counts or not match.points or match.variant.is_chiamata:
        return
    played_out = StoredHand.objects.filter(match=match, number__lte=len(match.points))
    hands = [cast(list[Hand], stored.replay(match.variant)) for stored in played_out]
    # In one order everywhere, so that two matches ending at once cannot deadlock.
    for seat in sorted(state.people, key=lambda seat: seat.player_id or 0):
        if seat.player is not None:
            counts = [count_dealt(positions, seat.number) for positions in hands]
            _add(seat.player, {kind: sum((c[kind] for c in counts), Count()) for kind in Kind})


def hand_over(guest: Player, player: Player) -> None:
    _add(player, {Kind(tally.kind): tally.count for tally in guest.dealt.all()})


def _add(player: Player, counts: dict[Kind, Count]) -> None:
    kinds = sorted(counts)
    empty = [DealtTally(player=player, kind=kind) for kind in kinds]
    DealtTally.objects.bulk_create(empty, ignore_conflicts=True)
    for kind in kinds:
        sums = {name: F(name) + value for name, value in asdict(counts[kind]).items()}
        DealtTally.objects.filter(player=player, kind=kind).update(**sums)
