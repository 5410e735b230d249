"""The addresses and the names by which this machine can be reached."""

import ipaddress
import socket
from contextlib import suppress

import idna
import ifaddr

_ANYWHERE = ("192.0.2.1", 9)  # reserved for examples, so only the default route leads there


def links(listener: socket.socket) -> tuple[str, list[str]]:
    """The link for this computer, and those that other devices may reach, the likeliest first."""
    bound, port = listener.getsockname()[:2]
    number = ipaddress.ip_address(bound)
    own = f"http://[{bound}]:{port}/" if number.version == 6 else f"http://{bound}:{port}/"
    if not number.is_unspecified:
        return own, [] if number.is_loopback else [own]
    found = dict.fromkeys(one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    routed = _address_of_default_route()
    usable.sort(key=lambda ip: ip != routed)
    return f"http://localhost:{port}/", [f"http://{ip}:{port}/" for ip in usable]


def _address_of_default_route() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system pick an adapter."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ANYWHERE)
        return str(probe.getsockname()[0])
    return None


def as_browsers_send(name: str) -> str:
    """A host's name in lower case and punycode, without a final dot."""
    with suppress(UnicodeError):
        name = idna.encode(name, uts46=True).decode()
    return name.lower().removesuffix(".")


def own_names() -> set[str]:
    """A machine called `x.fritz.box` is also `x` and `x.local` to its neighbours."""
    full = as_browsers_send(socket.gethostname())
    short = full.partition(".")[0]
    return {"localhost", full, short, f"{short}.local"}
