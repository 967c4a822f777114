from importlib import import_module

from django.apps import AppConfig


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        # Connected in this order so that matches are always locked before attempts and boards.
        import_module("matches.receivers")
        import_module("leaderboard.receivers")
