from django.urls import path

from accounts.provider import views

urlpatterns = [
    path("", views.link, name="provider_link"),
    path("login/", views.sign_in, name="provider_sign_in"),
    # With no final slash, it is never redirected to the browser's language.
    path("callback", views.callback, name="provider_callback"),
    path("name/", views.choose_name, name="socialaccount_signup"),
    path("confirm/", views.confirm, name="provider_confirm"),
]
