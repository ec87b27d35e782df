"""Telling the operator where the server is, in words and as a code for visitors to scan."""

import socket
import sys
from ipaddress import ip_address

import psutil
import segno

from expedition.web.door import is_loopback

Address = tuple[str, int]
_BLACK_ON_WHITE, _PLAIN = "\x1b[38;5;16;48;5;231m", "\x1b[0m"
_HALVES = " ▄▀█"


def urls(listening: list[Address]) -> list[str]:
    """The likeliest for a phone comes first."""
    reachable = [(each, port) for address, port in listening for each in _spelt_out(address)]
    reachable.sort(key=lambda address: is_loopback(address[0]))
    return list(dict.fromkeys(_url(*address) for address in reachable))


def announce(listening: list[Address], public_url: str = "", fragment: str = "") -> None:
    """The code is for the likeliest address, with the `fragment` that opens a party."""
    open_to_others = not all(is_loopback(address) for address, _ in listening)
    if open_to_others:
        print(
            "Warning: other machines can reach this server. It has no password and no "
            "encryption, so use it only on a network that you trust.",
            file=sys.stderr,
        )
    found = [*filter(None, [public_url]), *urls(listening)]
    for url in found:
        print(f"Expedition is at {url}")
    if open_to_others or public_url:
        print(f"Visitors can scan this for {found[0]}{fragment}")
        print_code(found[0] + fragment)


def _spelt_out(address: str) -> list[str]:
    """A phone can't go to 0.0.0.0, and seldom knows this machine's name."""
    given = ip_address(address)
    if not given.is_unspecified:
        return [address]
    family = socket.AF_INET if given.version == 4 else socket.AF_INET6
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    own = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == family
    ]
    # Wi-Fi is most often 192.168, while containers and tunnels take the other private ranges.
    own.sort(key=lambda each: (each.is_loopback, not str(each).startswith("192.168.")))
    return [str(each) for each in own if not each.is_link_local] or ["localhost"]


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def print_code(url: str) -> None:
    code = segno.make_qr(url)
    try:
        _HALVES.encode(sys.stdout.encoding)
    except UnicodeError:
        code.terminal()  # twice the size, in coloured spaces
        return
    # segno's own small code takes the terminal's colours, and so is a negative on a light one.
    rows = [list(row) for row in code.matrix_iter()]
    rows.append([0] * len(rows))
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        cells = (_HALVES[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        print(f"{_BLACK_ON_WHITE}{''.join(cells)}{_PLAIN}")
