import random
from datetime import timedelta

import pytest

from accounts.models import Player
from leaderboard.boards import ladder as ladder_module
from leaderboard.boards.ladder import Ladder, LockedLadder
from leaderboard.boards.periods import Period
from leaderboard.models import Entry, Span
from tests.leaderboard.support import TODAY, at, at_once, begin, board, end_with, scored
from tests.support.people import new_member


def test_equal_scores_share_a_rank_in_order_of_points_and_then_of_finishing(clock):
    results = {
        "Early": (70, 65),
        "Late": (65, 70),
        "Best": (120, 120),
        "Routed": (10, 10),
        "Resigned": (),
        "Close": (59, 59),
    }
    for name, points in results.items():
        scored(new_member(name), *points)
    assert board() == [
        (1, "Best", 420),
        (2, "Early", 315),
        (2, "Late", 315),
        (4, "Close", 0),
        (4, "Routed", 0),
        (4, "Resigned", 0),
    ]


@pytest.mark.parametrize("span", [Span.DAY, Span.ALL])
def test_every_position_and_rank_equals_plain_sorting_through_any_changes(db, monkeypatch, span):
    monkeypatch.setattr(ladder_module, "BLOCK_SIZE", 4)
    chance, period = random.Random(7), Period.around(TODAY, span)
    players = [p.pk for p in Player.objects.bulk_create(Player() for _ in range(40))]
    truth = {}
    LockedLadder.lock("medium", period).replace([], [Entry(player_id=players[0], finished_at=at())])
    LockedLadder.lock("easy", period)  # Its neighbours in the index must not show through.
    LockedLadder.lock("hard", period).replace([], [Entry(player_id=players[0], finished_at=at())])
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
        writer = LockedLadder.lock("easy", period)
        writer.replace(writer.entries_of(touched), new)
        truth = {p: e for p, e in truth.items() if p not in touched} | {e.player_id: e for e in new}

        ladder = Ladder.read("easy", period)
        order = sorted(
            truth.values(), key=lambda e: (-e.score, -e.points_per_hand, e.finished_at, e.player_id)
        )
        expected = [(1 + sum(o.score > e.score for o in order), e.player_id) for e in order]
        assert ladder.board.size == len(order) == sum(ladder.blocks.values())
        assert max(ladder.blocks.values()) <= 4
        for position in range(0, len(order) + 1, 5):
            shown = [(row.rank, row.entry.player_id) for row in ladder.rows(position, 6)]
            assert shown == expected[position : position + 6]
        assert [ladder.position_of(e.key) for e in order[::7]] == list(range(0, len(order), 7))


def test_matches_ending_at_once_are_all_counted(transactional_db):
    attempts = [begin(new_member(f"Player{n}")) for n in range(6)]
    assert at_once(*[lambda a=a: end_with(a, [70, 65]) for a in attempts]) == attempts
    ladder = Ladder.read("easy", Period.around(attempts[0].challenge.day_id))
    assert ladder.board.scores == {"315": 6}
    assert ladder.board.size == sum(ladder.blocks.values()) == 6
