import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.skill.fitted import TABLE_SIZES


class Command(BaseCommand):
    help = "Fit the network and the scale that judge strength from moves, for one size of table."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", type=Path, help="the .npz file of weights to write")
        parser.add_argument("--players", type=int, choices=TABLE_SIZES, default=2)
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *args: Any, output: Path, players: int, seed: int, **options: Any) -> None:
        try:
            from games.training.skill.fitting import fit
        except ModuleNotFoundError as error:
            raise CommandError(f"training needs {error.name}: install brisca[training]") from None
        if seed < 0:
            raise CommandError("--seed must be at least 0")
        if output.is_dir() or not os.access(output.parent, os.W_OK):
            raise CommandError(f"cannot write {output}")
        fit(players, seed).save(output)
        self.stdout.write(f"Wrote {output}")
