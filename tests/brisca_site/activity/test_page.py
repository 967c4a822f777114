from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from brisca_site.activity import queues
from brisca_site.models import DayTotal
from brisca_site.tasks import count_activity
from matches.review.models import MOST_FAILURES, Analysis
from moderation.models import Action
from notices.models import Dispatch
from tests.support.alerts import leave_word_for
from tests.support.browser import assert_accessible
from tests.support.people import client_of, new_member, sign_in_page
from tests.support.play import start
from tests.support.tables import soup_of

PAGE = "/admin/brisca_site/daytotal/"


@pytest.fixture
def host(db):
    host = new_member("Anfitriona", is_staff=True)
    host.user.user_permissions.add(Permission.objects.get(codename="view_daytotal"))
    return host


def days_ago(days):
    return timezone.localdate() - timedelta(days=days)


def rows_of(table):
    return {row.th.text.strip(): row.td.text for row in table.select("tr:has(td)")}


def test_only_staff_with_its_permission_see_it(host):
    other = new_member("Otro", is_staff=True)
    other.user.user_permissions.set(Permission.objects.exclude(codename="view_daytotal"))
    assert client_of(other).get(PAGE).status_code == 403
    assert PAGE not in client_of(other).get("/admin/").text
    assert PAGE in client_of(host).get("/admin/").text


def test_a_chart_and_its_table_tell_the_same_figures(host):
    DayTotal.objects.create(date=days_ago(0), players=15)
    DayTotal.objects.create(date=days_ago(29), players=57)
    DayTotal.objects.create(date=days_ago(30), players=999)
    section = soup_of(client_of(host).get(PAGE)).select_one("section:has(#players)")
    assert list(rows_of(section.table).values()) == ["15", *["0"] * 28, "57"]
    assert [bar["height"] for bar in section.select("rect")] == ["95.00%", "25.00%"]
    assert [label.text for label in section.select("text")][:3] == ["60", "30", "0"]


@pytest.mark.parametrize(("asked", "shown"), [("365", 365), ("99999", 30), ("²", 30)])
def test_only_the_spans_on_offer_are_drawn(host, asked, shown):
    page = soup_of(client_of(host).get(PAGE, {"days": asked}))
    assert len(page.select("#matches tbody tr")) == shown


def test_it_says_when_the_figures_are_not_up_to_date(host, time_machine):
    client = client_of(host)
    assert "Nothing has been counted yet" in client.get(PAGE).text
    count_activity()
    assert "still to come" not in client.get(PAGE).text
    time_machine.move_to(timezone.now() + timedelta(hours=1))
    assert "still to come" in client.get(PAGE).text


def queue_figures(staff):
    page = soup_of(client_of(staff).get(PAGE))
    return list(rows_of(page.select_one("[aria-labelledby=queues]")).values())


def test_it_tells_of_open_reports(host):
    assert queue_figures(host)[:2] == ["0", "none"]
    subject = new_member("Beppe")
    for hours, closed_by in [(9, Action.objects.create(player=subject)), (2, None), (1, None)]:
        made_at = timezone.now() - timedelta(hours=hours)
        host.reports_made.create(subject=subject, made_at=made_at, closed_by=closed_by)
    assert queue_figures(host)[:2] == ["2", "2\xa0hours"]


def test_it_tells_of_the_queue_of_reviews(host, monkeypatch):
    now = timezone.now()
    waiting = [{}, {"asked_at": now - timedelta(minutes=7)}]
    for state in [*waiting, {"worked_at": now}, {"failures": MOST_FAILURES}, {"finished_at": now}]:
        Analysis.objects.create(match=start(host), **state)
    assert queue_figures(host)[2:6] == ["2", "7\xa0minutes", "1", "1"]
    monkeypatch.setattr(queues, "MOST_READ", 1)
    assert queue_figures(host)[2] == "1 or more"


def test_it_tells_of_a_push_that_is_held_up_but_not_of_one_that_waits_on_purpose(host):
    leave_word_for(host)
    Dispatch.objects.update(subscription=host.subscriptions.get())
    assert queue_figures(host)[6] == "none"
    Dispatch.objects.update(since=timezone.now() - timedelta(minutes=9))
    assert queue_figures(host)[6] == "9\xa0minutes"


def test_it_reads_no_table_that_grows_with_play(host):
    client = client_of(host)
    with CaptureQueriesContext(connection) as queries:
        client.get(PAGE)
    read = " ".join(query["sql"] for query in queries)
    assert not any(table in read for table in ("matches_", "leaderboard_"))
    [own_account] = [query["sql"] for query in queries if "accounts_player" in query["sql"]]
    assert f'"accounts_user"."id" = {host.user_id}' in own_account


@pytest.mark.parametrize(
    ("scheme", "width"),
    [
        ("dark", 360),
        ("light", 1280),
        ("light", 360),
        ("dark", 1280),
    ],
)
def test_it_fits_and_is_accessible(live_server, new_page, host, scheme, width):
    DayTotal.objects.bulk_create(DayTotal(days_ago(n), n, 9000 * n, n % 3) for n in range(30))
    viewport = {"width": width, "height": 800}
    page = new_page(base_url=live_server.url, color_scheme=scheme, viewport=viewport)
    sign_in_page(page, live_server, host)
    page.goto(PAGE)
    page.click("summary")
    assert page.locator(".activity").bounding_box()["width"] <= width
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert_accessible(page)
