"""Whose stream it is, and how many they may hold."""

from ipaddress import IPv6Address, ip_network
from typing import NamedTuple

from brisca_site.hosting.middleware.proxy import is_trusted, parse_address, visitor_behind

MOST_DIRECTLY = 500
# A classroom of forty with three each, and under half of what deploy/nginx.conf lets through.
MOST_THROUGH_A_PROXY = 120


class Visitor(NamedTuple):
    name: str
    most_streams: int


def visitor_of(peer: str, forwarded_for: str, channel: str) -> Visitor:
    address, most = parse_address(peer), MOST_DIRECTLY
    if address and is_trusted(address):
        address, most = visitor_behind(address, forwarded_for), MOST_THROUGH_A_PROXY
    if is_trusted(address):  # It names nobody, and the whole site must not count as one visitor.
        return Visitor(channel, most)
    if isinstance(address, IPv6Address):  # One household has all the addresses of a /64.
        return Visitor(str(ip_network((address, 64), strict=False)), most)
    return Visitor(str(address), most)
