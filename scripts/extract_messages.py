"""Updates locale/ from the source, so that a catalogue changes only when the text does.

It works on a copy: makemessages writes scratch files beside the templates.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = (
    *("accounts", "brisca_site", "games", "leaderboard", "learning", "matches"),
    *("moderation", "notices", "ratings", "templates", "tournaments"),
)
OPTIONS = ("--all", "--add-location=file", "--no-obsolete", "--no-wrap", "--verbosity=0")
DATE_OF_EXTRACTION = re.compile(r'^"POT-Creation-Date: .*\n', re.MULTILINE)


def extract(into: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for folder in (*SOURCES, "locale"):
            unread = shutil.ignore_patterns("__pycache__", "*.npz", "*.mo")
            shutil.copytree(ROOT / folder, Path(scratch, folder), ignore=unread)
        # No settings, whose LOCALE_PATHS would lead back to the originals.
        command = [sys.executable, "-m", "django", "makemessages", *OPTIONS]
        path = {"PATH": os.environ["PATH"]}
        subprocess.run(command, cwd=scratch, env=path, check=True)
        for fresh in Path(scratch).glob("locale/*/LC_MESSAGES/django.po"):
            target = into / fresh.relative_to(Path(scratch, "locale"))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(DATE_OF_EXTRACTION.sub("", fresh.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    extract(into=ROOT / "locale")
