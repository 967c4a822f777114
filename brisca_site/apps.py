from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "brisca_site"
    verbose_name = "Site"

    def ready(self) -> None:
        import_module("brisca_site.checks")
        import_module("brisca_site.celery")  # Shared tasks are sent through this app.
