"""What the first release stored opens whole.

It holds two members and a guest, matches of every kind over and in play, closed days, a league with
a finished month, and two analyses.
"""

import pytest

from matches.review import stored_format
from tests.released.stored import Release, shown

FIRST = Release("first")


@pytest.mark.parametrize("what", ["database", "backup.jsonl.gz"])
@pytest.mark.parametrize("site", ["sqlite", "postgresql"], indirect=True)
def test_every_row_is_kept_pages_show_what_they_did_and_play_goes_on(site, what):
    FIRST.bring_over(site, what)
    FIRST.check_every_row_is_kept(site)
    port = site.web().port
    FIRST.check_pages_show_what_they_did_and_play_goes_on(port)
    assert shown(FIRST.people_at(port)["guest"].get("/"), ".hero__choices .muted") == [
        "2 v 2 · Hard · 3 hands to win · House rule",
        "2 v 2 · Hard",
    ]


def test_every_reason_that_it_could_store_is_still_read():
    assert set(FIRST.seen["reasons"]) <= set(stored_format.REASONS)
