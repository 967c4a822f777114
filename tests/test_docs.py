import doctest
import re

import pytest
from django.conf import settings

from games.formats.bot_protocol import parse_view

ROOT = settings.BASE_DIR
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_examples_in_the_formats_page_run():
    page = ROOT / "docs/formats.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
    assert (
        "swap" in parse_view(re.search(r'\{"game": "brisca".*?\}', page.read_text(), re.S)[0]).legal
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
