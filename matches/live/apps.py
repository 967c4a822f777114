from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "matches.live"

    def ready(self) -> None:
        from matches.live import receivers  # noqa: F401 - connects them
