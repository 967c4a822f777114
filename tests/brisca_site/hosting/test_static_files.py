import json
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from brisca_site.hosting.static_files import collect_if_changed


@pytest.fixture
def originals(settings, tmp_path):
    folder = tmp_path / "originals"
    folder.mkdir()
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "static" / "files"
    settings.STORAGES = {"staticfiles": {"BACKEND": "brisca_site.hosting.static_files.Storage"}}
    return folder


def test_files_are_collected_again_only_when_one_changes(originals, settings):
    manifest = settings.STATIC_ROOT / "staticfiles.json"
    (originals / "main.js").write_text('import { pace } from "./pace.js";\n')
    (originals / "pace.js").write_text("export const pace = 1;\n")
    collect_if_changed()
    old_name = json.loads(manifest.read_text())["paths"]["main.js"]
    written_at = manifest.stat().st_mtime_ns

    collect_if_changed()
    assert manifest.stat().st_mtime_ns == written_at

    (originals / "pace.js").write_text("export const pace = 2;\n")
    collect_if_changed()
    assert json.loads(manifest.read_text())["paths"]["main.js"] != old_name
    assert (settings.STATIC_ROOT / old_name).exists()


def test_every_file_that_a_template_names_exists(settings):
    templates = Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html")
    text = "".join(path.read_text() for path in templates)
    names = set(re.findall(r"""{% static ['"]([^'"]+)['"] """, text))
    assert len(names) > 10
    assert [name for name in names if not finders.find(name)] == []


def test_collectstatic_works_when_a_host_runs_it(new_site):
    site = new_site()
    (site.data_dir / "static").unlink()  # Other sites have filled it, and are reading it.
    site.output_of("collectstatic", "--no-input")
    manifest = site.data_dir / "static" / "files" / "staticfiles.json"
    assert "django_htmx/htmx-2.min.js" in json.loads(manifest.read_text())["paths"]
