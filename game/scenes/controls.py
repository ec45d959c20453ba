"""Remapping keys and pad buttons."""

from functools import partial

from game.core.text import N_
from game.scenes.page import Page, key_label
from game.services import Services
from game.ui.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, Bindings, rebound
from game.ui.intents import Device, Intent, Press
from game.ui.layout import Column, Node, Row, Sized, Transformed
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.widgets.buttons import button
from game.widgets.text import text

NAMES = {
    Intent.UP: N_("Up"),
    Intent.DOWN: N_("Down"),
    Intent.LEFT: N_("Left"),
    Intent.RIGHT: N_("Right"),
    Intent.CONFIRM: N_("Confirm"),
    Intent.HIT: N_("Hit the circle"),
    Intent.BACK: N_("Back"),
    Intent.PAUSE: N_("Pause"),
    Intent.RESET: N_("Reset Game"),
    Intent.NEXT: N_("Next control"),
    Intent.PREVIOUS: N_("Previous control"),
    Intent.FULLSCREEN: N_("Full screen"),
    Intent.SPEECH: N_("Speech"),
    Intent.READ: N_("Read the screen"),
}
DEVICES = {Device.KEYBOARD: N_("Keyboard"), Device.PAD: N_("Gamepad")}
# Any key may be the new one, Escape too, so the way to change nothing is to wait.
LISTEN_MS = 6000


class ControlsScene(Page):
    """A table of the intentions, with the key and the pad button of each."""

    name = "controls"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.listening: tuple[Device, Intent] | None = None
        self.time_left = 0

    def bindings(self, device: Device) -> Bindings:
        settings = self.services.settings
        return settings.buttons if device is Device.PAD else settings.keys

    def listen(self, device: Device, intent: Intent) -> None:
        self.listening, self.time_left = (device, intent), LISTEN_MS

    def capture(self, press: Press) -> Intent | None:
        if self.listening is None or press.name in ("", "paste"):
            return press.intent
        (device, intent), self.listening = self.listening, None
        if press.owner.device is device:
            settings, new = (
                self.services.settings,
                rebound(self.bindings(device), intent, press.name),
            )
            on_pad = device is Device.PAD
            self.services.change_settings(
                settings._replace(buttons=new) if on_pad else settings._replace(keys=new)
            )
        return None

    def update(self, ms: int) -> None:
        self.time_left -= ms
        if self.listening and self.time_left <= 0:
            self.listening = None
            self.redraw()

    def restore(self) -> None:
        self.listening = None
        settings = self.services.settings
        self.services.change_settings(settings._replace(keys=DEFAULT_KEYS, buttons=DEFAULT_BUTTONS))

    def binding(self, device: Device, intent: Intent) -> Node:
        t, name = self.t, self.bindings(device).get(intent)
        if name is None:
            return Node()
        id, action = f"bind-{device}-{intent}", partial(self.listen, device, intent)
        if self.listening == (device, intent):
            return button(id, t("Press one…"), action, tone=Tone.ACCENT, state="listening")
        words = key_label(t, name)
        spoken = f"{t(NAMES[intent])}, {t(DEVICES[device])}: {words}"
        return Transformed(button(id, words, action, value=name), lambda w: w._replace(text=spoken))

    def row(self, name: Node, *cells: Node) -> Node:
        return Row(name.grow(1.3), *(cell.grow() for cell in cells))

    def view(self, viewport: Viewport) -> Node:
        t = self.t
        titles = (
            text(f"{d}-heading", t(DEVICES[d]), 18, tone=Tone.QUIET, speech="") for d in DEVICES
        )
        rows = [
            self.row(
                text(f"{intent}-name", t(name), 21, bold=True, align=0, speech=""),
                *(self.binding(device, intent) for device in DEVICES),
            )
            for intent, name in NAMES.items()
        ]
        table = Column(self.row(Node(), *titles), self.paged("controls", *rows, gap=8))
        restore = button("defaults-button", t("Restore defaults"), self.restore)
        header = self.plain_header(viewport, t("Controls"), restore)
        return self.page(viewport, header, Sized(table, 720 * viewport.text_scale))
