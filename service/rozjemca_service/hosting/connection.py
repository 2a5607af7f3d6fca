"""One client's connection. A request gets a thread only once all of it has arrived."""

import asyncio
import io
import math
import re
import sys
import time
from contextlib import suppress
from string import punctuation
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from tornado import httputil
from tornado.http1connection import HTTP1ConnectionParameters, HTTP1ServerConnection
from tornado.iostream import IOStream, StreamClosedError

from rozjemca_service.json_input import MOST_BYTES

if TYPE_CHECKING:
    from rozjemca_service.hosting.server import Server

IDLE_SECONDS = 30
MOST_HEADER_BYTES = 512 * 1024
_PARAMETERS = HTTP1ConnectionParameters(
    max_header_size=MOST_HEADER_BYTES,
    header_timeout=IDLE_SECONDS,
    body_timeout=IDLE_SECONDS,
    # The application refuses a long body, with its cause; Tornado would give none.
    max_body_size=sys.maxsize,
)
_NOT_OF_THE_PATH = re.compile("^https?://[^/]*|#.*")


class Connection(httputil.HTTPServerConnectionDelegate, httputil.HTTPMessageDelegate):
    def __init__(self, server: "Server", stream: IOStream, client: str) -> None:
        self._server, self.stream, self._client = server, stream, client
        # Since when it is the client's move. Infinite while it is ours.
        self.waiting_since = time.monotonic()
        self.http = HTTP1ServerConnection(stream, _PARAMETERS)
        stream.set_nodelay(True)
        self.http.start_serving(self)

    def start_request(self, server_conn: object, request_conn: httputil.HTTPConnection) -> Any:
        self._reply, self._body = request_conn, bytearray()
        self._can_answer, self._has_ended = asyncio.Event(), asyncio.Event()
        return self

    def headers_received(self, start_line: Any, headers: httputil.HTTPHeaders) -> None:
        # curl sends ?q=ładunek as it was typed.
        address = quote(_NOT_OF_THE_PATH.sub("", start_line.path), punctuation, "latin-1")
        # Tornado raises on a missing or odd host, which only /docs reads, for its examples.
        with_plain_host = headers.copy()
        with_plain_host["Host"] = "localhost"
        line = start_line._replace(path=address)
        request = httputil.HTTPServerRequest(start_line=line, headers=with_plain_host)
        environ = self._server.environ(request) | {"HTTP_HOST": headers.get("Host", "localhost")}
        self._server.take(self._answer(environ), environ)
        with suppress(ValueError):
            if int(headers.get("Content-Length", "0")) > MOST_BYTES + 1:
                self._can_answer.set()

    def data_received(self, chunk: bytes) -> None:
        if not self._can_answer.is_set():
            self._body += chunk
        if len(self._body) > MOST_BYTES:
            self._can_answer.set()

    def finish(self) -> None:
        self._can_answer.set()
        self._has_ended.set()

    on_connection_close = finish

    async def _answer(self, environ: dict[str, Any]) -> None:
        await self._can_answer.wait()
        if self.stream.closed():
            return
        self.waiting_since = math.inf
        environ |= {"wsgi.input": io.BytesIO(self._body), "wsgi.input_terminated": True}
        response = await self._server.respond(environ | {"REMOTE_ADDR": self._client}, self.stream)
        self.waiting_since = time.monotonic()
        headers = httputil.HTTPHeaders(Date=httputil.format_timestamp(time.time()))
        for name, value in response.headers:
            headers.add(name, value)
        if self._server.is_stopping or not self._has_ended.is_set():
            headers["Connection"] = "close"
        reason = response.status.partition(" ")[2]
        line = httputil.ResponseStartLine("HTTP/1.1", response.status_code, reason)
        try:
            async with asyncio.timeout(IDLE_SECONDS):
                await self._reply.write_headers(line, headers, b"".join(response.iter_encoded()))
            # Closing on a client that is still sending a refused body would lose the refusal.
            await self._has_ended.wait()
            self._reply.finish()
        except (StreamClosedError, TimeoutError):
            self.stream.close()
