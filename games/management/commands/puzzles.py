import json
from argparse import ArgumentParser
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import WeightsError, check_weights
from games.formats.bot_protocol import dump_view
from games.puzzles.selfplay import puzzles
from games.puzzles.themes import theme_of

MOST = 100_000


class Command(BaseCommand):
    help = "Find puzzles in self-play, and print one a line."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--count", type=int, default=10)
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, count: int, seed: int, **options: Any) -> None:
        if not 0 <= count <= MOST:
            raise CommandError(f"--count must be from 0 to {MOST}")
        try:
            check_weights()
        except WeightsError as error:
            raise CommandError(error) from None
        for each in islice(puzzles(f"puzzles {seed}"), count):
            line = {
                "view": dump_view(each.view),
                "solution": each.solution,
                "exact": each.exact,
                "theme": theme_of(each.view, each.solution, each.exact),
                "figures": each.figures,
            }
            self.stdout.write(json.dumps(line))
            self.stdout.flush()
