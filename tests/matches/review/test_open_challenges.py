from tests.support.people import client_of
from tests.support.play import finish_match
from tests.support.review import give_analysis, position_url, review_url, start_daily
from tests.support.tables import soup_of

BETTER = ".note-cards__better, .note-reason, .is-better"


def test_a_move_is_graded_at_once_but_the_better_one_waits_for_the_close(guest, time_machine):
    match, client = finish_match(start_daily(guest)).match, client_of(guest)
    blunder, *_others = give_analysis(match, losses=[(30, 1)])
    urls = review_url(match), position_url(match, blunder.index + 1)
    for page in (soup_of(client.get(url)) for url in urls):
        assert "Blunder" in page.text
        assert "The better move is shown once this challenge has closed." in page.text
        assert not page.select(BETTER)
    time_machine.move_to(match.private_until)
    assert all(soup_of(client.get(url)).select(BETTER) for url in urls)
