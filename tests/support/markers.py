"""The markers that follow from what a test uses. pyproject.toml says what each one means."""

import pytest

SLOW_FIXTURES = {"browser", "firefox", "new_site"}
DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}


def first_is_quick(cases):
    """For `parametrize`: the other cases are proofs."""
    first, *others = cases
    return [first, *(pytest.param(case, marks=pytest.mark.proof) for case in others)]


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures, has = {*item.fixturenames}, item.get_closest_marker
        if fixtures & DATABASE_FIXTURES or has("django_db"):
            item.add_marker("database")
        if fixtures & SLOW_FIXTURES and not has("quick"):
            item.add_marker("proof")
        # The file broker goes with SQLite, and Redis with PostgreSQL, as they do on real sites.
        if "broker" in fixtures and item.callspec.params["broker"] == "files":
            item.add_marker("household")
        if item.nodeid.startswith("tests/games/"):  # The newest Python has another NumPy.
            item.add_marker("household")
