"""Plays the phones' real page in Chromium, against the real program, on loopback.

With a folder as its argument, it saves a screenshot of each state of the page there.
"""

import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.phones import NAMES, Handset, joined
from tests.support.player import Process, populations

QUIET = "--disable-background-networking", "--disable-component-update", "--disable-quic"
UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}
OVERFLOWS = """() => [...document.querySelectorAll("button, input, p, h1")].some((each) => {
    const box = each.getBoundingClientRect();
    const isLow = each.closest("#stage") && box.bottom > innerHeight + 1;
    return box.left < 0 || box.right > innerWidth + 1 || isLow;
})"""


class Trial:
    """The program, and one phone's page."""

    def __init__(self, browser: Browser, home: str, pictures: Path | None) -> None:
        options = "--home", home, "--seed", "phones", "--flags", "offline", "--language", "en"
        self.host = Process([sys.executable, "-m", "game", *options])
        self.browser, self.pictures, self.faults = browser, pictures, list[str]()

    def open(self, url: str, locale: str = "en") -> Page:
        context = self.browser.new_context(viewport=UPRIGHT, locale=locale, has_touch=True)
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.faults.append(line.text))
        page.goto(url)
        return page

    def until(
        self, what: str, is_true: Callable[[], object], others: Sequence[Handset] = ()
    ) -> None:
        for _ in range(400):
            if is_true():
                return
            self.host.do("live 50")
            for other in others:
                other.catch_up()
        raise SystemExit(f"Never seen: {what}. The page says: {self.page.inner_text('body')!r}")

    def see(self, state: str, selector: str, others: Sequence[Handset] = ()) -> None:
        """Wait for a state of the page, and check that it fits both ways round."""
        self.until(state, self.page.locator(selector).first.is_visible, others)
        for name, size in (("sideways", SIDEWAYS), ("upright", UPRIGHT)):
            self.page.set_viewport_size(size)
            if self.page.evaluate(OVERFLOWS):
                self.faults.append(f"{state} does not fit {name}")
            if self.pictures:
                self.page.screenshot(path=self.pictures / f"{state}-{name}.png")

    def join(self, name: str) -> None:
        self.see("join", "#name")
        self.page.fill("#name", name)
        self.page.tap("#join")

    def answer_rightly(self) -> None:
        sides = "#answer-known", "#answer-next"
        self.page.tap(max(sides, key=lambda id: populations()[self.page.inner_text(f"{id} span")]))


def quiz(trial: Trial) -> None:
    host = trial.host.click("menu-higher-lower").options("mode-quiz").click("phones-button")
    page = trial.open(host.value("join-address"))
    trial.join("<i>Zoë</i>")
    trial.see("lobby", "#ready")
    if page.inner_text("#player-name") != "<i>Zoë</i>":
        trial.faults.append("a name did not stay text")
    host.click("start-button")
    for number in range(10):
        trial.see("question", "#answer-next:enabled")
        if number == 3:
            question = page.inner_text("#stage")
            page.reload()
            trial.until("the same question", lambda q=question: page.inner_text("#stage") == q)
            trial.see("reloaded", "#points:text-is('3')")
        trial.answer_rightly()
        trial.see("answered", "#status:text-is('Answered')")
        host.wait(400).click("next-button")
        trial.see("revealed", "#status:text-is('Correct')")
        host.wait(400).click("next-button")
    trial.see("quiz-result", "#status:text-is('10 of 10 right')")
    host.wait(600).to_menu()
    trial.see("host-gone", "#status:has-text('closed the room')")


def party(trial: Trial) -> None:
    host = trial.host.click("party-button", "phones-button")
    page = trial.open(host.value("join-address").partition("?")[0], "de")
    trial.see("join-by-code", "#code")
    page.fill("#code", "AAAA")
    trial.join("Max")
    trial.see("wrong-code", "#status:has-text('Raumcode')")
    page.fill("#code", host.value("room-code").lower())
    page.tap("#join")
    trial.see("lobby", "#ready")
    page.tap("#ready")
    trial.see("ready", "#ready[aria-pressed=true]")

    host.do("key q").wait(800).click("party-reflex", "start-button")
    trial.see("wait-for-green", "#circle[data-state=neutral]")
    trial.see("green", "#circle[data-state=green]")
    # The host's time stands still during a screenshot, and the page's does not.
    host.await_circle("green").do("live 300")
    page.tap("#circle")
    trial.see("scored", "#points:text-is('1')")
    trial.see("red", "#circle[data-state=red]")
    host.click("pause-button")
    trial.see("paused", "#mascot")
    host.click("menu-button", "party-match", "start-button")
    trial.see("cards", "#card-0:enabled")
    page.tap("#card-0")
    trial.see("card-up", "#card-0[data-state=up]")

    host.click("pause-button", "menu-button")
    others = joined(host, *NAMES[:4])
    host.click("change-button").choose("deck-animals").click("done-button", "start-button")
    trial.see("peek-look", "#card-0 img", others)
    trial.see("peek", "#wanted", others)
    page.tap("#card-1")
    trial.see("peek-picked", "#card-1[data-state=chosen]", others)
    while not host.finished:
        host.wait(3000)
    trial.see("place", "#status:has-text('Platz')")
    host.wait(600).click("back-button", "seat-1", "seat-1-leave")
    trial.see("removed", "#status:has-text('genommen')")
    Handset.hang_up_all()


def main() -> None:
    pictures = Path(sys.argv[1]) if sys.argv[1:] else None
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as home:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        trial = Trial(browser, home, pictures)
        quiz(trial)
        party(trial)
        if trial.host.close() or trial.faults:
            raise SystemExit("\n".join(dict.fromkeys(trial.faults)) or "The program failed.")
    print("The page played a quiz and three duels.")


if __name__ == "__main__":
    main()
