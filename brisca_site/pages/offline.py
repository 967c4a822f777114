"""The service worker, and the page that it shows when there is no signal."""

import json
import re
from hashlib import sha256

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

TEMPLATE = "site/offline.html"  # Rendered with no request, so it can hold nothing personal.


@require_safe
@gzip_page
@cache_control(no_cache=True)
def offline_page(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string(TEMPLATE))


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser replaces its worker when this text changes, as it does with all that is stored."""
    addresses, pages = {}, ""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            addresses[language] = reverse("offline")
            pages += render_to_string(TEMPLATE)
    all_files = getattr(staticfiles_storage, "manifest_hash", "")  # None is hashed in development.
    site = {
        "release": sha256(f"{all_files} {pages}".encode()).hexdigest()[:12],
        "offlinePages": addresses,
        "offlineFiles": sorted(set(re.findall(f'"({settings.STATIC_URL}[^"]+)"', pages))),
        "icon": static("icons/icon-192.png"),
        "pushOn": reverse("push_on"),
    }
    code = ", ".join(json.dumps(static(f"js/offline/{name}.js")) for name in ("worker", "pushes"))
    script = f"const SITE = {json.dumps(site)};\nimportScripts({code});\n"
    return HttpResponse(script, content_type="text/javascript")
