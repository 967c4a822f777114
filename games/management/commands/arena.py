from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import Level, WeightsError, check_weights, choose
from games.bots.arena import duel
from games.rules import Game, Variant
from games.rules.variant import TABLE_SIZES


class Command(BaseCommand):
    help = "Play one level against another, each deal from both sides; print the first one's score."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        levels = [level.value for level in Level]
        parser.add_argument("level", choices=levels)
        parser.add_argument("opponent", choices=levels)
        parser.add_argument("--game", choices=[game.value for game in Game], default="briscola")
        parser.add_argument("--players", type=int, choices=TABLE_SIZES, default=2)
        parser.add_argument("--partner", choices=levels, help="the first level itself by default")
        parser.add_argument("--signs", action="store_true", help="both pairs make signs")
        parser.add_argument("--hands", type=int, default=2000, help="an even number, 4 or more")
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, level: str, opponent: str, **options: Any) -> None:
        variant = Variant(Game(options["game"]), options["players"])
        partner, hands, seed = options["partner"], options["hands"], options["seed"]
        deals, left_over = divmod(hands, len(variant.sides))
        if deals < 2 or left_over:
            raise CommandError("--hands must be an even number, 4 or more")
        for option in ("partner", "signs"):
            if options[option] and not variant.has_partners:
                raise CommandError(f"--{option} needs --players 4")
        try:
            check_weights()
        except WeightsError as error:
            raise CommandError(error) from None
        seats = [level] + [
            (partner or level) if variant.are_partners(seat, 0) else opponent
            for seat in variant.seats[1:]
        ]
        players = [partial(choose, level=Level(name), seed=seed) for name in seats]
        result = duel(replace(variant, signs=options["signs"]), players, deals, seed)
        teams = (" and ".join(seats[n] for n in variant.seats_of(side)) for side in variant.sides)
        self.stdout.write(
            f"{' v '.join(teams)}, {variant.game}: "
            f"score {result.score:.1f} ±{result.interval:.1f} over {result.hands} hands, "
            f"{result.points:.1f} points a hand"
        )
