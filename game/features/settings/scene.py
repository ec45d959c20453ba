"""The settings screen."""

from functools import partial
from typing import Any

from game.engine.text import N_
from game.engine.ui.adaptive import by_width
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push
from game.engine.ui.sizes import Scaled, with_text
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import MIN_TARGET, SliderArt, button, stepper, switch
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import panel
from game.engine.widgets.text import caption
from game.features.settings.controls import ControlsScene
from game.features.settings.model import at_full_speed, stepped, takes_it_easy, taking_it_easy
from game.features.settings.speed import speed_choice
from game.services import Services
from game.ui.page import Hint, Page
from game.ui.wording import relaxed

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
# Each group's picture, and its settings.
GROUPS = {
    "globe": ("language", "flags"),
    "speaker": ("volume", "muted", "speech"),
    "screen": ("text_size", "high_contrast", "reduced_motion", "fullscreen"),
    "stopwatch": ("pace",),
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
    """The choice of speed, and a row for each other setting, in groups."""

    name = "settings"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.keep_in_sight("language")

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
        self.services.set(volume=10 * round(10 * share))

    def row(self, name: str) -> Node:
        id, title, step = setting_id(name), self.t(NAMES[name]), partial(self.step, name)
        value = getattr(self.services.settings, name)
        label = caption(f"{id}-name", title, 20, bold=True, align=0, rows=2)
        if isinstance(value, bool):
            return Row(label.grow(), switch(id, title, self.shown(name, value), value, step).grow())
        control = stepper(id, title, self.shown(name, value), value, step, repeats=name == "volume")
        if name == "volume":
            control = Row(self.volume_slider(value).grow(), control.grow(1.5), gap=18)
        return Row(label.grow(), control.grow(1.5))

    def volume_slider(self, volume: int) -> Node:
        """A slider for the mouse and touch. Keys and pads use the stepper beside it."""
        control = Control(lambda: None, focusable=False, click_at=self.set_volume, draggable=True)
        art = SliderArt(volume / 100)
        widget = Widget(
            "volume-slider", "slider", value=volume, enabled=True, art=art, control=control
        )
        return Fill(widget, MIN_TARGET, MIN_TARGET)

    def set_easy(self, is_easy: bool) -> None:
        change = taking_it_easy if is_easy else at_full_speed
        self.services.change_settings(change(self.services.settings))

    def group(self, picture: str) -> Node:
        rows = Column(*map(self.row, GROUPS[picture]), gap=6)
        content = Row(emoji(f"{picture}-icon", picture, 48), rows.grow(), gap=16)
        return panel(f"{picture}-panel", content, pad=(18, 14))

    def view(self) -> Node:
        t = self.t
        controls = button(
            "controls-button", t("Controls"), lambda: Push(ControlsScene(self.services))
        )
        speed = speed_choice(t, takes_it_easy(self.services.settings), self.set_easy)
        groups = [*map(self.group, GROUPS)]
        columns = Row(Column(*groups[:2]).grow(), Column(*groups[2:]).grow(), gap=16)
        rows = (self.row(name) for names in GROUPS.values() for name in names)
        body = by_width(
            with_text(1200),
            roomy=Column(Sized(speed, 760), columns, gap=26),
            narrow=Sized(self.paged("settings", speed, *rows, gap=6), Scaled(760, 1243)),
        )
        return self.page(self.header(t("Settings"), controls), body, HINT)
