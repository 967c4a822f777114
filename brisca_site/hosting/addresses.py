"""The addresses by which others reach the site."""

import os
import socket
from http import HTTPStatus
from ipaddress import ip_address

import psutil
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def hosts_on_the_network(listening_on: str) -> list[str]:
    """What another device can put in a URL to reach a server on this address, likeliest first."""
    address = ip_address(listening_on)
    if not address.is_unspecified:
        return [] if address.is_loopback else [as_host(listening_on)]
    if os.environ.get("container"):  # noqa: SIM112 - as Podman, systemd and our image spell it
        return []  # Its addresses are on a network that only its host can reach.
    links = psutil.net_if_stats()
    found = [
        each
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in links and links[name].isup and each.family == socket.AF_INET
        if not each.address.startswith(("127.", "169.254."))
    ]
    # Homes mostly use 192.168 and containers 172, and a VPN's link has no broadcast address.
    found.sort(
        key=lambda each: (
            not each.broadcast,
            each.address.startswith("172."),
            not each.address.startswith("192.168."),
        )
    )
    return [each.address for each in found]


def as_host(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    context = {"is_unknown_host": isinstance(exception, DisallowedHost)}
    return HttpResponse(render_to_string("400.html", context), status=HTTPStatus.BAD_REQUEST)
