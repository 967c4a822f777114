import logging

import pytest
from django.db import connection

from brisca_site.hosting.logs import RequestFilter


@pytest.fixture
def log(caplog, settings):
    """What the site's own handler would write."""
    caplog.set_level(logging.INFO)
    formatter = logging.Formatter(settings.LOGGING["formatters"]["line"]["format"])
    lines = []
    handler = logging.Handler()
    handler.addFilter(RequestFilter())
    handler.emit = lambda record: lines.append(formatter.format(record))
    logging.getLogger().addHandler(handler)
    yield lines
    logging.getLogger().removeHandler(handler)


@pytest.fixture
def failing_with():
    """Makes a context in which every query raises this error."""

    def context(error):
        def refuse(*arguments):
            raise error

        return connection.execute_wrapper(refuse)

    return context
