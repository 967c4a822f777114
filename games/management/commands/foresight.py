import json
from collections.abc import Iterator

from games.analysis.foresight import Foresight, foresight_in
from games.formats.json_fields import naming
from games.formats.records import PlayedOut
from games.management.record_files import RecordFileCommand


class Command(RecordFileCommand):
    help = "Print how far seat 0 drew better cards than chance allows, over a file's hands."

    def report(self, hands: Iterator[PlayedOut]) -> None:
        tested = []
        for number, hand in enumerate(hands, start=1):
            with naming(f"hand {number} of the file"):
                tested.append(foresight_in(hand.dealt, hand.public))
        self.stdout.write(json.dumps({"hands": len(tested), "z": Foresight.total(tested).z}))
