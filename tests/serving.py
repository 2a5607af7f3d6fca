"""The real server on loopback, in a thread of the test process."""

import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from rozjemca_service.hosting.listening import listen
from rozjemca_service.hosting.server import Server


def connect(address):
    return HTTPConnection(urlsplit(address).netloc, timeout=20)


@contextmanager
def serving(app):
    """Yields the address, with no slash at its end."""
    listener = listen("127.0.0.1", 0)
    server = Server(app, listener)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.shut_down()
        thread.join()
