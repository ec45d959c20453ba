"""Every player's best in one game, a leaderboard at a time."""

from typing import Any

from game.arcade import Game
from game.engine.ui.layout import Node, Row, Sized, TopColumn, with_text
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import stepper
from game.engine.widgets.panels import panel
from game.engine.widgets.text import caption, note, text
from game.features.records.model import leaderboard
from game.services import Services
from game.ui.avatars import avatar_picture, name_label
from game.ui.page import Page
from game.ui.wording import describe_score, describe_setup, player_name


class LeaderboardScene(Page):
    """A small table, under a stepper that goes through the game's leaderboards."""

    name = "leaderboard"

    def __init__(self, services: Services, game: Game[Any], first_key: str) -> None:
        super().__init__(services)
        self.game, self.accent, self.sky = game, game.accent, game.sky
        self.keys = services.store.everyones_leaderboard_keys(game.id)
        self.index = self.keys.index(first_key) if first_key in self.keys else 0
        self.step(0)

    def step(self, by: int) -> None:
        self.index, self.open_pages = (self.index + by) % max(1, len(self.keys)), {}
        self.placings = leaderboard(self.services.store, self.keys[self.index]) if self.keys else []

    def row(self, index: int) -> Node:
        t, id, (place, player, best) = self.t, f"place-{index + 1}", self.placings[index]
        score = best.result.score
        words = describe_score(t, self.game.rules, best.setup, score)
        spoken = f"{place}: {player_name(t, player)}, {words}"
        number = text(f"{id}-number", str(place), 22, Tone.QUIET, bold=True, speech=spoken)
        result = caption(f"{id}-result", words, 21, Tone.ACCENT, align=1, value=score.value)
        animal = avatar_picture(f"{id}-symbol", player, 48)
        name = name_label(t, f"{id}-name", player, 21).grow(3)
        cells = Row(number.grow(0.5), animal, name, result.grow(2.4))
        is_playing = player.id == self.services.player.id
        return panel(id, cells, edge=Tone.ACCENT if is_playing else None, pad=(20, 7))

    def view(self) -> Node:
        t = self.t
        if self.placings:
            shown = describe_setup(t, self.game.rules, self.placings[0].best.setup)
            table = self.long_list("places", len(self.placings), self.row, gap=6)
            choice = stepper("leaderboard", t("Mode"), shown, self.keys[self.index], self.step)
            body: Node = TopColumn(choice, table)
        else:
            body = note("no-rounds", t("No rounds yet. Play one, and it will be here."))
        header = self.header(t("Everyone's best"), subtitle=t(self.game.rules.title))
        return self.page(header, Sized(body, with_text(640)))
