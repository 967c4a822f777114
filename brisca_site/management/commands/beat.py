from typing import Any

from django.core.management import BaseCommand

from brisca_site.celery import app


class Command(BaseCommand):
    help = "Run Celery beat, which sends every job at start-up and then on its schedule."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        app.Beat(quiet=True).run()
