import json
from collections.abc import Iterator

from games.formats.records import PlayedOut
from games.management.record_files import RecordFileCommand


class Command(RecordFileCommand):
    help = "Replay a match record, or JSON Lines of hands; print each hand's winners and points."

    def report(self, hands: Iterator[PlayedOut]) -> None:
        for hand in hands:
            winners = [trick.winner for trick in hand.public.tricks]
            line = {"winners": winners, "points": hand.public.points}
            scores = {"scores": hand.public.result} if hand.public.variant.is_chiamata else {}
            self.stdout.write(json.dumps(line | scores))
