"""The options of a party's duels: the measure, the list, the board and so on."""

from collections.abc import Mapping
from typing import Any

from game.core.sources import FreePlay
from game.scenes.game import Game, Games
from game.scenes.page import Page
from game.scenes.party.standings import PINK
from game.scenes.start import Chooser
from game.services import Services
from game.ui.layout import Node
from game.ui.viewport import Viewport
from game.widgets.text import text


class OptionsScene(Page):
    """The rows that each game's start screen has, one game after another."""

    name = "party-options"
    accent = PINK

    def __init__(
        self, services: Services, games: Games, rounds: Mapping[str, FreePlay[Any]]
    ) -> None:
        super().__init__(services)
        self.games, self.rounds = games, rounds

    def on_enter(self) -> None:
        services = self.services
        self.choosers = {
            g.id: Chooser(services, self.rounds[g.id], self.on_enter) for g in self.games
        }
        makers = ((game, game.screens().list_rows) for game in self.games)
        self.lists = {g.id: make(services, g, self.on_enter) for g, make in makers if make}

    def rows(self, game: Game[Any]) -> list[Node]:
        rows = self.choosers[game.id].option_rows() + self.lists.get(game.id, list)()
        title = text(f"{game.id}-title", self.t(game.rules.title), 23, bold=True, tone=game.accent)
        return [title, *rows] if rows else []

    def view(self, viewport: Viewport) -> Node:
        rows = self.paged(
            "options", *(row for game in self.games for row in self.rows(game)), gap=7
        )
        return self.page(viewport, self.plain_header(viewport, self.t("Options")), rows)
