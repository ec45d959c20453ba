"""Choosing among made-up adapters. Nothing here listens or connects beyond loopback."""

from types import SimpleNamespace

import pytest

from game.features.room import network
from game.features.room.entry import RoomFeature
from tests.support.phones import NoServer

DECOYS = {
    "Ethernet 2": "192.168.56.1",
    "virbr0": "192.168.122.1",
    "docker0": "172.17.0.1",
    "tun0": "10.8.0.6",
}


@pytest.fixture
def adapters(monkeypatch):
    def install(ips, routed):
        made = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in ips.items()
        ]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: made)
        monkeypatch.setattr(network, "_routed_address", lambda: routed)

    return install


@pytest.mark.parametrize("own", ["10.20.1.7", "172.20.10.2", "198.51.100.9"])
@pytest.mark.parametrize("routed", ["own", "10.8.0.6", ""])
def test_the_real_network_comes_before_virtual_ones_and_a_vpn(adapters, own, routed):
    adapters(DECOYS | {"wlan0": own, "lo": "127.0.0.1"}, own if routed == "own" else routed)
    assert network.local_addresses()[0] == own


def test_of_two_real_networks_the_one_with_the_default_route_comes_first(adapters):
    adapters({"eth0": "192.168.1.4", "wlan0": "10.1.1.9"}, "10.1.1.9")
    assert network.local_addresses() == ["10.1.1.9", "192.168.1.4", "127.0.0.1"]


@pytest.fixture
def p(play, monkeypatch):
    """A party whose host chooses among made-up addresses, and has a server with no socket."""

    def listen(address, *others):
        if address == "10.0.0.1":
            raise OSError(99, "Cannot assign requested address")
        return NoServer(address, *others)

    monkeypatch.setattr("game.features.room.server.Server", listen)
    p = play()
    p.app.scenes.top.arcade.feature(RoomFeature).args.listen = None
    return p.click("party-button")


def test_a_stale_address_is_passed_over_and_the_others_are_read_anew(p, adapters):
    adapters({"old": "10.0.0.1", "wlan0": "10.0.0.2"}, "")
    assert p.click("phones-button").value("join-address").startswith("http://10.0.0.2:8470/")
    adapters({"old": "10.0.0.1", "wlan0": "10.0.0.2", "eth0": "10.0.0.3"}, "")
    assert "cannot be invited" in p.click("help-button", "address-1")["notice"]["text"]
    assert "hotspot" in p.click("help-button")["cause-2"]["text"]
    assert p.click("address-2").value("join-address").startswith("http://10.0.0.3:8470/")
    assert "no-network" not in p


def test_with_no_network_the_invitation_says_so(p, adapters):
    adapters({"lo": "127.0.0.1"}, "")
    assert "no network" in p.click("phones-button")["no-network"]["text"]
