"""A player's name and symbol, for a new player or for one who is renamed."""

from collections.abc import Callable
from functools import partial

from game.core.players import SYMBOLS, Player, tidy_name
from game.engine.desktop.audio import CommonSound
from game.engine.desktop.window import pasted_text
from game.engine.gfx import fonts
from game.engine.ui.adaptive import Flow, by_shape
from game.engine.ui.intents import Intent, Press
from game.engine.ui.layout import Column, Node, Sized
from game.engine.ui.pictures import Picture
from game.engine.ui.sizes import Scaled, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import MIN_TARGET, button, main_button
from game.engine.widgets.keyboard import FALLBACK_KEYS, echo, keyboard
from game.engine.widgets.text import FieldArt, Label, note, text
from game.features.players.model import NameDraft
from game.play.page import HINT_WITHOUT_BACK, Page
from game.play.symbols import SYMBOL_FACES, SymbolArt
from game.services import Services

EXTRA_KEYS = "1234567890ÀÁÂÃÄÅĂÆÇĆČÈÉÊËÍÎÏŁÑÓÔÖØŠȘȚÚÜŽ’."


class NamingScene(Page):
    """Edits a player's name and symbol. The first letter typed replaces the name so far."""

    name = "naming"
    takes_text = True

    def __init__(
        self, services: Services, title: str, player: Player, done: Callable[[Player], SceneChange]
    ) -> None:
        super().__init__(services)
        self.title, self.done = title, done
        self.draft = NameDraft(self.t, player, services.store.players.all)
        self.problem = ""
        self.shows_extra_keys = False

    def on_text(self, text: str) -> None:
        self.type(text)
        self.focus = ""
        self.redraw()

    def type(self, text: str) -> None:
        text = "".join(character for character in text if character.isprintable())
        if not fonts.can_write(tidy_name(text)):
            self.refuse(self.t("This computer has no font for that letter."))
        else:
            self.draft.type(text)
            self.problem = ""

    def type_key(self, capital: str) -> None:
        self.type(self.draft.letter_for(capital))

    def switch_keys(self) -> None:
        self.shows_extra_keys = not self.shows_extra_keys

    def delete(self) -> None:
        self.draft.delete()
        self.problem = ""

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
        if self.draft.is_taken:
            self.refuse(self.t("Another player has this name."))
            return None
        return self.done(self.draft.player)

    def symbol_button(self, symbol: str) -> Node:
        is_chosen = symbol == self.draft.player.symbol
        widget = Widget(
            f"symbol-{symbol}",
            "button",
            self.t(SYMBOLS[symbol]),
            state="selected" if is_chosen else None,
            enabled=True,
            art=SymbolArt(SYMBOL_FACES[symbol]),
            control=Control(partial(self.draft.choose_symbol, symbol), tab_stop=is_chosen),
        )
        return Picture(widget, 1, MIN_TARGET + 6, MIN_TARGET + 6)

    def view(self) -> Node:
        t, name = self.t, self.draft.shown_name
        field = Widget(
            "name-field",
            "field",
            name if self.draft.typed is None else f"{name}|",
            value=name,
            art=FieldArt(),
            speech=name if self.draft.typed is None else echo(t, name[-1:], self.draft.deleted),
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
        keys, other_keys = (
            (EXTRA_KEYS, t("Letters")) if self.shows_extra_keys else (letters, t("Digits, accents"))
        )
        body = Column(
            guide,
            Sized(Label(field, 34, bold=True, pad=(16, 6), rows=1), with_text(652)),
            Flow(*map(self.symbol_button, SYMBOLS), gap=8),
            by_shape(*(keyboard(keys, self.type_key, across) for across in (14, 10))),
            Flow(
                button("keys-button", other_keys, self.switch_keys),
                button("space-button", t("Space"), partial(self.type, " ")),
                button("delete-button", t("Delete"), self.delete),
                main_button("done-button", t("Done"), self.finish),
            ),
            gap=Scaled(22, 5.5),
        )
        return self.page(self.header(self.title), body, HINT_WITHOUT_BACK)
