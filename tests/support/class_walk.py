"""The parts of the walk that a teacher would take: tables, and a room full of phones."""

from collections.abc import Iterator
from itertools import cycle

from game.features.room.clock import host_time
from game.features.room.messages import Hello, Join, Tap
from game.features.room.server import Arrival
from tests.support import SAMPLES
from tests.support.phones import Wire, fill, host_of
from tests.support.player import Player


def tables(p: Player) -> Iterator[str]:
    """The grid, and a deck of words."""
    p.do(f"drop {SAMPLES / 'small' / 'sideways.csv'}")
    yield "grid"
    p.click("choices-button")
    yield "grid-choices"
    (path := p.services.home.exports / "battles.csv").parent.mkdir(parents=True, exist_ok=True)
    path.write_text("Battle,Date\nSomme,01/07/1916\nMarne,05/09/1914\nArras,09/04/1917\n")
    p.do(f"drop {path}")
    yield "grid-date-order"
    p.play_table(SAMPLES / "small" / "prices.csv").wait(8000).click("start-button")
    yield "prices-question"
    p.play_table(SAMPLES / "lists" / "years.csv").wait(8000).click("change-button").choose(
        "grid-button"
    )
    yield "grid-years"
    p.play_table(SAMPLES / "small" / "years-bc.csv").wait(8000).click("start-button")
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
        p.wait(120)
        for phone, what in zip(phones, cycle(choices)):
            step = phone.link.sent[-1].get("step", "")
            host_of(p).server.inbox.put(Arrival(phone.link, Tap(what, step, 0), host_time()))
        p.app.scenes.top.redraw()
        p.wait(400)

    def wait_for_the_end() -> None:
        """Nobody taps, so the round's time can pass in strides, which is many times quicker."""
        while not p.finished:
            for _ in range(5):
                p.app.scenes.top.update(1000)
            p.wait(20)
        p.wait(600)

    p.click("party-button", "phones-button")
    yield "room-empty"
    p.click("help-button")
    yield "room-help"
    p.click("back-button")
    fill(room := host_of(p).room, 40)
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
    p.click("next-button").wait(600)
    yield "crowd-podium"
    p.click("menu-button")
    yield "menu-room"
    p.click("room-button", "close-room-button", "confirm-button")
    p.click("class-button")
    yield "class-pin"
    p.do("type 2468").click("done-button").wait(400).click("new-quiz-button")
    yield "quiz-editor"
    p.choose("table-button")
    yield "quiz-table"
    p.click("back-button", "give-button").wait(400)
    yield "give"
    p.click("group-field").do("type 7B").click("done-button").wait(400).click("phones-button")
    fill(room := host_of(p).room, 28)
    p.wait(200)
    yield "live-room"
    p.click("start-button")
    tap(room.phones[2:], "answer-known", "answer-next", "answer-next")
    yield "live-question"
    p.click("next-button")
    yield "live-reveal"
    p.click("room-button")
    yield "live-invitation"
    room.greet(wire := Wire(), Hello("en", "", ""), 0)
    room.ask_to_join(wire, Join(room.code, room.phones[14].name, "fox"), 0)
    p.wait(20)
    yield "room-claim"
    p.click("admit-button").wait(400).click("seat-15").do("type 2468").wait(20)
    yield "room-phone"
    p.click("rename-button")
    yield "room-rename"
    p.click("back-button", "cancel-button", "continue-button")
    p.click("pause-button", "end-button", "confirm-button").wait(600)
    yield "live-result"
    p.click("marks-button").wait(20)
    yield "class-locked"
    p.do("type 2468").wait(20)
    yield "marks"
    p.click("more-button")
    yield "marks-more"
    p.click("back-button", "back-button")
    yield "class"
    p.click("quiz-1-give").wait(400).click("laptop-button").do("type Ada").wait(400)
    p.click("done-button").wait(400).click("start-button")
    yield "laptop-question"
    p.click("higher-button").wait(1500).click("end-button", "confirm-button").wait(600)
    yield "laptop-result"
    p.to_menu().click("room-button", "close-room-button", "confirm-button")
