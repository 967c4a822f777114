"""What the home page and the job that keeps time cost with 100,000 matches waiting, against 1,000.

It exits with 1 if either is more than twice as slow.
"""

import statistics
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, Final

from django.core.management import call_command
from django.db import connection
from django.db.models import F
from django.test import Client

from benchmarks.rig.in_process import site_in_process
from benchmarks.rig.page_times import ROUNDS, Timer, milliseconds

if TYPE_CHECKING:
    from accounts.models import Player

FEW, MANY = 1000, 100_000
EACH: Final = 50  # Matches to a player, which is the limit.
DUE: Final = 10  # Deadlines, and as many reminders, in a run that has work to do.
MOST_SLOWDOWN: Final = 2


def seed(matches: int) -> "Player":
    """Pairs of members, each match with the invitation that led to it. Returns the first."""
    from accounts.models import Player, User

    first = User.objects.count()
    names = (f"player{first + number}" for number in range(2 * matches // EACH))
    people = [Player.objects.create(user=User.objects.create_user(name)) for name in names]
    for pair in zip(people[::2], people[1::2], strict=True):
        _seed_pair(pair)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return people[0]


def _seed_pair(pair: Sequence["Player"]) -> None:
    from games.bots import Level
    from games.rules import Game, Variant
    from matches.invitations.models import Invitation
    from matches.models import Match, Occasion, Seat, StoredHand, TimeControl
    from matches.starting import Terms, deal_match

    variant, states = Variant(Game.BRISCOLA), []
    for _ in range(EACH):
        terms = Terms(occasion=Occasion.FRIENDS, time_control=TimeControl.DAYS, days=3)
        seats = [Seat(number=number, player=player) for number, player in enumerate(pair)]
        states.append(state := deal_match(variant, seats, Level.EASY, terms))
        for _card in range(2):
            state.play(state.hand.view(state.hand.public.turn).hand[0])
        state.match.deadline = state.match.moved_at + timedelta(days=3)
        state.match.remind_at = state.match.moved_at + timedelta(days=2)
    Match.objects.bulk_create(state.match for state in states)
    Seat.objects.bulk_create(seat for state in states for seat in state.seats)
    StoredHand.objects.bulk_create(state.stored for state in states)
    Invitation.objects.bulk_create(
        Invitation(host=pair[0], match=state.match, days=3, **asdict(variant)) for state in states
    )


def time_the_job(due: int) -> float:
    from matches.models import Match
    from matches.tasks import keep_time

    waiting = Match.objects.filter(ended_at=None, remind_at__isnull=False).order_by("-remind_at")
    ids = list(waiting.values_list("pk", flat=True)[: 2 * due])
    for chosen, hours in ((ids[:due], 73), (ids[due:], 49)):
        moments = ("moved_at", "deadline", "remind_at")
        earlier = {name: F(name) - timedelta(hours=hours) for name in moments}
        Match.objects.filter(pk__in=chosen).update(**earlier)
    started = time.perf_counter()
    keep_time()
    spent = time.perf_counter() - started
    if waiting.filter(pk__in=ids).exists():
        raise RuntimeError("the job left a deadline or a reminder")
    return 1000 * spent


def against_the_faq(timer: Timer, client: Client) -> tuple[float, float]:
    """The two sizes cannot take turns, so each is held against a page that reads no match."""
    rounds = [(timer(), milliseconds(client, "/faq/", "</html>")) for _ in range(ROUNDS)]
    timed, yardstick = map(statistics.median, zip(*rounds, strict=True))
    return timed, timed / yardstick


def measure(player: "Player") -> dict[str, tuple[float, float]]:
    assert player.user is not None
    own, strangers = (Client(headers={"host": "localhost"}) for _ in range(2))
    own.force_login(player.user)
    timers: dict[str, Timer] = {
        f"home, with {EACH} matches": partial(milliseconds, own, "/", "to move."),
        "the job, with nothing due": partial(time_the_job, 0),
        f"the job, with {2 * DUE} due": partial(time_the_job, DUE),
    }
    return {name: against_the_faq(timer, strangers) for name, timer in timers.items()}


def main() -> int:
    with site_in_process():
        call_command("migrate", verbosity=0)
        player = seed(FEW)
        small = measure(player)
        seed(MANY - FEW)
        large = measure(player)
    ratios = {name: large[name][1] / small[name][1] for name in small}
    print(f"{'median ms':<36}{FEW:>8}{MANY:>8}{'ratio':>8}")
    for name, ratio in ratios.items():
        print(f"{name:<36}{small[name][0]:8.1f}{large[name][0]:8.1f}{ratio:8.2f}")
    return 0 if max(ratios.values()) <= MOST_SLOWDOWN else 1


if __name__ == "__main__":
    sys.exit(main())
