"""A waitress connection, changed where the stock one serves our clients badly."""

import socket
import time
from contextlib import suppress
from http import HTTPStatus

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import ErrorTask

from rozjemca_service.json_output import write_json
from rozjemca_service.web.headers import CORS_HEADER, SECURITY_HEADERS
from rozjemca_service.web.problems import MEDIA_TYPE, problem
from rozjemca_service.web.raw_query import escape_beyond_ascii
from rozjemca_service.web.request_log import log_request

_LINGER_SECONDS = 5
_UNREADABLE = problem(400, "To nie jest poprawne żądanie HTTP.")
_PROBLEMS = {
    413: problem(413),
    431: problem(413, "Adres albo nagłówki żądania są za długie."),
    500: problem(500),
}


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        """curl sends `?q=ładunek` as it was typed, and waitress takes only ASCII addresses."""
        first_line, line_end, rest = header_plus.partition(b"\r\n")
        super().parse_header(escape_beyond_ascii(first_line) + line_end + rest)


class _Refusal(ErrorTask):
    """Answers a request that never reaches the application, as the application would."""

    channel: "Channel"

    def execute(self) -> None:
        error = self.request.error  # type: ignore[attr-defined]
        found = _PROBLEMS.get(error.code, _UNREADABLE)
        body = write_json(found)
        self.status = f"{found.status} {HTTPStatus(found.status).phrase}"
        self.response_headers = [("Content-Type", MEDIA_TYPE), CORS_HEADER, *SECURITY_HEADERS]
        self.close_on_finish = self.channel.refused = True
        self.content_length = len(body)
        self.write(body)
        # The parser sets these only if it gets that far.
        method, path = (getattr(self.request, name, "-") for name in ("command", "path"))
        log_request(self.channel.addr[0], method, path, found.status, 0)


class Channel(HTTPChannel):
    """After a refusal, it discards input for a moment before it closes.

    Closing on a client that is still sending resets the connection, and the refusal is lost.
    """

    parser_class = _Parser
    error_task_class = _Refusal
    refused = False
    _linger_until = 0.0

    def send_continue(self) -> None:
        if not (self.request and self.request.error):
            super().send_continue()

    def readable(self) -> bool:
        return bool(self._linger_until) or super().readable()

    def writable(self) -> bool:
        if self._linger_until:
            return time.monotonic() > self._linger_until
        return super().writable() and not self._is_being_written()

    def _is_being_written(self) -> bool:
        """Waitress would spin on a socket that a worker holds, and take the GIL from that worker.

        The worker wakes the loop when it is done.
        """
        if not self.outbuf_lock.acquire(blocking=False):
            return True
        self.outbuf_lock.release()
        return False

    def handle_close(self) -> None:
        if self.refused and not self._linger_until and self.socket:
            self._linger_until = time.monotonic() + _LINGER_SECONDS
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
        else:
            super().handle_close()
