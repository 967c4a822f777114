"""A browser has six HTTP/1.1 connections to a site, for all its tabs."""

import pytest

from benchmarks.rig.servers import LOOPBACK, Server, find_program, free_port
from matches.moves import current_state
from tests.support.at_table import sit_down, wait_past
from tests.support.play import step
from tests.support.processes import running, wait_until
from tests.support.tables import start_with_friends

TABS = 8
NOTE_STREAMS = """
  window.sources = [];
  window.EventSource = class extends EventSource {
    constructor(address) { super(address); sources.push(this); }
  };
"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class PlainProxy(Server):
    def __init__(self, web, events):
        super().__init__()
        self.url = f"http://{LOOPBACK}:{self.port}"
        (self.folder / "nginx.conf").write_text(
            f"""daemon off; pid nginx.pid; events {{}}
            http {{
                client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
                scgi_temp_path .; proxy_max_temp_file_size 0; access_log off;
                proxy_http_version 1.1; proxy_set_header Host $http_host;
                server {{
                    listen {LOOPBACK}:{self.port};
                    location / {{ proxy_pass {web.url}; }}
                    location /events/ {{ proxy_pass {events.url}; }}
                }}
            }}"""
        )

    def command(self):
        return [find_program("nginx"), "-p", str(self.folder), "-e", "stderr", "-c", "nginx.conf"]


@pytest.fixture(params=["one origin", "a port for events"])
def front(request, site, settings):
    settings.REDIS_URL = site.env["REDIS_URL"]
    if request.param == "one origin":
        with running(PlainProxy(site.web(), site.events())) as proxy:
            yield proxy
    else:
        site.env["BRISCA_EVENTS_PORT"] = str(free_port())
        site.events()
        yield site.web()


def streaming(tabs):
    is_open = "sources.some((source) => source.readyState === EventSource.OPEN)"
    return [number for number, tab in enumerate(tabs) if tab.evaluate(is_open)]


@pytest.mark.parametrize("broker", ["redis"])
def test_eight_tables_load_and_keep_up_and_the_latest_three_have_streams(front, new_page):
    match, (player, _friend) = start_with_friends()
    context, tabs = new_page(reduced_motion="reduce").context, []
    context.add_init_script(NOTE_STREAMS)
    for _ in range(TABS):
        tabs.append(context.new_page())
        sit_down(tabs[-1], front, player, match)
    wait_until(lambda: streaming(tabs) == [5, 6, 7])

    tabs[0].evaluate(HIDE), tabs[5].evaluate(HIDE)
    step(current_state(match.pk))
    for tab in tabs:
        wait_past(tab, ply=0)

    tabs[1].evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # Looked at again.
    wait_until(lambda: streaming(tabs) == [1, 6, 7])
    tabs.pop().goto("about:blank")
    wait_until(lambda: streaming(tabs) == [1, 5, 6])
