"""The server's guards, through real sockets on loopback."""

import asyncio
import re
import socket
from contextlib import suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.engine.files import bundled
from game.features.room import server as module
from game.features.room.server import BURST, Server
from tests.support.phones import Handset


@pytest.fixture
def server():
    server = Server("127.0.0.1", 0, "en", lambda: None)
    server.url = f"http://127.0.0.1:{server.port}/?code=BCDF"
    yield server
    Handset.hang_up_all()
    server.stop()


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=10)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def test_the_page_needs_nothing_from_elsewhere_and_is_under_300_kb(server):
    files = [
        f"/phone/{path.name}"
        for path in (bundled("assets") / "phone").iterdir()
        if path.suffix != ".html"
    ]
    answers = {path: get(server, path) for path in ("/?code=BCDF", *files)}
    assert {status for status, _ in answers.values()} == {200}
    assert sum(len(body) for _, body in answers.values()) < 300_000
    found = {url for _, body in answers.values() for url in re.findall(rb"https?://[\w.]+", body)}
    assert found == {b"http://www.w3.org"}  # the name of SVG, which is never fetched


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/phone/../fonts/nunito-black.ttf", "/phone/", "/%2e%2e/data"]
)
def test_nothing_else_is_served(server, path):
    assert get(server, path) == (404, b"")


def test_a_request_under_another_name_is_refused(server):
    assert get(server, "/", Host="elsewhere.example")[0] == 403


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/socket", origin=origin, proxy=None)


@pytest.mark.parametrize(
    "offend",
    [
        lambda phone: phone.join("x" * 1024),
        lambda phone: phone.socket.send("nonsense"),
        lambda phone: [phone.tap("circle") for _ in range(2 * BURST)],
    ],
    ids=["too long", "no message", "too many"],
)
def test_a_client_past_a_limit_is_dropped_while_the_others_go_on(server, offend):
    good, bad = Handset(server.url), Handset(server.url)
    with suppress(ConnectionClosed):
        offend(bad)
    with pytest.raises(ConnectionClosed):
        while True:
            bad.read()
    good.catch_up()


@pytest.mark.parametrize("limit", ["MAX_SOCKETS", "MAX_SOCKETS_OF_ONE_ADDRESS", "MAX_CONNECTIONS"])
def test_past_a_limit_the_oldest_without_a_seat_makes_way(server, monkeypatch, limit):
    monkeypatch.setattr(module, limit, 2)
    seated = Handset(server.url).catch_up()
    server.inbox.get().link.is_seated = True
    idle, returning = (Handset(server.url).catch_up() for _ in range(2))
    with pytest.raises(ConnectionClosed):
        idle.read()
    seated.catch_up(), returning.catch_up()


@pytest.mark.parametrize(("wanted", "join"), [("ja, de-AT;q=0.8,en", "Mitmachen"), ("ja", "Join")])
def test_the_page_has_its_words_in_the_first_of_the_phones_languages_that_we_have(
    server, wanted, join
):
    assert f'"join": "{join}"'.encode() in get(server, "/", **{"Accept-Language": wanted})[1]


def test_connections_that_say_nothing_are_limited_too(server, monkeypatch):
    monkeypatch.setattr(module, "MAX_CONNECTIONS", 1)
    phone = Handset(server.url).catch_up()
    server.inbox.get().link.is_seated = True
    with socket.create_connection(("127.0.0.1", server.port), 3) as idle:
        assert idle.recv(1) == b""
    phone.catch_up()


def test_stopping_leaves_no_task_behind_to_print_a_traceback():
    server = Server("127.0.0.1", 0, "en", lambda: None)
    assert get(server, "/")[0] == 200
    asyncio.run_coroutine_threadsafe(asyncio.sleep(60), server.loop)
    server.stop()
    server.thread.join(10)
    assert not asyncio.all_tasks(server.loop)
