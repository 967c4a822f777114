"""A moment is written in the site's zone, and `local-time.js` rewrites it in the reader's.

No request activates a zone, so a page is the same for every reader, and so is the daily's day.
"""

from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html

register = template.Library()

FORMATS = {"date": "j M Y", "time": "H:i T", "date_time": "j M, H:i T", "all": "j M Y, H:i T"}


@register.filter
def moment(when: datetime | None, parts: str) -> str:
    if when is None:  # `localtime` would take it for now.
        return ""
    at_the_site = timezone.localtime(when)
    return format_html(
        '<local-time parts="{}"><time datetime="{}">{}</time></local-time>',
        parts,
        at_the_site.isoformat(timespec="seconds"),
        date_format(at_the_site, FORMATS[parts]),
    )
