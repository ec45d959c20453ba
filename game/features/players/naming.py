"""A player's animal, name and symbol, for a new player or for one who is renamed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, pi, sin

from pygame import Rect

from game.core.players import AVATARS, SYMBOLS, Player
from game.engine.gfx import Art, Canvas, Look, focus_ring, inside
from game.engine.ui.adaptive import Flow, hidden_with_large_text, in_rows, row_or_column
from game.engine.ui.intents import Intent, Press
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, with_text
from game.engine.ui.pictures import Picture, Square
from game.engine.ui.scene import Push
from game.engine.ui.theme import mix
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import MIN_TARGET, button, main_button
from game.engine.widgets.text import note
from game.features.players.model import NameDraft, add_player, avatars_of
from game.features.settings.model import taking_it_easy
from game.features.settings.speed import speed_choice
from game.services import Services
from game.ui.avatars import AvatarArt, avatar_picture
from game.ui.page import HINT_WITHOUT_BACK, Page
from game.ui.symbols import SYMBOL_FACES, Symbol
from game.ui.text_entry import TextEntry


class NamingScene(Page):
    """Edits a player's animal, name and symbol. The first letter typed replaces the name so far."""

    name = "naming"
    takes_text = takes_paste = True

    def __init__(
        self,
        services: Services,
        title: str,
        player: Player,
        done: Callable[[Player, bool], SceneChange],
        won_avatars: Sequence[str] = (),
    ) -> None:
        """`done` gets the player, and whether they take it easy. Only a new one is asked that."""
        super().__init__(services)
        self.title, self.done = title, done
        self._draft = NameDraft(self.t, player, services.store.players.all)
        self._avatars = avatars_of(player, won_avatars)
        self._entry = TextEntry(services, self._draft.text)
        self._is_easy = self._shows_keys = False

    def on_text(self, text: str) -> None:
        self._entry.type(text)
        self.focus = ""
        self.redraw()

    def capture(self, press: Press) -> Intent | None:
        return self._entry.capture(press)

    def finish(self) -> SceneChange | None:
        if self._draft.is_taken:
            self._entry.refuse(self.t("Another player has this name."))
            return None
        return self.done(self._draft.player, self._is_easy)

    def _symbol_button(self, symbol: str) -> Node:
        is_chosen = symbol == self._draft.player.symbol
        control = Control(partial(self._draft.choose_symbol, symbol), tab_stop=is_chosen)
        name, state = self.t(SYMBOLS[symbol]), "selected" if is_chosen else None
        art = _SymbolArt(SYMBOL_FACES[symbol])
        widget = Widget(f"symbol-{symbol}", "button", name, state=state, art=art, control=control)
        return Square(widget, MIN_TARGET - 2)

    def _toggle_keys(self) -> None:
        self._shows_keys = not self._shows_keys

    def _set_easy(self, is_easy: bool) -> None:
        self._is_easy = is_easy

    def _avatar_button(self, avatar: str) -> Node:
        player = self._draft.player
        state = "selected" if avatar == player.avatar else None
        control = Control(partial(self._draft.choose_avatar, avatar), tab_stop=bool(state))
        name, art = self.t(AVATARS[avatar]), _AvatarChoiceArt(avatar, player.symbol)
        widget = Widget(f"avatar-{avatar}", "button", name, state=state, art=art, control=control)
        return Sized(Picture(widget, 1, 48, 100), 100).grow()

    def _name_field(self) -> Node:
        """Pressing it brings up the keys on the screen, for whoever has no keyboard."""
        control = Control(self._toggle_keys, spoken=self.t("Keys on the screen"))
        return Sized(self._entry.field("name-field", control, Scaled(36, 24)), with_text(380))

    def _guide(self) -> Node:
        usual = hidden_with_large_text(note("name-guide", self.t("Type your name.")))
        return self._entry.problem_line() or usual

    def view(self) -> Node:
        t, player, is_new = self.t, self._draft.player, not self._draft.player.id
        words = t("Let's play") if is_new else t("Done")
        done = Row(main_button("done-button", words, self.finish))
        if self._shows_keys:
            name = Row(avatar_picture("portrait", player, 84), self._name_field(), gap=20)
            keys = self._entry.keys(button("animals-button", t("Animals"), self._toggle_keys))
            body: Node = Column(name, self._entry.problem_line(), *keys, gap=Scaled(22, 6))
            return self.page(self.header(self.title), body, HINT_WITHOUT_BACK, buttons=done)
        art = _PortraitArt(player.avatar, player.symbol)
        portrait = Widget("portrait", "icon", value=player.avatar, art=art)
        symbols = Flow(*map(self._symbol_button, SYMBOLS), gap=2)
        picture = hidden_with_large_text(Picture(portrait, 1, 100, 270))
        left = Column(picture, self._name_field(), self._guide(), symbols)
        across = max(6, ceil(len(self._avatars) / 3))
        animals = (Row(*row) for row in in_rows([*map(self._avatar_button, self._avatars)], across))
        speed = speed_choice(t, self._is_easy, self._set_easy) if is_new else None
        right = Column(*animals, speed, gap=Scaled(18, 8))
        body = row_or_column(left.grow(), right.grow(1.5), gap=36, tall_gap=20)
        return self.page(self.header(self.title), body, HINT_WITHOUT_BACK, buttons=done)


@dataclass
class _SymbolArt(Art):
    """A symbol on a disc. As a control, it gets a ring while it is selected."""

    symbol: Symbol

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, (colour, icon) = Rect(widget.rect), self.symbol
        rect.move_ip(0, round(canvas.px(3) * look.press))
        radius = rect.h / 2 - (canvas.px(6 - 2 * look.hover) if widget.control else 0)
        if widget.state == "selected":
            canvas.box(rect, rect.h // 2, None, canvas.theme.text, canvas.px(3))
        canvas.badge(icon, rect.center, radius, colour)
        focus_ring(canvas, rect, rect.h // 2, look)


class _AvatarChoiceArt(AvatarArt):
    """An animal to choose. Only the chosen one stands on the player's colour."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        if widget.state == "selected":
            super().draw(canvas, widget, look)
            return
        rect, theme = Rect(widget.rect), canvas.theme
        canvas.disc(rect.center, rect.h * 0.45, mix(theme.raised, theme.text, 0.2 * look.hover))
        canvas.emoji(self.avatar, rect.center, rect.h * 0.64)
        focus_ring(canvas, rect, rect.h // 2, look)


class _PortraitArt(AvatarArt):
    """The player's avatar, which hops when it changes."""

    animation_ms = 280

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        hopped = Rect(widget.rect).move(0, -canvas.px(22) * sin(pi * look.progress))
        super().draw(canvas, inside(widget, hopped), look)


def ask_for_new_player(services: Services, title: str, then: Callable[[], SceneChange]) -> Push:
    """Name a new player, make them the one who plays, and go on."""
    players = services.store.players

    def add(wanted: Player, is_easy: bool) -> SceneChange:
        services.switch_player(add_player(players, wanted, services.settings))
        if is_easy:
            services.change_settings(taking_it_easy(services.settings))
        return then()

    return Push(NamingScene(services, title, players.ready_made(), add))
