"""The entry of the players in the catalogue."""

from game.engine.gfx import icons
from game.engine.ui.adaptive import AtLeast
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption, text
from game.play.arcade import Feature
from game.play.symbols import symbol_picture
from game.play.tiles import if_roomy
from game.play.wording import player_name, short_name


class PlayersFeature(Feature):
    """A button on the menu that says who is playing, and how many medals they have."""

    def open(self) -> Push:
        from game.features.players.scene import PlayersScene

        return Push(PlayersScene(self.services))

    def menu_header(self) -> Node:
        t, store, player, id = (
            self.services.t,
            self.services.store,
            self.services.player,
            "player-button",
        )
        medals, name = len(store.cabinet().held()), player_name(t, player)
        count, playing = t.plural("{n} medal", "{n} medals", medals), t("Player: {name}", name=name)
        speech = playing if len(store.players.all) > 1 else ""
        lines = Column(
            text(
                f"{id}-name", short_name(t, player), 19, bold=True, align=0, rows=1, speech=speech
            ),
            if_roomy(caption(f"{id}-medals", count, 14, Tone.QUIET, align=0, value=medals)),
            gap=-3,
        )
        arrow = text(f"{id}-arrow", "", 13, tone=Tone.QUIET, icon=icons.DOWN)
        content = Row(
            symbol_picture(f"{id}-symbol", player.symbol, 40), lines.grow(), arrow, gap=10
        )
        control = Control(self.open, spoken=sentences([playing, count]))
        chip = tile(id, name, control, content, pad=(12, 9), value=player.name, role="button")
        return AtLeast(chip, 200)
