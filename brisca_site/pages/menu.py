"""The main menu. Each entry is named for what one wants to do, and five are all that fit."""

from dataclasses import dataclass

from django.urls import ResolverMatch, reverse
from django.utils.translation import gettext, pgettext

# By a page's route, or else by its app.
SECTIONS = {
    "game": "play",
    "ratings:play": "play",
    "ratings:find": "play",
    "invitations": "friends",
    "ratings:people": "friends",
    "ratings:invite": "friends",
    "leaderboard:new_link": "friends",
    "leaderboard:link": "friends",
    "learning": "learn",
    "rules": "learn",
    "leaderboard": "compete",
    "ratings:ladder": "compete",
    "tournaments": "tournaments",
}


@dataclass(frozen=True)
class Entry:
    section: str  # Also the name of its signpost.
    label: str
    url: str
    is_current: bool


def menu_for(game: str, page: ResolverMatch | None) -> list[Entry]:
    """The Start form opens at this game."""
    here = page and SECTIONS.get(page.view_name, SECTIONS.get(page.namespace))
    entries = [
        ("play", pgettext("menu", "Play"), reverse("game", args=[game])),
        ("friends", gettext("With friends"), reverse("invitations:new", query={"game": game})),
        ("learn", gettext("Learn"), reverse("learning:learn")),
        ("compete", pgettext("menu", "Compete"), reverse("leaderboard:daily")),
        ("tournaments", gettext("Tournaments"), reverse("tournaments:index")),
    ]
    return [Entry(section, label, url, section == here) for section, label, url in entries]
