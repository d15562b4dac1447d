import socket
from types import SimpleNamespace

import pytest

from companion.cli.network import lan_address


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"lo": "127.0.0.1", "eth0": "10.0.0.4", "wlan0": "192.168.1.7"}, "192.168.1.7"),
        ({"vEthernet (WSL)": "192.168.80.1", "docker0": "172.17.0.1", "Wi-Fi": "10.0.0.4"}, "10.0.0.4"),
        ({"lo": "127.0.0.1", "en0": "169.254.3.3", "unplugged": "192.168.1.7"}, None),
    ],
)
def test_the_address_that_phones_can_reach(monkeypatch, interfaces, expected):
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()
    }
    monkeypatch.setattr("psutil.net_if_stats", lambda: stats)
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    assert lan_address() == expected
