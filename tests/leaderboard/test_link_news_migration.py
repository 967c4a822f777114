from datetime import timedelta
from importlib import import_module

from django.apps import apps

from leaderboard.links import entering
from notices.models import Notice
from tests.leaderboard.support import EASY
from tests.support.play import resign
from tests.support.waiting import told


def test_news_that_was_unread_at_the_upgrade_is_still_told(clock, ana, guest):
    link = entering.make(ana, "", EASY)
    resign(link.opener.match)
    clock.shift(timedelta(hours=1))
    resign(entering.enter(guest, "Nonna", link).match)
    entering.make(guest, "Nonna", EASY, return_of=link)
    before = told(ana), told(guest)
    Notice.objects.all().delete()
    import_module("leaderboard.migrations.0004_link_news_as_notices").write_notices(apps, None)
    assert (sorted(told(ana)), told(guest)) == (sorted(before[0]), before[1])
    assert len(before[0]) == 2
