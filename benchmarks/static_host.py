"""A plain file server on loopback, which holds a folder under a sub-path and can be stopped."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

SUB_PATH = "/gry/rozjemca"


class StaticHost:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sent = 0
        """Bytes of files. Nothing is compressed on the way."""
        self.asked: list[str] = []
        self.cutting = ""
        """A file whose name ends so is broken off halfway."""
        self.redirects = True
        """Whether /score leads to /score/, as on most hosts, or is served as it stands."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}/"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _handler(self) -> type[SimpleHTTPRequestHandler]:
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path: str) -> str:
                host.asked.append(path)
                self.directory = str(host.folder)
                inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/absent"
                found = super().translate_path(inside)
                return found if host.redirects or Path(found).is_file() else f"{found}/index.html"

            def copyfile(self, source: Any, outputfile: Any) -> None:
                content = source.read()
                if host.cutting and self.path.endswith(host.cutting):
                    content = content[: len(content) // 2]
                host.sent += len(content)
                try:
                    outputfile.write(content)
                except ConnectionError:
                    self.close_connection = True

            def log_message(self, *_: Any) -> None:
                pass

        return Handler
