"""A seeded monkey that sends random input to the real loop."""

import math
from collections import Counter
from itertools import cycle
from random import Random

from pygame import Rect

from game.engine.desktop.input import BUTTONS
from game.features.room.messages import Tap
from game.features.room.server import Arrival
from tests.support import SAMPLES
from tests.support.harness import InProcess
from tests.support.phones import fill, host_of
from tests.support.screen_walk import place_of
from tests.support.simulation import SOLO_MODES

KEYS = (
    "up down left right return space escape tab shift+tab r f2 f3 f11 a 7 backspace ctrl+v q p l f"
)
# Mostly small, since a small window is quicker to paint.
SIZES = (*["640 480"] * 10, "1280 720", "720 1280", "801 799", "1500 500", "960 540")
SEAT_PRESSES = ("key q", "key a", "key p", "key l", "pad up 1", "pad a 1", "pad down 2", "pad a 2")
PHONE_TAPS = "ready", "circle", "answer-known", "answer-next", "card-0", "card-1", "card-2"
LEAVING = (
    "menu-button",
    "back-button",
    "change-button",
    "reset-button",
    "end-button",
    "pause-button",
)
# The ways to the screens that lie deep. A door that is not there at the time is passed over.
WAYS = (
    (
        "player-button",
        "add-player-button",
        "done-button",
        "records-button",
        "more-button",
        "everyone-button",
    ),
    ("records-button", "more-button", "medals-button", "goals-next"),
    ("settings-button", "controls-button"),
    ("settings-button", "credits-button", "licence-0"),
    ("records-button", "atlas-button", "countries-button"),
    ("tour-button", "journey-button"),
    ("party-button", "change-button"),
    ("tour-button", "tour-play-button"),
    ("class-button", "no-pin-button", "new-quiz-button"),
    ("class-button", "no-pin-button", "quiz-1-marks"),
    ("daily-button", "daily-start-button"),
    ("daily-button", "calendar-button"),
    ("settings-button", "more-button"),
    ("menu-higher-lower", "change-button", "list-0", "grid-button", "table-left-out"),
)


