"""The day's round of each game."""

from datetime import date

from game.core.daily import streak
from game.screens.game import Game
from game.screens.occasions import Daily, daily_status, share_button
from game.screens.page import Page
from game.screens.play import PlayScene
from game.screens.services import Services
from game.screens.tiles import tile, tiles
from game.ui.frame import Frame
from game.ui.layout import Column, Node
from game.ui.parts import note, text
from game.ui.scene import Push


class DailyScene(Page):
    name = "daily"
    accent = "highlight"

    def __init__(self, services: Services, day: date | None = None) -> None:
        super().__init__(services)
        self.day = day or services.today

    def enter(self) -> None:
        services = self.services
        self.status = {game.id: daily_status(services, game, self.day) for game in services.games}
        self.done = {g.id for g in services.games if services.store.attempted(self.day, g.id)}
        self.streak = streak(services.store.daily_days(), services.today)

    def game_tile(self, frame: Frame, game: Game) -> Node:
        def play() -> Push:
            return Push(PlayScene(self.services, game, Daily(self.services, game, self.day)))

        status, done = self.status[game.id], game.id in self.done
        return tile(frame, self.services, f"daily-{game.id}", game, status, play, done)

    def view(self, frame: Frame) -> Node:
        t = self.t
        days = t.plural("{n} day in a row", "{n} days in a row", self.streak)
        when = " · ".join([t.date(self.day), days][: 2 if self.streak else 1])
        body = Column(
            text("daily-date", when, 26, bold=True, tone="highlight", value=self.day.isoformat()),
            tiles(frame, [self.game_tile(frame, game) for game in self.services.games]),
            note("daily-rule", t("Everyone gets the same round. Only your first attempt counts.")),
            gap=20,
        )
        share = share_button(self.services, self.day) if self.done else None
        return self.page(frame, self.plain_header(frame, t("Daily challenge"), share), body)
