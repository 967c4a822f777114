"""PostgreSQL, PgBouncer and Redis on a free loopback port, with data that is deleted afterwards."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil
import psycopg

T = TypeVar("T")

LOOPBACK = "127.0.0.1"


class MissingProgramError(Exception):
    pass


def find_program(name: str) -> str:
    """Debian keeps PostgreSQL's programs, and nginx, off an ordinary user's PATH."""
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join(map(str, [*folders, os.environ["PATH"]])))
    if found is None:
        raise MissingProgramError(f"{name} is not installed: get it from your package manager")
    return found


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as server:
        return int(server.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex((LOOPBACK, port)) == 0


def wait_until(condition: Callable[[], T | None], what: str = "", seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what or condition}")
        time.sleep(0.05)
    return result


class Server:
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="brisca-server-"))
        self.process: subprocess.Popen[bytes] | None = None
        self.run_as: dict[str, Any] = {}

    def __enter__(self) -> Self:
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self) -> None:
        pass

    def command(self) -> list[str]:
        raise NotImplementedError

    def is_ready(self) -> bool:
        return is_listening(self.port)

    def start(self) -> None:
        log = self.folder / "log"
        with log.open("ab") as output:
            self.process = process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, cwd=self.folder, **self.run_as
            )
        wait_until(lambda: process.poll() is not None or self.is_ready(), type(self).__name__)
        if process.returncode is not None:
            raise RuntimeError(f"{type(self).__name__} did not start:\n{log.read_text()}")

    def stop(self, how: signal.Signals | None = None) -> None:
        if self.process:
            self.process.send_signal(how or self.stop_signal)
            self.process.wait(30)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its sockets stay open and its kernel still acknowledges, but nothing is answered."""
        assert self.process
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        children = parent.children(recursive=True)
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, parent):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def leave_root(self) -> None:
        """For the programs that refuse to run as root."""
        if os.geteuid() == 0:
            self.run_as = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")


class Redis(Server):
    @property
    def url(self) -> str:
        return f"redis://{LOOPBACK}:{self.port}/0"

    def command(self) -> list[str]:
        options = ["--bind", LOOPBACK, "--port", str(self.port), "--save", ""]
        return [find_program("redis-server"), *options]


class Postgres(Server):
    """With PostgreSQL's default settings; if `durable`, a commit waits for the disk."""

    stop_signal = signal.SIGINT

    def __init__(self, durable: bool = True) -> None:
        super().__init__()
        self.durable = durable

    @property
    def url(self) -> str:
        return f"postgres://postgres@{LOOPBACK}:{self.port}/postgres"

    def prepare(self) -> None:
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        command = [find_program("initdb"), "--no-sync", *options, "data"]
        self.leave_root()
        subprocess.run(command, check=True, capture_output=True, cwd=self.folder, **self.run_as)

    def command(self) -> list[str]:
        options = ["-D", "data", "-h", LOOPBACK, "-p", str(self.port), "-k", ""]
        return [find_program("postgres"), *options, "-c", f"fsync={self.durable}"]

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


class PgBouncer(Server):
    """In transaction mode, giving each transaction the next of its server connections in turn."""

    def __init__(self, postgres: Postgres) -> None:
        super().__init__()
        self.postgres = postgres

    @property
    def url(self) -> str:
        return f"postgres://postgres@{LOOPBACK}:{self.port}/postgres"

    def prepare(self) -> None:
        self.leave_root()
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host={LOOPBACK} port={self.postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\nmin_pool_size = 4\nserver_round_robin = 1\n"
        )

    def command(self) -> list[str]:
        return [find_program("pgbouncer"), "pgbouncer.ini"]
