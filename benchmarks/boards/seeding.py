"""Filling the tables in SQL, where a million attempts take about a minute."""

import json
import random
from datetime import date, timedelta
from typing import Any

from django.db import connection
from django.db.models import Model

from accounts.models import Player, User
from benchmarks.boards.random_play import Played
from games.analysis.foresight import RECENT_DRAWS, Foresight
from games.rules.variant import USUAL_LENGTH
from leaderboard import clock
from leaderboard.boards.order import CEILING
from leaderboard.boards.periods import TOTALS, Period
from leaderboard.boards.ranking import BLOCK_SIZE
from leaderboard.marks import MILLIONTHS
from leaderboard.models import Attempt, Block, Board, Challenge, Day, Entry, RecentDraws, Span
from matches.models import Match, Seat, StoredHand

GAME, LEVEL = "briscola", "medium"  # Of every attempt, which makes the boards as long as can be.
WAYS = 400  # Different ways of playing a challenge, shared out among its players.
RESIGNING_EVERY = 4  # These resign at once: a quarter of a board ties on score and on points.
ABANDONING_EVERY = 20  # On a day that is yet to be closed.
KEY = f"""int4send(({CEILING} - score)::int)
    || int4send(({CEILING} - points::bigint * {MILLIONTHS} / greatest(hands, 1))::int)
    || int8send((extract(epoch FROM finished_at) * {MILLIONTHS})::bigint) || int8send(player_id)"""


def run(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters or None)
        return cursor.fetchall() if cursor.description else []


def insert(template: Model, source: str, **expressions: str) -> None:
    """A row for each of the source's. Columns with no expression are copied from the template."""
    copied = {
        field.column: field.get_db_prep_save(field.pre_save(template, add=True), connection)
        for field in template._meta.concrete_fields
        if field.column not in expressions and not field.primary_key
    }
    columns = ", ".join(f'"{column}"' for column in [*expressions, *copied])
    values = ", ".join([*expressions.values(), *["%s"] * len(copied)])
    table = template._meta.db_table
    run(f"INSERT INTO {table} ({columns}) SELECT {values} FROM {source}", *copied.values())


