"""Reading the list of what waits for a player."""

from accounts.models import Player
from tests.support.people import client_of
from tests.support.tables import soup_of


def home_of(player, path="/"):
    """Every reading also checks that the header counts the rows that need the player."""
    page = soup_of(client_of(Player.objects.get(pk=player.pk)).get(path))
    assert count_on(page) == len(page.select(".notice:not(.notice--at_leisure)"))
    return page


def count_on(page):
    return int(page.select_one("#waiting-count b").text)


def told(player, path="/"):
    """The lines of each row, joined by bars."""
    rows = home_of(player, path).select(".notice__words")
    return [" | ".join(line.text for line in row.select("strong, small")) for row in rows]


def turns_of(player):
    return int(home_of(player).select_one("[data-your-turn]")["data-your-turn"])
