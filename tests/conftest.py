import gc
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from django.utils import translation
from hypothesis import HealthCheck, settings

from brisca_site.hosting.outages import writes_in_doubt
from tests.support.play import seeded_deals

gc.set_threshold(50_000)  # At Python's own threshold, collecting takes an eighth of the run.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

NOON = datetime(2026, 8, 12, 12, tzinfo=UTC)  # A month whose name differs in English.

pytest_plugins = [
    "tests.support.browser",
    "tests.support.emptying",
    "tests.support.mail",
    "tests.support.markers",
    "tests.support.people",
    "tests.support.alerts",  # After the plugin that it imports.
    "tests.support.processes",
    "tests.support.provider",
    "tests.support.world",
]


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests last to the end, so no collection need visit them.


@pytest.fixture
def limit(settings):
    """Changes some rate limits and keeps the rest, which views look for when first imported."""

    def set_limit(**rates):
        settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | rates

    return set_limit


@pytest.fixture(autouse=True)
def _forget_the_last_test():
    translation.deactivate()  # The language of its last request.
    writes_in_doubt.clear()


@pytest.fixture(autouse=True)
def _flush_the_cache_too(request):
    """After a test that commits, Django empties only the tables of models."""
    marker = request.node.get_closest_marker("django_db")
    commits = {"transactional_db", "live_server"} & {*request.fixturenames}
    commits = commits or (marker and marker.kwargs.get("transaction"))
    if commits:
        request.getfixturevalue("transactional_db")  # So that it outlasts this fixture.
    yield
    if commits:
        cache.clear()


@pytest.fixture(autouse=True)
def _deal_the_same_cards_every_run(request):
    with seeded_deals(request.node.name):
        yield


@pytest.fixture(autouse=True)
def _begin_at_noon(request):
    """So that no day turns during a test. A site in other processes keeps the real clock."""
    if "new_site" in request.fixturenames or not request.node.get_closest_marker("database"):
        yield
        return
    with time_machine.travel(NOON):
        yield
