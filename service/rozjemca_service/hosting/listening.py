"""The listening socket, and the addresses at which people reach it."""

import errno
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

from rozjemca_engine.names import quoted

# Containers' and virtual machines' networks, which no phone can reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "hyper-v", "virtualbox")


class ListenError(Exception):
    """The message says, in Polish, why the service cannot listen and what to do."""


def listen(host: str, port: int) -> socket.socket:
    host = host.strip("[]")
    try:
        return socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError, ValueError) as error:
        raise ListenError(_reason(getattr(error, "errno", None), host, port)) from None


def _reason(code: int | None, host: str, port: int) -> str:
    if code == errno.EADDRINUSE:
        other = port + 1 if port < 65535 else 8000
        return (
            f"Port {port} jest zajęty. Może Rozjemca już działa? "
            f"Zamknij program, który go używa, albo wybierz inny port: --port {other}."
        )
    if code == errno.EACCES:
        return f"Brak uprawnień do portu {port}. Wybierz inny, na przykład --port 8000."
    return (
        f"Nie można słuchać pod adresem {quoted(host)}. Podaj adres tego komputera, "
        "127.0.0.1 (tylko dla Ciebie) albo 0.0.0.0 (dla całej sieci)."
    )


def reachable_hosts(bound: str) -> tuple[str, list[str]]:
    """For a socket bound to `bound`: the host to use on this computer, and those for phones."""
    address = ip_address(bound)
    if address.is_unspecified:
        return "127.0.0.1", _network_addresses()
    host = f"[{bound}]" if address.version == 6 else bound
    return host, [] if address.is_loopback else [host]


def _network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest Wi-Fi one first."""
    ranked = sorted(
        (
            adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS),
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_shared(IPv4Address(ip.ip))
    )
    return [address for *_, address in ranked]


def _is_shared(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)
