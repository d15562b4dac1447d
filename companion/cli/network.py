"""Finding the address at which phones can reach this machine."""

import socket
from ipaddress import IPv4Address

import psutil

# Containers, virtual machines and VPNs: their addresses mean nothing to a phone.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "utun",
    "tun",
)


def lan_address() -> str | None:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    addresses = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in up and not name.lower().startswith(_VIRTUAL)
    ]
    usable = [str(address) for address in addresses if not (address.is_loopback or address.is_link_local)]
    # Home routers nearly always hand out 192.168.x.x.
    return min(usable, key=lambda address: not address.startswith("192.168."), default=None)
