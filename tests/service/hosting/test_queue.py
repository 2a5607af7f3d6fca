"""The queue of heavy requests, through the real server. No test depends on a speed."""

import json
import time
from contextlib import closing
from queue import Empty, Queue
from threading import Event

import pytest

from benchmarks.traffic import HEALTH, HEAVY, Request
from rozjemca_engine.pacing import checkpoint
from rozjemca_service.app import create_app
from rozjemca_service.hosting import queue
from tests.serving import connect, serving


class Host:
    """Its route /api/work/NAME/SECONDS spends that much time, then goes on until released."""

    def __init__(self):
        self.has_turn, self.ended, self.released = Queue(), Queue(), Event()
        self.app = create_app()
        self.app.post("/api/work/<name>/<float:seconds>")(self.work)

    def work(self, name, seconds):
        try:
            until = time.thread_time() + seconds
            while time.thread_time() < until:
                pass
            checkpoint()
            self.has_turn.put(name)
            while not self.released.wait(0.02):
                checkpoint()
            return name
        finally:
            self.ended.put(name)

    def start(self, name, seconds=0.03):
        connection = connect(self.address)
        connection.request("POST", f"/api/work/{name}/{seconds}")
        return connection

    def status(self, request):
        with closing(connect(self.address)) as connection:
            return request.send(connection)[0]


@pytest.fixture
def host():
    host = Host()
    with serving(host.app) as host.address:
        yield host
        host.released.set()


def test_heavy_requests_take_turns_while_light_ones_pass(host):
    light = [HEALTH, Request("/api/v1/hex/rulings", b"{}"), Request("/api/board/view", b"{}")]
    for request in light:
        host.status(request)  # The first of its kind builds its models.
    heavy = [host.start(0)]
    host.has_turn.get(timeout=20)
    heavy += [host.start(number) for number in range(1, 6)]
    assert [host.status(request) for request in light] == [200] * 3
    with pytest.raises(Empty):
        host.has_turn.get(timeout=0.3)
    host.released.set()
    assert [each.getresponse().read() for each in heavy] == [b"%d" % n for n in range(6)]


def test_a_shorter_heavy_request_overtakes_a_long_one(host):
    with closing(host.start("long", 0.12)):
        assert host.has_turn.get(timeout=20) == "long"
        with closing(host.start("shorter")):
            assert host.has_turn.get(timeout=20) == "shorter"


@pytest.mark.parametrize("kind", HEAVY)
def test_past_the_queue_a_heavy_request_of_any_kind_is_refused(host, monkeypatch, kind):
    monkeypatch.setattr(queue, "MOST_HEAVY", 1)
    monkeypatch.setattr(queue, "HEAVY_SECONDS", 0.002)
    with closing(host.start("first")), closing(connect(host.address)) as connection:
        host.has_turn.get(timeout=20)
        connection.request("POST", HEAVY[kind].path, HEAVY[kind].body)
        response = connection.getresponse()
        assert (response.status, response.headers["Retry-After"]) == (503, "2")
        assert json.load(response)["code"] == "unavailable"
        assert host.status(HEALTH) == 200


def test_past_the_queue_outcomes_are_not_even_begun(host, monkeypatch):
    monkeypatch.setattr(queue, "MOST_HEAVY", 0)
    monkeypatch.setattr(queue, "HEAVY_SECONDS", 60)
    paths = ("/api/v1/hex/outcomes", "/api/v1/hex/rulings")
    assert [host.status(Request(path, b"{}")) for path in paths] == [503, 200]


def test_an_abandoned_request_ends_whether_it_waits_or_runs(host):
    running = host.start("running")
    host.has_turn.get(timeout=20)
    waiting = host.start("waiting")
    with pytest.raises(Empty):
        host.has_turn.get(timeout=0.2)
    for name, connection in (("waiting", waiting), ("running", running)):
        connection.close()
        assert host.ended.get(timeout=20) == name
