"""Who is playing: switching, adding, renaming and removing players."""

from functools import partial

from game.arcade import Arcade
from game.core.players import Player
from game.engine.gfx import icons
from game.engine.ui.adaptive import FitColumns, Flow, by_text_size, in_rows
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized
from game.engine.ui.scene import Go, Push, Replace
from game.engine.ui.type_ahead import TypeAhead
from game.engine.ui.widget import Control
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption
from game.features.players.model import in_name_order
from game.features.players.naming import NamingScene, ask_for_new_player
from game.ui.avatars import avatar_picture
from game.ui.dialog import ask_about_damaged_copies, confirm
from game.ui.page import Page
from game.ui.wording import player_name, short_name

_TILE_WIDTH, _GAP = Scaled(232, 390), 10
# Up to this many players get large tiles.
_FEW = 5


class PlayersScene(Page):
    """A tile for each player, by name. Typing a letter goes to a name that starts with it."""

    name = "players"
    takes_text = True

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade, self._type_ahead = arcade, TypeAhead(self.services.clock.now)

    def on_enter(self) -> None:
        players = self.services.store.players
        players.reload()
        self.players = in_name_order(self.t, players.all)
        self._focus_on(self.services.player)

    def _tile_id(self, player: Player) -> str:
        return f"player-{self.players.index(player)}" if player in self.players else ""

    def _focus_on(self, player: Player) -> None:
        self.focus = self.open_pages["players"] = self._tile_id(player)

    def on_text(self, text: str) -> None:
        names = [player_name(self.t, player) for player in self.players]
        ids = [*map(self._tile_id, self.players)]
        current = ids.index(self.focus) if self.focus in ids else -1
        if (found := self._type_ahead.find(text, names, current)) is not None:
            self._focus_on(self.players[found])
            self.redraw()

    def switch(self, player: Player) -> Go:
        self.services.switch_player(player)
        return Go.MENU

    def _ask_for_new_name(self) -> Push:
        return ask_for_new_player(self.services, self.t("New player"), lambda: Go.MENU)

    def _ask_to_rename(self) -> Push:
        player = self.services.player
        won = [avatar for each in self.arcade.features for avatar in each.won_avatars(player)]
        return Push(NamingScene(self.services, self.t("Who is playing?"), player, self.rename, won))

    def rename(self, player: Player, _: bool) -> Go:
        self.services.store.players.keep(player)
        return Go.BACK

    def _ask_to_remove(self) -> Push:
        t, player = self.t, self.services.player
        title = t("Remove {name}?", name=short_name(t, player))
        warning = t(
            "{name} will be removed, with every round, star and setting. "
            "You can undo this until you close the game.",
            name=player_name(t, player),
        )
        return confirm(self.services, title, warning, t("Remove"), partial(self.remove, player))

    def remove(self, player: Player) -> Replace | None:
        services, players = self.services, self.services.store.players
        services.exporter.wait()
        is_wiped = services.store.eraser.remove(player)
        if player.id not in players.by_id:
            services.switch_player(players.all[0])
        if not is_wiped:
            return None
        name = player_name(self.t, player)
        services.notices.post(self.t("{name} was removed.", name=name))
        return ask_about_damaged_copies(services, name)

    def _bring_back(self, player: Player) -> None:
        if not self.services.store.eraser.undo(player):
            return
        self.services.switch_player(player)
        name = player_name(self.t, self.services.player)
        self.services.notices.post(self.t("{name} is back.", name=name))
        self.on_enter()

    def _player_tile(self, player: Player) -> Node:
        t, id, is_playing = self.t, self._tile_id(player), player.id == self.services.player.id
        name, tick = short_name(t, player), icons.TICK if is_playing else None

        def as_tile(symbol: float, size: float, arrange: type[Row | Column], pad: float) -> Node:
            align = 0 if arrange is Row else 0.5
            label = caption(f"{id}-name", name, size, align=align, icon=tick)
            animal = avatar_picture(f"{id}-symbol", player, symbol)
            content = arrange(animal, label.grow(), gap=10 if arrange is Row else 12)
            control = Control(partial(self.switch, player))
            state = "selected" if is_playing else None
            words = player_name(t, player)
            return tile(id, words, control, content, pad=(12, pad), value=player.name, state=state)

        small = as_tile(48, 20, Row, 11)
        large = as_tile(150, 24, Column, 28) if len(self.players) <= _FEW else small
        return Sized(by_text_size(large, small), _TILE_WIDTH)

    def rows(self, across: int) -> Node:
        tiles = in_rows([self._player_tile(player) for player in self.players], across)
        rows: list[Node] = [Row(*row, gap=_GAP) for row in tiles]
        for n, player in enumerate(self.services.store.eraser.removed_players()):
            id = f"bring-back-{n}" if n else "undo-button"
            words = self.t("Bring back {name}", name=short_name(self.t, player))
            rows.append(Row(button(id, words, partial(self._bring_back, player))))
        return self.paged("players", *rows, gap=_GAP)

    def view(self) -> Node:
        t = self.t
        name = short_name(t, self.services.player)
        rename = button("rename-button", t("Change {name}", name=name), self._ask_to_rename)
        remove = button("remove-button", t("Remove {name}", name=name), self._ask_to_remove)
        add = main_button(
            "add-player-button", t("New player"), self._ask_for_new_name, icon=icons.PLUS
        )
        buttons = Flow(rename, remove if len(self.players) > 1 else None, add)
        header = self.header(t("Who is playing?"))
        return self.page(header, FitColumns(_TILE_WIDTH, self.rows, gap=_GAP), buttons=buttons)
