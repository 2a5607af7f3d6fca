"""`rozjemca serve`: the pages and the API."""

import gc
import signal
import sys

import click

from rozjemca_service.terminal import CommandError, say

# How long a heavy request may keep a light one from the interpreter, each time that it asks.
_SWITCH_SECONDS = 0.0005


@click.command("serve")
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADRES",
    help="Domyślnie 127.0.0.1, tylko dla tego komputera. 0.0.0.0 wpuszcza całą sieć.",
)
@click.option(
    "--port",
    default=8000,
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help="Domyślnie 8000. 0 wybiera wolny port.",
)
@click.option(
    "--prefix",
    default="",
    envvar="ROZJEMCA_PREFIX",
    metavar="ŚCIEŻKA",
    help="Ścieżka, pod którą proxy pokazuje usługę, np. /rozjemca.",
)
def command(host: str, port: int, prefix: str) -> None:
    """Uruchom usługę: strony i API."""
    from rozjemca_service.app import create_app
    from rozjemca_service.hosting.banner import banner
    from rozjemca_service.hosting.listening import ListenError, listen
    from rozjemca_service.hosting.server import Server
    from rozjemca_service.web.prefix import clean_prefix

    try:
        prefix = clean_prefix(prefix)
        listener = listen(host, port)
    except (ListenError, ValueError) as error:
        raise CommandError(str(error)) from None
    server = Server(create_app(prefix), listener)
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Collecting the index's objects again would make a light request look heavy.
    gc.freeze()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: server.shut_down())
    bound_host, bound_port = listener.getsockname()[:2]
    click.echo(banner(bound_host, bound_port, prefix))
    server.run()
    say("Rozjemca zakończył pracę.")
