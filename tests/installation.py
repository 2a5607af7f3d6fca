"""`python -m tests.installation WHEEL_OR_URL`: install it outside the checkout, and use it there.

It takes the newest dependencies that the bounds allow, as a user's pip does.
"""

import json
import subprocess
import sys
import tempfile
import venv
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.service_process import environment, running_service
from tests import cases
from tests.site import PAGES, static_files_in

CHECKOUT = Path(__file__).parents[1]
RULEBOOK = "LATARNIK\n\nLatarnik oświetla sąsiednie pola i odkrywa leżące na nich pułapki.\n"
PUBLIC_MODULE = """
import pathlib, sys, rozjemca
assert pathlib.Path(rozjemca.__file__).is_relative_to(sys.prefix)
assert pathlib.Path(rozjemca.__file__).with_name("py.typed").exists()
assert not {"flask", "whoosh"} & set(sys.modules)
assert all(hasattr(rozjemca, name) for name in rozjemca.__all__)
from service.app import create_app
assert create_app().test_client().get("/healthz").status_code == 200
"""


def main(source):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "venv", with_pip=True)
        scripts = folder / "venv/bin"

        def run(program, *arguments, input=None, data=folder):
            return subprocess.check_output(
                [scripts / program, *arguments],
                cwd=folder,
                env=environment(data),
                input=input,
                encoding="utf-8",
            )

        run("pip", "install", "--disable-pip-version-check", "--quiet", source)
        run("python", "-c", PUBLIC_MODULE)
        with running_service(program=scripts / "rozjemca") as service:
            check_pages(service)
            check_commands(service, run)
            assert not cases.main(service.address)
    print(f"{source} serves every page, runs its commands and passes the cases.")


def get(service, path):
    connection = HTTPConnection("127.0.0.1", service.port, timeout=30)
    connection.request("GET", path)
    response = connection.getresponse()
    assert response.status == 200, f"{path}: HTTP {response.status}"
    return response.read().decode(errors="replace")


def check_pages(service):
    linked = {address for page in PAGES for address in static_files_in(get(service, page))}
    static = CHECKOUT / "service/rozjemca_service/static"
    # Modules that only other modules import are on no page.
    imported = {f"/static/{file.relative_to(static).as_posix()}" for file in static.rglob("*.js")}
    for address in linked | imported:
        get(service, address)


def check_commands(service, run):
    paths = json.loads(get(service, "/openapi.json"))["paths"]
    post = cases.http_poster(service.address)
    routes = {"ruling": "hex/rulings", "score": "boss-monster/score", "bait": "boss-monster/bait"}
    for command, route in routes.items():
        path = f"/api/v1/{route}"
        body = paths[path]["post"]["requestBody"]["content"]["application/json"]["example"]
        printed = run("rozjemca", command, "-", "--json", input=json.dumps(body))
        assert (200, json.loads(printed)) == post(path, body), command
    for command in ("search", "ask"):
        printed = run("rozjemca", command, "wycofanie", "--json")
        assert json.loads(printed) == json.loads(get(service, f"/api/v1/{command}?q=wycofanie"))
    rulebook = service.folder / "dodatek.txt"
    rulebook.write_text(RULEBOOK, "utf-8")
    run("rozjemca", "import", rulebook, "--game", "neuroshima-hex", data=service.folder)
    assert "dodatek.txt" in get(service, "/api/v1/search?q=latarnik")


if __name__ == "__main__":
    main(*sys.argv[1:])
