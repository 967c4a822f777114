"""The WSGI application that `web` serves."""

import os
import re
from typing import Any

import django
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from brisca_site.hosting.reaching import VisitorLog

OTHER_THAN_BOUNDARY = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


class Handler(WSGIHandler):
    visitors = VisitorLog()

    def __call__(self, environ: Any, start_response: Any) -> Any:
        # All text here is UTF-8. A made-up charset would crash Django before any middleware.
        environ["CONTENT_TYPE"] = OTHER_THAN_BOUNDARY.sub("", environ.get("CONTENT_TYPE", ""))
        response = super().__call__(environ, start_response)
        if not isinstance(response, HttpResponse):
            return response
        # granian sends a list in one piece. Anything else it streams, from thread to thread.
        response.close()
        return [response.content]

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        self.visitors.note(request)
        return super().get_response(request)


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "brisca_site.settings")
django.setup(set_prefix=False)
application = Handler()
