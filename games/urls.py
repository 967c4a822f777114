from django.urls import path, re_path

from games import views

urlpatterns = [
    re_path(r"^(?P<game>brisca|briscola)/rules/\Z", views.rules, name="rules"),
    path("faq/", views.faq, name="faq"),
]
