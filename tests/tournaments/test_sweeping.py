from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.tournaments import as_organiser, draw_next, new_tournament
from tournaments.models import Tournament
from tournaments.sweeping import UNDRAWN_KEPT, sweep_tournaments

pytestmark = pytest.mark.django_db


def test_only_one_that_was_never_drawn_and_has_lain_for_a_year_is_swept(member, time_machine):
    _forgotten, drawn, touched = (new_tournament(member) for _ in range(3))
    ahead = new_tournament(member, starts_at=timezone.now() + timedelta(days=2))
    draw_next(drawn)
    time_machine.move_to(timezone.now() + UNDRAWN_KEPT - timedelta(hours=1))
    assert sweep_tournaments() == 0
    with as_organiser(touched) as state:
        state.tournament.name = "Sagra"
    time_machine.move_to(timezone.now() + timedelta(hours=2))
    assert [sweep_tournaments(), sweep_tournaments()] == [1, 0]
    assert set(Tournament.objects.all()) == {drawn, touched, ahead}
