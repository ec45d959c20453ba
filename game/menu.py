"""The first screen: the three games, and under them whatever the features add."""

from math import inf
from typing import Any

from pygame import Rect

from game.arcade import Arcade, Game, MenuTile
from game.engine.gfx import Art, Canvas, Look, icons
from game.engine.text import N_, dotted, sentences
from game.engine.ui import adaptive
from game.engine.ui.intents import Controller, Device, Intent
from game.engine.ui.layout import AtLeft, Column, Node, Panel, Row, SameSize, Scaled, Sized
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import button, icon_button
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import piece, tile
from game.engine.widgets.text import caption, fine_print, note, strong
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot
from game.ui.page import Hint, Page, key_labels
from game.ui.stars import describe_stars, star_count
from game.ui.wording import player_name

_HINT = Hint(keys=N_("{move} to choose · {confirm} to play"))


class MenuScene(Page):
    """The first screen, which stays at the bottom of the scene stack until the game quits."""

    name = "menu"
    max_width = 1200

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade = arcade

    def on_enter(self) -> None:
        self._check_player()
        features, self._stars = self.arcade.features, self.services.store.stars_by_game()
        self._tiles = [tile for feature in features if (tile := feature.menu_tile())]
        self._buttons = [feature.menu_button() for feature in features]
        self._offers = [feature.menu_offer() for feature in features]
        if left := self.arcade.unfinished():
            words = self.t("Continue")
            go_on = button("continue-button", words, left.action, Tone.HIGHLIGHT, debounced=True)
            self._offers = [adaptive.Flow(note("unfinished", left.words, rows=1), go_on, gap=10)]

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
        games = [self._game_tile(game).grow() for game in self.arcade.games]
        small = [_feature_tile(tile).grow() for tile in self._tiles]
        two_rows = Column(*(Row(*row, gap=14) for row in adaptive.in_rows(small, 2)))
        features = adaptive.by_width(Scaled(1100, 2000), Row(*small, gap=20), two_rows)
        wide = Sized(Row(*games, gap=24), max_height=320)
        tall = Column(*(Sized(each, max_height=210) for each in games), gap=14)
        body = Column(adaptive.by_shape(wide, tall), features, *self._offers, gap=Scaled(24, 10))
        return self.page(self._header(), body, _HINT)

    def _check_player(self) -> None:
        """Another copy of the game may have added, renamed or removed players."""
        services, players = self.services, self.services.store.players
        players.reload()
        if services.player.id not in players.by_id:
            name = player_name(self.t, services.player)
            services.switch_player(players.all[0])
            services.notices.post(self.t("{name} was removed.", name=name))

    def _header(self) -> Node:
        size = Scaled(54, 24)
        title = Row(
            Sized(mascot(self.services, Mood.HELLO, Scaled(120, 64)), Scaled(130, 70)),
            strong("title", "Wits", size, speech="Wits Arcade", role="heading"),
            caption("title-rest", "Arcade", size, Tone.HIGHLIGHT),
        )
        quit = icon_button("quit-button", icons.POWER, self.t("Quit"), lambda: Go.QUIT)
        buttons = adaptive.Flow(*self._buttons, quit, gap=10)
        stacked = Column(adaptive.hidden_with_large_text(title), buttons, gap=0)
        return adaptive.IfItFits(Row(AtLeft(title).grow(), buttons), stacked)

    def _game_tile(self, game: Game[Any]) -> Node:
        def play() -> Push:
            from game.round.scene import RoundScene

            return Push(RoundScene(self.arcade, self.arcade.free_play(game.rules)))

        t, id, stars = self.t, f"menu-{game.id}", self._stars[game.id]
        title, picture = t(game.rules.title), game.emblem_picture(40, 190)
        # SameSize shows the first, in the room of the longest, so that the tiles line up.
        titles = (t(rules.title) for rules in (game.rules, *self.services.rules))
        names = (caption(f"{id}-title", each, Scaled(32, 19), Tone.DARK, rows=2) for each in titles)
        backing = Widget(f"{id}-pill", "panel", art=_DarkPillArt())
        count = Panel(backing, star_count(f"{id}-stars", stars, 20), (16, 3))
        words = Column(SameSize(*names), Row(count), gap=6)
        upright = Column(Sized(picture, max_height=inf), words, gap=4)
        content = adaptive.by_shape(upright, Row(picture.grow(), words.grow(1.3)))
        held = describe_stars(t, stars) if stars else ""
        spoken = sentences([title, t(game.rules.tagline), held])
        widget = Widget(id, "tile", spoken, control=Control(play, default=True))
        return piece(widget, content, game.accent, pad=(10, Scaled(18, 8)))


def _feature_tile(own: MenuTile) -> Node:
    id = own.id
    title = caption(f"{id}-title", own.title, Scaled(24, 15), align=0)
    line = fine_print(f"{id}-line", own.line, 17, rows=1, align=0)
    words = Column(title, adaptive.hidden_with_large_text(line), gap=-2)
    content = Row(emoji(f"{id}-icon", own.emoji, Scaled(60, 40)), words.grow())
    return tile(id, own.title, Control(own.action), content, pad=(16, Scaled(26, 8)))


class _DarkPillArt(Art):
    """The dark backing of a tile's star count, since gold cannot be read on its colour."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.box(Rect(widget.rect), widget.rect.h, canvas.theme.background)
