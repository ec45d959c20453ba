"""Stand-ins for phones: one that speaks through a real socket on loopback, and one without."""

import json
from math import inf
from queue import SimpleQueue
from typing import ClassVar
from urllib.parse import parse_qs, urlsplit

from websockets.sync.client import connect

from game.core.players import FIRST_AVATARS
from game.features.room.clock import host_time
from game.features.room.entry import RoomFeature
from game.features.room.messages import Hello, Join
from tests.support.player import Player, populations

NAMES = [
    "Ada",
    "Ben",
    "Chloé",
    "Dev",
    "Emil",
    "Fatima",
    "Gus",
    "Hana",
    "Ivo",
    "Jun",
    "Kai",
    "Лев",
    "Mia",
    "Noor",
    "Maximiliana-Rose",
]


class Handset:
    """Does what the page does, from the address in the QR code. `screen` is what it shows."""

    opened: ClassVar[list["Handset"]] = []

    def __init__(self, url: str, secret: str = "") -> None:
        self.url, (_, address, _, query, _) = url, urlsplit(url)
        self.code, self.secret = parse_qs(query)["code"][0], secret
        self.socket = connect(
            f"ws://{address}/socket",
            origin=f"http://{address}",
            proxy=None,
            ping_interval=None,
            max_queue=None,
            legacy=True,
        )
        self.opened.append(self)
        self.received: list[dict] = []
        self.screen: dict = {}
        self.send("hello", language="en", secret=secret, code=self.code)

    def send(self, type: str, **fields: object) -> "Handset":
        self.socket.send(json.dumps({"type": type, **fields}))
        return self

    def read(self) -> dict:
        message = json.loads(self.socket.recv(10))
        if message["type"] not in ("pong", "arrived"):
            self.received.append(message)
        self.secret = message.get("secret", self.secret)
        self.screen = message if message["type"] == "screen" else self.screen
        return message

    def catch_up(self) -> "Handset":
        """After a pong, all that either side had sent before has arrived."""
        self.send("ping", at=host_time(), pong_sent=0, pong_came=0)
        while self.read()["type"] != "pong":
            pass
        return self

    def join(self, name: str, code: str = "") -> "Handset":
        return self.send("join", code=code or self.code, name=name, avatar="frog")

    def tap(self, what: str) -> "Handset":
        return self.send("tap", what=what, step=self.screen.get("step", ""), at=host_time())

    def answer(self, right: bool = True, figures: dict[str, int] | None = None) -> "Handset":
        sides = sorted(self.screen["answers"], key=lambda a: (figures or populations())[a["text"]])
        return self.tap(sides[right]["id"])

    @property
    def choices(self) -> list[str]:
        pieces = self.screen.get("answers") or self.screen.get("cards") or []
        return [piece["id"] for piece in pieces if piece["enabled"]]

    def hang_up(self) -> None:
        self.socket.close()

    @classmethod
    def hang_up_all(cls) -> None:
        while cls.opened:
            cls.opened.pop().hang_up()


def exchange(p: Player, *phones: Handset, ms: int = 100) -> None:
    """Let the game take in what the phones have sent, and the phones what it answers."""
    for phone in phones:
        phone.catch_up()
    p.wait(ms)
    for phone in phones:
        phone.catch_up()


def joined(p: Player, *names: str) -> list[Handset]:
    phones = [Handset(p.value("join-address")).join(name).catch_up() for name in names]
    exchange(p, *phones)
    return phones


class Wire:
    """A link with no socket, which never falls silent."""

    def __init__(self, address: str = "127.0.0.1") -> None:
        self.address, self.heard_at, self.is_closed = address, inf, False
        self.is_seated = False
        self.sent: list[dict] = []

    def send(self, message: dict) -> None:
        self.sent.append(message)

    def close(self) -> None:
        self.is_closed = True


def fill(room, count: int) -> None:
    """Seat so many phones in a room, with no sockets."""
    for n in range(len(room.phones), count):
        name = NAMES[n % len(NAMES)][: 14 if n >= len(NAMES) else 16] + str(n // len(NAMES) or "")
        room.greet(wire := Wire(), Hello("en", "", ""), 0)
        room.ask_to_join(wire, Join(room.code, name, FIRST_AVATARS[n % len(FIRST_AVATARS)]), 0)


class NoServer:
    """A server with no socket. A test puts into its inbox what the phones would send."""

    def __init__(self, address: str, port: int, *_: object) -> None:
        self.port, self.inbox = port or 8470, SimpleQueue()

    def stop(self) -> None:
        pass


def host_of(p):
    return p.app.scenes.open_scenes[0].arcade.feature(RoomFeature).host
