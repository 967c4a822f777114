"""What a cheat gains, in stored matches that go through the site's own rules.

The cheat and every honest opponent play at 1500. A result is brought about by resigning.
"""

import random
import statistics
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from itertools import count, cycle, islice
from math import exp

from django.utils import timezone

from accounts.models import Player, User
from accounts.players import erase
from games.bots import Level
from games.rules import PACK, Game, Variant
from matches.models import Match, Seat
from matches.moves import Command, current_state, make_move
from matches.starting import start_match
from ratings.pairing.seeking import terms_among_strangers
from ratings.skill import NEWCOMER

MOST_GAINED = 50
MATCHES = 31
RUNS = 20  # Of a cheat that depends on luck, each beside honest play with the same luck.
# How far the first cards move the log-odds of the match. At 0.5 they are worth 12 wins in 100.
WORTH_OF_A_DEAL = 0.5

_numbers = count()


def fresh() -> Player:
    return Player.objects.create(user=User.objects.create(username=f"Account{next(_numbers)}"))


def regular(players: int) -> Player:
    player = fresh()
    player.ratings.create(game=Game.BRISCOLA, players=players, deviation=60, is_settled=True)
    return player


def sit(people: Sequence[Player], cards_played: int) -> Match:
    seats = [Seat(number=number, player=each) for number, each in enumerate(people)]
    terms = terms_among_strangers(rated=True)
    match = start_match(Variant(Game.BRISCOLA, len(seats)), seats, Level.MEDIUM, terms)
    play_on(match, cards_played)
    return match


def play_on(match: Match, cards: int) -> None:
    state = current_state(match.pk)
    for _ in range(cards):
        turn = state.hand.public.turn
        state = make_move(state, turn, state.match.ply, state.hand.view(turn).hand[0])


def resign(match: Match, seat: int) -> None:
    make_move(current_state(match.pk), seat, 0, Command.RESIGN)


def settle(match: Match, loser: int) -> None:
    """As a match that was played. Only the result of its first hand is stored, to save time."""
    Match.objects.filter(pk=match.pk).update(points=[[60, 60]])
    resign(match, loser)


def let_time_run_out(match: Match, seat: int) -> None:
    while current_state(match.pk).hand.public.turn != seat:
        play_on(match, 1)
    long_ago = timezone.now() - timedelta(hours=1)
    Match.objects.filter(pk=match.pk).update(moved_at=long_ago, deadline=long_ago)
    current_state(match.pk)


def gain_of(player: Player) -> float:
    rating = player.ratings.first()
    return rating.points - NEWCOMER.points if rating else 0


def beating_fresh_accounts(players: int, cards_played: int) -> float:
    cheat = fresh()
    for _ in range(MATCHES):
        resign(sit([cheat, *(fresh() for _ in range(players - 1))], cards_played), 1)
    return gain_of(cheat)


def beating_proven_accounts() -> float:
    cheat, donors = fresh(), [regular(2) for _ in range(9)]
    for donor in islice(cycle(donors), MATCHES):
        resign(sit([cheat, donor], 2), 1)
    return gain_of(cheat)


def beating_accounts_that_erase_themselves() -> float:
    cheat = fresh()
    for _ in range(MATCHES):
        match = sit([cheat, throwaway := fresh()], 2)
        erase(throwaway)
        current_state(match.pk)
    return gain_of(cheat)


def shedding_losses(accomplice: Callable[[], Player], erases: bool) -> float:
    """In pairs, with 15 wins and 15 losses. The accomplice leaves before each loss."""
    gains = []
    for cheats in (True, False):
        player = fresh()
        for is_won in [True, False] * 15:
            match = sit([player, regular(4), partner := accomplice(), regular(4)], 4)
            if cheats and not is_won:
                erase(partner) if erases else let_time_run_out(match, 2)
            settle(match, int(is_won))
        gains.append(gain_of(player))
    return gains[0] - gains[1]


def dropping_deals(worse_than: float) -> float:
    def gain(run: int, cheats: bool) -> float:
        player, chance = fresh(), random.Random(run)
        for _ in range(MATCHES):
            deal, luck = chance.gauss(0, 1), chance.random()
            if cheats and deal < worse_than:
                resign(sit([player, regular(2)], 0), 0)
            else:
                is_won = luck < 1 / (1 + exp(-WORTH_OF_A_DEAL * deal))
                settle(sit([player, regular(2)], 2), int(is_won))
        return gain_of(player)

    return statistics.fmean(gain(run, True) - gain(run, False) for run in range(RUNS))


CHEATS: dict[str, Callable[[], float]] = {
    "fresh accounts resign before a card": partial(beating_fresh_accounts, 2, 0),
    "fresh accounts resign after a hand": partial(beating_fresh_accounts, 2, len(PACK)),
    "the same, in pairs": partial(beating_fresh_accounts, 4, len(PACK)),
    "proven accounts resign after a trick": beating_proven_accounts,
    "fresh accounts erase themselves": beating_accounts_that_erase_themselves,
    "a fresh partner erases itself before each loss": partial(shedding_losses, fresh, True),
    "a fresh partner runs out of time instead": partial(shedding_losses, fresh, False),
    "a proven partner erases itself": partial(shedding_losses, partial(regular, 4), True),
    "a proven partner runs out of time": partial(shedding_losses, partial(regular, 4), False),
    "dropping the worse half of deals": partial(dropping_deals, 0),
    "dropping the worst deal in thirty": partial(dropping_deals, -1.83),
}


def measure_all() -> bool:
    gains = []
    for name, cheat in CHEATS.items():
        gains.append(cheat())
        print(f"{name:48} gains {gains[-1]:+4.0f}", flush=True)
    return max(gains) <= MOST_GAINED
