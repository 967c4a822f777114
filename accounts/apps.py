from allauth.account import apps as allauth
from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    default = True

    def ready(self) -> None:
        from accounts import addresses, claiming, csrf, staff_sessions  # noqa: F401 - receivers


class AllauthConfig(allauth.AccountConfig):  # type: ignore[misc]
    verbose_name = _("Email")  # Its section of the admin would be a second "Accounts".
