import json
from collections.abc import Iterator
from typing import cast

from django.core.management.base import CommandError

from games.bots import WeightsError
from games.formats.records import PlayedOut
from games.management.record_files import RecordFileCommand
from games.rules import Hand, Public
from games.skill import Evidence, estimate, judge


class Command(RecordFileCommand):
    help = "Print how often seat 0's play in a file's two-handed hands would win against Medium."

    def report(self, hands: Iterator[PlayedOut]) -> None:
        played = list(hands)  # So that a bad line is refused before any long work.
        for number, hand in enumerate(played, start=1):
            if (players := hand.public.variant.players) != 2:
                raise CommandError(
                    f"hand {number} of the file: skill is for two players, not {players}"
                )
        try:
            found = estimate(sum(map(_evidence_in, played), Evidence()), players=2)
        except WeightsError as error:
            raise CommandError(error) from None
        if found is None:
            raise CommandError("the file has no finished hand to judge")
        score, interval = (round(figure, 1) for figure in found)
        self.stdout.write(json.dumps({"hands": len(played), "score": score, "interval": interval}))


def _evidence_in(hand: PlayedOut) -> Evidence:
    dealt, public = cast(Hand, hand.dealt), cast(Public, hand.public)
    return judge(dealt.follow(public.moves), seat=0).evidence
