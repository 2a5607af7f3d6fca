"""The waitress server, with a stop that finishes the requests under way."""

import logging
import socket
import time
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from rozjemca_service.hosting.channel import Channel
from rozjemca_service.json_input import MOST_BYTES

THREADS = 4
# Each phone keeps a few open, and Windows can watch 512 sockets.
MOST_CONNECTIONS = 500
IDLE_SECONDS = 30
STOP_SECONDS = 5


class Server:
    def __init__(self, app: WSGIApplication, listener: socket.socket) -> None:
        # It warns whenever a request waits for a thread, which is no fault.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._stopping = False
        self._sockets: dict[int, Any] = {}
        server = create_server(
            app,
            self._sockets,
            sockets=[listener],
            threads=THREADS,
            ident="rozjemca",
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=5,
            # The application holds the exact limit; this one leaves room for chunk framing.
            max_request_body_size=2 * MOST_BYTES,
        )
        assert isinstance(server, BaseWSGIServer)
        server.channel_class = Channel
        self._waitress = server

    def run(self) -> None:
        """Serve until `stop` is called."""
        while not self._stopping:
            self._poll(1)
        self._waitress.accepting = False
        deadline = time.monotonic() + STOP_SECONDS
        while self._is_busy() and time.monotonic() < deadline:
            self._poll(0.05)
        self._waitress.task_dispatcher.shutdown(timeout=1)
        wasyncore.close_all(self._sockets)

    def stop(self) -> None:
        """Safe in a signal handler, and from another thread."""
        if not self._stopping:
            self._stopping = True
            self._waitress.pull_trigger()

    def _poll(self, timeout: float) -> None:
        wasyncore.loop(timeout, use_poll=True, map=self._sockets, count=1)

    def _is_busy(self) -> bool:
        return any(
            channel.request or channel.requests or channel.total_outbufs_len
            for channel in self._sockets.values()
            if isinstance(channel, Channel)
        )
