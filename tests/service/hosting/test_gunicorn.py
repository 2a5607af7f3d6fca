import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from benchmarks.service_process import environment
from rozjemca_service.hosting.listening import listen

pytest.importorskip("gunicorn", reason="gunicorn does not run on Windows.")

PATHS = ["/api/v1/search?q=mina", "/api/v1/ask?q=wycofanie+na+obiekt", "/board"]


@pytest.mark.parametrize("options", ["service.app:create_app()", "rozjemca:create_app() --preload"])
def test_several_workers_under_a_prefix_answer_as_one_process_does(client, tmp_path, options):
    listener = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    command = [sys.executable, "-m", "gunicorn", *options.split(), "--workers", "2"]
    command += ["--bind", f"fd://{listener.fileno()}", "--no-control-socket"]

    def get(path):
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("GET", f"/gry{path}")
        with connection.getresponse() as response:
            return response.read()

    expected = [client.get(path, base_url="http://localhost/gry").data for path in PATHS]
    settings = environment(tmp_path) | {"ROZJEMCA_PREFIX": "/gry"}
    with listener:
        process = subprocess.Popen(
            command, cwd=tmp_path, env=settings, pass_fds=[listener.fileno()]
        )
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(get, PATHS * 10)) == expected * 10
    finally:
        process.terminate()
        process.wait()
