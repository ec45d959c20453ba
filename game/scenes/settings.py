"""The settings screen."""

from functools import partial
from typing import Any

from game.core.text import N_
from game.scenes.controls import ControlsScene
from game.scenes.page import Hint, Page
from game.scenes.wording import relaxed
from game.services import Services
from game.storage.settings import steps
from game.ui.layout import Node, Row, Sized
from game.ui.scene import Push
from game.ui.viewport import Viewport
from game.widgets.buttons import button, stepper
from game.widgets.text import text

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
FLAG_NAMES = {
    "auto": N_("Built-in first"),
    "online": N_("Online first"),
    "offline": N_("Never online"),
}
HINT = Hint(keys=N_("{up} and {down} to choose · {left} and {right} to change"))


def setting_id(name: str) -> str:
    return "setting-" + name.replace("_", "-")


class SettingsScene(Page):
    """A row for each setting. `first` names the one that starts with the focus."""

    name = "settings"

    def __init__(self, services: Services, first: str = "language") -> None:
        super().__init__(services)
        self.keep_in_sight(first)

    def keep_in_sight(self, name: str) -> None:
        """Larger text may move a setting to another page."""
        self.focus = self.open_pages["settings"] = setting_id(name)

    def step(self, name: str, by: int) -> None:
        values = steps(name)
        place = values.index(getattr(self.services.settings, name)) + by
        # Going round, the volume would jump from silence to its loudest.
        if name != "volume" or place >= 0:
            changed = {name: values[place % len(values)]}
            self.services.change_settings(self.services.settings._replace(**changed))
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
        return (t("On") if value else t("Off")) if isinstance(value, bool) else f"{value}%"

    def row(self, name: str) -> Node:
        id, title = setting_id(name), self.t(NAMES[name])
        value = getattr(self.services.settings, name)
        label = text(f"{id}-name", title, 21, bold=True, align=0, speech="")
        control = stepper(id, title, self.shown(name, value), value, partial(self.step, name))
        return Row(label.grow(), control.grow(1.1))

    def view(self, viewport: Viewport) -> Node:
        t = self.t
        controls = button(
            "controls-button", t("Controls"), lambda: Push(ControlsScene(self.services))
        )
        rows = self.paged("settings", *map(self.row, NAMES), gap=9)
        header = self.plain_header(viewport, t("Settings"), controls)
        return self.page(viewport, header, Sized(rows, 640 * viewport.text_scale), HINT)
