"""The entry of the settings in the catalogue."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.arcade import Feature, ResultExtras, RoundExtras
from game.core.round import Record
from game.core.runner import RoundRunner
from game.core.sources import FreePlay, RoundSource
from game.engine.gfx import icons
from game.engine.ui.adaptive import Either, Flow
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Push
from game.engine.widgets.buttons import button
from game.engine.widgets.text import note
from game.features.settings.model import should_offer_easy, taking_it_easy


class SettingsFeature(Feature):
    """A button on the menu and on the pause, and the offer to take it easy."""

    def menu_button(self) -> Node:
        # Debounced, since the first control that it leads to is the language.
        words = self.services.t("Settings")
        return button("settings-button", words, self._open, icon=icons.GEAR, debounced=True)

    def menu_offer(self) -> Node | None:
        """Until a player's first round, unless they have set their timing already."""
        if self.services.store.has_played or self.services.settings.pace != 1:
            return None
        words = self.services.t("Would you like more time?")
        return self._offer(Flow, note("easy-offer", words, rows=1), lambda: None)

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras:
        result = partial(self._offer_easy, runner.source)
        return RoundExtras(result=result, pause_button=self.menu_button())

    def _open(self) -> Push:
        from game.features.settings.scene import SettingsScene

        return Push(SettingsScene(self.services))

    def _offer_easy(self, source: RoundSource[Any], record: Record) -> ResultExtras:
        from game.round.result import sentence

        services, t = self.services, self.services.t
        if not should_offer_easy(services.store, services.settings, source.rules):
            return ResultExtras()

        def ease_options() -> None:
            if isinstance(source, FreePlay):
                source.options |= source.rules.easiest_options

        services.set(was_offered_easy=True)
        question = sentence(t("Shall I slow down?"), "easy-offer")
        return ResultExtras(sentence=self._offer(Column, question, ease_options))

    def _offer(
        self, arrange: type[Flow | Column], question: Node, then: Callable[[], None]
    ) -> Node:
        """A question and the button that takes it easy. Both go once it is pressed."""
        services, t = self.services, self.services.t

        def accept() -> None:
            services.change_settings(taking_it_easy(services.settings))
            services.notices.post(t("You have more time now. Settings can change that."))
            then()

        offer = Row(button("easy-button", t("Take it easy"), accept))
        both = arrange(question, offer, gap=10)
        return Either(both, None, lambda _: services.settings.easy_starts)
