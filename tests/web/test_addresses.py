"""What `serve` prints for the operator. Nothing here listens on any address."""

import re
import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from expedition.web.addresses import announce

INTERFACES = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.7", "off": "10.0.0.2"}


@pytest.fixture(autouse=True)
def network(monkeypatch):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in INTERFACES.items()
    }
    states = {name: SimpleNamespace(isup=name != "off") for name in INTERFACES}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def dark_modules(printed):
    rows = re.findall(r"m([ ▀▄█]+)\x1b", printed)
    return [[int(cell in dark) for cell in row] for row in rows for dark in ("▀█", "▄█")]


@pytest.mark.parametrize(
    ("listening", "url"),
    [("0.0.0.0", "http://192.168.1.7:8000/"), ("2001:db8::7", "http://[2001:db8::7]:8000/")],
)
def test_beyond_loopback_there_is_a_warning_and_a_code_for_the_likeliest_address(
    capsys, listening, url
):
    announce([(listening, 8000)])
    said = capsys.readouterr()
    assert said.err.startswith("Warning: other machines")
    assert said.out.startswith(f"Expedition is at {url}") and "10.0.0.2" not in said.out
    assert dark_modules(said.out)[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter()]


def test_on_loopback_there_is_neither(capsys):
    announce([("127.0.0.1", 8000)])
    said = capsys.readouterr()
    assert (said.err, dark_modules(said.out)) == ("", [])
