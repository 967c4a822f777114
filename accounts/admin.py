from typing import Any

from allauth.account import admin as allauth_admin
from allauth.account.models import EmailAddress
from allauth.mfa import admin as mfa_admin
from allauth.socialaccount import admin as social_admin
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.forms import ModelForm
from django.http import HttpRequest

from accounts.addresses import keep_only
from accounts.admin_search import FoldedSearchAdmin
from accounts.models import User

admin.site.unregister(EmailAddress)
# These pages would show a second factor's secret, and let staff link themselves to any account.
admin.site.unregister(mfa_admin.Authenticator)
admin.site.unregister(
    [social_admin.SocialAccount, social_admin.SocialApp, social_admin.SocialToken]
)


@admin.register(User)
class UserAdmin(FoldedSearchAdmin, auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "is_active", "is_staff", "date_joined"]
    search_fields = ["folded_name", "email"]
    readonly_fields = ["last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "last_login", "date_joined"]}),
        (None, {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_form(self, *args: Any, **kwargs: Any) -> Any:
        advice = "A new address gets no reset link until its owner confirms it, or you verify it."
        return super().get_form(*args, help_texts={"email": advice}, **kwargs)


@admin.register(EmailAddress)
class EmailAddressAdmin(FoldedSearchAdmin, allauth_admin.EmailAddressAdmin):  # type: ignore[misc]
    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return ["email", "user__folded_name"]

    def save_model(
        self, request: HttpRequest, obj: EmailAddress, form: "ModelForm[Any]", change: bool
    ) -> None:
        if change and {"email", "user"} & set(form.changed_data):
            # A link names its row, so one sent to the old address would confirm the new.
            EmailAddress.objects.filter(pk=obj.pk).delete()
            obj.pk = None
        obj.save()
        if obj.verified:
            keep_only(obj)
