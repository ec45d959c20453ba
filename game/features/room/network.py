"""Which of this machine's addresses the phones can reach."""

import re
import socket
from contextlib import suppress

import ifaddr

LOOPBACK = "127.0.0.1"
_VPN = re.compile(r"^(u?tun|tap|wg|ppp|zt|ipsec)|vpn|wireguard|tailscale|zerotier", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(docker|veth|br-|virbr|vbox|vmnet|lx[cd])|virtual|vmware", re.IGNORECASE)
# Where OpenVPN, and VirtualBox, libvirt and Docker, put their adapters unless told otherwise.
_VPN_RANGE, _VIRTUAL_RANGES = "10.8.0.", ("192.168.56.", "192.168.122.", "172.17.")


def local_addresses() -> list[str]:
    """The likeliest first. A VPN often has the default route, but no phone is on it."""
    routed = _routed_address()
    adapters = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }

    def unlikeliness(ip: str) -> tuple[bool, ...]:
        is_vpn = _VPN.search(adapters[ip]) or ip.startswith(_VPN_RANGE)
        is_virtual = _VIRTUAL.search(adapters[ip]) or ip.startswith(_VIRTUAL_RANGES)
        return bool(is_vpn), ip != routed, bool(is_virtual)

    return [*sorted(adapters, key=unlikeliness), LOOPBACK]


def _routed_address() -> str:
    """That of the adapter with the default route. Aiming a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address that is reserved for examples
        return str(probe.getsockname()[0])
    return ""
