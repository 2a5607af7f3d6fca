"""What the worker calls: the app, started from the prepared data, and one request to it."""

import gc
import tomllib
from urllib.parse import urlencode

import yaml
from jinja2 import FileSystemBytecodeCache
from werkzeug.test import Client

from standalone.runtime import prepared


class Referee:
    def __init__(self, root: str, assets: str) -> None:
        """`root` is the site's address."""
        # Starting makes only objects that stay, so looking for garbage among them is wasted.
        gc.disable()
        # Both parsers are pure Python here, and the app's modules call them as they load.
        yaml.load = prepared.remembering(yaml.load)
        tomllib.loads = prepared.remembering(tomllib.loads)
        from rozjemca_service.library.library import use_library
        from standalone.runtime.app import site_app

        with (prepared.FOLDER / prepared.LIBRARY).open("rb") as file:
            use_library(prepared.Unpickler(file).load())
        self.app = site_app(assets)
        self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(prepared.FOLDER))
        self._client = Client(self.app, use_cookies=False)
        self._root = root
        gc.freeze()
        gc.enable()

    def answer(self, method: str, address: str, body: str = "") -> tuple[int, str, str]:
        """The status, the content type and the text. `address` begins at the site's root."""
        response = self._client.open(address, base_url=self._root, method=method, data=body)
        return response.status_code, response.content_type, response.text

    def exercises(self) -> list[tuple[str, str, str]]:
        """Requests that between them load what the app leaves until its first use."""
        from rozjemca_service.pages.home import EXAMPLE_QUESTIONS

        questions = [question for group in EXAMPLE_QUESTIONS.values() for question in group]
        return [
            *(("GET", f"/?{urlencode({'q': question})}", "") for question in questions),
            ("POST", "/api/board/view", '{"actions": [{"do": "battle"}]}'),
            ("GET", "/tiles?q=klaun", ""),
        ]
