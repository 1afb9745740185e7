"""Where the app is reached, from this machine and from other devices on the network."""

from ipaddress import IPv4Address

import ifaddr

from anadrome.server.guards import is_loopback

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
_REACHED_AS_LOCALHOST = ("127.0.0.1", "::1", *_EVERY_INTERFACE)


def address(port: int, *, secure: bool, host: str = "localhost") -> str:
    """The app's address. It says `localhost` if it can: browser storage belongs to one origin."""
    name = "localhost" if host in _REACHED_AS_LOCALHOST else f"[{host}]" if ":" in host else host
    return f"{'https' if secure else 'http'}://{name}:{port}"


def phone_addresses(host: str, port: int, *, secure: bool) -> list[str]:
    """The app's addresses for a phone, the likeliest first. A server on loopback has none."""
    hosts = _own_hosts() if host in _EVERY_INTERFACE else [] if is_loopback(host) else [host]
    return [address(port, secure=secure, host=each) for each in hosts]


def _own_hosts() -> list[str]:
    """Home routers hand out 192.168 and then 10 addresses. Docker and VPNs tend to use others."""
    found = [IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    hosts = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(hosts, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
