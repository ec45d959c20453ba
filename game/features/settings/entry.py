"""The entry of the settings in the catalogue."""

from functools import partial
from typing import Any

from game.arcade import Feature, ResultExtras, RoundExtras
from game.core.round import Record
from game.core.runner import RoundRunner
from game.core.sources import FreePlay, RoundSource
from game.engine.gfx import icons
from game.engine.ui.adaptive import Either
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.features.settings.model import should_offer_easy, taking_it_easy
from game.round.result import sentence


class SettingsFeature(Feature):
    """A button on the menu and on the pause, and the offer to take it easy."""

    def menu_button(self) -> Node:
        return button("settings-button", self.services.t("Settings"), self._open, icon=icons.GEAR)

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras:
        result = partial(self._offer_easy, runner.source)
        return RoundExtras(result=result, pause_button=self.menu_button())

    def _open(self) -> Push:
        from game.features.settings.scene import SettingsScene

        return Push(SettingsScene(self.services))

    def _offer_easy(self, source: RoundSource[Any], record: Record) -> ResultExtras:
        services, t = self.services, self.services.t
        if not should_offer_easy(services.store, services.settings, source.rules):
            return ResultExtras()

        def accept() -> None:
            services.change_settings(taking_it_easy(services.settings))
            services.notices.post(t("Done! You have more time now."))
            if isinstance(source, FreePlay):
                source.options |= source.rules.easiest_options

        services.set(was_offered_easy=True)
        offer = button("easy-button", t("Take it easy"), accept, tone=Tone.HIGHLIGHT)
        question = sentence(t("Shall I slow down?"), "easy-offer")
        until_taken = Either(
            Column(question, Row(offer), gap=6), None, lambda _: services.settings.easy_starts
        )
        return ResultExtras(sentence=until_taken)
