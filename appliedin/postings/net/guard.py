"""Telling the public internet from this machine and its network."""

import ipaddress
import socket

_LOCAL_NAMES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")
_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
_COMPATIBLE = ipaddress.IPv6Network("::/96")


def is_private_address(address: str) -> bool:
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return True
        # An IPv6 address can wrap an IPv4 one, which is where the packets end up.
        wrapped = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 or ip in _COMPATIBLE else None
        ip = ip.ipv4_mapped or ip.sixtofour or wrapped or ip
    return not ip.is_global or ip.is_multicast


def is_private_host(host: str) -> bool:
    """Whether the name is a local one, or any of its addresses is private."""
    name = host.rstrip(".").lower()
    try:
        return is_private_address(name)
    except ValueError:
        if "." not in name or name.endswith(_LOCAL_NAMES):
            return True
    try:
        found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        # Behind a proxy, public names often do not resolve here. Without one, the connection fails anyway.
        return False
    return any(is_private_address(str(entry[4][0])) for entry in found)
