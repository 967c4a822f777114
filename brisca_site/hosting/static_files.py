"""Hashed and compressed copies of the static files, made only when the originals change."""

import fcntl
import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# What django-htmx ships and we do not use. Some of it has imports that cannot be hashed.
UNUSED = ["ext", "htmax-*", "htmx-4*"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # One for each step in the longest chain of imports.

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Brotli takes seconds, so spend it only on what players' pages link to."""
        linked = {path for path in self.hashed_files.values() if not path.startswith("admin/")}
        yield from super().compress_files(linked.intersection(paths))


def collect_if_changed() -> None:
    """Earlier copies stay, so that a page left open across an upgrade still finds its own."""
    folder = Path(settings.STATIC_ROOT).parent
    folder.mkdir(parents=True, exist_ok=True)
    manifest = Path(settings.STATIC_ROOT, Storage.manifest_name)
    digest = _digest_of_originals()
    with (folder / "digest").open("a+") as stamp:
        fcntl.flock(stamp, fcntl.LOCK_EX)  # Web processes may start together.
        stamp.seek(0)
        if stamp.read() != digest or not manifest.exists():
            stamp.truncate(0)
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write(digest)


def _digest_of_originals() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