class Monkey:
    def __init__(self, player: InProcess, seed: int, finishes: bool = False) -> None:
        self.finishes = finishes
        self.player, self.random = player, Random(seed)
        self.visits: Counter[str] = Counter()
        self.modes = cycle(SOLO_MODES)
        self.ways = cycle(WAYS)
        self.duels = cycle(("match", "reflex", "higher-lower", "cup"))
        self.files = sorted(
            [
                *SAMPLES.glob("lists/*"),
                *SAMPLES.glob("small/*"),
                *SAMPLES.glob("first-release/*.*"),
                *SAMPLES.glob("*/replays/*"),
            ]
        )
        # Whatever it sets, the monkey starts no voice and sends no request.
        player.services.speech.missing = True
        player.services.flags.rest_until = math.inf

    def command(self) -> str:
        pick, roll = self.random.choice, self.random.random()
        width, height = self.player.app.window.surface.size
        point = f"{self.random.randrange(-9, width + 9)} {self.random.randrange(-9, height + 9)}"
        ids = [id for id, w in self.player.widgets.items() if w["enabled"]]
        # Mostly it stays with a round, or it would never see one through.
        stays = "game-container" in self.player and self.random.random() < 0.97
        staying = [id for id in ids if not (stays and id in LEAVING)]
        if "seat-1" in self.player and roll < 0.3:
            return pick(SEAT_PRESSES)
        if roll < 0.16 and staying:
            return f"{pick(['click', 'click', 'tap'])} {pick(staying)}"
        for limit, command in (
            (0.68, f"click {point} {pick([1, 1, 1, 2, 3, 4, 5])}"),
            (0.78, f"move {point}"),
            (0.84, f"key {pick(KEYS.split())}"),
            (0.88, f"pad {pick(BUTTONS)} {pick([1, 1, 2, 3])}"),
            (0.8805, f"unplug {pick([1, 2, 3])}"),
            (0.881, f"resize {pick(SIZES)}"),
            (0.884, "blur"),
            (0.885, f"drop {pick(self.files)}"),
        ):
            if roll < limit:
                return command
        return f"wait {pick([1, 1, 17, 17, 17, 40, 40, 120, 120, 600, 1100])}"

    def act(self) -> None:
        player = self.player
        self.stir_phones()
        player.do(self.command())
        player.app.scenes.running = True  # it may have found Quit
        self.note_visit()

    def note_visit(self) -> None:
        player = self.player
        self.visits[place := place_of(player)] += 1
        if not any(widget["enabled"] for widget in player.widgets.values()):
            raise AssertionError(f"nothing can be pressed on {place}")

    def stir_phones(self) -> None:
        """While a room is open, phones come, go and tap whatever they like."""
        pick, roll = self.random.choice, self.random.random()
        if not (host := host_of(self.player)).server:
            return
        phones = [phone for phone in host.room.phones if phone.link]
        if roll < 0.01 or not phones:
            fill(host.room, len(host.room.phones) + pick([1, 1, 2, 12]))
        elif roll < 0.03:
            pick(phones).link.heard_at = pick([-math.inf, math.inf, math.inf])
        else:
            wire = pick(phones).link
            what = pick([*PHONE_TAPS, f"card-{self.random.randrange(40)}"])
            tap = Tap(what, wire.sent[-1].get("step", ""), 0)
            host.server.inbox.put(Arrival(wire, tap, 0, self.random.randrange(400)))

    def open_room(self, actions: int) -> None:
        """A party or a live quiz on phones, in which it stays for a while."""
        player = self.player
        self.go_home()
        if self.random.random() < 0.5:
            player.click("party-button")
        else:
            player.do("resize 1280 720").click("menu-higher-lower").options("mode-quiz")
        if "phones-button" in player.find("phones-button"):
            player.click("phones-button")
        for _ in range(actions):
            self.act()
            forward = [id for id in ("start-button", "next-button") if id in player]
            if forward and self.random.random() < 0.1:
                player.click(forward[0])
            if player.scene == "menu":
                break
        if self.finishes and "pause-button" in player:
            player.click("pause-button")
        if self.finishes and "end-button" in player:
            player.click("end-button")
            player.click(*["confirm-button"] * ("confirm-button" in player))
            self.note_visit()

    def draw_pixels(self, on: bool) -> None:
        painter = self.player.app.renderer.painter
        painter.start_over(0, slide_from=0)
        self.player.app.scenes.top.redraw()
        for method in ("paint", "paint_press", "warm_cache"):
            if on:
                vars(painter).pop(method, None)
            else:
                setattr(painter, method, lambda *_: [Rect(0, 0, 1, 1)])

    def play_next_mode(self) -> None:
        """Some results are beyond a monkey's luck, so a round is played out for it."""
        player, (game, mode) = self.player, next(self.modes)
        self.go_home()
        player.do("resize 1280 720").choose(f"menu-{game}").options(f"mode-{mode}")
        if "built-in-button" in player.find("built-in-button"):  # the player knows only those
            player.click("built-in-button")
        player.click("start-button").wait(300)
        if game == "match":
            player.begin().wait(300)
        player.play_to_the_end().wait(600)
        self.note_visit()

    def play_next_duel(self) -> None:
        """The same for a duel. Every fourth time it is a whole cup, up to its podium."""
        player, choice = self.player, next(self.duels)
        self.seat_party("key q", "key p")
        player.click(f"party-{choice}", "start-button").wait(300)
        while player.scene != "podium":
            player.play_duel()
            self.note_visit()
            if "next-button" not in player:
                break
            player.click("next-button").wait(300)
        self.note_visit()

    def open_from_menu(self) -> None:
        """The monkey seldom finds its way to a screen that lies three presses deep."""
        self.go_home()
        for door in next(self.ways):
            if door in self.player.find(door) and self.player[door]["enabled"]:
                self.player.click(door)
                self.note_visit()

    def seat_party(self, *presses: str) -> None:
        self.go_home()
        host_of(self.player).close()
        self.player.wait(20).click("party-button")
        while "seat-1" in self.player:  # the last party's cup is waiting
            self.player.click("seat-1", "seat-1-leave")
        self.player.do(*presses)

    def hold_party(self, actions: int) -> None:
        """Four take their seats, and it stays with them. Some of their cups are played out."""
        player = self.player
        self.seat_party("key q", "key p", "pad a 1", "pad a 2")
        if "start-button" in player:  # or else a pad that had a seat has started already
            player.click("start-button").wait(300)
        for _ in range(actions):
            self.act()
            is_playing = (
                "seat-1" in player and "pause-button" in player and "count-in" not in player
            )
            is_crowd = "seat-5" in player  # the scripted player has no phone
            if self.finishes and is_playing and not is_crowd and self.random.random() < 0.02:
                player.play_duel()
            if "seat-1" not in player and "game-container" not in player:
                break

    def go_home(self) -> None:
        """From anywhere, the buttons on the screen lead back to the menu."""
        player = self.player
        for _ in range(len(player.app.scenes.open_scenes)):
            player.wait(600).to_menu()  # a podium ignores presses at first
        if player.scene != "menu":
            raise AssertionError(f"stuck on {player.scene}")

    def run(self, actions: int) -> None:
        for count in range(1, actions + 1):
            # Pixels take most of the time, so they are made in one stretch out of ten.
            if count % 100 == 1:
                self.draw_pixels(count % 1000 == 1)
            self.act()
            if self.finishes and count % 1000 == 550:
                self.play_next_mode()
            if self.finishes and count % 2000 == 1200:
                self.play_next_duel()
            if count % 1000 == 10:
                self.open_from_menu()
            if count % 2000 == 1700:
                self.open_room(600)
            if count % 2000 == 700:
                self.hold_party(400)
            if count % 100 == 0 and (count % 500 == 0 or "game-container" not in self.player):
                self.go_home()
