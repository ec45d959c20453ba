"""Remapping keys, pad buttons and a party's pairs of keys."""

from functools import partial
from typing import NamedTuple

from game.engine.desktop.input import key_at
from game.engine.text import N_
from game.engine.ui.bindings import Bindings, rebound
from game.engine.ui.intents import Device, Intent, Press
from game.engine.ui.layout import Column, Node, Row, Sized, altered, with_text
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.engine.widgets.text import text
from game.services import Services
from game.storage.settings import DEFAULT_PAIRS, Settings
from game.ui.page import Page, key_label

_NAMES = {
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
# Any key may be the new one, Escape too, so the way to change nothing is to wait.
_LISTEN_MS = 6000
# A party's pair of keys cannot take the keys of these intentions, which the party needs too.
_RESERVED = (
    Intent.CONFIRM,
    Intent.BACK,
    Intent.NEXT,
    Intent.FULLSCREEN,
    Intent.SPEECH,
    Intent.READ,
)


class BindingSet(NamedTuple):
    """One of the settings that hold bindings."""

    id: str
    setting: str
    device: Device
    name: str


_KEYS = BindingSet("keyboard", "keys", Device.KEYBOARD, N_("Keyboard"))
_BUTTONS = BindingSet("pad", "buttons", Device.PAD, N_("Gamepad"))
_PAIRS = BindingSet("pair", "pairs", Device.KEYBOARD, N_("Keyboard"))


class ControlsScene(Page):
    """A table of the intentions, with the key and the pad button of each, and then the pairs."""

    name = "controls"
    takes_paste = True  # as any other key, while one is awaited

    def __init__(self, services: Services, *, starts_at_pairs: bool = False) -> None:
        super().__init__(services)
        self.listening: tuple[BindingSet, str] | None = None
        self.time_left = 0
        if starts_at_pairs:
            self.focus = self.open_pages["controls"] = "bind-pair-1-upper"

    def _bindings(self, kind: BindingSet) -> Bindings:
        return dict(getattr(self.services.settings, kind.setting))

    def keep(self, kind: BindingSet, bindings: Bindings) -> None:
        self.services.set(**{kind.setting: bindings})

    def _listen(self, kind: BindingSet, action: str) -> None:
        self.listening, self.time_left = (kind, action), _LISTEN_MS

    def capture(self, press: Press) -> Intent | None:
        if self.listening is None or press.name in ("", "paste"):
            return press.intent
        (kind, action), self.listening = self.listening, None
        if kind is _PAIRS and press.intent in _RESERVED:
            self.services.notices.post(self.t("A party needs that key for something else."))
        elif press.owner.device is kind.device:
            name = press.place if kind is _PAIRS else press.name
            self.keep(kind, rebound(self._bindings(kind), action, name))
        return None

    def update(self, ms: int) -> None:
        self.time_left -= ms
        if self.listening and self.time_left <= 0:
            self.listening = None
            self.redraw()

    def _restore(self) -> None:
        self.listening = None
        for kind in (_KEYS, _BUTTONS, _PAIRS):
            self.keep(kind, getattr(Settings(), kind.setting))

    def _binding(self, kind: BindingSet, action: str, title: str) -> Node:
        t, name = self.t, self._bindings(kind).get(action)
        if name is None:
            return Node()
        id, listen = f"bind-{kind.id}-{action}", partial(self._listen, kind, action)
        if self.listening == (kind, action):
            return button(id, t("Press one…"), listen, Tone.ACCENT, state="listening")
        words = key_label(t, key_at(name) if kind is _PAIRS else name)
        spoken = f"{title}, {t(kind.name)}: {words}"
        return altered(button(id, words, listen, value=name), text=spoken)

    def row(self, id: str, title: str, *cells: Node) -> Node:
        name = text(f"{id}-name", title, 21, bold=True, align=0, speech="") if title else Node()
        return Row(name.grow(1.3), *(cell.grow() for cell in cells))

    def _pair_row(self, pair: int) -> Node:
        t, title = self.t, self.t("Party keys {n}", n=pair)
        upper = self._binding(_PAIRS, f"{pair}-upper", title + ", " + t("Up"))
        lower = self._binding(_PAIRS, f"{pair}-lower", title + ", " + t("Down"))
        return self.row(f"pair-{pair}", title, Row(upper.grow(), lower.grow(), gap=6), Node())

    def view(self) -> Node:
        t, kinds = self.t, (_KEYS, _BUTTONS)
        titles = (text(f"{k.id}-heading", t(k.name), 18, Tone.QUIET, speech="") for k in kinds)
        rows = [
            self.row(intent, t(name), *(self._binding(kind, intent, t(name)) for kind in kinds))
            for intent, name in _NAMES.items()
        ]
        rows += map(self._pair_row, range(1, len(DEFAULT_PAIRS) // 2 + 1))
        table = Column(self.row("", "", *titles), self.paged("controls", *rows, gap=8))
        restore = button("defaults-button", t("Restore defaults"), self._restore)
        header = self.header(t("Controls"), restore)
        return self.page(header, Sized(table, with_text(720)))
