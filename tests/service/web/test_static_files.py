import gzip

import pytest
from flask import Flask, url_for

from rozjemca_service.web import static_files


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "static/board").mkdir(parents=True)
    (tmp_path / "static/board/main.js").write_text('import "./cells.js";')
    (tmp_path / "static/board/cells.js").write_text("export const cells = 19;")
    (tmp_path / "outside.txt").write_text("not served")
    return tmp_path / "static"


def serve(folder):
    app = Flask(__name__, static_folder=None)
    static_files.install(app, folder)
    with app.test_request_context():
        return app.test_client(), url_for("static", filename="board/main.js")


def test_a_module_and_its_relative_import_are_cached_for_good(folder):
    client, address = serve(folder)
    for response in (client.get(address), client.get(address.replace("main", "cells"))):
        assert response.mimetype == "text/javascript"
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"


def test_a_file_is_compressed_for_a_client_that_accepts_it(client):
    packed = client.get("/static/site.css", headers={"Accept-Encoding": "gzip"})
    plain = client.get("/static/site.css")
    assert gzip.decompress(packed.data) == plain.data
    assert packed.headers["Vary"] == plain.headers["Vary"] == "Accept-Encoding"


def test_changing_an_import_changes_the_address_and_the_old_one_is_not_kept(folder):
    _, before = serve(folder)
    (folder / "board/cells.js").write_text("export const cells = 37;")
    client, after = serve(folder)
    assert after != before
    assert client.get(before).headers["Cache-Control"] == "no-cache"


def test_an_unversioned_address_is_revalidated(folder):
    client, _ = serve(folder)
    first = client.get("/static/board/main.js")
    again = client.get("/static/board/main.js", headers={"If-None-Match": first.headers["ETag"]})
    assert (first.status_code, again.status_code) == (200, 304)


@pytest.mark.parametrize("path", ["../outside.txt", "%2e%2e/outside.txt", "board", "%00"])
def test_nothing_else_is_served(folder, path):
    client, _ = serve(folder)
    assert client.get(f"/static/{path}").status_code == 404
