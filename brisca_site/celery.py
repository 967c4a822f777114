"""The Celery app. Its broker, queues and schedule are in the settings."""

import os
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from celery import Celery, signals
from celery.loaders.app import AppLoader

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "brisca_site.settings")


class Loader(AppLoader):
    """Imports nothing from the working folder, which may hold anybody's files."""

    def import_from_cwd(self, module: str, imp: Any = None, package: Any = None) -> ModuleType:
        return import_module(module, package)


_path = sys.path.copy()
app = Celery("brisca", loader=f"{__name__}:Loader")
sys.path[:] = _path  # Celery's Django fixup has put the working folder first.
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # For every thread, not only the one that imports this.


@signals.setup_logging.connect
def keep_djangos_logging(**details: Any) -> None:
    """Celery leaves logging alone when this signal has a receiver."""
