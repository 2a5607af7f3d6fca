import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest

from rozjemca_service.hosting.listening import listen
from rozjemca_service.hosting.server import Server
from rozjemca_service.json_input import MOST_BYTES
from tests.serving import connect, serving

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
    "a very long address": (b"GET /api/v1/search?q=" + b"a" * 400_000 + b" HTTP/1.1\r\n\r\n", 422),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_request_past_a_limit_gets_a_problem(live_server, name):
    request, expected = REFUSED[name]
    status, content_type, problem = exchange(live_server, request)
    assert (status, problem["status"]) == (expected, expected)
    assert content_type == "application/problem+json"


@pytest.mark.parametrize(
    "text",
    [
        POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n",
        POST + b"Content-Length: x\r\n\r\n",
        b"a\n\n",
    ],
)
def test_what_is_not_http_gets_a_400(live_server, text):
    with socket.create_connection(("127.0.0.1", urlsplit(live_server).port), 20) as connection:
        connection.sendall(text)
        assert connection.recv(100).startswith(b"HTTP/1.1 400 ")


def test_one_connection_takes_head_get_and_a_revalidation(live_server):
    with closing(connect(live_server)) as connection:
        answers, tag = [], {}
        for method in ("HEAD", "GET", "GET"):
            connection.request(method, "/static/site.css", headers=tag)
            response = connection.getresponse()
            answers.append((response.status, bool(response.read()), response.will_close))
            tag = {"If-None-Match": response.headers["ETag"]} if method == "GET" else {}
    assert answers == [(200, False, False), (200, True, False), (304, False, False)]


def test_a_chunked_body_at_the_limit_is_read(live_server):
    status, _, ruling = exchange(live_server, chunked(b"{}".ljust(MOST_BYTES)))
    assert (status, ruling["status"]) == (200, "resolved")


def test_polish_letters_may_stand_unescaped_in_an_address(live_server):
    request = "GET /api/v1/search?q=świder HTTP/1.1\r\n\r\n".encode()
    assert exchange(live_server, request)[2]["hits"][0]["id"] == "hex.pulapki.swider"


@pytest.mark.parametrize(
    ("address", "host"), [(b"http://localhost/healthz", b"localhost"), (b"/healthz#a", b"gry:")]
)
def test_an_unusual_address_or_host_is_answered(live_server, address, host):
    assert exchange(live_server, b"GET %s HTTP/1.1\r\nHost: %s\r\n\r\n" % (address, host))[0] == 200


def test_clients_that_stall_hold_no_worker(live_server):
    port = urlsplit(live_server).port
    stalled = [socket.create_connection(("127.0.0.1", port)) for _ in range(150)]
    for connection in stalled:
        connection.sendall(POST + b"Content-Length: 100\r\n\r\n{")
    assert exchange(live_server, b"GET /healthz HTTP/1.1\r\n\r\n")[0] == 200
    for connection in stalled:
        connection.close()


def test_past_the_limit_the_connection_that_waited_longest_makes_room(app, monkeypatch):
    monkeypatch.setattr("rozjemca_service.hosting.server.MOST_CONNECTIONS", 1)
    with serving(app) as address, closing(connect(address)) as idle:
        idle.connect()
        assert exchange(address, b"GET /healthz HTTP/1.1\r\n\r\n")[0] == 200
        assert idle.sock.recv(1) == b""


def test_a_stop_finishes_what_it_accepted_and_accepts_nothing_more(app):
    entered, released = threading.Event(), threading.Event()
    long_answer = bytes(8_000_000)

    def with_a_slow_route(environ, start_response):
        if environ["PATH_INFO"] != "/slow":
            return app(environ, start_response)
        entered.set()
        released.wait(20)
        start_response("200 OK", [])
        return [long_answer]

    listener = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    server = Server(with_a_slow_route, listener)
    slow, uploading, kept_alive = (connect(f"//127.0.0.1:{port}") for _ in range(3))
    with ThreadPoolExecutor() as pool, closing(slow), closing(uploading), closing(kept_alive):
        running = pool.submit(server.run)
        uploading.request("POST", "/api/v1/hex/rulings", b"{", {"Content-Length": "2"})
        kept_alive.connect()
        slow.request("GET", "/slow")
        entered.wait(20)
        server.shut_down()
        while server.takes_requests:
            time.sleep(0.01)
        try:
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", port))
            kept_alive.request("GET", "/healthz")
            late = kept_alive.getresponse()
            assert (late.status, late.will_close, late.headers["Retry-After"]) == (503, True, "5")
            uploading.send(b"}")
            assert json.load(uploading.getresponse())["status"] == "resolved"
        finally:
            released.set()
        assert len(slow.getresponse().read()) == len(long_answer)
        running.result(20)
    listen("127.0.0.1", port).close()
