"""Which requests are let in: a page on another site must not be able to start games here."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit


def is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


@dataclass
class Door:
    name: str  # what the operator asked the server to listen on
    local: bool = True  # whether that proved to be loopback alone
    public_url: str = ""  # at which a proxy offers it

    def refusal(self, host: str, origin: str | None) -> str:
        """Why a request with these Host and Origin headers is refused, or else nothing."""
        host, public = host.lower(), urlsplit(self.public_url.lower())
        origins = [f"http://{host}", f"https://{host}"]
        origins += [f"{public.scheme}://{public.netloc}"] * bool(public.netloc)
        # A site can point its own name at 127.0.0.1, and then its Origin matches its Host.
        if self.local and not self._is_own(host):
            return "This server answers only to this machine's own names."
        # Browsers always send an Origin with a WebSocket, so one without is not another site.
        if origin is not None and origin.lower() not in origins:
            return "Expedition is played from its own page, not from another site's."
        return ""

    def _is_own(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return is_loopback(name) or name in (self.name.lower(), urlsplit(self.public_url).hostname)
