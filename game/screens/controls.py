"""Remapping keys and pad buttons."""

from functools import partial

from game.core.text import N_
from game.screens.page import Page, key_label
from game.screens.services import Services
from game.shell.settings import Settings
from game.ui.frame import Frame
from game.ui.intents import Device, Intent, rebound
from game.ui.layout import Altered, Column, Node, Row, Sized
from game.ui.parts import button, text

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
# The setting that holds each device's bindings, and its name.
DEVICES = {Device.KEYBOARD: ("keys", N_("Keyboard")), Device.PAD: ("buttons", N_("Gamepad"))}
# Any key may be the new one, Escape too, so the way to change nothing is to wait.
LISTEN_MS = 6000


class ControlsScene(Page):
    name = "controls"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.listening: tuple[Device, Intent] | None = None
        self.time_left = 0

    def bindings(self, device: Device) -> dict[str, str]:
        return dict(getattr(self.services.settings, DEVICES[device][0]))

    def listen(self, device: Device, intent: Intent) -> None:
        self.listening, self.time_left = (device, intent), LISTEN_MS

    def capture(self, device: Device, name: str, typed: str) -> bool:
        if self.listening is None or name in ("", "paste"):
            return False
        (wanted, intent), self.listening = self.listening, None
        if device is wanted:
            self.services.change(
                **{DEVICES[device][0]: rebound(self.bindings(device), intent, name)}
            )
        return True

    def elapse(self, ms: int) -> bool:
        self.time_left -= ms
        if self.listening and self.time_left <= 0:
            self.listening = None
            return True
        return False

    def restore(self) -> None:
        self.listening = None
        self.services.change(keys=Settings().keys, buttons=Settings().buttons)

    def binding(self, device: Device, intent: Intent) -> Node:
        t, name = self.t, self.bindings(device).get(intent)
        if name is None:
            return Node()
        id, action = f"bind-{device}-{intent}", partial(self.listen, device, intent)
        if self.listening == (device, intent):
            return button(id, t("Press one…"), action, tone="accent", state="listening")
        words = key_label(t, name)
        spoken = f"{t(NAMES[intent])}, {t(DEVICES[device][1])}: {words}"
        return Altered(button(id, words, action, value=name), lambda w: w._replace(text=spoken))

    def row(self, name: Node, *cells: Node) -> Node:
        return Row(name.sharing(1.3), *(cell.sharing() for cell in cells))

    def view(self, frame: Frame) -> Node:
        t = self.t
        titles = (
            text(f"{d}-heading", t(DEVICES[d][1]), 18, tone="quiet", speech="") for d in DEVICES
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
        header = self.plain_header(frame, t("Controls"), restore)
        return self.page(frame, header, Sized(table, 720 * frame.text_scale))
