import pytest


@pytest.fixture
def world(world, settings, provider):
    settings.EMAIL_ENABLED = True  # The pages that need mail are swept too.
    return world
