"""Serves the page and its sockets, on a thread of its own. The loop only reads `inbox`."""

import asyncio
import json
import logging
import re
import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.core.model import JsonObject
from game.features.room.clock import PhoneClock, host_time
from game.features.room.messages import MAX_MESSAGE_BYTES, Message, Ping, Tap, read_message
from game.features.room.page import page_files, page_html

MAX_CONNECTIONS = 400  # a browser opens several for a moment, to fetch the page
MAX_SOCKETS, MAX_SOCKETS_OF_ONE_ADDRESS = 100, 60
_MESSAGES_A_SECOND, BURST = 30, 90
_MAX_UNSENT_BYTES, _SILENT_SECONDS = 256_000, 30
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
        self._allowance, self.is_seated = float(BURST), False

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


class Server:
    """Listens from the moment that it is made, until `stop`. Raises OSError if it cannot."""

    def __init__(self, address: str, port: int, language: str, wake: Callable[[], None]) -> None:
        """`wake` is called on the server's thread whenever `inbox` has something new."""
        self.socket = socket.create_server((address, port))
        self.port: int = self.socket.getsockname()[1]
        self._wake, self._language, self._files = wake, language, page_files()
        self.inbox: SimpleQueue[Arrival] = SimpleQueue()
        # Oldest first. Only a connection that has become a socket has a link.
        self._connections: dict[ServerConnection, SocketLink | None] = {}
        # Windows' usual loop stops listening for good if a connection is reset as it is accepted.
        self.loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self.loop.set_exception_handler(lambda *_: None)  # such as a phone's reset connection
        self.thread = Thread(target=self.run, name="phones", daemon=True)
        self.thread.start()

    def _make_room(self, among: Collection[ServerConnection], limit: int) -> None:
        """Past a limit, the oldest connection with no seat goes, so a seat can always return."""
        if len(among) > limit:
            links = ((each, self._connections[each]) for each in among)
            unseated = next(each for each, link in links if not (link and link.is_seated))
            del self._connections[unseated]
            unseated.transport.abort()

    def stop(self) -> None:
        self.loop.call_soon_threadsafe(self._stopping.set)
        self.thread.join(1)

    def run(self) -> None:
        """A runner also ends the task of a phone that was just connecting."""
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self.serve())

    async def serve(self) -> None:
        connections, make_room = self._connections, self._make_room

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections[self] = None
                make_room(connections, MAX_CONNECTIONS)

            def connection_lost(self, exc: Exception | None) -> None:
                connections.pop(self, None)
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
            is_ours = request.headers.get_all("Origin") == [f"http://{host}"]
            return None if is_ours else connection.respond(HTTPStatus.FORBIDDEN, "")
        if path == "/":
            accepted = ",".join(request.headers.get_all("Accept-Language"))
            body, kind = page_html(accepted, self._language), "text/html; charset=utf-8"
        elif path in self._files:
            body, kind = self._files[path][0].read_bytes(), self._files[path][1]
        else:
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        headers = {
            "Content-Type": kind,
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
        if connection in self._connections:
            self._connections[connection] = link
        own = [c for c, each in self._connections.items() if each and each.address == link.address]
        self._make_room(own, MAX_SOCKETS_OF_ONE_ADDRESS)
        self._make_room([c for c, each in self._connections.items() if each], MAX_SOCKETS)
        with suppress(ConnectionClosed, ValueError, TimeoutError):
            while True:
                async with asyncio.timeout(_SILENT_SECONDS):
                    message = read_message(await connection.recv())
                if link.is_too_quick(now := host_time()):
                    break
                if isinstance(message, Ping):
                    clock.note(message, now)
                    pong = {"type": "pong", "sent": host_time(), "offset": clock.offset}
                    link.write(json.dumps(pong))
                elif isinstance(message, Tap):
                    self.post(Arrival(link, message, now, clock.lag_of(message.at, now)))
                    link.write('{"type": "arrived"}')
                else:
                    self.post(Arrival(link, message, now))
        self.post(Arrival(link, None))

    def post(self, arrival: Arrival) -> None:
        self.inbox.put(arrival)
        self._wake()
