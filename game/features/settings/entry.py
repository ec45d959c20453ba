"""The entry of the settings in the catalogue."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.round import Record
from game.core.runner import RoundRunner
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.engine.widgets.text import text
from game.features.settings.model import could_use_more_time
from game.play.addon import Place, RoundAddon
from game.play.arcade import Feature
from game.services import Services


class SettingsFeature(Feature):
    """A button on the menu and on the pause, and a tip for a player who keeps losing."""

    def menu_header(self) -> Node:
        return settings_button(self.services)

    def round_addon(self, runner: RoundRunner[Any], redeal: Callable[[], None]) -> RoundAddon:
        return SettingsAddon(self.services)


class SettingsAddon(RoundAddon):
    """Adds a Settings button to a round's pause, and the tip about relaxed timing to its result."""

    def __init__(self, services: Services) -> None:
        self.services, self.has_tip = services, False

    def on_finished(self, record: Record) -> None:
        self.has_tip = could_use_more_time(self.services.store, record)

    def nodes(self, place: Place) -> Sequence[Node | None]:
        if place is Place.PAUSE_BUTTONS:
            return [settings_button(self.services)]
        if not (self.has_tip and place is Place.RESULT_ROWS):
            return ()
        words = self.services.t("Too fast? Relaxed timing gives you longer.")
        tip = text("relaxed-tip", words, 17, align=0, tone=Tone.QUIET)
        return [Column(tip, Row(settings_button(self.services, "pace"), Node().grow()), gap=8)]


def settings_button(services: Services, first: str = "language") -> Node:
    """A button that opens the settings, with the focus on the one that `first` names."""

    def open() -> Push:
        from game.features.settings.scene import SettingsScene

        return Push(SettingsScene(services, first))

    return button("settings-button", services.t("Settings"), open)
