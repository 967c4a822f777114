"""Believing what a configured proxy says of a request, and nobody else."""

import ipaddress
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

FORWARDED = ("HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO", "HTTP_X_REQUEST_ID")

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class TrustedProxyMiddleware:
    """Makes REMOTE_ADDR the visitor's address, and drops forwarding headers sent by others."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if settings.TRUSTED_PROXIES and _is_trusted(_parse(meta.get("REMOTE_ADDR", ""))):
            # Each proxy appends its peer. What stands before the last stranger may be made up.
            for hop in reversed(meta.get("HTTP_X_FORWARDED_FOR", "").split(",")):
                if address := _parse(hop):
                    meta["REMOTE_ADDR"] = str(address)
                if not _is_trusted(address):
                    break
        else:
            for header in FORWARDED:
                meta.pop(header, None)
        return self.get_response(request)


def _parse(text: str) -> Address | None:
    try:
        address = ipaddress.ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: Address | None) -> bool:
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)
