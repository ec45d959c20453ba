"""The entry of the players in the catalogue."""

from game.arcade import Feature
from game.engine.text import elided, sentences
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Push
from game.engine.ui.widget import Control
from game.engine.widgets.panels import tile
from game.engine.widgets.text import strong
from game.ui.avatars import avatar_picture
from game.ui.stars import describe_stars, star_count
from game.ui.wording import player_name


class PlayersFeature(Feature):
    """A button on the menu that says who is playing, and how many stars they have."""

    def open(self) -> Push:
        from game.features.players.scene import PlayersScene

        return Push(PlayersScene(self.arcade))

    def menu_button(self) -> Node:
        t, store, player = self.services.t, self.services.store, self.services.player
        id = "player-button"
        stars = self.arcade.stars()
        name = player_name(t, player)
        playing = t("Player: {name}", name=name)
        speech = playing if len(store.players.all) > 1 else ""
        animal = avatar_picture(f"{id}-symbol", player, 39)
        label = strong(f"{id}-name", elided(name, 12), 19, speech=speech)
        content = Row(animal, label, star_count(f"{id}-stars", stars, 19), gap=10)
        control = Control(self.open, spoken=sentences([playing, describe_stars(t, stars)]))
        return Column(tile(id, name, control, content, pad=(12, 6), value=player.name))
