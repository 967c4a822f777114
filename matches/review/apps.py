from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "matches.review"

    def ready(self) -> None:
        from matches.review import receivers  # noqa: F401 - connects them
