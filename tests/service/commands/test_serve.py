import re
import signal
from http.client import HTTPConnection

import pytest

from benchmarks.service_process import running_service
from rozjemca_service.hosting.listening import listen


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_logs_a_line_a_request_and_stops_cleanly(stop):
    with running_service("--prefix", "gry/") as service:
        assert service.address == f"http://127.0.0.1:{service.port}/gry"
        connection = HTTPConnection("127.0.0.1", service.port, timeout=20)
        for path in ("/gry/healthz?q=tajemnica", "/gry/a%0Ab%1B[2J"):
            connection.request("GET", path)
            connection.getresponse().read()
        service.process.send_signal(stop)
        assert service.process.wait(20) == 0
        connection.close()
        assert [re.sub(r"^\S+ \S+ | [\d.]+ ms$", "", line) for line in service.log()] == [
            "127.0.0.1 GET /gry/healthz 200",
            "127.0.0.1 GET /gry/a%0Ab%1B%5B2J 404",
        ]


def test_a_taken_port_gets_one_clear_line(run):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port)
    assert result.exit_code == 2
    [line] = result.stderr.splitlines()
    assert line.startswith(f"Błąd: Port {port} jest zajęty.")


def test_a_bad_prefix_is_refused(run):
    result = run("serve", "--prefix", "/a b")
    assert result.exit_code == 2
    assert "Przedrostek" in result.stderr
