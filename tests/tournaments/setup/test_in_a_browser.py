from datetime import UTC, timedelta

from django.utils import timezone
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.fit import misfits
from tests.support.people import sign_in_page
from tournaments.models import Tournament


def test_the_form_follows_what_is_typed_and_keeps_the_organisers_time(
    live_server, new_page, member
):
    page = new_page(base_url=live_server.url, timezone_id="America/Puerto_Rico")
    sign_in_page(page, live_server, member)
    page.goto("/tournaments/new/")
    page.get_by_label("Name of the tournament").fill("Fiestas")
    expect(page.get_by_label("Wait before a forfeit")).to_be_hidden()
    page.get_by_label("About how many entries?").fill("5")
    expect(page.get_by_label("All play all")).to_be_checked()
    expect(page.get_by_label("Rounds", exact=True)).to_be_hidden()

    page.get_by_label("Swiss").check()
    page.get_by_label("Rounds", exact=True).fill("4")
    expect(page.locator("#about-swiss")).to_contain_text("4 rounds, about 1 h 45 min")
    page.get_by_label("Online", exact=True).check()
    page.get_by_label("It runs itself").check()
    evening = f"{timezone.localdate() + timedelta(days=3)}T19:30"
    page.get_by_label("When it starts").fill(evening)
    assert_accessible(page)
    assert misfits(page) == []
    page.get_by_role("button", name="Create the tournament").dblclick()
    expect(page.get_by_role("heading", name="Fiestas")).to_be_visible()

    tournament = Tournament.objects.get()
    assert (tournament.format, tournament.starts_at.astimezone(UTC).hour) == ("swiss", 23)
    assert tournament.due_at == tournament.starts_at
    page.goto(f"/tournaments/{tournament.pk}/settings/")
    expect(page.get_by_label("When it starts")).to_have_value(evening)
