import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import Level, WeightsError, check_weights, choose
from games.formats.bot_protocol import read_views
from games.rules import RulesError


class Command(BaseCommand):
    help = "Play as the computer: read a view a line, and answer each with one of its legal moves."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", required=True, choices=[level.value for level in Level])
        parser.add_argument("--seed", type=int, default=0, help="seeds the computer's chance")

    def handle(self, *args: Any, level: str, seed: int, **options: Any) -> None:
        try:
            check_weights()
        except WeightsError as error:
            raise CommandError(error) from None
        try:
            for view in read_views(sys.stdin.buffer):
                self.stdout.write(choose(view, Level(level), seed))
                self.stdout.flush()
        except RulesError as error:
            raise CommandError(error) from None
