"""A player's name and symbol, for a new player or for one who is renamed."""

from collections.abc import Callable
from functools import partial

from game.core.players import MAX_NAME_LENGTH, SYMBOLS, Player, same_name, tidy_name, unused_name
from game.desktop.audio import CommonSound
from game.desktop.window import pasted_text
from game.gfx import fonts
from game.scenes.page import HINT_WITHOUT_BACK, Page
from game.scenes.wording import player_name
from game.services import Services
from game.ui.intents import Intent, Press
from game.ui.layout import Column, Flow, Node, Picture, Sized
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, SceneChange, Widget
from game.widgets import symbols
from game.widgets.buttons import MIN_TARGET, button, main_button
from game.widgets.keyboard import FALLBACK_KEYS, keyboard
from game.widgets.text import FieldArt, Label, note, text


class NamingScene(Page):
    """A field with the name so far, which the first letter typed replaces."""

    name = "naming"

    def __init__(
        self, services: Services, title: str, player: Player, done: Callable[[Player], SceneChange]
    ) -> None:
        super().__init__(services)
        self.title, self.player, self.done = title, player, done
        self.others = [other for other in services.store.players.all if other.id != player.id]
        self.typed: str | None = None  # None while the name is the one that it came with
        self.problem = ""

    @property
    def shown_name(self) -> str:
        return player_name(self.t, self.player) if self.typed is None else self.typed

    def on_text(self, text: str) -> None:
        self.type(text)
        self.focus = ""
        self.redraw()

    def type(self, text: str) -> None:
        text = "".join(character for character in text if character.isprintable())
        if not all(map(fonts.can_write, tidy_name(text))):
            self.refuse(self.t("The game's font does not have that letter."))
        elif name := ((self.typed or "") + text).lstrip():
            self.typed, self.problem = name[:MAX_NAME_LENGTH], ""

    def type_key(self, capital: str) -> None:
        """The keys on the screen have no Shift, so each word starts with a capital."""
        starts_word = not self.typed or self.typed[-1] in " -"
        self.type(capital if starts_word else capital.lower())

    def delete(self) -> None:
        self.typed, self.problem = self.shown_name[:-1], ""

    def choose_symbol(self, symbol: str) -> None:
        """A ready name follows its symbol."""
        name = self.player.name
        if name.rstrip(" 0123456789") == SYMBOLS[self.player.symbol]:
            name = unused_name(SYMBOLS[symbol], self.others)
        self.player = self.player._replace(name=name, symbol=symbol)

    def capture(self, press: Press) -> Intent | None:
        """A key that types does nothing else. Its letter arrives in `on_text`."""
        if press.name == "paste":
            self.on_text(tidy_name(pasted_text()[:1000]))
        elif press.name == "backspace":
            self.delete()
        elif not press.typed:
            return press.intent or FALLBACK_KEYS.get(press.name)
        return None

    def refuse(self, problem: str) -> None:
        self.problem = problem
        self.services.audio.play(CommonSound.MISS)

    def finish(self) -> SceneChange | None:
        name = tidy_name(self.typed or "") or self.player.name
        for other in self.others:
            if same_name(name, other.name) or same_name(name, player_name(self.t, other)):
                self.refuse(self.t("Another player has this name."))
                return None
        return self.done(self.player._replace(name=name))

    def symbol_button(self, symbol: str) -> Node:
        widget = Widget(
            f"symbol-{symbol}",
            "button",
            self.t(SYMBOLS[symbol]),
            state="selected" if symbol == self.player.symbol else None,
            enabled=True,
            art=symbols.SymbolArt(symbols.SYMBOLS[symbol]),
            control=Control(partial(self.choose_symbol, symbol)),
        )
        return Picture(widget, 1, MIN_TARGET + 6, MIN_TARGET + 6)

    def view(self, viewport: Viewport) -> Node:
        t, name = self.t, self.shown_name
        field = Widget(
            "name-field",
            "field",
            name if self.typed is None else f"{name}|",
            value=name,
            art=FieldArt(),
            speech=name if self.typed is None else name[-1:],
            detail=name,
            animation_key=len(name),
        )
        if self.problem:
            guide = text(
                "name-problem", self.problem, 18, bold=True, tone=Tone.ERROR, state="error"
            )
        else:
            guide = note("name-guide", t("Keep this name, or type another."))
        letters = t.in_context("the keys for typing a name", "ABCDEFGHIJKLMNOPQRSTUVWXYZ") + "-"
        body = Column(
            guide,
            Sized(Label(field, 34, bold=True, pad=(16, 6), rows=1), 652 * viewport.text_scale),
            Flow(*map(self.symbol_button, SYMBOLS), gap=8),
            keyboard(letters, self.type_key, 10 if viewport.tall else 14),
            Flow(
                button("space-button", t("Space"), partial(self.type, " ")),
                button("delete-button", t("Delete"), self.delete),
                main_button("done-button", t("Done"), self.finish),
            ),
            gap=22 / viewport.text_scale**2,
        )
        return self.page(viewport, self.plain_header(viewport, self.title), body, HINT_WITHOUT_BACK)
