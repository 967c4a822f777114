"""Running pg_dump, pg_restore and psql against the site's database. A failure is one line."""

import os
import re
import shutil
import subprocess

from django.db import connection
from psycopg import pq
from psycopg.conninfo import make_conninfo

from brisca_site.hosting.backups import BackupError


def require_postgres_itself() -> None:
    if connection.vendor != "postgresql":
        raise BackupError("a dump needs PostgreSQL: with SQLite, use `brisca backup`")
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        # A pooler makes up a process id. It would pass the programs' empty search path on to the
        # site's own queries, which would then find no table.
        if cursor.fetchone()[0] != connection.connection.info.backend_pid:
            raise BackupError("a dump cannot go through a pooler: point DATABASE_URL at PostgreSQL")


def find(name: str) -> str:
    """The program's path, if its version suits the server.

    A newer pg_dump or pg_restore writes SQL that the server does not know. A newer psql only
    passes SQL on, and Debian always picks its newest.
    """
    server = connection.connection.info.server_version // 10_000
    remedy = f"install postgresql-client-{server}, and put its programs first on the PATH"
    program = shutil.which(name)
    # Debian's wrapper is on the PATH even when there is nothing for it to run.
    said = program and subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    version = re.search(r"\(PostgreSQL\) (\d+)", said or "")
    if program is None or version is None:
        raise BackupError(f"{name} is not installed: {remedy}")
    if int(version[1]) < server:
        raise BackupError(f"{name} {version[1]} is too old for PostgreSQL {server}: {remedy}")
    if int(version[1]) > server and name != "psql":
        raise BackupError(f"{name} {version[1]} is too new for PostgreSQL {server}: {remedy}")
    return program


def connecting() -> list[str]:
    """Arguments, which anybody on the machine can read: the password is in `environment`."""
    public = {each.keyword.decode() for each in pq.Conninfo.get_defaults() if each.dispchar != b"*"}
    given = connection.get_connection_params()
    conninfo = make_conninfo(**{name: value for name, value in given.items() if name in public})
    return ["--no-password", f"--dbname={conninfo}"]


def environment() -> dict[str, str]:
    password = connection.get_connection_params().get("password")
    return {**os.environ, **({"PGPASSWORD": str(password)} if password else {})}


def run(*command: str, output: int = subprocess.PIPE) -> str:
    result = subprocess.run(
        command, stdout=output, stderr=subprocess.PIPE, env=environment(), errors="replace"
    )
    if result.returncode:
        raise failure(command[0], result.returncode, result.stderr)
    return result.stdout


def failure(program: str, status: int, said: str) -> BackupError:
    lines = said.strip().splitlines() or [f"{program} ended with status {status}"]
    cause = next((line for line in lines if "error:" in line.lower()), lines[0])
    return BackupError(" ".join(cause.split()))