def add_players(count: int) -> None:
    numbers = f"generate_series(1, {count}) n"
    insert(User(password="!"), numbers, id="n", username="'p' || n", folded_name="'p' || n")
    insert(Player(), numbers, id="n", user_id="n")
    full = [Foresight(draws=40, gain=-100, squares=1_000_000)] * (RECENT_DRAWS // 40)
    insert(RecentDraws(attempts=full), numbers, player_id="n")


def add_day(on: date, players: int, *, to_be_closed: bool = False) -> Day:
    """Only a day that is to be closed gets its seats and moves: no board page reads those."""
    day = Day.objects.create(
        date=on, begun=True, ends_at=clock.end_of(on), closes_at=clock.close_of(on)
    )
    challenge = Challenge.objects.create(day=day, game=GAME, level=LEVEL)
    _draw_results(day, challenge, players, to_be_closed)
    match = Match(game=GAME, players=2, length=2, trick_before_swap=False, level=LEVEL)
    match.occasion, match.seed, match.help_allowed = "daily", challenge.seed, False
    match.time_control, match.on_profiles = "date", False
    match.deadline = match.private_until = day.closes_at
    insert(match, "results", id="match_id", points="by_side", ended_at="finished_at")
    insert(
        Attempt(challenge=challenge, ranked=True, settled=not to_be_closed and day.has_ended),
        "results",
        id="attempt_id",
        points="mine",
        **_same("player_id", "match_id", "score", "finished_at"),
    )
    if to_be_closed:
        _add_seats_and_hands()
    finished = "(SELECT *, 1 AS days FROM results WHERE finished_at IS NOT NULL) r"
    _fill_board(Period.around(on), finished, attempt_id="attempt_id")
    return day


def add_totals(last: date) -> None:
    """Settle every day up to this one, and fill the totals that it belongs to."""
    Day.objects.filter(date__lte=last).update(settled_at=clock.close_of(last))
    for period in (Period.around(last, span) for span in TOTALS):
        summed = f"""(
            SELECT player_id, sum(score) AS score, sum(points) AS points, sum(hands) AS hands,
                count(*) AS days, max(finished_at) AS finished_at
            FROM leaderboard_entry JOIN leaderboard_board b ON b.id = board_id
            WHERE span = 'day' AND start BETWEEN '{period.start}' AND '{last}' GROUP BY 1) t"""
        _fill_board(period, summed)


def _draw_results(day: Day, challenge: Challenge, players: int, with_abandoned: bool) -> None:
    chance = random.Random(str(challenge.day_id))
    played = [Played.at_random(challenge.seed, chance) for _ in range(WAYS)]
    deck, leader, _ = played[0].hands[0]
    played[::RESIGNING_EVERY] = [Played([(deck, leader, "")], [])] * (WAYS // RESIGNING_EVERY)
    ways = [
        {
            "way": number,
            "score": way.score,
            "by_side": way.points,
            "mine": [points[0] for points in way.points],
            "points": sum(points[0] for points in way.points),
            "hands": len(way.points) or USUAL_LENGTH,  # Resigning at once concedes them.
            "dealt": way.hands,
        }
        for number, way in enumerate(played)
    ]
    run("DROP TABLE IF EXISTS ways, results")
    run(
        """CREATE TEMPORARY TABLE ways AS SELECT * FROM jsonb_to_recordset(%s::jsonb) AS w(
        way int, score int, by_side jsonb, mine jsonb, points int, hands int, dealt jsonb)""",
        json.dumps(ways),
    )
    first_id = challenge.pk * 10**6
    is_abandoned = f"{with_abandoned} AND mod(n, {ABANDONING_EVERY}) = 0"
    run(
        f"""CREATE TEMPORARY TABLE results AS
        SELECT n::bigint AS player_id, {first_id} + n AS attempt_id,
            lpad(to_hex({first_id} + n), 32, '0')::uuid AS match_id,
            CASE WHEN NOT ({is_abandoned}) THEN %s + random() * interval '1 day' END AS finished_at,
            way, score, by_side, mine, points, hands
        FROM generate_series(1, {players}) n JOIN ways ON way = CASE WHEN {is_abandoned} THEN 0
            ELSE mod(abs(hashint8({first_id} + n)::bigint), {WAYS}) END""",
        day.ends_at - timedelta(days=1),
    )


def _add_seats_and_hands() -> None:
    insert(Seat(number=0), "results", **_same("match_id", "player_id"))
    insert(Seat(number=1, level=LEVEL), "results", match_id="match_id")
    insert(
        StoredHand(),
        "results JOIN ways USING (way), jsonb_array_elements(dealt) WITH ORDINALITY h(hand, n)",
        match_id="match_id",
        number="n",
        deck="hand->>0",
        leader="(hand->>1)::int",
        moves="hand->>2",
    )


def _fill_board(period: Period, source: str, **more: str) -> None:
    board = Board.objects.create(game=GAME, level=LEVEL, span=period.span, start=period.start)
    board.breaks_ties = period.span == Span.DAY
    top = f"int4send({board.pk})"
    columns = _same("player_id", "score", "points", "hands", "days", "finished_at")
    insert(Entry(board=board), source, key=f"{top} || {KEY}", **columns, **more)
    # Full blocks are the most work for a page.
    starts = f"""(SELECT key, row_number() OVER (ORDER BY key) - 1 AS n, count(*) OVER () AS size
        FROM leaderboard_entry WHERE key > {top}) e WHERE mod(n, {BLOCK_SIZE}) = 0"""
    key, size = f"CASE WHEN n = 0 THEN {top} ELSE key END", f"least({BLOCK_SIZE}, size - n)"
    insert(Block(board=board), starts, key=key, size=size)
    scores = dict(run(f"SELECT score::text, count(*) FROM {source} GROUP BY 1"))
    board.size, board.scores = sum(scores.values()), scores if period.span == "day" else {}
    board.save()


def _same(*columns: str) -> dict[str, str]:
    return {column: column for column in columns}
