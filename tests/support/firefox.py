"""The system's own Firefox, driven by its Marionette protocol.

Playwright needs a patched build, or WebDriver commands that the long-term release lacks.
"""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

from benchmarks.rig.servers import wait_until

PREFERENCES = {
    "marionette.port": 0,  # Any free one, which Firefox then writes into the profile.
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    # Marionette turns off most of what Firefox does in the background. This is the rest.
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.topsites.contile.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # Only localhost is needed.
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
# The toolbars would keep the window wider than a phone.
BARE_WINDOW = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
PATIENCE_SECONDS = 120


class Firefox:
    """One tab, with the few methods of a Playwright page that `fit.py` and `at_table.py` use."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()  # Its greeting.
        self._ask("NewSession", timeouts={"implicit": PATIENCE_SECONDS * 1000 // 2})

    @property
    def url(self):
        return self._ask("GetCurrentURL")["value"]

    def goto(self, url):
        self._ask("Navigate", url=url)

    def wait_for_selector(self, selector):
        found = self._ask("FindElement", using="css selector", value=selector)
        (element,) = found["value"].values()
        return element

    def click(self, selector):
        self._ask("ElementClick", id=self.wait_for_selector(selector))

    def evaluate(self, expression):
        script = f"const it = {expression}; return typeof it === 'function' ? it() : it"
        return self._ask("ExecuteScript", script=script, args=[], sandbox=None)["value"]

    def set_viewport_size(self, size):
        self._ask("SetWindowRect", **size)
        wait_until(lambda: self.evaluate("innerWidth") == size["width"], "Firefox's window")

    def _ask(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _kind, _number, error, result = self._receive()
        assert error is None, f"{command}: {error['message']}"
        return result

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        assert length, "Firefox has gone"
        return json.loads(self._stream.read(int(length)))


@contextmanager
def launch(program, profile):
    lines = [f"user_pref({json.dumps(key)}, {json.dumps(to)});" for key, to in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    (profile / "chrome").mkdir()
    (profile / "chrome" / "userChrome.css").write_text(BARE_WINDOW)
    port = profile / "MarionetteActivePort"
    with subprocess.Popen(
        [program, "--headless", "--marionette", "--no-remote", "--profile", profile],
        # Without the last, it ignores the preference for its settings server.
        env={**os.environ, "HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
    ) as process:
        try:
            wait_until(lambda: port.exists() and port.read_text(), "Firefox")
            address = ("127.0.0.1", int(port.read_text()))
            with (
                socket.create_connection(address, PATIENCE_SECONDS) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()
