import pytest

from games.rules import Variant
from tests.support.tournaments import PAIRS, draw_next, enter_results, new_tournament
from tournaments.competition import Format

PAGES = ["", "standings/"]


def tournament_of(organiser, kind, entries):
    variant = Variant.chiamata() if kind == Format.TABLES else PAIRS
    return new_tournament(organiser, entries, kind, variant, third_place=True, final_table=True)


@pytest.mark.parametrize("kind", Format)
def test_every_page_opens_from_before_the_draw_to_the_end(client, member, kind):
    tournament = tournament_of(member, kind, 6)
    while True:
        for page in PAGES:
            assert client.get(tournament.get_absolute_url() + page).status_code == 200
        if tournament.is_over:
            break
        draw_next(tournament)
        tournament = enter_results(tournament).tournament
