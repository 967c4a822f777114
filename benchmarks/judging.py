"""What judging and counting add to the move that ends a hand, in CPU time of the web process.

The same hands are played with and without, in turns. The cost is given in ordinary moves against
Medium, and in Medium's choices alone. It exits with 1 if it is over 20 such moves.
"""

import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from statistics import median
from typing import TYPE_CHECKING, Final
from unittest.mock import patch

from django.core.management import call_command
from django.test import Client

from benchmarks.rig.in_process import site_in_process
from games import bots
from games.bots import Level
from games.rules import Game, Variant

if TYPE_CHECKING:
    from accounts.models import Player

MATCHES: Final = 7
MOST_MOVES: Final = 20
LEFT_OUT: Final = ("judging.judge_new_hands", "counting.count_result", "results.line_for")

Times = defaultdict[str, list[float]]


def play(player: "Player", variant: Variant, seed: str, times: Times) -> None:
    """The player chooses as Medium does."""
    from matches.moves import current_state
    from matches.starting import Terms, start_against_computer

    assert player.user is not None
    client = Client(headers={"host": "localhost", "hx-request": "true"})
    client.force_login(player.user)
    match = start_against_computer(player, variant, Level.MEDIUM, Terms(seed=seed))
    state = current_state(match.pk)
    while not state.match.is_over:
        move, started = "next", time.process_time()
        if not state.hand.public.is_over:
            move = bots.choose(state.hand.view(0), Level.MEDIUM, 0)
            times["choice"].append(time.process_time() - started)
        started = time.process_time()
        client.post(f"{match.get_absolute_url()}move/", {"move": move, "ply": state.match.ply})
        spent, state = time.process_time() - started, current_state(match.pk)
        kind = "match" if state.match.is_over else "hand" if state.hand.public.is_over else "move"
        times[kind].append(spent)


def measure(player: "Player", variant: Variant) -> float:
    judged: Times = defaultdict(list)
    bare: Times = defaultdict(list)
    for seed in map(str, range(MATCHES)):
        play(player, variant, seed, defaultdict(list))  # It fills the caches of these cards.
        play(player, variant, seed, judged)
        with ExitStack() as stack:
            for name in LEFT_OUT:
                stack.enter_context(patch(f"learning.strength.{name}", return_value=None))
            play(player, variant, seed, bare)
    move, choice = median(bare["move"]), median(bare["choice"])
    print(f"\n{variant.game} for {variant.players}: Medium chooses in {1000 * choice:.2f} ms")
    print(f"{'median ms':<24}{'without':>9}{'with':>9}{'moves':>9}{'choices':>9}")
    added = []
    for kind, name in {"move": "any other", "hand": "a hand's last", "match": "the last"}.items():
        without, with_it = median(bare[kind]), median(judged[kind])
        added.append(with_it - without)
        in_units = f"{added[-1] / move:9.1f}{added[-1] / choice:9.1f}"
        print(f"{name:<24}{1000 * without:9.1f}{1000 * with_it:9.1f}{in_units}")
    return max(added) / move


def main() -> int:
    with site_in_process():
        from accounts.models import Player, User

        call_command("migrate", verbosity=0)
        player = Player.objects.create(user=User.objects.create_user("player"))
        variants = (Variant(Game.BRISCOLA), Variant(Game.BRISCA, 4))
        return 0 if max(measure(player, each) for each in variants) <= MOST_MOVES else 1


if __name__ == "__main__":
    sys.exit(main())
