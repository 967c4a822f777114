from importlib import import_module
from typing import Any

from django.apps import AppConfig
from django.db.models.signals import pre_delete

from accounts.higher_apps import steps


class SiteConfig(AppConfig):
    name = "brisca_site"
    verbose_name = "Site"

    def ready(self) -> None:
        import_module("brisca_site.checks")
        import_module("brisca_site.celery")  # Shared tasks are sent through this app.
        pre_delete.connect(_player_leaving, sender="accounts.Player")  # However they are deleted.


def _player_leaving(instance: Any, **kwargs: Any) -> None:
    steps.player_leaving(instance)
