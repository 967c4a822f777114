"""The files in deploy/, on loopback: nginx with TLS before the commands that the units run."""

import re
import shlex
import ssl
import subprocess
import sys
from http.client import HTTPConnection, HTTPSConnection

import pytest
import redis
from django.conf import settings
from granian.http import HTTP1Settings
from playwright.sync_api import expect

from benchmarks.rig.servers import LOOPBACK, Server, find_program, free_port
from matches.streams import TOPIC, channel_of
from tests.support.at_table import play_to_the_end, skip_waits
from tests.support.browser import skip_painting
from tests.support.people import PASSWORD
from tests.support.processes import running, wait_until

pytestmark = pytest.mark.proof

DEPLOY = settings.BASE_DIR / "deploy"
SHIPPED_PORTS = ("8001", "8002", "8100")
WEBROOT = "/var/www/certbot"
NGINX_MAIN = """daemon off; pid nginx.pid; events {}
http {
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .; proxy_max_temp_file_size 0; include site.conf;
}"""


class Nginx(Server):
    """A file of deploy/, with only its name, ports and paths changed."""

    def __init__(self, name="nginx.conf"):
        super().__init__()
        self.shipped = (DEPLOY / name).read_text()
        self.has_tls = "ssl_certificate" in self.shipped
        self.plain_port = free_port() if self.has_tls else self.port
        self.ports = {shipped: free_port() for shipped in SHIPPED_PORTS}
        self.url = f"https://localhost:{self.port}"

    def prepare(self):
        if self.has_tls:
            certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
            files = "-keyout privkey.pem -out fullchain.pem"
            command = [find_program("openssl"), *certificate.split(), *files.split()]
            subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        self.folder.chmod(0o711)  # Started by root, its workers are another user's.
        site = re.sub(r" *listen \[::\].*\n", "", self.shipped)
        for shipped, here in {
            "/etc/letsencrypt/live/brisca.example": str(self.folder),
            "/var/log/nginx": str(self.folder),
            WEBROOT: str(self.folder / "webroot"),
            "brisca.example": "localhost",
            "listen 80;": f"listen {LOOPBACK}:{self.plain_port};",
            "listen 443": f"listen {LOOPBACK}:{self.port}",
            **{f":{shipped} ": f":{port} " for shipped, port in self.ports.items()},
        }.items():
            assert shipped in site or not self.has_tls
            site = site.replace(shipped, here)
        (self.folder / "site.conf").write_text(site)
        (self.folder / "nginx.conf").write_text(NGINX_MAIN)

    def command(self):
        return [find_program("nginx"), "-p", str(self.folder), "-e", "stderr", "-c", "nginx.conf"]

    def get(self, path):
        context = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        connection = HTTPSConnection("localhost", self.port, timeout=10, context=context)
        connection.request("GET", path)
        return connection.getresponse()


def units_commands(ports):
    """The arguments of each service that brisca.target wants, in order."""
    target = (DEPLOY / "systemd" / "brisca.target").read_text()
    for name, instance in re.findall(r"(brisca-\w+@?)(\w*)\.service", target):
        unit = (DEPLOY / "systemd" / f"{name}.service").read_text()
        command = re.search(r"ExecStart=/opt/brisca/bin/brisca (.*)", unit)[1]
        yield shlex.split(command.replace("%i", str(ports.get(instance, instance))))


