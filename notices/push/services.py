"""The browsers' own push services. A visitor supplies the address, so nothing goes elsewhere."""

import re

_LABELS = r"(?:[a-z0-9-]{1,63}\.){1,3}"
HOSTS = {
    "Apple": rf"{_LABELS}push\.apple\.com",
    "Google": r"fcm\.googleapis\.com|jmt17\.google\.com",  # The second is Chromium's.
    "Microsoft": rf"{_LABELS}notify\.windows\.com",
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
}
PATH = r"/[\w\-.~%!$&'()*+,;=:@/?]+"


def service_of(endpoint: str) -> str | None:
    """The whole address is matched, not parsed, so no parser can find another host in it.

    >>> service_of("https://web.push.apple.com/QGuQ"), service_of("https://apple.com/QGuQ")
    ('Apple', None)
    """
    for name, host in HOSTS.items():
        if re.fullmatch(f"https://(?:{host}){PATH}", endpoint, re.ASCII):
            return name
    return None
