"""The first screen."""

from typing import Any

from game.core.cabinet import Cabinet
from game.engine.gfx import icons
from game.engine.text import N_, elided
from game.engine.ui.adaptive import by_shape, by_width
from game.engine.ui.intents import Controller, Device, Intent
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Picture
from game.engine.ui.scene import Go, Push
from game.engine.ui.sizes import with_text
from game.engine.ui.theme import Tone, rgb
from game.engine.ui.widget import Widget
from game.engine.widgets.buttons import button
from game.engine.widgets.panels import BadgeArt
from game.engine.widgets.text import fine_print, text
from game.menu.credits import CreditsScene
from game.menu.model import best_to_show
from game.menu.tiles import game_tile, tile_row
from game.play.arcade import Arcade
from game.play.game import Game
from game.play.page import Hint, Page, key_labels
from game.play.tiles import if_roomy
from game.play.wording import describe_options, describe_score, dotted, player_name, relaxed

HINT = Hint(
    N_("Click a game to play"), N_("Tap a game to play"), N_("{move} to choose · {confirm} to play")
)


class MenuScene(Page):
    """A tile for each game with its best, and whatever the features add."""

    name = "menu"
    max_width = 1190
    accent = rgb("#7c8cff")

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade = arcade

    def on_enter(self) -> None:
        self.check_player()
        features, cabinet = self.arcade.features, self.services.store.cabinet()
        self.game_tiles = [self.game_tile(game, cabinet) for game in self.arcade.games]
        self.controls = [node for feature in features if (node := feature.menu_header())]
        self.tiles = [node.grow() for feature in features if (node := feature.menu_tile())]
        self.buttons = [node for feature in features if (node := feature.menu_button())]

    def check_player(self) -> None:
        """Another copy of the game may have added, renamed or removed players."""
        services, players = self.services, self.services.store.players
        players.reload()
        if services.player.id not in players.by_id:
            name = player_name(self.t, services.player)
            services.switch_player(players.all[0])
            services.notices.post(self.t("{name} was removed.", name=name))

    def on_pad_lost(self, pad: Controller) -> None:
        for feature in self.arcade.features:
            feature.on_pad_lost(pad)

    def on_new_day(self) -> None:
        self.on_enter()

    def on_back(self) -> None:
        """Only the Quit button quits."""

    def game_tile(self, game: Game[Any], cabinet: Cabinet) -> Node:
        def play() -> Push:
            return Push(self.arcade.open_game(self.arcade.free_play(game.rules)))

        medals = [max(cabinet.held(m), default=None) for m in game.rules.modes if m.medals]
        return game_tile(self.services, game, self.best_of(game), medals, play)

    def best_of(self, game: Game[Any]) -> str:
        """The best of the round that the game's tile leads to, in words."""
        services, t = self.services, self.t
        free = self.arcade.free_play(game.rules)
        setup = free.setup()._replace(pace=services.settings.pace)
        best = best_to_show(services.store, free.mode, setup)
        if best is None:
            return dotted(t.in_context("start a round", "Play"), relaxed(t, setup.pace))
        words = t("Best: {result}", result=describe_score(t, game.rules, setup, best.result.score))
        if best.leaderboard_key == free.mode.leaderboard_key(setup):
            return words
        return dotted(words, elided(describe_options(t, game.rules, best.setup), 16))

    def view(self) -> Node:
        first, others = self.tiles[:1], self.tiles[1:]
        tiles = by_shape(Row(*self.tiles, gap=22), Column(*first, Row(*others, gap=18), gap=18))
        body = Column(tile_row(self.game_tiles), tiles, gap=18)
        return self.page(Sized(self.title_row(), min_height=72), body, HINT)

    def title_row(self) -> Node:
        logo = Picture(Widget("logo", "icon", art=BadgeArt(icons.TICK, Tone.SUCCESS)), 1, 52, 52)
        slogan = self.t("Be quick. Know the world. Forget nothing.")
        title = Column(
            text("title", "Wits Arcade", 42, bold=True, align=0, rows=1, role="heading"),
            if_roomy(fine_print("tagline", slogan, rows=1, size=16, align=0)),
            gap=-7,
        ).grow()
        controls = Row(*(first.grow() for first in self.controls[:1]), *self.controls[1:], gap=14)
        return by_shape(
            wide=Row(logo, title, *self.controls, gap=14),
            tall=Column(Row(logo, title, gap=14), controls),
        )

    def footer(self, hint: Hint) -> Node:
        line = super().footer(hint)
        credits = button(
            "credits-button", self.t("Credits"), lambda: Push(CreditsScene(self.services))
        )
        quit = button("quit-button", self.t("Quit"), lambda: Go.QUIT)
        return by_width(
            with_text(1100),
            roomy=Row(*self.buttons, line.grow(), credits, quit, gap=12),
            narrow=Column(Row(*self.buttons, credits, quit, gap=16), line, gap=2),
        )

    def hint_text(self, device: Device, hint: Hint) -> str:
        key = key_labels(self.services, device)[Intent.SPEECH]
        return dotted(super().hint_text(device, hint), self.t("{key} for speech", key=key))
