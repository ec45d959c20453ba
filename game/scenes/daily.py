"""The daily challenge: the day's round of each game."""

from datetime import date
from typing import Any

from game.core.sources import DailyRound
from game.core.streak import streak
from game.scenes.game import Game, Games
from game.scenes.page import Page, dotted
from game.scenes.round_notes import share_button
from game.scenes.tiles import game_tile, tile_row
from game.scenes.wording import daily_status, is_daily_done
from game.services import Services
from game.ui.layout import Column, Node
from game.ui.scene import Push, Scene
from game.ui.theme import AMBER, Tone
from game.ui.viewport import Viewport
from game.widgets.text import note, text


def open_daily(services: Services, game: Game[Any], day: date | None) -> Scene:
    """A game's scene, on the round of a day, or of today."""
    source = DailyRound(game.rules, day or services.today, services.store, is_today=day is None)
    return game.open(services, source)


class DailyScene(Page):
    """A tile for each game, with how its daily round went."""

    name = "daily"
    accent = AMBER

    def __init__(self, services: Services, games: Games, day: date | None = None) -> None:
        super().__init__(services)
        self.games = games
        self.chosen_day = day  # without one, the screen follows the calendar

    def on_enter(self) -> None:
        services, store = self.services, self.services.store
        self.day = self.chosen_day or services.today
        self.statuses = {g.id: daily_status(services, g.rules, self.day) for g in self.games}
        self.done = {game.id for game in self.games if is_daily_done(services, game.id, self.day)}
        self.streak = streak(store.daily_days(), services.today)

    def on_new_day(self) -> None:
        self.on_enter()

    def tile(self, viewport: Viewport, game: Game[Any]) -> Node:
        services = self.services
        return game_tile(
            viewport,
            services,
            game,
            id=f"daily-{game.id}",
            status=self.statuses[game.id],
            action=lambda: Push(open_daily(services, game, self.chosen_day)),
            done=game.id in self.done,
        )

    def view(self, viewport: Viewport) -> Node:
        t, day = self.t, self.day
        days = t.plural("{n} day in a row", "{n} days in a row", self.streak) if self.streak else ""
        when = dotted(t.date(day), days)
        body = Column(
            text("daily-date", when, 26, bold=True, tone=Tone.HIGHLIGHT, value=day.isoformat()),
            tile_row(viewport, [self.tile(viewport, game) for game in self.games]),
            note("daily-rule", t("Everyone gets the same round. Only your first attempt counts.")),
            gap=20,
        )
        share = share_button(self.services, day) if self.done else None
        return self.page(viewport, self.plain_header(viewport, t("Daily challenge"), share), body)
