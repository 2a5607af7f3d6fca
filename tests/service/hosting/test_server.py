import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlsplit

import pytest

from rozjemca_service.hosting.listening import listen
from rozjemca_service.hosting.server import Server
from rozjemca_service.json_input import MOST_BYTES

POST = b"POST /api/v1/hex/rulings HTTP/1.1\r\nHost: localhost\r\n"


def exchange(address, request):
    with socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=20) as connection:
        connection.sendall(request)
        with HTTPResponse(connection) as response:
            response.begin()
            return response.status, response.headers["Content-Type"], json.load(response)


def chunked(body):
    parts = [body[start : start + 4096] for start in range(0, len(body), 4096)]
    framed = b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in [*parts, b""])
    return POST + b"Transfer-Encoding: chunked\r\n\r\n" + framed


REFUSED = {
    "a long body that is never sent": (POST + b"Content-Length: 999999999\r\n\r\n", 413),
    "a long body that waits for leave": (
        POST + b"Content-Length: 999999999\r\nExpect: 100-continue\r\n\r\n",
        413,
    ),
    "a long body that is sent": (POST + b"Content-Length: 9000000\r\n\r\n" + bytes(9000000), 413),
    "chunks a byte past the limit": (chunked(b"{}".ljust(MOST_BYTES + 1)), 413),
    "chunks far past the limit": (chunked(bytes(MOST_BYTES * 8)), 413),
    "a very long address": (b"GET /api/v1/search?q=" + b"a" * 400_000 + b" HTTP/1.1\r\n\r\n", 413),
    "broken chunks": (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n", 400),
    "an unknown transfer encoding": (POST + b"Transfer-Encoding: gzip\r\n\r\n", 400),
    "a negative length": (POST + b"Content-Length: -1\r\n\r\n", 400),
    "not HTTP": ("dzień dobry\r\n\r\n".encode(), 400),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_the_server_itself_refuses_is_a_problem_too(live_server, name):
    request, expected = REFUSED[name]
    status, content_type, problem = exchange(live_server, request)
    assert (status, problem["status"]) == (expected, expected)
    assert content_type == "application/problem+json"


def test_a_chunked_body_at_the_limit_is_read(live_server):
    status, _, ruling = exchange(live_server, chunked(b"{}".ljust(MOST_BYTES)))
    assert (status, ruling["status"]) == (200, "resolved")


def test_polish_letters_may_stand_unescaped_in_an_address(live_server):
    request = "GET /api/v1/search?q=świder HTTP/1.1\r\n\r\n".encode()
    assert exchange(live_server, request)[2]["hits"][0]["id"] == "hex.pulapki.swider"


def test_clients_that_stall_hold_no_worker(live_server):
    port = urlsplit(live_server).port
    stalled = [socket.create_connection(("127.0.0.1", port)) for _ in range(150)]
    for connection in stalled:
        connection.sendall(POST + b"Content-Length: 100\r\n\r\n{")
    assert exchange(live_server, b"GET /healthz HTTP/1.1\r\n\r\n")[0] == 200
    for connection in stalled:
        connection.close()


def test_a_stop_finishes_the_requests_under_way_and_frees_the_port():
    entered, stopped = threading.Event(), threading.Event()
    long_answer = bytes(8_000_000)

    def app(environ, start_response):
        entered.set()
        stopped.wait(20)
        start_response("200 OK", [])
        return [long_answer]

    listener = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    server = Server(app, listener)
    with ThreadPoolExecutor() as pool:
        pool.submit(server.run)
        connection = HTTPConnection("127.0.0.1", port, timeout=20)
        connection.request("GET", "/")
        entered.wait(20)
        server.stop()
        stopped.set()
        assert len(connection.getresponse().read()) == len(long_answer)
    connection.close()
    listen("127.0.0.1", port).close()
