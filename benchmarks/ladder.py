"""The ladder and a public profile with 100,000 rated players, against 1,000, in turns.

It exits with 1 if any page is more than three times slower on the larger site.
"""

import sys
from functools import partial

from django.core.management import call_command
from django.db import connection
from django.test import Client

from benchmarks.rig.in_process import site_in_process
from benchmarks.rig.page_times import Timer, compare, milliseconds

FEW, MANY = 1_000, 100_000
RATED_MATCHES = 100  # Of each player whose profile is opened: all that a chart draws.
# A fifth of the ratings have not settled, half are idle, and a twentieth are private.
RATINGS = """
    INSERT INTO ratings_rating (player_id, game, players, points, deviation, is_settled,
        played, won, computer_wins, on_trust, played_at)
    SELECT id, 'briscola', 2, 1000 + 500 * (random() + random()), 60, id % 5 > 0, 40, 20, 0, 0,
        now() - random() * interval '60 days'
    FROM accounts_player;
    INSERT INTO ratings_profile (player_id, is_private, is_hidden, lists_old_matches)
    SELECT id, id % 20 = 0, false, false FROM accounts_player
"""


def use(players: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE SCHEMA IF NOT EXISTS of{players}; SET search_path TO of{players}")


def build(players: int) -> dict[str, Timer]:
    from benchmarks.boards.seeding import add_players
    from benchmarks.profile_pages import seed_matches
    from ratings import ladder

    use(players)
    call_command("migrate", verbosity=0)
    add_players(players)
    with connection.cursor() as cursor:
        cursor.execute(RATINGS)
        rungs = ladder.rungs("briscola", 2).select_related("player__user")
        best, lowest = rungs[0], rungs.reverse()[0]
        for rating in (best, lowest):
            seed_matches([rating.player] * RATED_MATCHES)
            for seat in rating.player.seats.all():
                rating.changes.create(match=seat.match, before=1500, after=1510, deviation=60)
        cursor.execute("ANALYZE")
    assert lowest.player.user
    nobody, last = Client(headers={"host": "localhost"}), Client(headers={"host": "localhost"})
    last.force_login(lowest.player.user)
    deepest = min(rungs.count(), ladder.LISTED) // ladder.PAGE_SIZE
    pages = {
        "ladder, signed out": (nobody, "/ladder/?game=briscola"),
        "ladder, as its lowest": (last, "/ladder/?game=briscola"),
        "its last full page, as its lowest": (last, f"/ladder/?game=briscola&page={deepest}"),
        "the best player's profile": (last, f"/players/{best.player}/"),
        "the lowest player's profile": (nobody, f"/players/{lowest.player}/"),
    }
    return {name: partial(visit, players, *page) for name, page in pages.items()}


def visit(players: int, client: Client, path: str) -> float:
    use(players)
    return milliseconds(client, path, expected="data-rating")


def main() -> int:
    with site_in_process():
        return 0 if compare(build(FEW), build(MANY)) else 1


if __name__ == "__main__":
    sys.exit(main())
