"""What `rozjemca serve` prints once it can answer."""

import io
from ipaddress import ip_address

import click

from rozjemca_service.hosting.listening import reachable_hosts


def banner(bound: str, port: int, prefix: str) -> str:
    own, shared = reachable_hosts(bound)
    lines = [f"Rozjemca działa: http://{own}:{port}{prefix}/"]
    addresses = [f"http://{host}:{port}{prefix}/" for host in shared]
    if addresses:
        lines += [f"Telefony w tej samej sieci: {addresses[0]}", _qr_code(addresses[0])]
        lines += [f"Inny adres tego komputera: {address}" for address in addresses[1:]]
    elif ip_address(bound).is_loopback:
        lines.append("Aby wpuścić telefony z tej samej sieci, użyj opcji --host 0.0.0.0.")
    else:
        lines.append("Ten komputer nie jest w żadnej sieci, więc telefony się z nim nie połączą.")
    return "\n".join([*lines, "Ctrl+C zatrzymuje usługę."])


def _qr_code(address: str) -> str:
    import segno

    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, border=2, compact=True)
    # The blocks are the code's light parts, so they need fixed colours on a light terminal.
    rows = drawn.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)
