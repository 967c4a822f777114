from importlib import import_module

from django.apps import AppConfig
from django.contrib.staticfiles import apps as staticfiles


class SiteConfig(AppConfig):
    name = "brisca_site"
    verbose_name = "Site"
    default = True

    def ready(self) -> None:
        import_module("brisca_site.celery")  # Shared tasks are sent through this app.


class StaticFilesConfig(staticfiles.StaticFilesConfig):
    # What django-htmx ships and we do not use. Some of it has imports that cannot be hashed.
    ignore_patterns = [*staticfiles.StaticFilesConfig.ignore_patterns, "ext", "htmax-*", "htmx-4*"]
