"""Typing a line of text, on a keyboard or with keys on the screen."""

from collections.abc import Callable
from functools import partial

from game.core.players import MAX_NAME_LENGTH, tidy_name
from game.engine.desktop.audio import CommonSound
from game.engine.desktop.window import pasted_text
from game.engine.gfx import fonts
from game.engine.text import TextDraft, elided
from game.engine.ui.adaptive import Flow, by_shape
from game.engine.ui.intents import Intent, Press
from game.engine.ui.layout import Column, Length, Node, Row, Scaled, Sized, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Control, SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.keyboard import FALLBACK_KEYS, echo, keyboard
from game.engine.widgets.text import FieldArt, Label, subcaption, text
from game.services import Services
from game.ui.page import HINT_WITHOUT_BACK, Page

_EXTRA_KEYS = "1234567890ÀÁÂÃÄÅĂÆÇĆČÈÉÊËÍÎÏŁÑÓÔÖØŠȘȚÚÜŽ’.?"


class TextEntry:
    """A field and its keys. A scene that has one sets `takes_text`, and passes on what is typed."""

    def __init__(self, services: Services, draft: TextDraft) -> None:
        self._services, self.draft = services, draft
        self.problem = ""
        self._shows_extra_keys = False

    def type(self, text: str) -> None:
        text = "".join(character for character in text if character.isprintable())
        if fonts.can_write(tidy_name(text)):
            self.draft.type(text)
            self.problem = ""
        else:
            self.refuse(self._services.t("This computer has no font for that letter."))

    def capture(self, press: Press) -> Intent | None:
        """A key that types does nothing else. Its letter arrives in the scene's `on_text`."""
        if press.name == "paste":
            self.type(tidy_name(pasted_text()[:1000]))
        elif press.name == "backspace":
            self._delete()
        elif not press.typed:
            return press.intent or FALLBACK_KEYS.get(press.name)
        return None

    def refuse(self, problem: str) -> None:
        self.problem = problem
        self._services.audio.play(CommonSound.MISS)

    def field(self, id: str, control: Control, size: Length) -> Node:
        draft, shown = self.draft, self.draft.shown
        is_untouched = draft.typed is None
        widget = Widget(
            id,
            "field",
            shown if is_untouched else f"{shown}|",
            shown,
            art=FieldArt(),
            control=control,
            speech=shown if is_untouched else echo(self._services.t, shown[-1:], draft.deleted),
            detail=shown,
            animation_key=len(shown),
        )
        return Label(widget, size, pad=(16, 10))

    def problem_line(self) -> Node | None:
        line = text("name-problem", self.problem, 18, Tone.ERROR, bold=True, state="error")
        return line if self.problem else None

    def keys(self, *other_buttons: Node) -> list[Node]:
        def type_key(capital: str) -> None:
            self.type(self.draft.letter_for(capital))

        t = self._services.t
        keys = t.in_context("the keys for typing a name", "ABCDEFGHIJKLMNOPQRSTUVWXYZ") + "-"
        other_keys = t("Digits, accents")
        if self._shows_extra_keys:
            keys, other_keys = _EXTRA_KEYS, t("Letters")
        buttons = Flow(
            button("keys-button", other_keys, self._switch_keys),
            button("space-button", t("Space"), partial(self.type, " ")),
            button("delete-button", t("Delete"), self._delete),
            *other_buttons,
        )
        return [by_shape(*(keyboard(keys, type_key, across) for across in (14, 10))), buttons]

    def _switch_keys(self) -> None:
        self._shows_extra_keys = not self._shows_extra_keys

    def _delete(self) -> None:
        self.draft.delete()
        self.problem = ""


class TextScene(Page):
    """Asks for one line of text. `done` says where to go with it, or in words what is wrong."""

    name = "naming"
    takes_text = takes_paste = True

    def __init__(
        self,
        services: Services,
        title: str,
        text: str,
        done: Callable[[str], SceneChange | str],
        limit: int = MAX_NAME_LENGTH,
    ) -> None:
        super().__init__(services)
        self._title, self._done = title, done
        self._entry = TextEntry(services, TextDraft(text, limit))

    def on_text(self, text: str) -> None:
        self._entry.type(text)
        self.focus = ""
        self.redraw()

    def capture(self, press: Press) -> Intent | None:
        return self._entry.capture(press)

    def view(self) -> Node:
        entry, control = self._entry, Control(lambda: None, focusable=False)
        field = Sized(entry.field("name-field", control, Scaled(32, 20)), with_text(640))
        body = Column(field, entry.problem_line(), *entry.keys(), gap=Scaled(22, 6))
        done = Row(main_button("done-button", self.t("Done"), self._finish, debounced=True))
        return self.page(self.header(self._title), body, HINT_WITHOUT_BACK, buttons=done)

    def _finish(self) -> SceneChange | None:
        outcome = self._done(tidy_name(self._entry.draft.shown))
        if isinstance(outcome, str):
            self._entry.refuse(outcome)
            return None
        return outcome


def field_button(t: Translator, id: str, label: str, words: str, action: Action) -> Node:
    """A text under its label, which is pressed to change it."""
    control = Control(action, spoken=t.labelled(label, words))
    shown = elided(words, 32) or "…"
    widget = Widget(id, "field", shown, words, art=FieldArt(), control=control)
    field = Label(widget, Scaled(20, 13), pad=(16, 6), min_size=(0, 56))
    return Column(subcaption(f"{id}-label", label, Scaled(17, 12), align=0), field, gap=2)
