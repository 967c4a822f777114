"""Hard itself, search and all, judged a hand at a time as the site does it, and what that costs."""

import statistics
import time
from functools import partial
from typing import Final

from games.bots import Level, choose
from games.bots.arena import play_hand
from games.rules import STOCK_GAMES, Hand, Variant
from games.rules.shuffle import shuffled_deck
from games.skill import Evidence, anchors, estimate, judge, plays_as_hard

HANDS: Final = 40
MOST_MS_A_SEAT: Final = 30  # Four people's then cost 20 Medium moves, at 6 ms a move.


def is_known_and_cheap(seats: int) -> bool:
    total, spent = Evidence(), []
    for number in range(HANDS):
        variant = Variant(STOCK_GAMES[number % 2], seats)
        dealt = Hand.deal(variant, shuffled_deck("skill", number), number // 2 % seats)
        levels = [Level.HARD, *[Level.MEDIUM] * (seats - 1)]
        moves = play_hand(dealt, [partial(choose, level=level) for level in levels]).public.moves
        positions, started = dealt.follow(moves), time.process_time()
        total += judge(positions, seat=0).evidence
        spent.append(1000 * (time.process_time() - started))
    found, cost = estimate(total, seats), statistics.fmean(spent)
    is_known = plays_as_hard(total, seats)
    assert found
    print(
        f"Hard: {found.score:.1f} ±{found.interval:.1f}, anchor {anchors(seats)[Level.HARD]:.1f};",
        f"{total.as_hard / total.choices:.0%} as its policy; known: {is_known}",
    )
    print(f"Judging a seat takes {cost:.1f} ms of CPU, and at most {max(spent):.1f}")
    return is_known and cost <= MOST_MS_A_SEAT
