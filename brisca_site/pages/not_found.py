"""The 404 page, unless the address is a good one with punctuation stuck to it."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path
from django.views import defaults

# What a chat app takes into a link from the sentence around it.
STUCK_TO_A_LINK = re.compile(r"(?<=[\w-])[^\w-]+\Z")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    path = STUCK_TO_A_LINK.sub("/", request.path_info)
    if request.method in ("GET", "HEAD") and path != request.path_info and is_valid_path(path):
        return redirect(escape_uri_path(path))
    return defaults.page_not_found(request, exception)
