"""What the profile and its pages cost at 10,000 matches, against 100.

It exits with 1 if any page is more than three times slower for the longer history.
"""

import sys
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, Final

from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from benchmarks.rig.in_process import site_in_process
from benchmarks.rig.page_times import Timer, compare, milliseconds

if TYPE_CHECKING:
    from accounts.models import Player

FEW, MANY = 100, 10_000
OTHER_PLAYERS: Final = 200  # With FEW matches each, so that the tables are not all one player's.
DAILY_EVERY: Final = 10  # One match in ten is a daily attempt, each on a day of its own.
ANALYSED_EVERY: Final = 5


def seed_matches(players: list["Player"]) -> None:
    """A finished match for each entry. No page reads a match's hands, so it gets none."""
    from matches.models import Match, Occasion, Seat

    terms = {"game": "briscola", "players": 2, "length": 2, "level": "medium"}
    terms |= {"trick_before_swap": False, "help_allowed": True, "occasion": Occasion.CASUAL}
    matches = Match.objects.bulk_create(
        (Match(**terms, points=[[70, 50], [65, 55]], ended_at=timezone.now()) for _ in players),
        batch_size=2000,
    )
    Seat.objects.bulk_create(
        (
            seat
            for match, player in zip(matches, players, strict=True)
            for seat in (
                Seat(match=match, number=0, player=player, won=True),
                Seat(match=match, number=1, level="medium"),
            )
        ),
        batch_size=2000,
    )


def seed_what_the_profile_adds(player: "Player") -> None:
    from leaderboard.models import Attempt, Challenge, Day
    from matches.review.models import Accuracy

    seats, now = list(player.seats.order_by("-id")), timezone.now()
    player.tallies.create(
        game="briscola", players=2, level="medium", played=len(seats), won=len(seats)
    )
    Accuracy.objects.bulk_create(Accuracy(seat=s, percent=80) for s in seats[::ANALYSED_EVERY])
    for age, seat in enumerate(seats[::DAILY_EVERY], start=1):
        date, past = now.date() - timedelta(days=age), {"ends_at": now, "closes_at": now}
        day, _ = Day.objects.get_or_create(date=date, defaults=past)
        challenge, _ = Challenge.objects.get_or_create(day=day, level="medium")
        Attempt.objects.create(
            challenge=challenge, player=player, match_id=seat.match_id, ranked=True, score=315
        )


def seed_how_they_play(player: "Player") -> None:
    """Every match is judged as one real match was, in which each card was the first in the hand."""
    from games.bots import Level
    from games.rules import Game, Variant
    from learning.models import Performance
    from matches.moves import current_state, make_move
    from matches.starting import start_against_computer

    unjudged = list(player.seats.values_list("pk", flat=True))
    match = start_against_computer(player, Variant(Game.BRISCOLA, length=1), Level.EASY)
    state = current_state(match.pk)
    while not state.hand.public.is_over:
        state = make_move(state, 0, state.match.ply, state.hand.view(0).hand[0])
    judged = player.performances.values().get() | {"counts": True, "ended_at": timezone.now()}
    Performance.objects.bulk_create(
        (Performance(**judged | {"seat_id": seat}) for seat in unjudged), batch_size=2000
    )


def seed() -> tuple["Player", "Player"]:
    from accounts.models import Player, User

    few, many, *others = (
        Player.objects.create(user=User.objects.create_user(f"player{number}"))
        for number in range(2 + OTHER_PLAYERS)
    )
    seed_matches([few, *others, *[many] * (MANY // FEW)] * FEW)
    for player in (few, many):
        seed_what_the_profile_adds(player)
        seed_how_they_play(player)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return few, many


def pages_of(player: "Player") -> dict[str, Timer]:
    assert player.user is not None
    client = Client(headers={"host": "localhost"})
    client.force_login(player.user)
    ids = list(player.seats.order_by("id").values_list("id", flat=True))
    paths = {
        "profile": "/profile/",
        "how you play": "/profile/strength/",
        "history, newest": "/profile/history/",
        "history, middle": f"/profile/history/?before={ids[len(ids) // 2]}",
        "history, oldest": "/profile/history/?after=0",
    }
    return {name: partial(milliseconds, client, path, "/review/") for name, path in paths.items()}


def main() -> int:
    with site_in_process():
        call_command("migrate", verbosity=0)
        return 0 if compare(*map(pages_of, seed())) else 1


if __name__ == "__main__":
    sys.exit(main())
