import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.rules.variant import ALL_TABLE_SIZES


class Command(BaseCommand):
    help = "Train Hard from nothing by self-play, for one size of table. Five play chiamata."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", type=Path, help="the .npz file of weights to write")
        parser.add_argument("--players", type=int, choices=ALL_TABLE_SIZES, default=2)
        parser.add_argument("--hands", type=int, help="by default, as many as the shipped weights")
        parser.add_argument("--seed", type=int, default=1)

    def handle(
        self, *args: Any, output: Path, players: int, hands: int | None, seed: int, **options: Any
    ) -> None:
        try:
            from games.training.trainer import SHIPPED_HANDS, train
        except ModuleNotFoundError as error:
            raise CommandError(f"training needs {error.name}: install brisca[training]") from None
        if hands is None:
            hands = SHIPPED_HANDS[players]
        if hands < 1 or seed < 0:
            raise CommandError("--hands must be at least 1, and --seed at least 0")
        # Found now, rather than after an hour's work.
        if output.is_dir() or not os.access(output.parent, os.W_OK):
            raise CommandError(f"cannot write {output}")
        train(players, hands, seed, output)
        self.stdout.write(f"Wrote {output}")
