from allauth.account.views import password_set
from django.urls import include, path

from accounts import views
from accounts.carrying import views as carrying
from accounts.provider.links import confirmation_required

urlpatterns = [
    path("preferences/", views.preferences, name="preferences"),
    path("preferences/plain-cards/", views.plain_cards, name="plain_cards"),
    path("profile/name/", views.rename, name="rename"),
    path("profile/code/", carrying.get_code, name="get_code"),
    path("code/", carrying.enter_code, name="enter_code"),
    path("accounts/signup/", views.SignupView.as_view(), name="account_signup"),
    path("accounts/password/reset/", views.reset_password, name="account_reset_password"),
    # allauth would hold up a stranger's password, and set it when the owner next confirms.
    path(
        "accounts/password/set/", confirmation_required(password_set), name="account_set_password"
    ),
    path("accounts/inactive/", views.inactive, name="account_inactive"),
    path("accounts/provider/", include("accounts.provider.urls")),
    path("accounts/second-factor/", include("accounts.second_factor")),
    path("accounts/", include("allauth.account.urls")),
]
