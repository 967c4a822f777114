"""The site starts and serves a match under each setting in docs/configuration.md."""

import re
import shutil

import pytest
from django.conf import settings

from benchmarks.rig.servers import LOOPBACK, free_port
from benchmarks.rig.visitor import Visitor
from brisca_site.hosting.processes.events import port_beside
from tests.support.processes import Site, wait_until

SAMPLES = {
    "BRISCA_ALLOWED_HOSTS": "cards.example, brisca.example",
    "BRISCA_CONTACT": "help@brisca.example",
    "BRISCA_OPERATOR": "Peña La Sota",
    "BRISCA_DATA_DIR": "elsewhere",
    "BRISCA_DEBUG": "true",
    "BRISCA_EMAIL_FROM": "Brisca <cards@brisca.example>",
    "BRISCA_EVENTS_PORT": str(port_beside(LOOPBACK, free_port())),
    "BRISCA_HASHED_STATIC": "false",
    "BRISCA_LOG_LEVEL": "debug",
    "BRISCA_SEALING_KEY": "k" * 50,
    "BRISCA_SECRET_KEY": "s" * 50,
    "BRISCA_TIME_ZONE": "Europe/Madrid",
    "BRISCA_TRUSTED_PROXIES": "127.0.0.0/8",
    "BRISCA_URL": "http://brisca.example",
    "EMAIL_URL": "smtp://127.0.0.1:2525",  # Nothing here sends mail.
}
PROVIDER = {  # Set together. Nothing here signs in with it.
    "BRISCA_OIDC_URL": "http://127.0.0.1:2526",
    "BRISCA_OIDC_CLIENT_ID": "brisca",
    "BRISCA_OIDC_SECRET": "a-secret",
    "BRISCA_OIDC_NAME": "La peña",
}
SAMPLES |= PROVIDER
SERVERS = {"DATABASE_URL": "postgres_server", "REDIS_URL": "redis_server"}
NAMES = sorted(SAMPLES | SERVERS)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database, which saves each site the seconds that migrating takes."""
    with Site(tmp_path_factory.mktemp("migrated")) as site:
        site.output_of("migrate")
        return site.data_dir / "brisca.sqlite3"


@pytest.fixture
def serve_with(request, new_site, migrated):
    def serve(*names):
        env = {
            name: SAMPLES.get(name) or request.getfixturevalue(SERVERS[name]).url for name in names
        }
        site = new_site(**env)
        shutil.copy(migrated, site.data_dir)
        server = site.serve()
        wait_until(lambda: "Ctrl-C" in server.log)
        return server

    return serve


def files_of_a_match(server):
    visitor = Visitor(server.port)
    match = visitor.post("/matches/new/", game="brisca", players=2, level="easy").location
    files = set(re.findall(r'"(/static/[^"#]+)', visitor.get(match).text))
    assert {visitor.get(file).status for file in files} == {200}
    assert "Traceback" not in server.log
    return files


def test_every_documented_setting_has_a_sample():
    page = (settings.BASE_DIR / "docs" / "configuration.md").read_text()
    assert sorted(re.findall(r"^\| `([A-Z_]+)` \|", page, re.MULTILINE)) == NAMES


def test_all_at_once(serve_with):
    server = serve_with(*NAMES)
    assert "/static/js/table/main.js" in files_of_a_match(server)
    assert "Others open http://brisca.example/" in server.log


@pytest.mark.parametrize("name", [name for name in NAMES if name not in PROVIDER])
def test_each_alone(serve_with, name):
    assert files_of_a_match(serve_with(name))


def test_the_providers_together(serve_with):
    assert files_of_a_match(serve_with(*PROVIDER))


def test_an_empty_one_counts_as_unset(new_site):
    server = new_site(**{name: "" for name in NAMES if name != "BRISCA_DATA_DIR"}).serve()
    assert "/static/js/table/main.js" not in files_of_a_match(server)
