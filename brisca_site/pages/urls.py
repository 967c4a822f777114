from django.urls import path, re_path
from django.views.generic import TemplateView

from brisca_site.pages import languages

page = TemplateView.as_view(template_name="base.html")
urlpatterns = [
    path("", page, name="home"),
    re_path(r"^(?P<game>brisca|briscola)/$", page, name="game"),
    re_path(r"^(?P<game>brisca|briscola)/rules/$", page, name="rules"),
    path("faq/", page, name="faq"),
    path("profile/", page, name="profile"),
    path("preferences/", page, name="preferences"),
    path("privacy/", page, name="privacy"),
    path("manifest.webmanifest", page, name="manifest"),
    path("language/<slug:language>/", languages.choose_language, name="choose_language"),
]
