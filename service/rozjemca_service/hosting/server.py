"""The server: Tornado reads and writes in one loop, and threads run the application."""

import asyncio
import socket
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tornado.iostream import IOStream
from tornado.tcpserver import TCPServer
from tornado.wsgi import WSGIContainer
from werkzeug import Response

from rozjemca_service.hosting.connection import Connection
from rozjemca_service.hosting.queue import MOST_HEAVY, HeavyQueue
from rozjemca_service.web.problems import STOPPING

LIGHT_THREADS = 4
# Each phone keeps a few open, and Windows can watch 512 sockets.
MOST_CONNECTIONS = 500
STOP_SECONDS = 60
# A request that was sent just before a stop arrives within this, and is still answered.
IN_TRANSIT_SECONDS = 0.2


class Server(TCPServer):
    def __init__(self, app: WSGIApplication, listener: socket.socket) -> None:
        super().__init__()
        self.is_stopping = False
        self.takes_requests = True
        self._app, self._listener = app, listener
        self._loop = asyncio.new_event_loop()
        self._stop_signals = asyncio.Semaphore(0)
        self._open: list[Connection] = []
        self._answering: set[asyncio.Task[None]] = set()
        self._queue = HeavyQueue()
        # Only a POST can be heavy, and no number of them takes a thread from a page or a question.
        self._posts = ThreadPoolExecutor(MOST_HEAVY + LIGHT_THREADS)
        self._others = ThreadPoolExecutor(LIGHT_THREADS)
        self.environ = WSGIContainer(app, self._posts).environ

    def run(self) -> None:
        """Serve until `shut_down` is called."""
        with self._posts, self._others, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    def shut_down(self) -> None:
        """Safe in a signal handler and in another thread. A second call waits for nobody."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._stop_signals.release)

    async def _serve(self) -> None:
        self._listener.setblocking(False)
        self.add_socket(self._listener)
        await self._stop_signals.acquire()
        self.stop()
        self.is_stopping = True
        ends = map(asyncio.create_task, (self._finish_answers(), self._stop_signals.acquire()))
        await asyncio.wait(list(ends), timeout=STOP_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*(connection.http.close() for connection in self._open))

    async def _finish_answers(self) -> None:
        await asyncio.sleep(IN_TRANSIT_SECONDS)
        self.takes_requests = False
        while self._answering:
            await asyncio.wait(self._answering)

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._open = [each for each in self._open if not each.stream.closed()]
        self._open.append(Connection(self, stream, address[0]))
        if len(self._open) > MOST_CONNECTIONS:
            min(self._open, key=lambda each: each.waiting_since).stream.close()

    def take(self, answer: Coroutine[None, None, None], environ: WSGIEnvironment) -> None:
        """A stop waits for `answer`. The application refuses a request that came too late."""
        environ[STOPPING] = not self.takes_requests
        task = asyncio.create_task(answer)
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    async def respond(self, environ: WSGIEnvironment, stream: IOStream) -> Response:
        def call() -> Response:
            return Response.from_app(self._app, environ, buffered=True)

        def call_in_turn() -> Response:
            is_often_heavy = environ["PATH_INFO"].endswith("/outcomes")
            with self._queue.pacing(stream.closed, is_often_heavy=is_often_heavy):
                return call()

        if environ["REQUEST_METHOD"] == "POST":
            return await self._loop.run_in_executor(self._posts, call_in_turn)
        return await self._loop.run_in_executor(self._others, call)
