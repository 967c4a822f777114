import pytest

pytest.register_assert_rewrite("tests.released.stored")


@pytest.fixture
def site(request, new_site):
    if request.param == "sqlite":
        return new_site()
    return new_site(DATABASE_URL=request.getfixturevalue("postgres_server").url)
