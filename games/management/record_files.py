"""What the commands that read a file of hands have in common."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.formats.records import MAX_FILE_BYTES, PlayedOut, replay_file
from games.rules import RulesError


class RecordFileCommand(BaseCommand):
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the file to read, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            self.report(replay_file(_read(file)))
        except RulesError as error:
            raise CommandError(error) from None

    def report(self, hands: Iterator[PlayedOut]) -> None:
        raise NotImplementedError


def _read(name: str) -> bytes:
    """One byte more than the limit at most, so that an endless input is refused at once."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from None
