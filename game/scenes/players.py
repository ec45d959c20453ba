"""Who is playing: switching, adding, renaming and removing players."""

from functools import partial

from game.core.players import Player
from game.gfx import icons
from game.scenes.dialog import Confirmation, DialogScene
from game.scenes.naming import NamingScene
from game.scenes.page import MARGIN, Page
from game.scenes.wording import player_name, short_name
from game.ui.layout import Column, Flow, Node, Panel, Row, Sized, part_of
from game.ui.scene import Go, Push
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.buttons import button, main_button
from game.widgets.panels import TileArt
from game.widgets.symbols import symbol_picture
from game.widgets.text import text

TILE_WIDTH, GAP = 232, 10
# So many players get large tiles.
FEW = 5


class PlayersScene(Page):
    """A tile for each player, in the order of their names. Typing a letter goes to its first."""

    name = "players"

    def on_enter(self) -> None:
        players = self.services.store.players
        players.reload()
        self.players = sorted(
            players.all, key=lambda player: player_name(self.t, player).casefold()
        )
        self.focus_on(self.services.player)

    def tile_id(self, player: Player) -> str:
        return f"player-{self.players.index(player)}" if player in self.players else ""

    def focus_on(self, player: Player) -> None:
        self.focus = self.open_pages["players"] = self.tile_id(player)

    def on_text(self, text: str) -> None:
        for player in self.players:
            if player_name(self.t, player).casefold().startswith(text.casefold()):
                self.focus_on(player)
                self.redraw()
                return

    def switch(self, player: Player) -> Go:
        self.services.switch_player(player)
        return Go.MENU

    def ask_for_new_name(self) -> Push:
        player = self.services.store.players.ready_made()
        return Push(NamingScene(self.services, self.t("New player"), player, self.add))

    def add(self, wanted: Player) -> Go:
        """They start in the language on the screen, and with speech if it is on."""
        players, settings = self.services.store.players, self.services.settings
        player = players.add(wanted.name, wanted.symbol)
        players.keep_setting(player.id, "language", settings.language)
        players.keep_setting(player.id, "speech", settings.speech)
        return self.switch(player)

    def ask_to_rename(self) -> Push:
        return Push(NamingScene(self.services, self.t("Rename"), self.services.player, self.rename))

    def rename(self, player: Player) -> Go:
        self.services.store.players.keep(player)
        return Go.BACK

    def ask_to_remove(self) -> Push:
        t, player = self.t, self.services.player
        title = t("Remove {name}?", name=short_name(t, player))
        warning = t(
            "{name} will be removed, with every round, medal and setting. "
            "You can undo this until you close the game.",
            name=player_name(t, player),
        )
        remove = Confirmation(t("Remove"), partial(self.remove, player))
        return Push(DialogScene(self.services, title, warning, remove))

    def remove(self, player: Player) -> None:
        services, players = self.services, self.services.store.players
        services.exporter.wait()
        is_wiped = services.store.eraser.remove(player)
        if player.id not in players.by_id:
            services.switch_player(players.all[0])
        if is_wiped:
            services.notices.post(self.t("{name} was removed.", name=player_name(self.t, player)))

    def bring_back(self, player: Player) -> None:
        self.services.store.eraser.undo(player)
        self.services.switch_player(player)
        self.services.notices.post(
            self.t("{name} is back.", name=player_name(self.t, self.services.player))
        )
        self.on_enter()

    def tile(self, viewport: Viewport, player: Player) -> Node:
        t, id = self.t, self.tile_id(player)
        is_playing = player.id == self.services.player.id
        widget = Widget(
            id,
            "tile",
            player_name(t, player),
            value=player.name,
            state="selected" if is_playing else None,
            enabled=True,
            art=TileArt(Tone.ACCENT),
            control=Control(partial(self.switch, player)),
        )
        is_large = len(self.players) <= FEW and viewport.text_scale == 1
        name = text(
            f"{id}-name",
            short_name(t, player),
            22 if is_large else 19,
            bold=True,
            align=is_large / 2,
            rows=1,
            icon=icons.TICK if is_playing else None,
            speech="",
        )
        symbol = symbol_picture(f"{id}-symbol", player.symbol, 110 if is_large else 40)
        content = Column(symbol, name) if is_large else Row(symbol, name.grow(), gap=10)
        return Panel(widget, part_of(id, content), (12, 28 if is_large else 14))

    def view(self, viewport: Viewport) -> Node:
        t, width = self.t, TILE_WIDTH * viewport.text_scale**0.75
        room = min(viewport.width - 2 * MARGIN[0], self.max_width)
        across = max(1, int((room + GAP) / (width + GAP)))
        tiles = [Sized(self.tile(viewport, player), width) for player in self.players]
        rows: list[Node] = [
            Row(*tiles[i : i + across], gap=GAP) for i in range(0, len(tiles), across)
        ]
        for n, player in enumerate(self.services.store.eraser.removed_players()):
            words = t("Bring back {name}", name=short_name(t, player))
            rows.append(
                Row(
                    button(
                        f"bring-back-{n}" if n else "undo-button",
                        words,
                        partial(self.bring_back, player),
                    )
                )
            )
        name = short_name(t, self.services.player)
        buttons = Flow(
            button("rename-button", t("Rename {name}", name=name), self.ask_to_rename),
            button("remove-button", t("Remove {name}", name=name), self.ask_to_remove)
            if len(self.players) > 1
            else None,
            main_button(
                "add-player-button", t("New player"), self.ask_for_new_name, icon=icons.PLUS
            ),
        )
        header = self.plain_header(viewport, t("Who is playing?"))
        return self.page(viewport, header, self.paged("players", *rows, gap=GAP), buttons=buttons)
