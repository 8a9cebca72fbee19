"""Which of this machine's addresses the phones in the room can reach. No other host is asked."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_network
from typing import NamedTuple

import ifaddr

from colt_leaflet.diagnostics import Place, Problem

Address = IPv4Address | IPv6Address

_HOME_NETWORKS = [ip_network(one) for one in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan", re.IGNORECASE)
# Containers, virtual machines and VPNs: a phone on the Wi-Fi is on none of these.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|vpn|tunnel|tailscale|zerotier",
    re.IGNORECASE,
)


class Connection(NamedTuple):
    address: IPv4Address
    adapter: str


def connections() -> list[Connection]:
    """The machine's addresses on any network, the likeliest to be the Wi-Fi first."""
    found = [
        Connection(address, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
        and not (address := IPv4Address(ip.ip)).is_loopback
        and not (address.is_link_local or address.is_unspecified)
    ]
    return sorted(found, key=lambda one: (not _is_local(one), not _WIRELESS.search(one.adapter)))


def local_connections() -> list[Connection]:
    """Raises `Problem` if there is none: any other network has to be asked for by its address."""
    found = connections()
    if local := list(filter(_is_local, found)):
        return local
    hint = "join the phones' Wi-Fi, or one phone's hotspot"
    if found:
        others = ", ".join(f"{one.address} ({one.adapter})" for one in found)
        hint += f"; or give --host one of these, which may reach far beyond this room: {others}"
    message = "this computer is on no local network, so no phone could reach it"
    raise Problem(Place("colt-leaflet"), "cannot-serve", message, hint)


def is_at_home(address: Address) -> bool:
    return any(address in network for network in _HOME_NETWORKS)


def _is_local(connection: Connection) -> bool:
    return is_at_home(connection.address) and not _VIRTUAL.search(connection.adapter)
