"""The event streams under granian, and the port that `serve` gives them."""

import random
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.core.management import CommandError
from granian.constants import HTTPModes, Interfaces, Loops

from brisca_site.hosting.events.application import Application
from brisca_site.hosting.events.hub import Hub
from brisca_site.hosting.events.sources import datagram_socket
from brisca_site.hosting.processes import listening, preflight

DEFAULT_PORT = 8100
MOST_STREAMS = 10_000
SPARE_FILES = 200  # With which to refuse the streams beyond those.
PORTS_TO_CHOOSE = range(20_000, 30_000)  # Below those that a system gives to outgoing connections.


def run(address: str, port: int) -> None:
    files = listening.allow_open_files(MOST_STREAMS + SPARE_FILES)
    listening.serve(
        partial(Application, Hub(capacity=files - SPARE_FILES)),
        address=address,
        port=port,
        interface=Interfaces.ASGI,
        loop=Loops.asyncio,
        http=HTTPModes.http1,  # Being ready for HTTP/2 as well costs 12 kB a stream.
        backlog=files - SPARE_FILES // 2,
    )


def require_free_datagram_port(port: int) -> None:
    if settings.REDIS_URL:
        return
    try:
        datagram_socket(port).close()
    except OSError as error:
        raise CommandError(f"cannot listen on UDP port {port}: {error.strerror}") from None


def port_beside(address: str, web_port: int) -> int:
    """The same at every start if it can be, so that open pages find their streams again."""
    if web_port == settings.EVENTS_PORT:
        raise CommandError("BRISCA_EVENTS_PORT must differ from the site's own port")
    if settings.EVENTS_PORT:
        return _free(address, settings.EVENTS_PORT)
    usual = PORTS_TO_CHOOSE[web_port % len(PORTS_TO_CHOOSE)]
    # Not the next one up, which is the usual port of a site that may be starting beside this one.
    others = random.Random(f"{address} {web_port}").sample(PORTS_TO_CHOOSE, 100)
    for port in (usual, *others):
        if port != web_port:
            with suppress(CommandError):
                return _free(address, port)
    raise CommandError("found no free port for event streams: set BRISCA_EVENTS_PORT")


def _free(address: str, port: int) -> int:
    preflight.require_free_port(address, port)
    require_free_datagram_port(port)
    return port
