"""The network policy of the browser and every HTTP client: which hosts may be reached, by which proxy."""

import ipaddress
import re
import socket
from urllib.request import getproxies, proxy_bypass

# Sites whose terms forbid automated visits.
_OFF_LIMITS = {
    "LinkedIn": re.compile(r"(?:^|\.)(?:linkedin\.(?:com|cn)|lnkd\.in)$"),
    "Indeed": re.compile(r"(?:^|\.)indeed\.(?:com?\.[a-z]{2}|[a-z]{2,3})$"),
}
_LOCAL_SUFFIXES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")
_LOOPBACK = re.compile(r"(.*\.)?localhost|127[\d.]+|::1")
_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
_IPV4_COMPATIBLE = ipaddress.IPv6Network("::/96")


def off_limits_site(host: str) -> str | None:
    """The site's name if we never visit it: "uk.linkedin.com" gives "LinkedIn"."""
    return next((site for site, hosts in _OFF_LIMITS.items() if hosts.search(_normal(host))), None)


def is_private_address(address: str) -> bool:
    """True for an IP address that is not on the public internet, such as 10.0.0.1 or ::10.0.0.1."""
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return True
        # An IPv6 address can wrap an IPv4 one, which is where the packets end up.
        wraps = ip in _NAT64 or ip in _IPV4_COMPATIBLE
        wrapped = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if wraps else None
        ip = ip.ipv4_mapped or ip.sixtofour or wrapped or ip
    return not ip.is_global or ip.is_multicast


def is_local_name(host: str) -> bool:
    """True for a name that only a local network resolves, such as "intranet" or "printer.lan"."""
    return "." not in _normal(host) or _normal(host).endswith(_LOCAL_SUFFIXES)


def resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def is_private_host(host: str) -> bool:
    """True if the name is a local one, or any of its addresses is private."""
    try:
        return is_private_address(_normal(host))
    except ValueError:
        if is_local_name(host):
            return True
    try:
        return any(map(is_private_address, resolve(_normal(host))))
    except (OSError, UnicodeError):
        # Behind a proxy, public names often do not resolve here. Without one, the connection fails anyway.
        return False


def proxy_for(scheme: str, host: str, port: int | None = None) -> str | None:
    """The person's own proxy for this host, from HTTP_PROXY, HTTPS_PROXY and NO_PROXY or the system."""
    proxies = getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    if not proxy or _LOOPBACK.fullmatch(host) or proxy_bypass(f"{host}:{port}" if port else host):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _normal(host: str) -> str:
    return host.rstrip(".").lower()
