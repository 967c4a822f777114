from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import Level, WeightsError, check_weights, choose
from games.bots.arena import duel
from games.rules import Game, RulesError, Variant
from games.rules.variant import ALL_TABLE_SIZES

USUAL_HANDS = 2000


class Command(BaseCommand):
    help = "Play one level against another, each deal from every side; print the first one's score."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        levels = [level.value for level in Level]
        parser.add_argument("level", choices=levels)
        parser.add_argument("opponent", choices=levels)
        parser.add_argument("--game", choices=[*map(str, Game)], default="briscola")
        parser.add_argument("--players", type=int, choices=ALL_TABLE_SIZES, help="2 by default")
        parser.add_argument("--partner", choices=levels, help="the first level itself by default")
        parser.add_argument("--signs", action="store_true", help="both pairs make signs")
        parser.add_argument(
            "--hands", type=int, help="a multiple of the sides; about 2,000 by default"
        )
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, level: str, opponent: str, **options: Any) -> None:
        game, partner, hands, seed = (
            options[name] for name in ("game", "partner", "hands", "seed")
        )
        try:
            variant = Variant.usual(Game(game), options["players"])
        except RulesError as error:
            raise CommandError(error) from None
        sides = len(variant.sides)
        deals, left_over = (USUAL_HANDS // sides, 0) if hands is None else divmod(hands, sides)
        if deals < 2 or left_over:
            multiple = "an even number" if sides == 2 else f"a multiple of {sides}"
            raise CommandError(f"--hands must be {multiple}, {2 * sides} or more")
        if partner and not variant.has_partners:
            raise CommandError("--partner needs --players 4 or 6")
        if options["signs"] and not variant.is_in_pairs:
            raise CommandError("--signs needs --players 4")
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
        score = f"score {result.score:.1f} ±{result.interval:.1f}"
        if variant.is_chiamata:
            score = f"{result.score:+.2f} ±{result.interval:.2f} game points a hand"
        self.stdout.write(
            f"{' v '.join(teams)}, {variant.game}: "
            f"{score} over {result.hands} hands, "
            f"{result.points:.1f} points a hand"
        )
