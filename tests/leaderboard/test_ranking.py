import random
from datetime import date, timedelta
from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Player
from leaderboard import days
from leaderboard.boards import ranking as ranking_module
from leaderboard.boards.periods import Period
from leaderboard.boards.ranking import LockedRanking, Ranking
from leaderboard.models import Entry, Span
from tests.leaderboard.support import (
    EASY,
    HARD,
    MEDIUM,
    TODAY,
    at,
    at_once,
    begin,
    board,
    end_with,
    scored,
)
from tests.support.people import new_member

RESULTS = {
    "Early": (70, 65),
    "Late": (65, 70),
    "Best": (120, 120),
    "Routed": (10, 10),
    "Resigned": (),
    "Close": (59, 59),
    "Quit": (59,),
}


def test_equal_scores_are_ranked_by_points_a_hand_and_resigning_gains_nothing(clock):
    for name, points in RESULTS.items():
        scored(new_member(name), *points)
    assert board() == [
        (1, "Best", 420),
        (2, "Early", 315),
        (2, "Late", 315),
        (4, "Close", 0),
        (5, "Quit", 0),
        (6, "Routed", 0),
        (7, "Resigned", 0),
    ]


def test_a_day_that_began_before_ties_were_broken_still_shares_ranks(clock):
    days.begin_today()
    import_module("leaderboard.migrations.0003_keep_ties_of_days_begun").make_boards(apps, None)
    for name, points in RESULTS.items():
        scored(new_member(name), *points)
    assert [rank for rank, _, _ in board()] == [1, 2, 2, 4, 4, 4, 4]
    clock.move_to(at(12))
    scored(new_member("Near"), 59, 59), scored(new_member("Far"), 1, 1)
    assert board(day=date(2026, 3, 12)) == [(1, "Near", 0), (2, "Far", 0)]


@pytest.mark.parametrize("span", [Span.DAY, Span.ALL])
def test_every_position_and_rank_equals_plain_sorting_through_any_changes(db, monkeypatch, span):
    monkeypatch.setattr(ranking_module, "BLOCK_SIZE", 4)
    chance, period = random.Random(7), Period.around(TODAY, span)
    players = [p.pk for p in Player.objects.bulk_create(Player() for _ in range(40))]
    truth = {}
    LockedRanking.lock(MEDIUM, period).replace([], [Entry(player_id=players[0], finished_at=at())])
    LockedRanking.lock(EASY, period)  # Its neighbours in the index must not show through.
    LockedRanking.lock(HARD, period).replace([], [Entry(player_id=players[0], finished_at=at())])
    for _ in range(25):
        touched = chance.sample(players, chance.choice([1, 3, 30]))
        new = [
            Entry(
                player_id=player,
                score=chance.choice([0, 0, 0, 62, 255, 256, 315]),
                points=chance.choice([0, 100]),
                hands=chance.choice([2, 3]),
                finished_at=at() + timedelta(seconds=chance.randrange(2)),
            )
            for player in touched[: chance.randint(0, len(touched))]
        ]
        writer = LockedRanking.lock(EASY, period)
        writer.replace(writer.entries_of(touched), new)
        truth = {p: e for p, e in truth.items() if p not in touched} | {e.player_id: e for e in new}

        ranking = Ranking.read(EASY, period)
        order = sorted(
            truth.values(),
            key=lambda e: (-e.score, -e.points / e.hands, e.finished_at, e.player_id),
        )
        worth = [(e.score, e.points / e.hands if span == Span.DAY else 0) for e in order]
        ranks = [1 + sum(other > own for other in worth) for own in worth]
        expected = [(rank, e.player_id) for rank, e in zip(ranks, order, strict=True)]
        for place in range(0, len(order), 7):
            placing = ranking.placing(order[place].mark, order[place])
            assert placing.position == place
            assert placing.rank == ranks[place]
            assert placing.beaten == sum(other < worth[place] for other in worth)
        assert ranking.board.size == len(order) == sum(ranking.blocks.values())
        assert max(ranking.blocks.values()) <= 4
        for position in range(0, len(order) + 1, 5):
            shown = [(row.rank, row.entry.player_id) for row in ranking.rows(position, 6)]
            assert shown == expected[position : position + 6]


def test_matches_ending_at_once_are_all_counted(transactional_db):
    attempts = [begin(new_member(f"Player{n}")) for n in range(6)]
    assert at_once(*[lambda a=a: end_with(a, [70, 65]) for a in attempts]) == attempts
    ranking = Ranking.read(EASY, Period.around(attempts[0].challenge.day_id))
    assert ranking.board.scores == {"315": 6}
    assert ranking.board.size == sum(ranking.blocks.values()) == 6
