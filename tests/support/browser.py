"""Fixtures that drive real browsers."""

import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.db import connections
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.cache import cache_control
from playwright.sync_api import expect, sync_playwright

from tests.support.firefox import launch

# The headless shell first, since it opens a page in half the time.
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
NO_BROWSER = (
    "No Chromium found: install it with your package manager, or run "
    "`.venv/bin/playwright install chromium`, or set BRISCA_CHROMIUM to its path"
)
NO_FIREFOX = "No Firefox found: install it with your package manager"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PHONE = {"width": 390, "height": 664}
# `page.route` sees no request that a service worker answers, so a test that wants one must ask.
USUAL_OPTIONS = {"viewport": PHONE, "service_workers": "block"}
PATIENCE_MS = 20_000
TRANSPARENT = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""
# Text that is fading in has too little contrast for a moment.
IS_PAINTED_AFTER_FADING = """() => {
  for (const animation of document.getAnimations()) {
    const [first] = animation.effect.getKeyframes();
    if (Number(first?.opacity) < 1) animation.finish();
  }
  return getComputedStyle(document.documentElement).opacity === "1";
}"""


def find_chromium(playwright):
    if configured := os.environ.get("BRISCA_CHROMIUM"):
        return shutil.which(configured)
    bundled = playwright.chromium.executable_path
    found = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    return found or (bundled if Path(bundled).exists() else None)


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def playwright():
    # Playwright keeps an event loop in this thread, which Django takes for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    expect.set_options(timeout=PATIENCE_MS)
    connections.close_all()  # Async code has connections of its own, so neither side sees both.
    with sync_playwright() as playwright:
        yield playwright
        connections.close_all()


@pytest.fixture(scope="session")
def browser(playwright):
    path = find_chromium(playwright) or missing(NO_BROWSER)
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def firefox(tmp_path, still_clock):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing(NO_FIREFOX)
    with launch(program, tmp_path) as tab:
        tab.set_viewport_size(PHONE)
        yield tab


@pytest.fixture
def still_clock(time_machine):
    """The site's clock stands still, so that on a slow machine nobody goes away."""
    time_machine.move_to(timezone.now(), tick=False)


@pytest.fixture
def new_page(browser, still_clock, monkeypatch):
    """Opens a page with cookies of its own. A script error or a CSP refusal fails the test.

    It keeps static files between pages, as it would the real site's hashed ones.
    """
    lasting = method_decorator(cache_control(max_age=10**9))
    monkeypatch.setattr(StaticFilesHandler, "serve", lasting(StaticFilesHandler.serve))
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(**options):
        contexts.append(browser.new_context(**{**USUAL_OPTIONS, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(live_server, new_page):
    return new_page(base_url=live_server.url)


def stop_the_clock(page):
    """From the next page on, its timers run only as far as `page.clock` is told."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # Far ahead, since the clock runs until this call arrives.
    page.has_stopped_clock = True


def skip_painting(page):
    """From the next page on, all is laid out and takes taps, but a screenshot would be blank."""
    page.add_init_script(TRANSPARENT)


def assert_accessible(page):
    assert page.evaluate(IS_PAINTED_AFTER_FADING), "axe would skip the contrast of every text"
    options = {"runOnly": {"type": "tag", "values": WCAG_22_AA}, "resultTypes": ["violations"]}
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
