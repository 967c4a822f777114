"""The queue. It has no worker: each seeker's own requests keep their place and look for a match."""

import math
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Abs
from django.utils import timezone

from accounts import players
from accounts.models import Player
from games.bots import Level
from games.rules import Game, Variant
from matches import admission, store, streams
from matches.history import seats_in_play
from matches.invitations.lobby import withdraw_rematches
from matches.models import Match, Occasion, Seat, TimeControl
from matches.moves import current_state
from matches.nicknames import told_apart
from matches.starting import Terms, start_match
from notices import alerts
from ratings.models import Seeker
from ratings.pairing.leavers import delay_for, stood_up_with
from ratings.skill import NEWCOMER

GONE_AFTER = timedelta(seconds=15)  # Then nobody is paired with them, or told that they wait.
DROPPED_AFTER = timedelta(minutes=2)  # Until then, coming back resumes the search.
FORGOTTEN_AFTER = timedelta(minutes=20)
FIRST_REACH = 100  # In points of rating.
REACH_A_SECOND = 20
CANDIDATES = 20


class TakenError(Exception):
    """One of the seekers has just been paired elsewhere, or has left."""


@dataclass(frozen=True)
class Search:
    """Where a player's search stands: at a match, still waiting, or neither."""

    match: Match | None = None
    is_called: bool = False  # To that match, where they have yet to move.
    seeker: Seeker | None = None

    @property
    def seconds_held_back(self) -> int:
        wait = self.seeker.ready_at - timezone.now() if self.seeker else timedelta()
        return max(math.ceil(wait.total_seconds()), 0)


@transaction.atomic
def seek(player: Player, nickname: str, variant: Variant) -> None:
    """Asking again for the same soon after keeps one's place. Anything else replaces it."""
    players.hold(player)
    kind = {"game": variant.game, "players": variant.players}
    same = _own(player).filter(ready_at__gt=timezone.now() - FORGOTTEN_AFTER / 2, **kind)
    if same.update(seen_at=timezone.now(), nickname=nickname):
        return
    Seeker.objects.filter(player=player).delete()
    rating = player.ratings.filter(**kind).first() or NEWCOMER
    ready_at = timezone.now() + delay_for(player)
    Seeker.objects.create(
        player=player, nickname=nickname, points=rating.points, ready_at=ready_at, **kind
    )


@transaction.atomic
def stop(player: Player) -> None:
    players.lock([player.pk])  # So that a pairing under way is seen whole, or is not made.
    Seeker.objects.filter(player=player).delete()


def hand_over(guest: Player, player: Player) -> None:
    """A guest who signs in goes on waiting, under the account's name and rating."""
    if seeker := _own(guest).first():
        nickname = "" if player.user_id else seeker.nickname
        seek(player, nickname, Variant(Game(seeker.game), seeker.players))


def check_in(player: Player) -> Search:
    """The player is still here. If they are seeking, pair them if anybody suits."""
    seeker = _own(player).first()  # Before the seats, so that being paired cannot fall between.
    if seeker and _is_forgotten(seeker):
        seeker.delete()
        seeker = None
    if seeker:
        _own(player).update(seen_at=timezone.now())
        _try_to_pair(player)
    for seat in admission.seats_under_a_clock().filter(player=player):
        with suppress(store.MatchGoneError):
            state = current_state(seat.match_id)
            if not (state.match.is_over or state.seats[seat.number].has_forfeited):
                if seeker:
                    seeker.delete()  # They may have found this table by themselves.
                return Search(state.match, is_called=not state.match.has_moved(seat.number))
    return Search(seeker=seeker)


def waiting() -> QuerySet[Seeker]:
    """Those who could be paired now."""
    now = timezone.now()
    here = Seeker.objects.filter(seen_at__gt=now - GONE_AFTER, ready_at__lte=now)
    return here.exclude(admission.is_unavailable())


def _own(player: Player) -> QuerySet[Seeker]:
    return Seeker.objects.filter(player=player, seen_at__gt=timezone.now() - DROPPED_AFTER)


def _is_forgotten(seeker: Seeker) -> bool:
    """A tab that was left open goes on asking, but makes no moves."""
    long_ago = timezone.now() - FORGOTTEN_AFTER
    playing = seats_in_play(seeker.player).filter(match__moved_at__gt=long_ago)
    return seeker.ready_at < long_ago and not playing.exists()


def _try_to_pair(player: Player) -> None:
    queue = waiting().select_related("player")
    if (seeker := queue.filter(player=player).first()) is None:
        return
    others = queue.filter(game=seeker.game, players=seeker.players).exclude(player=player)
    nearest = others.order_by(Abs(F("points") - seeker.points), "ready_at")[:CANDIDATES]
    table: list[Seeker] = []
    for other in (seeker, *nearest):
        if _suit(seeker, other) and _may_join(other, table):
            table.append(other)
        if len(table) == seeker.players:
            # The next check-in tries again.
            with suppress(TakenError, players.PlayerGoneError, admission.NotAdmittedError):
                _seat_together(table)
            return


def _may_join(seeker: Seeker, table: list[Seeker]) -> bool:
    if not table:
        return True
    company = [each.player_id for each in table]
    is_welcome = stood_up_with(seeker.player).isdisjoint(company)
    return is_welcome and admission.may_sit(seeker.player, company, clocked=True)


def _suit(seeker: Seeker, other: Seeker) -> bool:
    """The reach is that of whoever has waited longer."""
    waited = timezone.now() - min(seeker.ready_at, other.ready_at)
    reach = FIRST_REACH + REACH_A_SECOND * waited.total_seconds()
    return abs(seeker.points - other.points) <= reach


def terms_among_strangers(*, rated: bool) -> Terms:
    return Terms(
        occasion=Occasion.STRANGERS,
        among_strangers=True,
        help_allowed=False,
        rated=rated,
        time_control=TimeControl.LIVE,
    )


def _seat_together(table: list[Seeker]) -> None:
    variant = Variant(Game(table[0].game), len(table))
    by_rating = sorted(table, key=lambda seeker: seeker.points)
    if variant.has_partners:  # Partners sit opposite, so this joins the weakest to the strongest.
        by_rating[2:] = reversed(by_rating[2:])
    people: list[Seat] = []
    for number, seeker in enumerate(by_rating):
        nickname = seeker.nickname and told_apart(seeker.nickname, [s.nickname for s in people])
        people.append(Seat(number=number, player=seeker.player, nickname=nickname))

    def claim(match: Match) -> None:
        """With the players locked, so that of two processes only one finds them all here."""
        claimed, _ = Seeker.objects.filter(pk__in=[seeker.pk for seeker in table]).delete()
        if claimed != len(table):
            raise TakenError
        for seeker in table:
            streams.announce(streams.channel_of("player", seeker.player_id))
        alerts.send_unless_seen([each.player_id for each in table], alerts.Topic.OPPONENT, match.pk)

    rated = all(seeker.player.user_id for seeker in table)
    start_match(variant, people, Level.MEDIUM, terms_among_strangers(rated=rated), on_created=claim)
    withdraw_rematches([seeker.player for seeker in table])
