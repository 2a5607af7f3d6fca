"""`rozjemca serve`."""

import click


@click.command("serve")
@click.option("--host", default="127.0.0.1")
@click.option("--port", default=8000)
def command(host: str, port: int) -> None:
    """Uruchom usługę: strony i API."""
    import waitress

    from service.app import create_app

    waitress.serve(create_app(), host=host, port=port)
