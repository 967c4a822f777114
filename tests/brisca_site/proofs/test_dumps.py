"""`dump` and its `restore`, as an operator runs them: on PostgreSQL, as a user with a password."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest
import yaml
from django.conf import settings
from django.core.management import call_command

from benchmarks.rig.servers import LOOPBACK, PgBouncer, Postgres, find_program
from benchmarks.rig.visitor import Visitor, play_match
from tests.support.processes import Site, running
from tests.support.world import build_world

pytestmark = pytest.mark.proof

PASSWORD = "it's a\\secret"
COMPOSE = Path(settings.BASE_DIR, "deploy/compose.yaml")
UNIT = Path(settings.BASE_DIR, "deploy/systemd/brisca-backup.service")


def url_of(server, name):
    return f"postgres://brisca:{quote(PASSWORD)}@{LOOPBACK}:{server.port}/{name}"


def administer(server, statement):
    with psycopg.connect(server.url, autocommit=True) as connection:
        connection.execute(statement)


@pytest.fixture(scope="session")
def server():
    with running(Postgres(durable=False)) as server:
        rules = server.folder / "data" / "pg_hba.conf"
        rules.write_text(f"host all brisca {LOOPBACK}/32 scram-sha-256\n{rules.read_text()}")
        administer(server, "SELECT pg_reload_conf()")
        administer(server, f"CREATE USER brisca PASSWORD $${PASSWORD}$$")
        yield server


@pytest.fixture(scope="session")
def template(server, tmp_path_factory):
    """Makes a database to copy, since migrating takes seconds."""

    def make(name, *commands):
        administer(server, f"CREATE DATABASE {name} OWNER brisca")
        site = Site(tmp_path_factory.mktemp(name), DATABASE_URL=url_of(server, name))
        for command in commands:
            site.output_of(*command.split())
        return name

    return make


@pytest.fixture(scope="session")
def todays_tables(template):
    return template("todays_tables", "migrate")


@pytest.fixture(scope="session")
def few_tables(template):
    account = "createsuperuser --no-input --username=Ciro --email=c@example.org"
    return template("few_tables", "migrate accounts", account)


@pytest.fixture
def hosted(server, new_site):
    """Makes sites, each on a database of its own, which by default is empty."""

    def make(name, template="template1"):
        administer(server, f"DROP DATABASE IF EXISTS {name} (FORCE)")
        administer(server, f"CREATE DATABASE {name} OWNER brisca TEMPLATE {template}")
        return new_site(DATABASE_URL=url_of(server, name))

    return make


@pytest.fixture
def old(hosted, few_tables):
    """A site with one account, as a release with few of today's tables left it."""
    return hosted("old", few_tables)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "brisca.dump"


def sql(site, statement):
    with psycopg.connect(site.env["DATABASE_URL"]) as database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else None


def everything(site):
    tables = sql(site, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {name: sorted(sql(site, f"SELECT t::text FROM {name} t")) for (name,) in tables}


def refusal(site, *arguments):
    result = site.run(*map(str, arguments))
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def stand_in(site, name, script):
    program = site.folder / name
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o700)
    site.env["PATH"] = f"{site.folder}{os.pathsep}{os.environ['PATH']}"


def test_a_restore_brings_back_every_row_and_a_guest_plays_on(
    transactional_db, hosted, todays_tables, file
):
    build_world()
    call_command("backup", file)
    first, second = hosted("first"), hosted("second", todays_tables)
    first.output_of("restore", str(file))
    guest = Visitor(first.web().port)
    match = guest.post("/matches/new/", game="brisca", players=2, level="easy").location
    first.output_of("dump", str(file))
    assert [each.stat().st_mode & 0o077 for each in file.parent.iterdir()] == [0, 0]

    assert "Restored 3 accounts" in second.output_of("restore", str(file))
    assert everything(second) == everything(first) | {"brisca_cache": []}
    returning = Visitor(second.web().port)
    returning.cookies = guest.cookies
    play_match(returning, match)
    assert returning.sign_up("Nueva").status == 302  # No id is given out twice.

    before = everything(second)
    assert "already has players" in refusal(second, "restore", file)
    assert everything(second) == before


def test_an_earlier_releases_dump_is_migrated_even_over_newer_tables(
    old, hosted, todays_tables, file
):
    old.output_of("dump", str(file))
    Path(f"{file}.secret").unlink()
    empty, migrated = hosted("empty"), hosted("migrated", todays_tables)
    for site in (empty, migrated):
        said = site.output_of("restore", str(file))
        assert "Restored 1 accounts" in said
        assert "members must sign in again" in said
        assert site.run("migrate", "--check").returncode == 0


