"""The flag service, against a real HTTP server on loopback."""

import io
import subprocess
import sys
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pygame
import pytest
from PIL import Image

from game.countries import download
from game.countries.flags import MAX_FAILURES, MAX_MISSES, Flags
from tests.support.player import Process

MAGENTA = (255, 0, 255)


def png(side=64):
    """Like the service's: a flag in a transparent square."""
    picture = Image.new("RGBA", (side, side))
    picture.paste(MAGENTA, (0, side // 4, side, side * 3 // 4))
    picture.save(data := io.BytesIO(), "png")
    return data.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        _, manner, code = self.path.split("/")
        self.server.asked.append(code)
        with suppress(OSError):
            getattr(self, manner)()

    def reply(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def good(self):
        self.reply(png())

    def moved(self):
        self.reply(b"", 302, Location=self.path.replace("moved", "good"))

    def page(self):
        self.reply(b"<html>Sorry</html>")

    def missing(self):
        self.reply(png(), 404)

    def broken(self):
        self.reply(b"", 503)

    def lacking(self):
        self.reply(b"", 500)

    def patchy(self):
        self.good() if self.path.endswith("XA") else self.lacking()

    def half(self):
        self.reply(png()[:-40])

    def vast(self):
        self.reply(png(2100))

    def endless(self, status=200, **headers):
        self.reply(png(), status, **headers)
        while not self.server.done.is_set():
            self.wfile.write(bytes(65536))

    def circular(self):
        self.endless(302, Location=self.path)

    def hanging(self):
        self.server.done.wait()

    def trickling(self):
        self.reply(b"")
        while not self.server.done.wait(0.02):
            self.wfile.write(b"x")

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.done = [], Event()
        server.url = lambda manner: f"http://127.0.0.1:{server.server_port}/{manner}/{{code}}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.done.set()
        server.shutdown()


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def flag_colour(p, id):
    return p.do("see").app.window.surface.get_at(pygame.Rect(p[id]["rect"]).center)[:3]


def test_online_flags_are_fetched_ahead_shown_and_never_requested_again(play, server, home):
    arguments = "higher-lower", "--flags", "online", "--flag-url", server.url("good")
    p = play(*arguments, pixels=True)
    until(lambda: p.services.flags.arrivals == len(p.services.flags.asked))
    fetched = list(server.asked)
    p.click("start-button")
    assert {p.value("country-known"), p.value("country-next")} <= set(fetched)
    assert flag_colour(p, "flag-next") == MAGENTA
    assert {path.name for path in (home / "flags").iterdir()} == {f"{code}.png" for code in fetched}

    p = play(*arguments, pixels=True).click("start-button")
    assert (flag_colour(p, "flag-next"), p.services.flags.asked) == (MAGENTA, set())


@pytest.mark.parametrize(("mode", "asked"), [("auto", {"XA"}), ("offline", set())])
def test_by_default_only_codes_without_a_built_in_flag_are_requested(server, home, mode, asked):
    flags = Flags(home, server.url("moved"), mode)
    assert [flags.source(code) for code in ("RO", "XA", "", "../x", "a@")] == [
        "built-in",
        *["none"] * 4,
    ]
    until(lambda: flags.arrivals == len(asked))
    assert flags.asked == set(server.asked) == asked
    assert flags.picture("XA").size == (64, 32) if asked else flags.picture("XA") is None


@pytest.mark.parametrize(
    "manner",
    ["page", "missing", "broken", "half", "vast", "endless", "circular", "hanging", "trickling"],
)
def test_a_bad_reply_caches_nothing_and_leaves_the_built_in_flag(server, home, monkeypatch, manner):
    monkeypatch.setattr(download, "TIMEOUT_S", 0.3)
    monkeypatch.setattr(download, "MAX_S", 0.3)
    flags = Flags(home, server.url(manner), "online")
    flags.source("RO")
    until(lambda: flags.failures + flags.misses)
    assert (flags.source("RO"), home.exists(), flags.queue.empty()) == ("built-in", False, True)
    assert len(server.asked) <= 1 + download.MAX_REDIRECTS


def test_status_500_is_a_miss_for_that_flag_and_others_are_still_fetched(server, home):
    flags = Flags(home, server.url("patchy"), "auto")
    codes = ["XB", "XC", "XD", "XE", "XA"]
    flags.prefetch(codes)
    until(lambda: flags.arrivals)
    assert [flags.source(code) for code in codes] == [*["none"] * 4, "service"]
    assert (server.asked, flags.may_ask) == (codes, True)


def test_after_a_rest_one_missing_flag_does_not_start_another(server, home):
    flags = Flags(home, server.url("broken"), "auto")
    flags.prefetch(["XD", "XE", "XC"])
    until(lambda: not flags.may_ask)
    flags.url, flags.rest_until = server.url("patchy"), 0
    flags.prefetch(["XB", "XA"])
    until(lambda: flags.arrivals)


@pytest.mark.parametrize(
    ("manner", "most"), [("broken", MAX_FAILURES), ("page", MAX_MISSES), ("lacking", MAX_MISSES)]
)
def test_a_dead_service_is_not_asked_again_and_again(server, home, manner, most):
    flags = Flags(home, server.url(manner), "auto")
    for letter in "ABCDEFGHIJLMNOPQRS":
        flags.source("X" + letter)
    until(lambda: len(flags.asked) == most and not flags.may_ask)
    flags.source("XA")
    assert (len(server.asked), flags.queue.empty()) == (most, True)


def test_a_damaged_cache_file_is_fetched_anew(server, home):
    home.mkdir()
    (home / "XA.png").write_bytes(png()[:60])
    flags = Flags(home, server.url("good"), "auto")
    until(lambda: flags.source("XA") == "service")
    assert (home / "XA.png").read_bytes() == png()


def test_the_game_plays_and_quits_while_a_request_is_still_open(server):
    options = "--flags", "online", "--flag-url", server.url("trickling")
    forever = "import game.countries.download as d, game.cli as c; d.MAX_S = 1e9; c.main()"
    p = Process(
        [sys.executable, "-c", forever, "higher-lower", *options], stderr=subprocess.DEVNULL
    )
    until(lambda: server.asked)
    assert p.click("start-button").answer().value("score") == 1
    assert p.close() == 0
