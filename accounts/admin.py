from typing import Any

from allauth.account import admin as allauth_admin
from allauth.account.models import EmailAddress
from allauth.mfa import admin as mfa_admin
from allauth.socialaccount import admin as social_admin
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest

from accounts.addresses import keep_only
from accounts.admin_search import FoldedSearchAdmin
from accounts.models import User

admin.site.unregister([EmailAddress, Group])
# These pages would show a second factor's secret, and let staff link themselves to any account.
admin.site.unregister(mfa_admin.Authenticator)
admin.site.unregister(
    [social_admin.SocialAccount, social_admin.SocialApp, social_admin.SocialToken]
)


POWERS = ["is_staff", "is_superuser", "groups", "user_permissions"]


def _within_reach(request: HttpRequest) -> QuerySet[User]:
    """Whoever can set an account's password or address can sign in to it."""
    if request.user.is_superuser:
        return User.objects.all()
    return User.objects.filter(is_staff=False, is_superuser=False)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin):
    """Or whoever may change groups could give their own every permission."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser


@admin.register(User)
class UserAdmin(FoldedSearchAdmin, auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "is_active", "is_staff", "date_joined"]
    search_fields = ["folded_name", "email"]
    readonly_fields = ["last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "last_login", "date_joined"]}),
        (None, {"fields": ["is_active", *POWERS]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request) & _within_reach(request)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*self.readonly_fields, *([] if request.user.is_superuser else POWERS)]

    def get_form(self, *args: Any, **kwargs: Any) -> Any:
        advice = "A new address gets no reset link until its owner confirms it, or you verify it."
        return super().get_form(*args, help_texts={"email": advice}, **kwargs)


@admin.register(EmailAddress)
class EmailAddressAdmin(FoldedSearchAdmin, allauth_admin.EmailAddressAdmin):  # type: ignore[misc]
    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(user__in=_within_reach(request))

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_foreignkey(db_field, request, queryset=_within_reach(request))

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
