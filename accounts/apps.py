from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import claiming, csrf  # noqa: F401 - connects their receivers
