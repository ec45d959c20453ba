"""The first screen."""

from collections.abc import Callable
from typing import Any

from game.core.streak import streak
from game.core.text import N_
from game.scenes.challenge import ChallengeScene
from game.scenes.credits import CreditsScene
from game.scenes.daily import DailyScene
from game.scenes.game import Game, Games
from game.scenes.page import Hint, Page, dotted, key_labels
from game.scenes.records import RecordsScene
from game.scenes.settings import SettingsScene
from game.scenes.tiles import TILE_WIDTH, game_tile, tile_row
from game.scenes.wording import describe_score, is_daily_done
from game.services import Services
from game.ui.intents import Intent
from game.ui.layout import Column, Flow, Node, Row, Sized
from game.ui.scene import Go, Push, Scene
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Action
from game.widgets.buttons import button
from game.widgets.text import fine_print, text

HINT = Hint(
    N_("Click a game to play"), N_("Tap a game to play"), N_("{move} to choose · {confirm} to play")
)


class MenuScene(Page):
    """A tile for each game with its best, and the way to every other screen."""

    name = "menu"

    def __init__(self, services: Services, games: Games) -> None:
        super().__init__(services)
        self.games = games

    def on_enter(self) -> None:
        store, today = self.services.store, self.services.today
        self.statuses = {game.id: self.best_of(game) for game in self.games}
        self.done_today = [
            game for game in self.games if is_daily_done(self.services, game.id, today)
        ]
        self.streak = streak(store.daily_days(), today)

    def best_of(self, game: Game[Any]) -> str:
        """The best of the round that the game's tile leads to, in words."""
        services, t = self.services, self.t
        free = game.free_rounds(services)
        setup = free.setup()._replace(pace=services.settings.pace)
        best = services.store.best(free.mode.leaderboard_key(setup))
        if best is None:
            return t.in_context("start a round", "Play")
        return t("Best: {result}", result=describe_score(t, game.rules, setup, best.result.score))

    def on_new_day(self) -> None:
        self.on_enter()

    def on_back(self) -> None:
        """Only the Quit button quits."""

    def hint_text(self, viewport: Viewport, hint: Hint) -> str:
        key = key_labels(self.services, viewport.device)[Intent.SPEECH]
        return dotted(super().hint_text(viewport, hint), self.t("{key} for speech", key=key))

    def view(self, viewport: Viewport) -> Node:
        roomy = viewport.text_scale < 1.4
        body = Column(
            tile_row(viewport, [self.tile(viewport, game) for game in self.games]),
            Column(self.buttons(viewport, roomy), self.daily_status(), gap=8),
            gap=22 if roomy else 12,
        )
        return self.page(viewport, self.title_row(viewport, roomy), body, HINT)

    def title_row(self, viewport: Viewport, roomy: bool) -> Node:
        t = self.t
        title = Column(
            text("title", "Wits Arcade", 64 if roomy else 44, bold=True, rows=1, role="heading"),
            fine_print("tagline", t("Be quick. Know the world. Forget nothing."))
            if roomy
            else None,
            gap=-6,
        )
        credits = button("credits-button", t("Credits"), lambda: Push(CreditsScene(self.services)))
        quit = button("quit-button", t("Quit"), lambda: Go.QUIT)
        corner = max(credits.width(viewport), quit.width(viewport))
        row = Row(Sized(credits, corner), title.grow(), Sized(quit, corner))
        return Sized(row, min_height=112 if roomy else 0)

    def tile(self, viewport: Viewport, game: Game[Any]) -> Node:
        def play() -> Push:
            return Push(game.open(self.services, game.free_rounds(self.services)))

        status = self.statuses[game.id]
        return game_tile(
            viewport, self.services, game, id=f"menu-{game.id}", status=status, action=play
        )

    def buttons(self, viewport: Viewport, roomy: bool) -> Node:
        t, services = self.t, self.services

        def opens(scene: Callable[[Services, Games], Scene]) -> Action:
            return lambda: Push(scene(services, self.games))

        buttons = (
            button("daily-button", t("Daily challenge"), opens(DailyScene), tone=Tone.HIGHLIGHT),
            button("challenge-button", t("Enter a code"), opens(ChallengeScene)),
            button("records-button", t("Records"), opens(RecordsScene)),
            button("settings-button", t("Settings"), lambda: Push(SettingsScene(services))),
        )
        if viewport.tall or not roomy:
            return Flow(*buttons)
        return Sized(Row(*(each.grow() for each in buttons), gap=16), TILE_WIDTH * len(self.games))

    def daily_status(self) -> Node:
        t, played = self.t, self.done_today
        done = t("{done} of {all} done today", done=len(played), all=len(self.games))
        if 0 < len(played) < len(self.games):
            done += f" ({', '.join(t(game.rules.title) for game in played)})"
        days = t.plural("{n} day in a row", "{n} days in a row", self.streak) if self.streak else ""
        return text("daily-status", dotted(done, days), 17, tone=Tone.HIGHLIGHT, value=self.streak)
