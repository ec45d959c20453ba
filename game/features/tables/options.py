"""The options of a party or a live quiz: the measure, the table, the board and so on."""

from collections.abc import Sequence
from typing import Any

from game.core.sources import FreePlay
from game.engine.ui.layout import Node, Row
from game.engine.widgets.text import text
from game.features.tables.entry import TablesFeature
from game.play.arcade import Arcade
from game.play.page import Page
from game.play.start import ModeChooser


class OptionsScene(Page):
    """Shows the option rows of each game's start screen, one game after another."""

    name = "party-options"

    def __init__(self, arcade: Arcade, games: Sequence[FreePlay[Any]]) -> None:
        super().__init__(arcade.services)
        self.arcade, self.games = arcade, games

    def on_enter(self) -> None:
        self.rows = [row for free in self.games for row in self.rows_of(free)]

    def rows_of(self, free: FreePlay[Any]) -> list[Node]:
        game = self.arcade.game(free.rules.id)
        chooser = ModeChooser(self.services, game.screens(), free, self.on_enter)
        rows: list[Node] = [*map(Row, (*chooser.option_bars(), *chooser.option_bars(rare=True)))]
        rows += self.arcade.feature(TablesFeature).rows(free, self.on_enter)
        title = text(f"{game.id}-title", self.t(game.rules.title), 23, bold=True, tone=game.accent)
        return [title, *rows] if rows else []

    def view(self) -> Node:
        return self.page(self.header(self.t("Options")), self.paged("options", *self.rows, gap=10))
