"""Keeping several commands running, and ending them together."""

import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError

logger = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
TICK_SECONDS = 0.1
GRACE_SECONDS = 2  # For requests to finish. A task that is cut short is taken up again.
MOST_DEATHS_A_MINUTE = 4
REST_SECONDS = 60


class Child:
    """A command in a process group of its own, so that whatever it forks can be ended too."""

    def __init__(self, name: str, arguments: Sequence[str], is_needed: bool) -> None:
        self.name, self.is_needed = name, is_needed
        self.command = [sys.executable, "-m", "brisca_site.hosting.processes.child", *arguments]
        self.deaths: list[float] = []
        self.rests_until = 0.0
        self.process = self._spawn()

    def keep_alive(self) -> None:
        if self.rests_until:
            if time.monotonic() > self.rests_until:
                self.rests_until, self.process = 0, self._spawn()
        elif (status := self.process.poll()) is not None:
            self._replace(f"signal {-status}" if status < 0 else f"exit status {status}")

    def kill(self) -> None:
        if self.rests_until:
            return  # Already done, and its id may be another's by now.
        with suppress(ProcessLookupError, PermissionError):  # The group is already empty.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()

    def _replace(self, cause: str) -> None:
        self.kill()
        now = time.monotonic()
        self.deaths = [*(death for death in self.deaths if death > now - 60), now]
        if len(self.deaths) <= MOST_DEATHS_A_MINUTE:
            logger.warning("%s died (%s); starting it again", self.name, cause)
            self.process = self._spawn()
        elif self.is_needed:
            raise CommandError(f"{self.name} keeps dying ({cause}), so everything was stopped")
        else:
            logger.error("%s keeps dying (%s); going on without it for a while", self.name, cause)
            self.rests_until = now + REST_SECONDS

    def _spawn(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self.command,
            stdin=subprocess.PIPE,
            start_new_session=True,
            cwd=settings.BASE_DIR,  # `-m` imports from here, whatever the operator's folder holds.
            env=os.environ | {"BRISCA_DATA_DIR": str(settings.DATA_DIR)},
        )


def supervise(
    commands: Mapping[str, Sequence[str]],
    announce: Callable[[], bool],
    optional: Collection[str],
) -> None:
    """Run these `brisca` commands until told to stop. Calls `announce` until it returns true."""
    received: list[int] = []
    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # Mind nohup.
            signal.signal(number, lambda number, frame: received.append(number))
    children = [
        Child(name, arguments, name not in optional) for name, arguments in commands.items()
    ]
    announced = False
    try:
        while not received:
            for child in children:
                child.keep_alive()
            announced = announced or announce()
            time.sleep(TICK_SECONDS)
    finally:
        _stop(children)


def _stop(children: Sequence[Child]) -> None:
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        child.process.terminate()
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.process.wait(max(0, deadline - time.monotonic()))
        child.kill()
