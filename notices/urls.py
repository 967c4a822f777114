from django.urls import path

from notices import views
from notices.account_mail import reset_asked

urlpatterns = [
    path("notices/", views.waiting, name="waiting"),
    path("notices/dismiss/", views.dismiss, name="dismiss_notice"),
    path("accounts/password/reset/done/", reset_asked, name="account_reset_password_done"),
]
