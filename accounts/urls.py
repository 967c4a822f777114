from django.urls import include, path

from accounts import views

urlpatterns = [
    path("preferences/", views.preferences, name="preferences"),
    path("accounts/signup/", views.SignupView.as_view(), name="account_signup"),
    path("accounts/password/reset/", views.reset_password, name="account_reset_password"),
    path("accounts/", include("allauth.urls")),
]