def test_a_restore_that_fails_changes_nothing(old, hosted, todays_tables, file):
    site = hosted("new", todays_tables)
    site.output_of("migrate", "--check")  # Its first command makes its secret.
    sql(site, "CREATE TABLE in_the_way ()")
    before, secret = everything(site), (site.data_dir / "secret").read_text()

    sql(old, "CREATE TABLE the_last AS SELECT md5(n::text) FROM generate_series(1, 50000) n")
    old.output_of("dump", str(file))
    whole = file.read_bytes()
    for length in (100, len(whole) - 10_000):
        file.write_bytes(whole[:length])
        assert "pg_restore: error" in refusal(site, "restore", file)

    sql(old, "CREATE TABLE in_the_way ()")
    old.output_of("dump", str(file))
    assert "already exists" in refusal(site, "restore", file)

    sql(old, "INSERT INTO django_migrations VALUES (999, 'matches', '0999_later', now())")
    old.output_of("dump", str(file))
    assert "later release" in refusal(site, "restore", file)

    assert (everything(site), (site.data_dir / "secret").read_text()) == (before, secret)


def test_a_dump_that_fails_says_why_in_a_line_and_leaves_the_last_one(old, hosted, file):
    file.write_bytes(b"the last one")
    assert "database is empty" in refusal(hosted("empty"), "dump", file)

    real = find_program("pg_dump")
    full = f'{real} "$@"; [ $1 = --version ] || {{ echo "error: disk full" >&2; exit 1; }}'
    for script, cause in [
        (full, "disk full"),
        ("echo 'pg_dump (PostgreSQL) 9.6.24'", "pg_dump 9 is too old"),
        ("echo 'pg_dump (PostgreSQL) 99.1'", "pg_dump 99 is too new"),
        (
            f'{real} "$@"; [ $1 = --version ] || truncate -s -99 "${{3#--file=}}"',
            "pg_restore: error",
        ),
        ("exit 1", "pg_dump is not installed"),
    ]:
        stand_in(old, "pg_dump", script)
        assert cause in refusal(old, "dump", file)
    old.env["PATH"] = str(file.parent)
    assert "install postgresql-client-" in refusal(old, "dump", file)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [b"the last one"]


def test_a_restore_takes_a_newer_psql_but_no_newer_pg_restore_or_archive(old, hosted, file):
    old.output_of("dump", str(file))
    site, newer = hosted("new"), file.with_name("newer.dump")
    newer.write_bytes(b"PGDMP\x01\x63" + file.read_bytes()[7:])
    assert "a newer pg_dump wrote" in refusal(site, "restore", newer)
    stand_in(site, "pg_restore", "echo 'pg_restore (PostgreSQL) 99.1'")
    assert "pg_restore 99 is too new" in refusal(site, "restore", file)
    (site.folder / "pg_restore").unlink()
    says = "[ $1 = --version ] && echo 'psql (PostgreSQL) 99.1'"
    stand_in(site, "psql", f'{says} || exec {find_program("psql")} "$@"')
    assert "Restored 1 accounts" in site.output_of("restore", str(file))


def test_the_password_is_on_no_command_line(old, file):
    stand_in(old, "pg_dump", f'echo "$@" >> arguments; exec {find_program("pg_dump")} "$@"')
    old.output_of("dump", str(file))
    arguments = (old.folder / "arguments").read_text()
    assert "user=brisca" in arguments
    assert "secret" not in arguments


def test_a_dump_never_goes_through_pgbouncer(new_site, server, file):
    with running(PgBouncer(server)) as pgbouncer:
        assert "pooler" in refusal(new_site(DATABASE_URL=pgbouncer.url), "dump", file)


def test_the_nightly_unit_makes_a_dump_or_else_a_backup(old, new_site):
    household = new_site()
    household.output_of("migrate", "accounts")
    script = re.search(r"ExecStart=/bin/sh -c '([^']*)'", UNIT.read_text())[1]
    script = script.replace("\\\n", " ").replace("$$", "$").replace("%%", "%")
    script = script.replace("/opt/brisca/bin/brisca", " ".join(old.program))
    for site, made in ((old, {".dump", ".secret"}), (household, {".gz"})):
        nightly = script.replace("/var/lib/brisca", str(site.data_dir))
        subprocess.run(["sh", "-c", nightly], env=site.env, check=True)
        assert {each.suffix for each in site.data_dir.glob("backup-*")} == made


def test_the_compose_file_makes_a_dump_whenever_the_last_is_a_day_old(old, file):
    *shell, script = yaml.safe_load(COMPOSE.read_text())["services"]["backup"]["entrypoint"]
    stand_in(old, "brisca", f'exec {" ".join(old.program)} "$@"')
    stand_in(old, "sleep", "kill $PPID")

    def dumps_after_a_round():
        subprocess.run([*shell, script.replace("$$", "$")], env=old.env, cwd=file.parent)
        return {each.name: each.stat().st_mtime for each in file.parent.glob("*.dump")}

    first = dumps_after_a_round()
    assert len(first) == 1
    assert dumps_after_a_round() == first
    for each in file.parent.iterdir():
        os.utime(each, (0, 0))
    assert max(dumps_after_a_round().values()) > max(first.values())
