from django.urls import path

from notices.account_mail import reset_asked

urlpatterns = [
    path("accounts/password/reset/done/", reset_asked, name="account_reset_password_done"),
]
