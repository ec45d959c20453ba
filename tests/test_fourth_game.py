"""The least that a game has to bring. docs/architecture.md points here as the example."""

from enum import Enum

from game.catalog import GAMES
from game.core.model import Mark, Model, Result
from game.core.rng import Rng
from game.core.rules import Mode, Rules
from game.gfx.painter import Art
from game.screens.game import Game, Table
from game.screens.page import Hint
from game.ui.parts import button, stat, text

Event = Enum("Event", "KNOCKED")


class Knock(Model):
    """Knock until the door opens."""

    def __init__(self, setup):
        super().__init__(setup)
        self.needed, self.knocks = Rng("knock", setup.seed).between(2, 5), 0

    def deadline(self):
        return None

    def expire(self):
        return []

    def play(self, move):
        self.knocks += 1
        self.outcome = "won" if self.knocks == self.needed else ""
        return [Event.KNOCKED]

    def result(self):
        return Result(self.outcome, self.knocks, Mark(self.knocks), {})

    def deal(self):
        return [self.needed]


class Door(Table):
    def stats(self, best):
        return [stat("score", "Knocks", str(self.model.knocks), self.model.knocks)]

    def board(self, frame):
        return button("door", "Knock", lambda: self.play("knock"), primary=True)

    def hint(self):
        return Hint()

    def outcome(self):
        return "Come in"

    def verdict(self, new_best):
        return [text("message", self.outcome()), self.new_best(new_best)]


KNOCK = Game(
    Rules("knock", (Mode("classic", "Classic", "Knock until it opens.", Knock),), ("knock",)),
    title="Knock",
    tagline="Is anybody home?",
    accent="#ffcba4",
    tables={"classic": Door},
    art={
        "knock-emblem": Art(
            lambda canvas, w, look: canvas.icon("house", w.rect.centre, w.rect.h, canvas.theme.text)
        )
    },
    describe=lambda t, mode, mark: f"{mark.value} knocks",
    measure=lambda t, mode: "Knocks",
    insight=lambda services, standings: None,
)


def test_a_new_game_gets_the_menu_pause_results_codes_replays_records_and_the_daily(
    play, monkeypatch
):
    monkeypatch.setattr("game.launch.GAMES", (*GAMES, KNOCK))
    p = play().click("menu-knock", "start-button").do("blur").click("resume-button")
    while not p.finished:
        p.do("pad a")
    knocks = p.value("score")
    assert ("new-best" in p, "challenge-code" in p) == (True, True)
    assert p.wait(500).click("replay-button").wait(100).value("score") == knocks
    p.click("back-button", "menu-button", "records-button", "records-knock")
    assert p["best-0-result"]["text"] == f"{knocks} knocks"
    assert p.click("back-button", "daily-button", "daily-knock").scene == "knock"