def test_a_browser_finishes_a_daily_match_through_the_deployed_shape(
    new_site, new_page, postgres_server, redis_server
):
    with running(Nginx()) as nginx:
        site = new_site(
            BRISCA_URL=nginx.url,
            BRISCA_SECRET_KEY=settings.SECRET_KEY,
            BRISCA_TRUSTED_PROXIES=LOOPBACK,
            DATABASE_URL=postgres_server.url,
            REDIS_URL=redis_server.url,
            DJANGO_SUPERUSER_PASSWORD=PASSWORD,
            BRISCA_OPERATOR="Circolo Napoli",
            BRISCA_CONTACT="help@example.org",
        )
        assert "no issues (2 silenced)" in site.output_of("check", "--deploy")
        migrate, *services = units_commands(nginx.ports)
        assert sorted(command[0] for command in services) == [
            "beat",
            "events",
            *["web"] * 2,
            *["worker"] * 2,
        ]
        site.output_of(*migrate)
        site.output_of("createsuperuser", "--no-input", "--username=Ciro", "--email=c@example.org")
        *webs, events = [site.start(*command) for command in services if "--port" in command]
        for command in services:
            if "--port" not in command:
                site.start(*command)
        for server, port in zip([*webs, events], nginx.ports.values(), strict=True):
            server.port = port
            wait_until(server.is_healthy, seconds=180)

        channel = channel_of("match", 1)
        stream = nginx.get(f"/events/{channel}/")
        assert stream.read1() == b"retry: 3000\n\n"
        redis.Redis.from_url(redis_server.url).publish(TOPIC, f"{channel} 7")
        assert stream.read1() == b"data: 7\n\n"

        page = new_page(base_url=nginx.url, ignore_https_errors=True, reduced_motion="reduce")
        skip_waits(page), skip_painting(page)
        response = page.goto("/accounts/login/?next=/preferences/")
        assert "max-age=31536000" in response.headers["strict-transport-security"]
        page.fill("[name=login]", "Ciro")
        page.fill("[name=password]", PASSWORD)
        page.keyboard.press("Enter")
        page.locator("[name=speed][value=fast]").check(force=True)
        page.locator("main form .button--primary").click()
        page.wait_for_load_state()
        page.goto("/daily/")
        page.locator("form[action='/daily/start/'] button").first.click()
        page.wait_for_url("**/matches/*/")
        play_to_the_end(page)

        page.goto("/leaderboard/?level=medium")
        expect(page.locator("main")).to_contain_text("Ciro")
        assert all(cookie["secure"] for cookie in page.context.cookies())
        page.goto("/admin/brisca_site/jobrecord/")
        scheduled = page.locator("tr", has_text="On time", has_not_text="when asked")
        wait_until(lambda: page.reload() and scheduled.count() == len(settings.JOBS), "every job")
        expect(page.get_by_text("Failing")).to_have_count(0)

        assert all("/move/ 200" in web.log for web in webs)
        request_id = response.headers["x-request-id"]
        nginx_log = (nginx.folder / "brisca-access.log").read_text()
        assert request_id in nginx_log
        assert f"{request_id} GET /accounts/login/ 200" in site.log
        secrets = [PASSWORD, *(cookie["value"] for cookie in page.context.cookies())]
        assert not [s for s in secrets if len(s) > 8 and s in site.log + nginx_log]
        assert "Traceback" not in site.log

        events.kill_all()
        assert nginx.get(f"/events/{channel}/").status == 503
        webs[0].kill_all()
        assert [page.request.get("/healthz").status for _ in range(4)] == [200] * 4
        webs[1].kill_all()
        assert page.request.get("/healthz").status == 503


@pytest.mark.parametrize(
    ("name", "elsewhere"), [("nginx-first-certificate.conf", 404), ("nginx.conf", 301)]
)
def test_certbot_is_answered_while_nginx_runs(name, elsewhere):
    assert f"--webroot -w {WEBROOT}" in (settings.BASE_DIR / "docs/deployment.md").read_text()
    with running(Nginx(name)) as nginx:

        def get(path):
            connection = HTTPConnection(LOOPBACK, nginx.plain_port, timeout=10)
            connection.request("GET", path)
            return connection.getresponse()

        challenge = nginx.folder / "webroot/.well-known/acme-challenge/token"
        challenge.parent.mkdir(parents=True)
        challenge.write_text("the answer")
        assert get("/.well-known/acme-challenge/token").read() == b"the answer"
        assert get("/daily/").status == elsewhere


def test_nginx_lets_only_a_list_of_entries_be_large():
    with running(Nginx()) as nginx:

        def post(path, kib):
            trusting = ssl.create_default_context(cafile=nginx.folder / "fullchain.pem")
            connection = HTTPSConnection("localhost", nginx.port, context=trusting, timeout=10)
            connection.request("POST", path, b"x" * 1024 * kib)
            return connection.getresponse()

        entries = "/es/tournaments/some-id/entries/"
        assert post(f"{entries}1/", 65).status == 413
        assert post(entries, 512).status == 503  # It was passed on, and no site is running.
        assert b"at most 64 KiB" in post(entries, 2049).read()


def test_the_compose_file_runs_the_same_commands_as_the_units():
    compose = (DEPLOY / "compose.yaml").read_text().replace("--host 0.0.0.0", "--port 0")
    in_containers = [shlex.split(command) for command in re.findall(r"command: (.*)", compose)]
    assert sorted(in_containers) == sorted(units_commands(dict.fromkeys(SHIPPED_PORTS, 0)))


def test_nginx_drops_an_idle_connection_before_the_web_process_does():
    upstream = re.search(r"upstream brisca \{.*?\}", (DEPLOY / "nginx.conf").read_text(), re.S)[0]
    seconds = int(re.search(r"keepalive_timeout (\d+)s;", upstream)[1])
    assert seconds * 1000 < HTTP1Settings().header_read_timeout


def test_every_service_has_a_home_that_it_may_enter():
    services = [path.read_text() for path in (DEPLOY / "systemd").glob("*.service")]
    assert {re.search(r"Environment=HOME=(.*)|\Z", unit)[1] for unit in services} == {
        "/var/lib/" + re.search(r"StateDirectory=(.*)", unit)[1] for unit in services
    }


def test_systemd_finds_no_fault_in_the_units(tmp_path):
    for unit in (DEPLOY / "systemd").iterdir():
        text = unit.read_text().replace("=/opt/brisca/bin/brisca", f"={sys.executable}")
        (tmp_path / unit.name).write_text(text)
    command = [find_program("systemd-analyze"), "verify", *tmp_path.iterdir()]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
