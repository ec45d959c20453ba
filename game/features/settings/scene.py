"""The settings screen."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.engine.text import N_
from game.engine.ui.adaptive import by_text_size
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import MIN_TARGET, SliderArt, button, stepper, switch
from game.engine.widgets.panels import panel
from game.engine.widgets.text import caption
from game.features.settings.controls import ControlsScene
from game.features.settings.model import stepped
from game.play.page import Hint, Page
from game.play.wording import relaxed
from game.services import Services

NAMES = {
    "language": N_("Language"),
    "volume": N_("Volume"),
    "muted": N_("Mute"),
    "speech": N_("Speech"),
    "text_size": N_("Text size"),
    "high_contrast": N_("High contrast"),
    "reduced_motion": N_("Reduced motion"),
    "pace": N_("Timing"),
    "fullscreen": N_("Full screen"),
    "flags": N_("Flags"),
}
GROUPS = {
    "general": (N_("General"), ("language",)),
    "sound": (N_("Sound"), ("volume", "muted", "speech")),
    "display": (N_("Display"), ("text_size", "high_contrast", "reduced_motion", "fullscreen")),
    "games": (N_("Games"), ("pace", "flags")),
}
FLAG_NAMES = {
    "auto": N_("Built-in first"),
    "online": N_("Online first"),
    "offline": N_("Never online"),
}
HINT = Hint(keys=N_("{up} and {down} to choose · {left} and {right} to change"))


def setting_id(name: str) -> str:
    return "setting-" + name.replace("_", "-")


class SettingsScene(Page):
    """A row for each setting, in groups. `first` names the one that starts with the focus."""

    name = "settings"

    def __init__(self, services: Services, first: str) -> None:
        super().__init__(services)
        self.keep_in_sight(first)

    def keep_in_sight(self, name: str) -> None:
        """Focus a setting and open its page, since larger text may move it to another."""
        self.focus = self.open_pages["settings"] = setting_id(name)

    def step(self, name: str, by: int) -> None:
        self.services.change_settings(stepped(self.services.settings, name, by))
        self.keep_in_sight(name)

    def shown(self, name: str, value: Any) -> str:
        t = self.t
        if name == "language":
            return str(t.cldr["name"]) if value else t("System")
        if name == "speech" and value and self.services.speech.missing:
            return t("No voice found")
        if name == "pace":
            return relaxed(t, value) or t("Standard")
        if name == "flags":
            return t(FLAG_NAMES[value])
        if isinstance(value, bool):
            return t("On") if value else t("Off")
        return t("{n}%", n=value)

    def set_volume(self, share: float) -> None:
        self.services.change_settings(
            self.services.settings._replace(volume=10 * round(10 * share))
        )

    def row(self, name: str) -> Node:
        id, title, step = setting_id(name), self.t(NAMES[name]), partial(self.step, name)
        value = getattr(self.services.settings, name)
        label = caption(f"{id}-name", title, 20, bold=True, align=0, rows=2)
        if isinstance(value, bool):
            return Row(
                label.grow(), switch(id, title, self.shown(name, value), value, step).grow(1.1)
            )
        control = stepper(id, title, self.shown(name, value), value, step, repeats=name == "volume")
        if name == "volume":
            control = Row(self.volume_slider(value).grow(), control.grow(1.15), gap=18)
        return Row(label.grow(), control.grow(1.1))

    def volume_slider(self, volume: int) -> Node:
        """A slider for the mouse and touch. Keys and pads use the stepper beside it."""
        control = Control(lambda: None, focusable=False, click_at=self.set_volume, draggable=True)
        art = SliderArt(volume / 100)
        widget = Widget(
            "volume-slider", "slider", value=volume, enabled=True, art=art, control=control
        )
        return Fill(widget, MIN_TARGET, MIN_TARGET)

    def groups(self) -> Iterator[Node]:
        """Each group on a panel. Under large text there is room only for its heading."""
        for id, (name, settings) in GROUPS.items():
            words = self.t(name).upper()
            title = caption(f"{id}-group", words, 15, Tone.ACCENT, bold=True, align=0, rows=9)
            first, *rest = map(self.row, settings)
            rows = Row(Sized(title, 130), Column(first, *rest, gap=2).grow())
            yield by_text_size(panel(f"{id}-panel", rows, pad=(22, 5)), Column(title, first, gap=2))
            yield from (by_text_size(None, row) for row in rest)

    def view(self) -> Node:
        t = self.t
        controls = button(
            "controls-button", t("Controls"), lambda: Push(ControlsScene(self.services))
        )
        rows = self.paged("settings", *self.groups(), gap=9)
        header = self.header(t("Settings"), controls)
        return self.page(header, Sized(rows, Scaled(820, 1243)), HINT)
