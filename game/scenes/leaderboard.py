"""Every player's best in one game, a leaderboard at a time."""

from typing import Any

from game.scenes.game import Game
from game.scenes.page import Page, heading
from game.scenes.wording import describe_score, describe_setup, player_name, short_name
from game.services import Services
from game.ui.layout import Node, Row, Sized, TopColumn
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.widgets.buttons import stepper
from game.widgets.paging import LongList
from game.widgets.panels import panel
from game.widgets.symbols import symbol_picture
from game.widgets.text import note, text


class LeaderboardScene(Page):
    """A small table, under a stepper that goes through the game's leaderboards."""

    name = "leaderboard"

    def __init__(self, services: Services, game: Game[Any], first_key: str) -> None:
        super().__init__(services)
        self.game, self.accent = game, game.accent
        self.keys = services.store.everyones_leaderboard_keys(game.id)
        self.index = self.keys.index(first_key) if first_key in self.keys else 0
        self.step(0)

    def step(self, by: int) -> None:
        store, self.open_pages = self.services.store, {}
        self.index = (self.index + by) % max(1, len(self.keys))
        key = self.keys[self.index] if self.keys else ""
        bests = (
            (player, best) for player in store.players.all if (best := store.best(key, player.id))
        )
        self.bests = sorted(bests, key=lambda entry: (-(entry[1].rank or 0), entry[1].id))

    def row(self, index: int) -> Node:
        t, id, (player, best) = self.t, f"place-{index + 1}", self.bests[index]
        place = 1 + [other.rank for _, other in self.bests].index(best.rank)  # equals share a place
        score = describe_score(t, self.game.rules, best.setup, best.result.score)
        spoken = f"{place}: {player_name(t, player)}, {score}"
        cells = Row(
            text(f"{id}-number", str(place), 22, bold=True, tone=Tone.QUIET, speech=spoken).grow(
                0.5
            ),
            symbol_picture(f"{id}-symbol", player.symbol, 36),
            text(
                f"{id}-name",
                short_name(t, player),
                21,
                bold=True,
                align=0,
                rows=1,
                value=player.name,
                speech="",
            ).grow(3),
            text(
                f"{id}-result",
                score,
                21,
                bold=True,
                align=1,
                rows=1,
                tone=Tone.ACCENT,
                value=best.result.score.value,
                speech="",
            ).grow(2.4),
        )
        is_playing = player.id == self.services.player.id
        return panel(id, cells, edge=Tone.ACCENT if is_playing else None, pad=(20, 7))

    def view(self, viewport: Viewport) -> Node:
        t = self.t
        title = heading("title", t("Everyone's best"), t(self.game.rules.title))
        if self.bests:
            shown = describe_setup(t, self.game.rules, self.bests[0][1].setup)
            table = LongList(
                "places", self.open_pages, t, count=len(self.bests), row=self.row, gap=6
            )
            body: Node = TopColumn(
                stepper("leaderboard", t("Mode"), shown, self.keys[self.index], self.step), table
            )
        else:
            body = note("no-rounds", t("No rounds yet. Play one, and it will be here."))
        header = self.header(viewport, self.back_button(), title)
        return self.page(viewport, header, Sized(body, 640 * viewport.text_scale))
