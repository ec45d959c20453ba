"""Kills the real program at random moments, and checks that no round it had shown is lost."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Timer

from websockets import WebSocketException

from game.features.tables.library import Library
from game.features.tables.model import Tables
from tests.support import SAMPLES
from tests.support.phones import Handset, exchange, joined
from tests.support.player import Player, Process, Screen
from tests.support.simulation import SOLO_MODES

PROGRAM = [sys.executable, "-m", "game"]


class Witness(Process):
    """Counts the results that it is shown, and notes the most stars that the tour has shown."""

    results = tour_stars = 0
    had_result = False

    def exchange(self, command: str) -> Screen:
        screen = super().exchange(command)
        values = {widget["id"]: widget["value"] for widget in screen.get("widgets", ())}
        has_result = "details-button" in values or "marks-button" in values
        self.results += has_result and not self.had_result
        if screen.get("scene") not in ("room", "dialog"):  # these lead back to the same result
            self.had_result = has_result
        self.tour_stars = max(self.tour_stars, values.get("tour-stars", 0))
        return screen


def any_mode(p: Player, random: Random) -> None:
    game, mode = random.choice(SOLO_MODES)
    p.choose(f"menu-{game}").options(f"mode-{mode}")
    if "built-in-button" in p:
        p.click("built-in-button")
    p.click("start-button").wait(300)
    (p.begin().wait(300) if game == "match" else p).play_to_the_end()


def tour_stop(p: Player, random: Random) -> None:
    p.click("tour-button", "tour-play-button").begin().wait(300).play_to_the_end()
    p.wait(600).click("next-button")


def own_table(p: Player, random: Random) -> None:
    p.do(f"drop {SAMPLES / 'small' / 'no-headings.csv'}")
    p.click("column-2", "table-play-button").start_with("mode-practice").wait(300)
    p.click("higher-button").wait(1500).click("end-button")


def quiz_on_phones(p: Player, random: Random) -> None:
    p.click("menu-higher-lower").options("mode-quiz").click("phones-button")
    phones = joined(p, "Ada", "Ben")
    p.click("start-button").wait(300)
    for _ in range(2):
        exchange(p, *phones)
        exchange(p, *(phone.tap(random.choice(phone.choices)) for phone in phones))
        p.wait(300).click("next-button").wait(300).click("next-button")
    p.click("pause-button", "end-button", "confirm-button").wait(600)
    p.click("room-button", "close-room-button", "confirm-button")


ACTIVITIES = any_mode, any_mode, tour_stop, own_table, quiz_on_phones


def play_until_killed(home: Path, random: Random) -> tuple[int, int]:
    """Returns the results and the tour's stars that were shown. Some kills come as it closes."""
    command = [*PROGRAM, "--home", str(home), "--size", "960x540", "--flags", "offline"]
    if random.random() < 0.15:  # while it starts
        with subprocess.Popen(
            [*command, "--drive"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        ) as early:
            with suppress(subprocess.TimeoutExpired):
                early.wait(random.uniform(0.05, 0.3))
            early.kill()
        return 0, 0
    player, closing = Witness(command), random.random() < 0.25
    killer = Timer(random.uniform(0, 0.03 if closing else 1), player.process.kill)

    def play_a_round() -> None:
        random.choice(ACTIVITIES)(player, random)
        player.wait(600).to_menu()

    try:
        # One result comes first, so that however slow the machine is, there is something to lose.
        play_a_round()
        killer.start()
        with suppress(EOFError, OSError, json.JSONDecodeError, WebSocketException):
            while not closing:
                play_a_round()
    finally:
        Handset.hang_up_all()
        player.close()
    killer.join()
    if player.process.returncode > 0:
        raise AssertionError("the program failed before it could be killed")
    return player.results, player.tour_stars


def printed(home: Path, command: str) -> list[dict]:
    done = subprocess.run(
        [*PROGRAM, command, "--json", "--home", str(home)], capture_output=True, check=True
    )
    if done.stderr:
        raise AssertionError(f"the save did not open cleanly: {done.stderr!r}")
    return json.loads(done.stdout)


def kill_often(home: Path, times: int, seed: int) -> tuple[int, int]:
    """Returns the results shown and the rounds stored."""
    random, shown, stored = Random(seed), 0, 0
    for _ in range(times):
        (results, stars), before = play_until_killed(home, Random(random.random())), stored
        shown, stored = shown + results, len(printed(home, "history"))
        # The last round may be stored and not shown yet, or be a streak that the kill has ended.
        # A live quiz that an earlier kill left waiting is stored once another takes its place.
        if not results <= stored - before <= results + 2:
            raise AssertionError(f"{results} results were shown, but {stored - before} stored")
        if stars and printed(home, "players")[0]["tour_stars"] < stars:
            raise AssertionError(f"the tour has lost some of its {stars} stars")
    library = Library(home / "lists")
    if len([*Tables(library).readable()]) < len(library.all()):
        raise AssertionError("a kept table is damaged")
    return shown, stored
