from django.urls import path

from notices import views, wishes_views
from notices.account_mail import reset_asked

urlpatterns = [
    path("notices/", views.waiting, name="waiting"),
    path("notices/dismiss/", views.dismiss, name="dismiss_notice"),
    path("notifications/", wishes_views.notifications, name="notifications"),
    path("notifications/offer/", wishes_views.answer_offer, name="answer_offer"),
    path("notifications/on/", wishes_views.push_on, name="push_on"),
    path("notifications/off/", wishes_views.push_off, name="push_off"),
    path("unsubscribe/<uuid:unsubscribe_key>/", wishes_views.unsubscribe, name="unsubscribe"),
    path("accounts/password/reset/done/", reset_asked, name="account_reset_password_done"),
]
