"""Each way to install, from the last commit, into an empty environment outside the checkout."""

import os
import platform
import re
import signal
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from django.conf import settings

from benchmarks.rig.servers import free_port
from benchmarks.rig.site import Site
from benchmarks.rig.visitor import Visitor, play_match

pytestmark = pytest.mark.proof

UV = Path(sys.executable).with_name("uv")
PROJECT = tomllib.loads((settings.BASE_DIR / "pyproject.toml").read_text())["project"]
PYTHONS = [classifier.rpartition(" ")[2] for classifier in PROJECT["classifiers"]]
SYSTEMS = ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "aarch64-apple-darwin"]


def run(*command):
    subprocess.run(command, check=True, timeout=600)


@pytest.fixture(autouse=True)
def _compile_each_module_once(monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", settings.BASE_DIR, tmp_path / "clone")
    return tmp_path / "clone"


def install(requirement, folder):
    run(UV, "venv", "--quiet", "--python", sys.executable, folder)
    run(UV, "pip", "install", "--quiet", "--python", folder, requirement)
    return [str(folder / "bin" / "brisca")]


def assert_plays_a_match(site, server):
    visitor = Visitor(server.port)
    match = visitor.post("/matches/new/", game="brisca", players=2, level="hard").location
    files = set(re.findall(r'"(/static/[^"#]+)', visitor.get(match).text))
    assert any("/cards/spanish." in file for file in files)
    assert {visitor.get(file).status for file in files} == {200}
    play_match(visitor, match)
    assert "Traceback" not in site.log

    rules = {prefix: visitor.get(f"{prefix}/brisca/rules/").text for prefix in ("", "/es", "/it")}
    assert "baza" in rules["/es"].lower()
    assert len({re.search(r"<h1.*?</h1>", page, re.DOTALL)[0] for page in rules.values()}) == 3


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("python", PYTHONS)
def test_every_pin_has_a_wheel(python, system, tmp_path, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "14.0")
    where = [f"--python-version={python}", f"--python-platform={system}", f"--target={tmp_path}"]
    pins = settings.BASE_DIR / "requirements" / "run.txt"
    run(UV, "pip", "install", "--quiet", "--dry-run", "--only-binary=:all:", *where, "-r", pins)


def test_a_wheel_plays_a_match_with_cards_translations_and_weights(clone, tmp_path):
    run(UV, "build", "--quiet", "--out-dir", tmp_path / "dist", clone)  # By way of the sdist.
    [wheel] = (tmp_path / "dist").glob("*.whl")
    folders = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert not folders & {"benchmarks", "locale", "static", "templates", "tests"}
    with Site(tmp_path / "site") as site:
        site.program = install(wheel, tmp_path / "venv")
        assert_plays_a_match(site, site.serve())


def test_an_install_from_a_git_url_does_too(clone, tmp_path):
    with Site(tmp_path / "site") as site:
        site.program = install(f"git+{clone.as_uri()}", tmp_path / "venv")
        assert_plays_a_match(site, site.serve())


@pytest.mark.on_both_pythons
def test_scripts_run_sets_up_a_clone_and_starts_again_without_the_network(clone, tmp_path):
    with Site(tmp_path / "site") as site:
        site.program = ["sh", "-c", 'shift; exec "$0" "$@"', str(clone / "scripts" / "run")]
        site.env["PATH"] = os.pathsep.join([str(Path(sys.executable).resolve().parent), os.defpath])
        first = site.serve(port=free_port())
        assert_plays_a_match(site, first)
        first.send_signal(signal.SIGINT)
        assert first.wait(15) == 0

        site.env |= {"PIP_NO_INDEX": "1", "UV_OFFLINE": "1"}
        second = site.serve(port=first.port)
        assert f"version = {platform.python_version()}" in (clone / ".venv/pyvenv.cfg").read_text()
        assert "Installing" in first.log
        assert "Installing" not in second.log
