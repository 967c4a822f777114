"""Fixtures that run the real `serve`, `web`, worker and beat on the test's own database.

def test_a_job_runs(site):  # Once on the file broker, once on Redis.
    site.worker(), site.beat()
    wait_until(lambda: JobRecord.objects.exists())
"""

import os
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection

from benchmarks.rig.servers import MissingProgramError, Postgres, Redis, wait_until
from benchmarks.rig.site import Site
from brisca_site.celery import app

__all__ = ["Site", "running", "wait_until"]

CHILDREN = Path(__file__).with_name("children")


@contextmanager
def running(server):
    """Start a throwaway server. If it is not installed, skip the test; in CI, fail it."""
    with ExitStack() as stack:
        try:
            stack.enter_context(server)
        except MissingProgramError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield server


@pytest.fixture
def redis_server():
    """A Redis for this test alone, which it may `stop()` and `start()`."""
    with running(Redis()) as server:
        yield server


@pytest.fixture
def postgres_server():
    with running(Postgres(durable=False)) as server:
        yield server


@pytest.fixture(params=["files", "redis"])
def broker(request):
    """Choose one with `@pytest.mark.parametrize("broker", ["redis"])`."""
    return request.param


@pytest.fixture
def new_site(tmp_path, tmp_path_factory):
    """Makes sites that start with no database. They share static files, to collect them once."""
    own = tmp_path_factory.getbasetemp()
    static = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "static"
    static.mkdir(exist_ok=True)
    sites = []

    def make(**env):
        sites.append(Site(tmp_path / f"site-{len(sites)}", PYTHONPATH=str(CHILDREN), **env))
        sites[-1].data_dir.mkdir()
        (sites[-1].data_dir / "static").symlink_to(static)
        return sites[-1]

    yield make
    for site in sites:
        site.__exit__()
        print(site.log)  # Shown if the test failed.


@pytest.fixture
def site(request, transactional_db, new_site, broker):
    """A site that shares this test's database, sessions and broker: `task.delay()` reaches it."""
    env = {"DATABASE_URL": database_url(), "BRISCA_SECRET_KEY": settings.SECRET_KEY}
    env["BRISCA_SEALING_KEY"] = settings.SEALING_KEYS[0]
    if broker == "redis":
        env["REDIS_URL"] = request.getfixturevalue("redis_server").url
    with new_site(**env) as site, _publishing_to(site):
        yield site


def database_url():
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


@contextmanager
def _publishing_to(site):
    url = site.env.get("REDIS_URL")
    wanted = {
        "CELERY_BROKER_URL": url or "localhost",
        "CELERY_BROKER_TRANSPORT": "redis" if url else settings.CELERY_BROKER_TRANSPORT,
        "CELERY_BROKER_TRANSPORT_OPTIONS": (
            settings.REDIS_BROKER_OPTIONS if url else {"folder": str(site.data_dir / "queue")}
        ),
    }
    before = {name: getattr(settings, name) for name in wanted}
    _reconnect(wanted)
    try:
        yield
    finally:
        _reconnect(before)


def _reconnect(configuration):
    app.conf.update(configuration)
    vars(app).pop("amqp", None)  # A cached property, which keeps the pool of the last broker.
