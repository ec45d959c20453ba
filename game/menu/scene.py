"""The first screen."""

from functools import partial
from typing import Any

from game.arcade import Arcade, Game
from game.engine.gfx import icons
from game.engine.text import N_
from game.engine.ui.adaptive import by_shape, dropped_first
from game.engine.ui.intents import Controller, Device, Intent
from game.engine.ui.layout import Column, Node, Row, Sized, Trimmed
from game.engine.ui.scene import Go, Push
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import icon_button
from game.engine.widgets.header import Header
from game.engine.widgets.text import caption, text
from game.menu.credits import CreditsScene
from game.menu.tiles import game_tile, large_tile, small_tile
from game.ui.mascot.model import Moment, Mood
from game.ui.mascot.widgets import mascot
from game.ui.page import Hint, Page, key_labels
from game.ui.wording import dotted, player_name

HINT = Hint(keys=N_("{move} to choose · {confirm} to play"))

SLOGAN = N_("Be quick. Know the world. Forget nothing.")  # once the mascot has run out of lines


class MenuScene(Page):
    """The mascot, a tile for each game with its stars, and whatever the features add."""

    name = "menu"
    max_width = 1200

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade = arcade

    def on_enter(self) -> None:
        self.check_player()
        features, store = self.arcade.features, self.services.store
        cabinet, games = store.cabinet(), self.arcade.games
        self.game_tiles = [
            game_tile(self.services, game, cabinet.stars(game.rules), partial(self.play, game))
            for game in games
        ]
        self.controls = [node for feature in features if (node := feature.menu_header())]
        self.tiles = [tile for feature in features if (tile := feature.menu_tile())]
        self.buttons = [node for feature in features if (node := feature.menu_button())]
        has_played = any(store.recent(game.id, 1) for game in games)
        self.line = self.arcade.chatter.line(Moment.MENU if has_played else Moment.FIRST_VISIT)

    def play(self, game: Game[Any]) -> Push:
        from game.round.scene import RoundScene

        return Push(RoundScene(self.arcade, self.arcade.free_play(game.rules)))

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

    def hint_text(self, device: Device, hint: Hint) -> str:
        key = key_labels(self.services, device)[Intent.SPEECH]
        return dotted(super().hint_text(device, hint), self.t("{key} for speech", key=key))

    def view(self) -> Node:
        large = [large_tile(tile) for tile in self.tiles[:1]]
        small = [small_tile(tile) for tile in self.tiles[1:]]
        games, title = self.game_tiles, self.title()
        upper = Row(title.grow(), *(tile.grow(1.28) for tile in large), gap=20)
        lower = Row(
            *(tile.grow() for tile in games),
            Column(*small, gap=16).grow(1.55) if small else None,
            gap=20,
        )
        wide = Column(Sized(upper, max_height=250), Sized(lower, max_height=320), gap=22)
        rows = title, *games, *large, Row(*(tile.grow() for tile in small), gap=16)
        tall = Column(*(Sized(row, max_height=210) for row in rows), gap=14)
        return self.page(self.top_row(), by_shape(wide, tall), HINT)

    def top_row(self) -> Node:
        t = self.t
        credits = icon_button(
            "credits-button", icons.INFO, t("Credits"), lambda: Push(CreditsScene(self.services))
        )
        quit = icon_button("quit-button", icons.POWER, t("Quit"), lambda: Go.QUIT)
        return Header(None, Row(*self.controls, Node().grow(), gap=0), *self.buttons, credits, quit)

    def title(self) -> Node:
        line = self.t(self.line or SLOGAN)
        wits = text(
            "title",
            "Wits",
            Scaled(80, 50),
            bold=True,
            align=0,
            rows=1,
            speech="Wits Arcade",
            role="heading",
        )
        arcade = caption("title-rest", "Arcade", Scaled(62, 36), Tone.HIGHLIGHT, bold=True, align=0)
        said = text("mascot-line", line, 20, bold=True, align=0, rows=3, tone=Tone.QUIET)
        words = Column(Trimmed(wits, 0.11), Trimmed(arcade, 0.11), dropped_first(said), gap=4)
        return Row(mascot(self.services, Mood.HELLO, 230).grow(), words.grow(1.05), gap=8)
