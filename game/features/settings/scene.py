"""The settings screen."""

from functools import partial
from typing import Any

from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push, opener
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import MIN_TARGET, SliderArt, button, stepper, switch
from game.engine.widgets.text import caption
from game.features.settings.controls import ControlsScene
from game.features.settings.credits import CreditsScene
from game.features.settings.model import at_full_speed, stepped, takes_it_easy, taking_it_easy
from game.features.settings.speed import speed_choice
from game.services import Services
from game.ui.page import Hint, Page
from game.ui.wording import relaxed

_NAMES = {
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
_RARE = "pace", "flags"  # behind More
_FLAG_NAMES = {
    "auto": N_("Built-in first"),
    "online": N_("Online first"),
    "offline": N_("Never online"),
}
_HINT = Hint(keys=N_("{up} and {down} to choose · {left} and {right} to change"))


def _setting_id(name: str) -> str:
    return "setting-" + name.replace("_", "-")


class SettingsScene(Page):
    """The choice of speed, and a row for each other setting."""

    name = "settings"

    def __init__(self, services: Services, *, shows_rare: bool = False) -> None:
        super().__init__(services)
        self._shows_rare = shows_rare
        self._keep_in_sight(_RARE[0] if shows_rare else "language")

    def _keep_in_sight(self, name: str) -> None:
        """Focus a setting and open its page, since larger text may move it to another."""
        self.focus = self.open_pages["settings"] = _setting_id(name)

    def step(self, name: str, by: int) -> None:
        self.services.change_settings(stepped(self.services.settings, name, by))
        self._keep_in_sight(name)

    def shown(self, name: str, value: Any) -> str:
        t = self.t
        if name == "language":
            return str(t.cldr["name"]) if value else t("System")
        if name == "speech" and value and self.services.speech.missing:
            return t("No voice found")
        if name == "pace":
            return relaxed(t, value) or t("Standard")
        if name == "flags":
            return t(_FLAG_NAMES[value])
        if isinstance(value, bool):
            return t("On") if value else t("Off")
        return t("{n}%", n=value)

    def _set_volume(self, share: float) -> None:
        self.services.set(volume=10 * round(10 * share))

    def row(self, name: str) -> Node:
        id, title, step = _setting_id(name), self.t(_NAMES[name]), partial(self.step, name)
        value = getattr(self.services.settings, name)
        label = caption(f"{id}-name", title, 20, align=0, rows=2)
        if isinstance(value, bool):
            return Row(label.grow(), switch(id, title, self.shown(name, value), value, step).grow())
        control = stepper(id, title, self.shown(name, value), value, step, repeats=name == "volume")
        if name == "volume":
            control = Row(self._volume_slider(value).grow(), control.grow(1.5), gap=18)
        return Row(label.grow(), control.grow(1.5))

    def _volume_slider(self, volume: int) -> Node:
        """A slider for the mouse and touch. Keys and pads use the stepper beside it."""
        control = Control(lambda: None, focusable=False, click_at=self._set_volume, draggable=True)
        art = SliderArt(volume / 100)
        widget = Widget("volume-slider", "slider", value=volume, art=art, control=control)
        return Fill(widget, MIN_TARGET, MIN_TARGET)

    def _set_easy(self, is_easy: bool) -> None:
        change = taking_it_easy if is_easy else at_full_speed
        self.services.change_settings(change(self.services.settings))

    def view(self) -> Node:
        t = self.t
        if self._shows_rare:
            rare = Sized(Column(*map(self.row, _RARE)), Scaled(760, 1243))
            return self.page(self.header(t.labelled(t("Settings"), t("More"))), rare, _HINT)
        more = opener(SettingsScene, self.services, shows_rare=True)
        doors = (
            button("controls-button", t("Controls"), lambda: Push(ControlsScene(self.services))),
            button("more-button", t("More"), more),
            button("credits-button", t("Credits"), lambda: Push(CreditsScene(self.services))),
        )
        speed = speed_choice(t, takes_it_easy(self.services.settings), self._set_easy)
        rows = (self.row(name) for name in _NAMES if name not in _RARE)
        body = Sized(self.paged("settings", speed, *rows, gap=8), Scaled(760, 1243))
        return self.page(self.header(t("Settings"), *doors), body, _HINT)
