import pytest
from django.core.cache import cache
from django.utils import translation
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

pytest_plugins = ["tests.support.browser", "tests.support.people", "tests.support.processes"]


@pytest.fixture(autouse=True)
def _forget_the_last_test():
    cache.clear()  # Its rate limits.
    translation.deactivate()  # The language of its last request.
