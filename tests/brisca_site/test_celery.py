import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from celery import Celery
from celery.schedules import schedule
from kombu.exceptions import OperationalError

from accounts.tasks import clear_sessions
from benchmarks.rig.servers import Redis, find_program
from brisca_site.models import JobRecord
from tests.support.processes import running, wait_until

SEND_A_TASK = "from accounts.tasks import clear_sessions; clear_sessions.delay()"


class SelfSignedRedis(Redis):
    def prepare(self):
        certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
        command = [find_program("openssl"), *certificate.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def command(self):
        tls = f"--port 0 --tls-port {self.port} --tls-cert-file cert --tls-key-file key"
        return [*super().command(), *tls.split(), "--tls-auth-clients", "no"]


@pytest.mark.parametrize("broker", ["redis"])
def test_publishing_fails_without_the_broker_and_works_when_it_is_back(site, redis_server):
    clear_sessions.delay()
    with redis_server.frozen(), pytest.raises(OperationalError):
        clear_sessions.delay()
    redis_server.stop()
    with pytest.raises(OperationalError):
        clear_sessions.delay()

    redis_server.start()
    clear_sessions.delay()


def test_the_brokers_certificate_must_be_trusted(new_site):
    with running(SelfSignedRedis()) as redis:
        url = f"rediss://localhost:{redis.port}/0"
        refused = new_site(REDIS_URL=url).run("shell", "-c", SEND_A_TASK)
        assert "CERTIFICATE_VERIFY_FAILED" in refused.stderr
        trusting = new_site(REDIS_URL=f"{url}?ssl_ca_certs={redis.folder / 'cert'}")
        trusting.output_of("shell", "-c", SEND_A_TASK)


def test_jobs_keep_their_pace_when_the_clocks_go_back(settings, time_machine):
    settings.TIME_ZONE = "Europe/Madrid"
    app = Celery(set_as_current=False, fixups=[])
    app.config_from_object(settings, namespace="CELERY")
    every_minute = schedule(timedelta(minutes=1), app=app)
    time_machine.move_to(datetime(2026, 10, 25, 0, 59, 30, tzinfo=UTC), tick=False)
    last_run = app.now()
    time_machine.shift(59)
    assert not every_minute.is_due(last_run).is_due
    time_machine.shift(1)
    assert every_minute.is_due(last_run).is_due


@pytest.mark.parametrize("broker", ["files"])
def test_nothing_is_imported_from_the_working_folder(site):
    for name in {*sys.modules, *sys.stdlib_module_names}:
        if name.isidentifier():
            (site.folder / f"{name}.py").write_text(f"open('imported-{name}', 'w')")
    clear_sessions.delay()
    worker = site.worker()
    wait_until(lambda: worker.poll() is not None or JobRecord.objects.exists())
    assert list(site.folder.glob("imported-*")) == []
    assert worker.poll() is None
