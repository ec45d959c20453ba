"""Plays the phones' real page in Chromium and WebKit, against the real program, on loopback.

With a folder as its argument, it saves Chromium's picture of each state of the page there.
"""

import json
import sys
import tempfile
from pathlib import Path

from game.engine.ui.translation import translator
from tests.support.phones import NAMES, Handset, joined
from tests.support.player import Process, populations
from tools.checks.browsers import Browser, Tab, chromium, webkit

SIZES = {"sideways": (568, 232), "upright": (320, 454)}
LONG_NAME = "<i>Maximiliane-Rosalinde von Hohenberg"
# Something sticks out at the side, or a word sticks out of its button. The page may scroll down.
OVERFLOWS = """[...document.querySelectorAll("button, input, p, h1, span, small")].some((each) => {
    const box = each.getBoundingClientRect(), around = each.closest("button") ?? each;
    const isCut = box.bottom > around.getBoundingClientRect().bottom + 1;
    const isWide = each.matches("main span") && each.scrollWidth > each.clientWidth;
    return box.left < 0 || box.right > innerWidth + 1 || isCut || isWide;
})"""


class Trial:
    """The program, and the tab of one phone that is being looked at."""

    def __init__(
        self, browser: Browser, home: Path, pictures: Path | None, faults: list[str]
    ) -> None:
        self.browser, self.home, self.pictures, self.faults = browser, home, pictures, faults
        self.others: list[Handset] = []
        self.launch()

    def launch(self) -> Process:
        options = "--home", self.home, "--seed", "phones", "--flags", "offline", "--language", "en"
        self.host = Process([sys.executable, "-m", "game", *map(str, options)])
        return self.host

    def open(self, url: str, profile: str = "de") -> Tab:
        self.tab = self.browser(url, profile)
        self.t = translator(self.tab.run("document.documentElement.lang"))
        return self.tab

    def text(self, selector: str) -> str | None:
        """None unless it is in sight."""
        found = f"document.querySelector({json.dumps(selector)})"
        return self.tab.run(f"{found}?.getClientRects().length ? {found}.textContent : null")

    def see(self, state: str, selector: str, words: str = "", /, **details: object) -> None:
        """Wait for a state of the page, and check that it fits both ways round."""
        wanted = self.t(words, **details) if words else ""
        for _ in range(400):
            if (shown := self.text(selector)) is not None and shown.startswith(wanted):
                break
            self.host.do("live 50")
            for other in self.others:
                other.catch_up()
        else:
            raise SystemExit(
                f"Never seen: {state}. The page says: {self.tab.run('document.body.innerText')!r}"
            )
        for name, size in SIZES.items() if self.tab.resize else ():
            self.tab.resize(*size)
            self.tab.run("fitWords()")
            if self.tab.run(OVERFLOWS):
                self.faults.append(f"{state} does not fit {name}")
            if self.pictures:
                self.tab.save_picture(self.pictures / f"{state}-{name}.png")

    def join(self, name: str) -> None:
        self.see("join", "#name")
        self.tab.type("#name", name)
        self.tab.tap("#join")

    def answer(self, is_right: bool = True) -> None:
        figures = {self.t.country(name): figure for name, figure in populations().items()}
        self.see("question", "#answer-next:enabled")
        sides = sorted(
            ("#answer-known", "#answer-next"), key=lambda id: figures[self.text(f"{id} span")]
        )
        self.tab.tap(sides[is_right])

    def survive_mishaps(self, url: str, points: int) -> None:
        """A reload, a second tab and a killed host."""
        self.tab.reload()
        self.see("reloaded", "#points", str(points))
        first = self.tab
        second = self.open(url)
        self.see("second-tab", "#points", str(points))
        self.tab = first
        self.see("first-tab", "#status", "You are playing in another tab.")
        self.tab = second
        self.host.do("live 50").process.kill()
        self.host.close()
        self.launch()
        self.see("host-away", "#status", "The host is away")
        self.host.click("continue-button")
        self.see("host-back", "body:not([data-mood=asleep]) #points", str(points))


