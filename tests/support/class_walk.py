"""The parts of the walk that a teacher would take: tables, and a room full of phones."""

from collections.abc import Iterator
from itertools import cycle

from tests.support import SAMPLES
from tests.support.phones import fill
from tests.support.player import Player


def tables(p: Player) -> Iterator[str]:
    """The grid, and a deck of words."""
    p.do(f"drop {SAMPLES / 'small' / 'sideways.csv'}")
    yield "grid"
    p.do(f"drop {SAMPLES / 'lists' / 'years.csv'}").wait(8000).click("change-button").choose(
        "grid-button"
    )
    yield "grid-years"
    p.do(f"drop {SAMPLES / 'small' / 'years-bc.csv'}").wait(8000).click("start-button")
    yield "years-question"
    p.do(f"drop {SAMPLES / 'small' / 'word-pairs.csv'}")
    yield "grid-words"
    p.click("table-play-button").wait(8000).play_match(pairs=2)
    yield "words"
    p.click("change-button")
    yield "words-options"
    p.to_menu()


def room(p: Player) -> Iterator[str]:
    """A party of forty, and a class of 28. The phones have no sockets here."""

    def tap(phones, *choices: str) -> None:
        for phone, what in zip(phones, cycle(choices)):
            room.activity.on_tap(phone, what, 0)
        p.app.scenes.top.redraw()
        p.wait(400)

    def wait_for_the_end() -> None:
        """Nobody taps, so the round's time can pass in strides, which is many times quicker."""
        while not p.finished:
            p.app.scenes.top.update(1000)
            p.wait(20)
        p.wait(600)

    p.click("party-button", "phones-button").wait(21_000)
    yield "room-empty"
    fill(room := p.app.scenes.top.host.room, 40)
    p.wait(200)
    yield "room"
    p.click("seat-15")
    yield "room-seat"
    p.click("back-button", "start-button").await_circle("green").wait(200)
    tap(room.phones[:30], "circle")
    yield "crowd-reflex"
    wait_for_the_end()
    yield "crowd-standings"
    p.click("next-button")
    tap(room.phones[3:], "answer-known", "answer-next", "answer-next")
    yield "crowd-question"
    wait_for_the_end()
    p.click("next-button")
    yield "crowd-peek"
    wait_for_the_end()
    p.click("next-button")
    yield "crowd-podium"
    p.click("menu-button", "menu-higher-lower", "change-button").choose(
        "built-in-button", "mode-quiz"
    )
    p.choose("phones-button")
    fill(room := p.app.scenes.top.host.room, 28)
    p.wait(200)
    yield "live-room"
    p.click("start-button")
    tap(room.phones[2:], "answer-known", "answer-next", "answer-next")
    yield "live-question"
    p.click("next-button")
    yield "live-reveal"
    p.click("room-button")
    yield "live-invitation"
    p.click("continue-button", "pause-button", "end-button").wait(600)
    yield "live-result"
    p.details().choose("quiz-button")
    yield "live-results"
    p.to_menu()
