"""Templates obey the order of the apps, which import-linter holds for Python."""

import re

import pytest
from django.conf import settings

TEMPLATES = settings.BASE_DIR / "templates"
# By folder: its floor, and the namespaces and tag libraries that go by another name.
FLOORS = {"games": 0, "accounts": 0, "matches": 1, "invitations": 2, "review": 2, "leaderboard": 3}
FLOORS |= {"account": 0, "pages": 4, "cards": 0, "table_parts": 1, "daily": 3}
FLOORS |= {"learning": 3, "puzzles": 3, "ratings": 3, "moderation": 3, "streams": 1}
FLOORS |= {"tournaments": 3, "strength": 3}
NAMED = re.compile(r"""{% (?:url\w*|href|include|extends) ["'](\w+)[:/]|{% load ([^%]+)""")


def apps_named_in(text):
    named = {name for found in NAMED.findall(text) for name in " ".join(found).split()}
    return named & set(FLOORS)


def test_the_sweep_sees_routes_files_and_tags():
    text = """{% load i18n daily %}{% url 'invitations:new' %}{% include "review/_table.html" %}"""
    assert apps_named_in(text) == {"daily", "invitations", "review"}


@pytest.mark.parametrize("folder", [name for name in FLOORS if (TEMPLATES / name).is_dir()])
def test_no_template_names_a_higher_app(folder):
    for template in (TEMPLATES / folder).rglob("*.html"):
        named = apps_named_in(template.read_text())
        assert [app for app in named if FLOORS[app] > FLOORS[folder]] == [], template
