"""A scripted player that sees only the widgets on the screen. Tests and tools share it."""

import json
import subprocess
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from game.countries.builtin import built_in

Screen = dict[str, Any]


@cache
def populations() -> dict[str, int]:
    countries = built_in().countries
    return {key: country.figure for country in countries for key in (country.name, country.code)}


class Player:
    def __init__(self, send: Callable[[str], Screen]) -> None:
        self.send = send
        self.said: list[str] = []
        self.sounds: list[str] = []
        self.do("see")

    def do(self, *commands: str) -> "Player":
        for command in commands:
            screen = self.send(command)
            if "error" in screen:
                raise RuntimeError(f"{command}: {screen['error']}")
            self.said += screen["said"]
            self.sounds += screen["sounds"]
            self.scene = screen["scene"]
            self.widgets = {widget["id"]: widget for widget in screen["widgets"]}
        return self

    def click(self, *ids: str) -> "Player":
        return self.do(*(f"click {id}" for id in ids))

    def play_table(self, path: object) -> "Player":
        """Drop a table, and play it as it was read."""
        return self.do(f"drop {path}").click("table-play-button")

    def find(self, id: str) -> "Player":
        """Turn pages until a widget is in sight."""
        for pager in [name for name in self.widgets if name.endswith("-next")]:
            for _ in range(12):
                if id not in self.widgets and self.widgets[pager]["role"] == "button":
                    self.click(pager)
        return self

    def choose(self, *ids: str) -> "Player":
        for id in ids:
            self.find(id).click(id)
        return self

    def start_with(self, *options: str) -> "Player":
        """Start a round from Options, with these chosen."""
        return self.options(*options).click("start-button")

    def details(self, id: str = "replay-button") -> "Player":
        """Open a result's Details, at the page that has a widget."""
        return self.wait(600).click("details-button").find(id)

    def detail(self, id: str) -> Any:
        """The value of a widget under Details, or None if there is none."""
        value = self.details(id).widgets.get(id, {}).get("value")
        self.click("back-button")
        return value

    def options(self, *ids: str) -> "Player":
        """Open Options and choose these."""
        return self.wait(600 * self.finished).click("change-button").choose(*ids)

    def quiz_code(self) -> str:
        """From the Options of a quiz that is ready to start."""
        code = self.options().find("challenge-code").value("challenge-code")
        self.click("back-button")
        return code

    def open_code_entry(self) -> "Player":
        return self.to_menu().click("menu-reflex", "change-button", "challenge-button")

    def open_class(self) -> "Player":
        """From the menu, for a teacher who wants no PIN."""
        self.click("class-button")
        return self.click("no-pin-button").wait(400) if "no-pin-button" in self else self

    def to_menu(self) -> "Player":
        """Leaving a quiz asks whether to end it, and only that question is confirmed."""
        last = ""
        for _ in range(12):
            if self.scene != "menu":
                ways = "menu-button", "back-button", "cancel-button"
                is_ending = last == "menu-button" and self.scene == "dialog"
                self.click(
                    last := "confirm-button" if is_ending else next(w for w in ways if w in self)
                )
        return self

    def wait(self, ms: int) -> "Player":
        return self.do(f"wait {ms}")

    def __contains__(self, id: str) -> bool:
        return id in self.widgets

    def __getitem__(self, id: str) -> dict[str, Any]:
        return self.widgets[id]

    def value(self, id: str) -> Any:
        return self[id]["value"]

    @property
    def finished(self) -> bool:
        return "result" in self or "details-button" in self

    def begin(self) -> "Player":
        """Get the round of whichever game is open running."""
        return self.click(*["start-button"] if "start-button" in self else ["card-0", "card-1"])

    def await_circle(self, state: str, step: int = 50) -> "Player":
        for _ in range(20_000 // step):
            if self.finished or self["circle"]["state"] == state:
                return self
            self.wait(step)
        raise RuntimeError(f"the circle never turned {state}")

    def play_reflex(self, reaction: int = 230, hits: int = 5, greens: int = 99) -> "Player":
        """So many hits on each green, until the round is over or the greens are used up."""
        for _ in range(greens):
            if self.await_circle("green").finished:
                break
            self.wait(reaction)
            for _ in range(hits):
                if not self.finished and self["circle"]["state"] == "green":
                    self.click("circle").wait(110)
            while not self.finished and self["circle"]["state"] == "green":
                self.wait(100)
        return self

    def answer(self, right: bool = True, figures: dict[str, int] | None = None) -> "Player":
        asked = self["country-next"]
        figure = (figures or populations())[asked["value"] or asked["text"]]
        higher = (figure > self.value("population-known")) == right
        return self.click("higher-button" if higher else "lower-button")

    def play_higher_lower(self, streak: int = 999) -> "Player":
        """Right so many times, and then wrong."""
        while not self.finished:
            self.answer(streak > 0).wait(1000 if streak > 0 else 1500)
            streak -= 1
        return self

    def place(self, right: bool = True) -> "Player":
        """Put Line-up's new card in its gap, or at the wrong end."""
        figure = populations()[self.value("country-next")]
        line = [populations()[self.value(id)] for id in self.widgets if id.startswith("placed-")]
        gap = sum(other < figure for other in line)
        return self.click(f"gap-{gap if right else 0 if gap else len(line)}")

    def play_line_up(self, right: int = 999) -> "Player":
        while not self.finished:
            self.place(right > 0).wait(2200)
            right -= 1
        return self

    def play_targets(self, hits: int = 999) -> "Player":
        """Hit so many greens, or all of them."""
        while hits and not self.wait(400).finished:
            for id in [id for id, w in self.widgets.items() if w["state"] == "green"][:hits]:
                hits -= 1
                self.click(id)
        return self

    def play_beat(self) -> "Player":
        """Time the circle's beats, and keep them going."""
        while not self.finished:
            self.await_circle("green").await_circle("neutral", 25)
            period = 150
            while self["circle"]["state"] != "green":
                period += 25
                self.wait(25)
            self.wait(2 * period)
            for _ in range(8):
                self.wait(period).click("circle")
        return self

    def play_peek(self, right: int = 999) -> "Player":
        """Right so many times, and then wrong."""
        seen: dict[str, str] = {}
        while not self.finished:
            if "wanted" in self:
                down, wanted = self.cards("down"), self.value("wanted")
                self.click(next(id for id in down if (seen[id] == wanted) == (right > 0)))
                right -= 1
            elif "ready-button" in self:
                seen = {id: self.value(id) for id in self.cards("up")}
                self.wait(300).click("ready-button")
            elif "start-button" in self:
                self.wait(300).click("start-button")
            else:
                self.wait(900)
        return self

    def play_to_the_end(self) -> "Player":
        """Finish the solo round that is running, in few steps."""
        if self.scene == "match":
            return self.play_peek(2) if "lives" in self else self.play_match()
        if "placed-0" in self:
            return self.play_line_up(2)
        if self.scene == "higher-lower":
            return self.answer().wait(1000).answer(False).click("end-button")
        if "target-up" in self:
            return self.play_targets(2).wait(1000 * self.value("timer"))
        if "taps" in self:
            return self.play_beat()
        while not self.finished:
            if not self.await_circle("green", 200).finished:
                self.wait(150).click("circle").wait(2000 if "timer" in self else 200)
            if "lives" in self:
                self.wait(15_000)
        return self

    def play_duel(self, key: str = "q") -> "Player":
        """With one seat's upper key, and the mouse on any turn, until the standings are shown."""
        for _ in range(70):
            if self.finished:
                break
            if self.scene == "match":
                self.play_match()
            elif self.scene == "reflex":
                if not self.await_circle("green", 200).finished:
                    self.do(f"key {key}").wait(2500)
            else:
                self.do(f"key {key}").wait(9000)
        return self.wait(600)

    def play_rival(self) -> "Player":
        """Win the tour's duel that is running."""
        while not self.finished:
            if self.scene == "match":
                self.play_match()
            elif self.scene == "reflex":
                self.play_reflex(150, hits=1)
            else:
                self.answer().wait(9000)
        return self.wait(600)

    def cards(self, state: str) -> list[str]:
        return [id for id, w in self.widgets.items() if w["role"] == "card" and w["state"] == state]

    def play_match(self, pairs: int = 99) -> "Player":
        """With a perfect memory, until the round is over or so many pairs are found."""
        seen: dict[str, str] = {}

        while not self.finished and len(self.cards("matched")) < 2 * pairs:
            down, up = self.cards("down"), self.cards("up")
            seen.update({id: self.value(id) for id in up})
            if not down or not self[down[0]]["enabled"]:
                self.wait(500)
            else:
                known = [seen.get(id) for id in down]
                wanted = [seen[up[0]]] if up else [f for f in known if f and known.count(f) == 2]
                choices = [id for id in down if seen.get(id) in wanted]
                self.click((choices or [id for id in down if id not in seen] or down)[0])
        return self


class Process(Player):
    """The program as a child process, played through `--drive`."""

    def __init__(self, command: Sequence[str], **options: Any) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*command, "--drive"], stdin=pipe, stdout=pipe, encoding="utf-8", **options
        )
        self.read()
        super().__init__(self.exchange)

    def read(self) -> Screen:
        if not (line := self.process.stdout.readline()):
            raise EOFError("the program has ended")
        return json.loads(line)

    def exchange(self, command: str) -> Screen:
        print(command, file=self.process.stdin, flush=True)
        return self.read()

    def close(self) -> int:
        self.process.communicate(timeout=60)
        return self.process.returncode
