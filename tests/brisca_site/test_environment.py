from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from runpy import run_path

import pytest
from django.core.exceptions import ImproperlyConfigured

import brisca_site
from brisca_site.environment import generated_secret

SETTINGS_FILE = Path(brisca_site.__file__).with_name("settings.py")
PROVIDER = {
    "BRISCA_OIDC_URL": "https://id.example/club/",
    "BRISCA_OIDC_CLIENT_ID": "brisca",
    "BRISCA_OIDC_SECRET": "hunter2",
    "BRISCA_OIDC_NAME": "Club",
}
BEHIND_TLS = {"BRISCA_URL": "https://brisca.example", "BRISCA_TRUSTED_PROXIES": "127.0.0.1"}


@pytest.fixture
def settings_with(monkeypatch, tmp_path):
    def load(**env):
        blank = {"DATABASE_URL": "", "REDIS_URL": "", "BRISCA_DATA_DIR": str(tmp_path / "data")}
        for name, value in (blank | env).items():
            monkeypatch.setenv(name, value)
        return run_path(str(SETTINGS_FILE))

    return load


def test_with_nothing_set_the_site_needs_no_service_and_debug_is_off(settings_with, tmp_path):
    loaded = settings_with()
    assert loaded["DEBUG"] is loaded["EMAIL_ENABLED"] is False
    assert loaded["DATABASES"]["default"]["NAME"] == tmp_path / "data" / "brisca.sqlite3"
    assert loaded["CACHES"]["default"]["BACKEND"].endswith("DatabaseCache")
    assert "file_broker" in loaded["CELERY_BROKER_TRANSPORT"]


def test_postgresql_is_pooled_and_keeps_the_options_in_its_url(settings_with):
    loaded = settings_with(DATABASE_URL="postgres://ana:p%40ss@localhost/cards?sslmode=require")
    database = loaded["DATABASES"]["default"]
    assert (database["PASSWORD"], database["OPTIONS"]["sslmode"]) == ("p@ss", "require")
    assert database["OPTIONS"]["pool"]


@pytest.mark.parametrize(
    ("url", "port", "starttls", "tls"),
    [
        ("smtp://localhost:2525", 2525, False, False),
        ("smtp+tls://ana:pass@localhost", 587, True, False),
        ("smtp+ssl://ana:pass@localhost", 465, False, True),
    ],
)
def test_a_mail_url_turns_mail_on(settings_with, url, port, starttls, tls):
    loaded = settings_with(EMAIL_URL=url)
    names = ("EMAIL_ENABLED", "EMAIL_PORT", "EMAIL_USE_TLS", "EMAIL_USE_SSL")
    assert [loaded[name] for name in names] == [True, port, starttls, tls]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BRISCA_DATA_DIR", "/dev/null/data"),
        ("BRISCA_DEBUG", "perhaps"),
        ("BRISCA_EMAIL_FROM", "nobody"),
        ("BRISCA_EVENTS_PORT", "65536"),
        ("BRISCA_LOG_LEVEL", "loud"),
        ("BRISCA_SECRET_KEY", "hunter2"),
        ("BRISCA_TIME_ZONE", "Europe/Atlantis"),
        ("BRISCA_TIME_ZONE", "Europe"),
        ("BRISCA_TRUSTED_PROXIES", "nginx"),
        ("BRISCA_URL", "brisca.example"),
        ("BRISCA_URL", "http://brisca.example/cards/"),
        ("DATABASE_URL", "mysql://ana:hunter2@localhost/cards"),
        ("DATABASE_URL", "postgres://ana:hunter2@localhost:port/cards"),
        ("DATABASE_URL", "postgres://ana:hunter2@localhost"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("EMAIL_URL", "localhost:25"),
        ("REDIS_URL", "redis://:hunter2@localhost/first"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_that_holds_no_password(settings_with, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name}[^\n]+$") as error:
        settings_with(**{name: value})
    assert "hunter2" not in str(error.value)


def test_a_provider_is_known_by_its_issuer(settings_with):
    assert settings_with(**PROVIDER)["OIDC_URL"] == "https://id.example/club"


@pytest.mark.parametrize("name", PROVIDER)
def test_a_provider_needs_all_of_its_settings(settings_with, name):
    with pytest.raises(ImproperlyConfigured, match=f"^BRISCA_OIDC_[A-Z_]+ also needs {name}$"):
        settings_with(**PROVIDER | {name: ""})


@pytest.mark.parametrize("url", ["id.example", "http://id.example", "https://", "https://a/?b"])
def test_a_providers_address_must_be_an_https_issuer(settings_with, url):
    with pytest.raises(ImproperlyConfigured, match=r"^BRISCA_OIDC_URL must"):
        settings_with(**PROVIDER | {"BRISCA_OIDC_URL": url})


def test_https_without_a_proxy_is_refused_since_it_would_redirect_for_ever(settings_with):
    with pytest.raises(ImproperlyConfigured, match="BRISCA_TRUSTED_PROXIES"):
        settings_with(BRISCA_URL="https://brisca.example")


def test_https_turns_on_secure_cookies_and_hsts(settings_with):
    secure = ("SESSION_COOKIE_SECURE", "CSRF_COOKIE_SECURE", "SECURE_HSTS_SECONDS")
    assert not any(map(settings_with().get, secure))
    assert all(map(settings_with(**BEHIND_TLS).get, secure))


def test_hsts_asks_no_browser_to_preload_the_site(settings_with):
    assert not settings_with(**BEHIND_TLS).get("SECURE_HSTS_PRELOAD")


def test_processes_that_start_together_agree_on_one_private_secret(tmp_path):
    path = tmp_path / "secret"
    with ThreadPoolExecutor(8) as pool:
        secrets = set(pool.map(generated_secret, [path] * 8))
    assert secrets == {generated_secret(path)} != {generated_secret(tmp_path / "another")}
    assert path.stat().st_mode & 0o077 == 0


def test_a_damaged_secret_is_never_replaced_silently(tmp_path):
    (tmp_path / "secret").write_text("")
    with pytest.raises(ImproperlyConfigured, match="damaged"):
        generated_secret(tmp_path / "secret")
