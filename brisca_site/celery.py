"""The Celery app. Its broker, queues and schedule are in the settings."""

import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "brisca_site.settings")

app = Celery("brisca")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # For every thread, not only the one that imports this.


@signals.setup_logging.connect
def keep_djangos_logging(**details: Any) -> None:
    """Celery leaves logging alone when this signal has a receiver."""