def quiz(trial: Trial) -> None:
    host = trial.host.click("menu-higher-lower").options("mode-quiz").click("phones-button")
    trial.open(url := host.click("lock-button").value("join-address"))
    trial.see("locked", "#status", "The host has locked the room.")
    host.click("lock-button")
    trial.see("unlocked", "#status", "The room is open. You can join now.")
    trial.join(LONG_NAME)
    trial.see("lobby", "#ready")
    if trial.text("#player-name") != LONG_NAME:
        trial.faults.append("a name did not stay text")
    host.click("start-button")
    for number in range(5):
        if number == 2:
            trial.survive_mishaps(url, 2)
        if number == 3:
            trial.open(url, "de-AT")  # another browser
            trial.join(LONG_NAME)
            trial.see("asking", "#other")
            trial.host.do("live 50").click("admit-button")
        trial.answer(number < 4)
        trial.see("answered", "#status", "Answered")
        if trial.tab.run("document.activeElement === document.body") and trial.tab.resize:
            trial.faults.append("the focus left the question")
        trial.host.wait(400).click("next-button")
        trial.see(
            *("right", "[data-state=right]") if number < 4 else ("wrong", "[data-state=wrong]")
        )
        trial.host.wait(400).click("next-button")
    trial.host.click("end-button", "confirm-button")
    trial.see("quiz-result", "#status", "{right} of {all} right", right=4, all=5)
    trial.host.wait(600).to_menu().click("room-button", "close-room-button", "confirm-button")
    trial.see("closed", "#status", "The host has closed the room. Thanks for playing!")


def cup(trial: Trial) -> None:
    host = trial.host.to_menu().click("party-button", "phones-button")
    tab = trial.open((url := host.value("join-address")).partition("?")[0])
    trial.see("join-by-code", "#code")
    tab.type("#code", "AAAA")
    trial.join("Max")
    trial.see("wrong-code", "#status", "That is not the room's code.")
    tab.type("#code", host.value("room-code").lower())
    tab.tap("#join")
    trial.see("lobby", "#ready")
    tab.tap("#ready")
    trial.see("ready", "#ready[aria-pressed=true]")
    host.do("key q").wait(800).options("pairs-18", "deck-names").click(
        "done-button", "start-button"
    )
    trial.see("wait-for-green", "#circle[data-state=neutral]")
    for points in range(1, 6):
        # The host's time stands still while the page is looked at.
        host.await_circle("green").wait(200)
        trial.see("green", "#circle[data-state=green]")
        tab.tap("#circle")
        trial.see("scored", "#points", str(points))
        host.await_circle("neutral")
    trial.see("standings", "#status", "Place {n} of {all}", n=1, all=2)
    host.wait(600).click("next-button")
    trial.answer()
    host.do("live 200").wait(15_000)
    trial.survive_mishaps(url, 12)
    trial.see("paused", "#status", "Paused")
    host = trial.host.click("resume-button").wait(6000)
    while not host.finished:
        host.wait(9000)
    host.wait(600).click("next-button")
    trial.see("cards", "#card-0:enabled")
    trial.tab.tap("#card-0")
    trial.see("card-up", "#card-0[data-state=up]")
    host.play_duel().click("next-button")
    trial.see("podium", "#status", "{name} wins the cup!", name="Max")


def crowd(trial: Trial) -> None:
    host = trial.host.wait(600).to_menu().click("party-button")
    trial.others = joined(host, *NAMES[:4])
    host.options("deck-animals").click("done-button", "party-match", "start-button")
    trial.see("peek-look", "#card-0 img")
    host.wait(3000)
    trial.see("peek", "#wanted")
    trial.tab.tap("#card-1")
    trial.see("peek-picked", "#card-1[data-state=chosen]")
    host.click("pause-button", "room-button", "seat-1", "confirm-button")
    trial.see("removed", "#again")
    names = ("Donaudampfschifffahrtsgesellschaft " * 3, "نهر النيل الأبيض " * 6, "x" * 99)
    rows = [f"{name[:97]} {n},{10**n}" for n, name in enumerate(names * 2)]
    (table := trial.home / "long.csv").write_text("\n".join(["Fluss,Länge (km)", *rows]), "utf-8")
    trial.tab.tap("#again")
    trial.join("Max")
    host.wait(400).to_menu().play_table(table)
    host.wait(600).options("mode-quiz").click("phones-button", "start-button")
    trial.see("long-names", "#answer-next:enabled")
    host.wait(400).click("next-button")
    trial.see("long-revealed", "[data-state=right]")
    Handset.hang_up_all()


def main() -> None:
    pictures, faults = Path(sys.argv[1]) if sys.argv[1:] else None, list[str]()
    for engine, parts in ((chromium, (quiz, cup, crowd)), (webkit, (quiz, cup))):
        with engine(faults) as browser, tempfile.TemporaryDirectory() as home:
            trial = Trial(browser, Path(home), pictures, faults)
            for part in parts:
                part(trial)
            if trial.host.close() or faults:
                raise SystemExit("\n".join(dict.fromkeys(faults)) or "The program failed.")
        print(f"The page played a quiz and a cup in {engine.__name__}.")


if __name__ == "__main__":
    main()
