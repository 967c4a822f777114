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
        peer = parse_address(meta.get("REMOTE_ADDR", "")) if settings.TRUSTED_PROXIES else None
        if peer and is_trusted(peer):
            meta["REMOTE_ADDR"] = str(visitor_behind(peer, meta.get("HTTP_X_FORWARDED_FOR", "")))
        else:
            for header in FORWARDED:
                meta.pop(header, None)
        return self.get_response(request)


def visitor_behind(proxy: Address, forwarded_for: str) -> Address:
    """Each proxy appends its peer. What stands before the last stranger may be made up."""
    visitor = proxy
    for address in map(parse_address, reversed(forwarded_for.split(","))):
        visitor = address or visitor
        if not is_trusted(address):
            break
    return visitor


def parse_address(text: str) -> Address | None:
    try:
        address = ipaddress.ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_trusted(address: Address | None) -> bool:
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)
