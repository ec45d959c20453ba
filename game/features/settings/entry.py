"""The entry of the settings in the catalogue."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.round import Record
from game.core.runner import RoundRunner
from game.core.sources import FreePlay, RoundSource
from game.engine.gfx import icons
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.buttons import button, icon_button
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import piece
from game.engine.widgets.text import text
from game.features.settings.model import should_offer_easy, taking_it_easy
from game.play.addon import Place, RoundAddon
from game.play.arcade import Feature
from game.services import Services


class SettingsFeature(Feature):
    """A button on the menu and on the pause, and the offer to take it easy."""

    def menu_button(self) -> Node:
        return settings_button(self.services)

    def round_addon(self, runner: RoundRunner[Any], redeal: Callable[[], None]) -> RoundAddon:
        return SettingsAddon(self.services, runner.source)


class SettingsAddon(RoundAddon):
    """Adds Settings to a round's pause. On a result, the mascot may offer to take it easy."""

    def __init__(self, services: Services, source: RoundSource[Any]) -> None:
        self.services, self.source, self.is_offering = services, source, False

    def on_finished(self, record: Record) -> None:
        services = self.services
        self.is_offering = should_offer_easy(services.store, services.settings, self.source.rules)
        if self.is_offering:
            services.set(was_offered_easy=True)

    def accept(self) -> None:
        self.services.change_settings(taking_it_easy(self.services.settings))
        if isinstance(self.source, FreePlay):
            self.source.options |= self.source.rules.easiest_options

    def nodes(self, place: Place) -> Sequence[Node | None]:
        t = self.services.t
        if place is Place.PAUSE_BUTTONS:
            return [settings_button(self.services)]
        if not (self.is_offering and place is Place.RESULT_OFFER):
            return ()
        if self.services.settings.easy_starts:
            return [offer(t("Done! You have more time now."), None)]
        accept = button("easy-button", t("Take it easy"), self.accept, tone=Tone.HIGHLIGHT)
        return [Row(settings_button(self.services), offer(t("Shall I slow down?"), accept))]


def offer(words: str, accept: Node | None) -> Node:
    said = text("easy-offer", words, 20, bold=True, rows=3, tone=Tone.DARK)
    content = Flow(Row(emoji("easy-icon", "turtle", 44), said), accept, gap=14)
    return Column(Row(piece(Widget("easy-bubble", "panel"), content, Tone.PAPER, pad=(18, 16))))


def settings_button(services: Services) -> Node:
    def open() -> Push:
        from game.features.settings.scene import SettingsScene

        return Push(SettingsScene(services))

    return icon_button("settings-button", icons.GEAR, services.t("Settings"), open)
