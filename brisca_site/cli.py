"""The `brisca` command, which `manage.py` also runs."""

import os
import sys
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

WITHOUT_A_SITE = {"arena", "bot", "foresight", "puzzles", "replay", "skill"}
WITH_COLLECTED_FILES = {"collectstatic", "serve", "web"}


def main() -> None:
    try:
        _configure(sys.argv[1] if len(sys.argv) > 1 else "help")
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"Bad setting: {error}")
    except OperationalError as error:
        sys.exit(f"Cannot use the database: {str(error).splitlines()[0]}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # As in `brisca replay FILE | head`.
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(141)


def _configure(command: str) -> None:
    if command in WITHOUT_A_SITE:
        settings.configure(INSTALLED_APPS=["games"])
        return
    if command in WITH_COLLECTED_FILES and not os.environ.get("BRISCA_HASHED_STATIC", "").strip():
        os.environ["BRISCA_HASHED_STATIC"] = "true"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "brisca_site.settings")
    # Load them now: Django would hold a bad setting back, and report it as something else.
    settings.INSTALLED_APPS  # noqa: B018
