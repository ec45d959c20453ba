"""Serves the page and its sockets, on a thread of its own. The loop only reads `inbox`."""

import asyncio
import json
import logging
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from itertools import chain
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.core.details import JsonObject
from game.engine.files import bundled
from game.features.phones.clock import PhoneClock, host_time
from game.features.phones.messages import MAX_MESSAGE_BYTES, Message, Ping, Tap, read_message

MAX_CONNECTIONS = 400  # a browser opens several for a moment, to fetch the page
MAX_SOCKETS, MAX_SOCKETS_OF_ONE_ADDRESS = 100, 60
_MESSAGES_A_SECOND, BURST = 30, 90
_MAX_UNSENT_BYTES, _SILENT_SECONDS = 256_000, 30
_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".woff": "font/woff",
    ".webp": "image/webp",
    ".png": "image/png",
}
_POLICY = "default-src 'self'; connect-src ws://{host}; frame-ancestors 'none'"
# The library would print a traceback for every stranger's bad request.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class Arrival(NamedTuple):
    """A message for the loop, or None for the end of its connection."""

    link: "SocketLink"
    message: Message | None
    at: float = 0
    lag: float = 0  # of a tap


class SocketLink:
    """One page's socket. The loop may call `send` and `close`, which never wait."""

    def __init__(self, connection: ServerConnection) -> None:
        self.connection, self.loop = connection, asyncio.get_running_loop()
        self.address, self.heard_at = str(connection.remote_address[0]), host_time()
        self._allowance = float(BURST)

    def send(self, message: JsonObject) -> None:
        self._soon(partial(self.write, json.dumps(message)))

    def close(self) -> None:
        self._soon(lambda: self.loop.create_task(self.connection.close()))

    def _soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self.loop.call_soon_threadsafe(action)

    def write(self, text: str) -> None:
        broadcast([self.connection], text)
        if self.connection.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES:
            self.connection.transport.abort()

    def is_too_quick(self, now: float) -> bool:
        """Note a message, and say whether that is one too many."""
        earned = (now - self.heard_at) * _MESSAGES_A_SECOND / 1000
        self._allowance, self.heard_at = min(BURST, self._allowance + earned) - 1, now
        return self._allowance < 0


def _page_files() -> dict[str, Path]:
    """All that is ever served, by its address: the page, and the pictures that it may show."""
    assets = bundled("assets")
    paths = chain(
        (assets / "phone").iterdir(),
        (assets / "flags").iterdir(),
        (assets / "emoji").glob("animal-*"),
    )
    files = {
        f"/{path.parent.name}/{path.name}": path for path in paths if path.suffix in _CONTENT_TYPES
    }
    return files | {"/": assets / "phone" / "index.html"}


class Server:
    """Listens from the moment that it is made, until `stop`. Raises OSError if it cannot."""

    def __init__(self, address: str, port: int, wake: Callable[[], None]) -> None:
        """`wake` is called on the server's thread whenever `inbox` has something new."""
        self.socket = socket.create_server((address, port))
        self.port: int = self.socket.getsockname()[1]
        self._wake, self.files = wake, _page_files()
        self.inbox: SimpleQueue[Arrival] = SimpleQueue()
        self._links: set[SocketLink] = set()
        self.connections: set[ServerConnection] = set()
        self.loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self.loop.set_exception_handler(lambda *_: None)  # such as a phone's reset connection
        self.thread = Thread(target=self.run, name="phones", daemon=True)
        self.thread.start()

    def stop(self) -> None:
        self.loop.call_soon_threadsafe(self._stopping.set)
        self.thread.join(1)

    def run(self) -> None:
        """A runner also ends the task of a phone that was just connecting."""
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self.serve())

    async def serve(self) -> None:
        connections = self.connections

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.add(self)
                if len(connections) > MAX_CONNECTIONS:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                connections.discard(self)
                super().connection_lost(exc)

        async with serve(
            self.talk,
            sock=self.socket,
            process_request=self.answer,
            create_connection=Counted,
            max_size=MAX_MESSAGE_BYTES,
            compression=None,
            ping_interval=None,
            open_timeout=5,
            close_timeout=1,
            server_header=None,
            logger=_SILENT,
        ):
            await self._stopping.wait()
            for connection in list(connections):
                connection.transport.abort()

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file of the page, a refusal, or None to open a socket."""
        path, host = request.path.partition("?")[0], "".join(request.headers.get_all("Host"))
        # Under a name, a web page from elsewhere could pass for ours.
        if not re.fullmatch(r"([0-9.]{7,15}|localhost)(:[0-9]{1,5})?", host):
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        if path == "/socket":
            address = connection.remote_address[0]
            if request.headers.get_all("Origin") != [f"http://{host}"]:
                return connection.respond(HTTPStatus.FORBIDDEN, "")
            is_full = (
                len(self._links) >= MAX_SOCKETS
                or sum(link.address == address for link in self._links)
                >= MAX_SOCKETS_OF_ONE_ADDRESS
            )
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "") if is_full else None
        if path not in self.files:
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        body = self.files[path].read_bytes()
        headers = {
            "Content-Type": _CONTENT_TYPES[self.files[path].suffix],
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY.format(host=host),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "max-age=3600" if path.endswith((".webp", ".png")) else "no-cache",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def talk(self, connection: ServerConnection) -> None:
        """Pings are answered here, so that the clock owes nothing to the loop's frames."""
        link, clock = SocketLink(connection), PhoneClock()
        self._links.add(link)
        with suppress(ConnectionClosed, ValueError, TimeoutError):
            while True:
                async with asyncio.timeout(_SILENT_SECONDS):
                    message = read_message(await connection.recv())
                if link.is_too_quick(now := host_time()):
                    break
                if isinstance(message, Ping):
                    clock.note(message, now)
                    link.write(
                        json.dumps({"type": "pong", "sent": host_time(), "offset": clock.offset})
                    )
                else:
                    self.post(
                        Arrival(
                            link,
                            message,
                            now,
                            clock.lag_of(message.at, now) if isinstance(message, Tap) else 0,
                        )
                    )
        self._links.discard(link)
        self.post(Arrival(link, None))

    def post(self, arrival: Arrival) -> None:
        self.inbox.put(arrival)
        self._wake()
