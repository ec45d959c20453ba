"""Choosing the PIN, and typing it."""

from collections.abc import Sequence

from game.engine.desktop.audio import CommonSound
from game.engine.ui.adaptive import Flow
from game.engine.ui.intents import Intent, Press
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, with_text
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import BLUE, SEA_SKY, Tone
from game.engine.ui.widget import Action, Control, SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.keyboard import FALLBACK_KEYS, keyboard
from game.engine.widgets.text import FieldArt, Label, strong
from game.features.quiz.pin import DIGITS, Pin
from game.services import Services
from game.ui.page import HINT_WITHOUT_BACK, Page


def behind_pin(services: Services, pin: Pin, action: Action) -> SceneChange | None:
    """Run an action, after asking for the PIN if that is locked."""
    return Push(PinScene(services, pin, action, is_new=False)) if pin.is_locked else action()


class PinScene(Page):
    """A new PIN is shown, so that a slip can be seen. The one that is asked for never is."""

    name = "class"
    accent, sky = BLUE, SEA_SKY
    takes_text = True

    def __init__(self, services: Services, pin: Pin, then: Action, is_new: bool) -> None:
        super().__init__(services)
        self._pin, self._then, self._is_new = pin, then, is_new
        self._digits, self._problem, self._is_done = "", "", False

    def on_text(self, text: str) -> None:
        digits = "".join(each for each in text if each in "0123456789")
        self._digits, self._problem = (self._digits + digits)[:DIGITS], ""
        if len(self._digits) == DIGITS and not self._is_new:
            self._is_done = self._pin.unlock(self._digits)
            if not self._is_done:
                self._refuse(self.t("That is not the PIN."))
        if len(self._digits) == DIGITS:
            self.focus = "done-button"
        self.redraw()

    def capture(self, press: Press) -> Intent | None:
        if press.name == "backspace":
            self._delete()
        elif not press.typed:
            return press.intent or FALLBACK_KEYS.get(press.name)
        return None

    def due_changes(self) -> Sequence[SceneChange | None]:
        return (Go.BACK, self._then()) if self._is_done else ()

    def _refuse(self, problem: str) -> None:
        self._digits, self._problem = "", problem
        self.services.audio.play(CommonSound.MISS)

    def _delete(self) -> None:
        self._digits = self._digits[:-1]

    def _keep(self) -> None:
        if len(self._digits) == DIGITS:
            self._choose(self._digits)
        else:
            self._refuse(self.t("A PIN has four digits."))

    def _choose(self, digits: str = "") -> None:
        self._pin.choose(digits)
        self._is_done = True

    def view(self) -> Node:
        t, count = self.t, len(self._digits)
        shown = " ".join((self._digits if self._is_new else "•" * count).ljust(DIGITS, "–"))
        speech = self._digits[-1:] if self._is_new else f"{count}/{DIGITS}"
        field = Widget("pin-field", "field", shown, count, art=FieldArt(), speech=speech)
        field = field._replace(control=Control(lambda: None, focusable=False))
        words, buttons = t("Type your PIN."), None
        if self._is_new:
            words = t("Choose four digits that keep pupils away from marks and answers.")
            done = main_button("done-button", t("Done"), self._keep, debounced=True)
            alone = t("Only I use this computer")
            buttons = Flow(done, button("no-pin-button", alone, self._choose, debounced=True))
        tone = Tone.ERROR if self._problem else Tone.TEXT
        title = strong("pin-words", self._problem or words, Scaled(24, 14), tone, rows=3)
        typed = Sized(Label(field, Scaled(40, 20), pad=(16, 6)), with_text(240))
        row = Row(typed, button("delete-button", t("Delete"), self._delete))
        body = Column(title, row, keyboard("1234567890", self.on_text, 5), gap=Scaled(24, 8))
        return self.page(self.header(t("Class")), body, HINT_WITHOUT_BACK, buttons=buttons)
