"""The first screen."""

from collections.abc import Callable

from game.core.daily import streak
from game.core.text import N_
from game.screens.challenge import ChallengeScene
from game.screens.credits import CreditsScene
from game.screens.daily import DailyScene
from game.screens.game import Game
from game.screens.occasions import Free
from game.screens.page import Hint, Page, key_label
from game.screens.play import PlayScene
from game.screens.records import RecordsScene
from game.screens.services import Services
from game.screens.settings import SettingsScene
from game.screens.tiles import TILE_WIDTH, tile, tiles
from game.ui.frame import Frame
from game.ui.intents import Intent
from game.ui.layout import Column, Flow, Node, Row, Sized
from game.ui.parts import button, note, text
from game.ui.scene import Go, Push, Scene
from game.ui.widget import Action

HINT = Hint(
    N_("Click a game to play"), N_("Tap a game to play"), N_("{move} to choose · {confirm} to play")
)


class MenuScene(Page):
    name = "menu"

    def enter(self) -> None:
        services, store = self.services, self.services.store
        self.day = services.today
        self.bests = {
            game.id: store.best(
                Free(services, game).setup()._replace(pace=services.settings.pace).board
            )
            for game in services.games
        }
        self.done = [game for game in services.games if store.attempted(self.day, game.id)]
        self.streak = streak(store.daily_days(), self.day)
        self.since_look = 0

    def elapse(self, ms: int) -> bool:
        """The menu may be left open past midnight."""
        self.since_look += ms
        if self.since_look < 60_000:
            return False
        self.enter()
        return True

    def back(self) -> None:
        """Only the Quit button quits."""

    def opens(self, scene: Callable[[Services], Scene]) -> Action:
        return lambda: Push(scene(self.services))

    def game_tile(self, frame: Frame, game: Game) -> Node:
        t, best = self.t, self.bests[game.id]
        result = best and game.describe(t, best.setup.mode, best.result.mark)
        status = t("Best: {result}", result=result) if result else t("Play")
        action = self.opens(lambda services: PlayScene(services, game))
        return tile(frame, self.services, f"menu-{game.id}", game, status, action)

    def hint_text(self, frame: Frame, hint: Hint) -> str:
        key = key_label(self.t, self.services.settings.keys[Intent.SPEECH])
        speech = self.t("{key} for speech", key=key)
        return f"{super().hint_text(frame, hint)} · {speech}"

    def view(self, frame: Frame) -> Node:
        t, games, roomy = self.t, self.services.games, frame.text_scale < 1.4
        title = Column(
            text("title", "Wits Arcade", 64 if roomy else 44, bold=True, rows=1, role="heading"),
            note("tagline", t("Be quick. Know the world. Forget nothing.")) if roomy else None,
            gap=-6,
        )
        credits = button("credits-button", t("Credits"), self.opens(CreditsScene))
        quit = button("quit-button", t("Quit"), lambda: Go.QUIT)
        corner = max(credits.width(frame), quit.width(frame))
        header = Row(Sized(credits, corner), title.sharing(), Sized(quit, corner))
        done = t("{done} of {all} done today", done=len(self.done), all=len(games))
        if 0 < len(self.done) < len(games):
            done += f" ({', '.join(t(game.title) for game in self.done)})"
        days = t.plural("{n} day in a row", "{n} days in a row", self.streak)
        choices = (
            button("daily-button", t("Daily challenge"), self.opens(DailyScene), tone="highlight"),
            button("challenge-button", t("Enter a code"), self.opens(ChallengeScene)),
            button("records-button", t("Records"), self.opens(RecordsScene)),
            button("settings-button", t("Settings"), self.opens(SettingsScene)),
        )
        buttons: Node = Flow(*choices)
        if not frame.tall and roomy:
            buttons = Sized(
                Row(*(each.sharing() for each in choices), gap=16), TILE_WIDTH * len(games)
            )
        status = f"{done} · {days}" if self.streak else done
        body = Column(
            tiles(frame, [self.game_tile(frame, game) for game in games]),
            Column(
                buttons,
                text("daily-status", status, 17, tone="highlight", value=self.streak),
                gap=8,
            ),
            gap=22 if roomy else 12,
        )
        return self.page(frame, Sized(header, least=112 if roomy else 0), body, HINT)
