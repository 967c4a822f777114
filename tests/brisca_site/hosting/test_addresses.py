from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest

from brisca_site.hosting.addresses import hosts_on_the_network

INTERFACES = {  # Whether it is up, its address, and whether it has a broadcast address.
    "loopback": (True, "127.0.0.1", False),
    "vpn": (True, "10.8.0.2", False),
    "containers": (True, "172.17.0.1", True),
    "unplugged": (False, "192.168.0.7", True),
    "unconfigured": (True, "169.254.3.4", True),
    "six": (True, "fe80::1", False),
    "wifi": (True, "192.168.1.20", True),
}


@pytest.mark.parametrize(
    ("listening_on", "hosts"),
    [
        ("0.0.0.0", ["192.168.1.20", "172.17.0.1", "10.8.0.2"]),
        ("10.8.0.2", ["10.8.0.2"]),
        ("2001:db8::1", ["[2001:db8::1]"]),
        ("127.0.0.1", []),
    ],
)
def test_the_address_that_a_phone_can_open_comes_first(monkeypatch, listening_on, hosts):
    links, addresses = {}, {}
    for name, (isup, address, broadcast) in INTERFACES.items():
        family = AF_INET6 if ":" in address else AF_INET
        links[name] = SimpleNamespace(isup=isup)
        addresses[name] = [SimpleNamespace(family=family, address=address, broadcast=broadcast)]
    monkeypatch.setattr(psutil, "net_if_stats", lambda: links)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.delenv("container", raising=False)
    assert hosts_on_the_network(listening_on) == hosts


def test_a_container_offers_none_of_its_own_addresses(monkeypatch):
    monkeypatch.setenv("container", "oci")
    assert hosts_on_the_network("0.0.0.0") == []


def test_only_an_unknown_host_name_is_told_which_setting_admits_it(db, client, log):
    through_a_tunnel = client.get("/", headers={"Host": "tunnel.example"})
    assert (through_a_tunnel.status_code, "BRISCA_URL" in through_a_tunnel.text) == (400, True)
    assert "'tunnel.example' to BRISCA_ALLOWED_HOSTS" in log[0]

    oversized = client.post("/matches/new/", {f"f{n}": "" for n in range(400)})
    assert (oversized.status_code, "BRISCA_URL" in oversized.text) == (400, False)
