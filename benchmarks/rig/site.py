"""The real `brisca` commands, run as processes against a data folder of their own."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from urllib.request import ProxyHandler, build_opener

import psutil

from benchmarks.rig.servers import LOOPBACK, free_port, wait_until

FROM_THE_CHECKOUT = (sys.executable, str(Path(__file__).resolve().parents[2] / "manage.py"))
NOT_INHERITED = ("BRISCA_", "DJANGO_", "CELERY_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")


def kill_each(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):  # It may have ended with its parent.
            process.kill()


class Process(subprocess.Popen[bytes]):
    log_path: Path
    port = 0

    @property
    def log(self) -> str:
        return self.log_path.read_text(errors="replace")

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def descendants(self) -> list[psutil.Process]:
        return psutil.Process(self.pid).children(recursive=True) if self.poll() is None else []

    def running(self, argument: str) -> list[psutil.Process]:
        """Each child given this argument, then its own, which from Python 3.14 do not show it."""
        children = [
            each for each in psutil.Process(self.pid).children() if argument in each.cmdline()
        ]
        return [each for child in children for each in (child, *child.children(recursive=True))]

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.descendants())

    def kill_all(self) -> None:
        """kill -9 this process and those it started."""
        descendants = self.descendants()
        self.kill()
        kill_each(descendants)
        self.wait()

    @contextmanager
    def not_supervising(self) -> Iterator[None]:
        """Its children go on, but one that dies is not replaced until the block ends."""
        self.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.send_signal(signal.SIGCONT)

    def is_healthy(self) -> bool:
        if self.poll() is not None:
            raise RuntimeError(f"the site exited with status {self.returncode}:\n{self.log}")
        try:
            build_opener(ProxyHandler({})).open(f"{self.url}/healthz", timeout=10).close()
        except OSError:
            return False
        return True


class Site:
    """Keyword arguments are environment variables. Leaving the `with` ends every process."""

    def __init__(self, folder: Path, /, **env: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.data_dir = folder, folder / "data"
        self.program: Sequence[str] = FROM_THE_CHECKOUT
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
        self.env |= {"BRISCA_DATA_DIR": str(self.data_dir), **env}
        self.processes: list[Process] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for process in self.processes:
            process.kill_all()

    @property
    def log(self) -> str:
        return "".join(process.log for process in self.processes)

    def run(self, *arguments: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.program, *arguments],
            input=stdin,
            capture_output=True,
            text=True,
            env=self.env,
            cwd=self.folder,
            timeout=300,
        )

    def output_of(self, *arguments: str) -> str:
        result = self.run(*arguments)
        if result.returncode:
            raise RuntimeError(f"{arguments[0]} failed:\n{result.stdout}{result.stderr}")
        return result.stdout

    def start(self, *arguments: str) -> Process:
        log_path = self.folder / f"{len(self.processes)}-{arguments[0]}.log"
        with log_path.open("wb") as log:
            process = Process(
                [*self.program, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self.env,
                cwd=self.folder,
            )
        process.log_path = log_path
        self.processes.append(process)
        return process

    def serve(self, processes: int = 1, port: int = 0) -> Process:
        return self._listen("serve", port, f"--processes={processes}")

    def web(self, processes: int = 1, port: int = 0) -> Process:
        return self._listen("web", port, f"--processes={processes}")

    def events(self, port: int = 0) -> Process:
        return self._listen("events", port or int(self.env.get("BRISCA_EVENTS_PORT", 0)))

    def worker(self, queue: str = "jobs") -> Process:
        return self.start("worker", f"--queue={queue}")

    def beat(self) -> Process:
        return self.start("beat")

    def _listen(self, command: str, port: int, *options: str) -> Process:
        port = port or free_port()
        process = self.start(command, f"--port={port}", *options)
        process.port = port
        wait_until(process.is_healthy, f"{command} to answer", seconds=180)
        return process
