from django.urls import include, path

from accounts import views

urlpatterns = [
    path("preferences/", views.preferences, name="preferences"),
    path("profile/name/", views.rename, name="rename"),
    path("accounts/signup/", views.SignupView.as_view(), name="account_signup"),
    path("accounts/password/reset/", views.reset_password, name="account_reset_password"),
    path("accounts/provider/", include("accounts.provider.urls")),
    path("accounts/second-factor/", include("accounts.second_factor")),
    path("accounts/", include("allauth.account.urls")),
]
