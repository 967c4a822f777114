import pytest

from tests.support.world import build_world


@pytest.fixture
def world(db, settings, provider):
    settings.EMAIL_ENABLED = True  # The pages that need mail are swept too.
    return build_world()
