import sys
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import Level, WeightsError, check_weights, choose
from games.formats.bot_protocol import MAX_VIEW_LENGTH, parse_view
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
        # One byte more than the limit at most, so that an endless line is refused at once.
        lines = iter(partial(sys.stdin.buffer.readline, MAX_VIEW_LENGTH + 1), b"")
        for number, line in enumerate(lines, start=1):
            if not line.strip():
                continue
            try:
                view = parse_view(line.decode(errors="replace"))
            except RulesError as error:
                raise CommandError(f"line {number}: {error}") from None
            self.stdout.write(choose(view, Level(level), seed))
            self.stdout.flush()
