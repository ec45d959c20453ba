"""The entry of challenge codes in the catalogue."""

from collections.abc import Callable
from typing import Any

from game.arcade import Feature, OptionRow, RoundExtras
from game.core.code_format import find_code
from game.core.rules import CodeKind
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.gfx import icons
from game.engine.ui.scene import Push, Scene
from game.engine.widgets.buttons import button


class ChallengeFeature(Feature):
    """A button in Options to enter a code, `--challenge`, and each round's code under Details."""

    def open(self) -> Push:
        from game.features.challenge.scene import ChallengeScene

        return Push(ChallengeScene(self.arcade))

    def option_rows(self, free: FreePlay[Any], on_change: Callable[[], None]) -> list[OptionRow]:
        words = self.services.t("A friend's code")
        enter = button("challenge-button", words, self.open, icon=icons.HASH)
        return [] if free.mode.is_duel else [OptionRow("", enter)]

    def first_scene(self) -> Scene | None:
        if self.args.challenge is None:
            return None
        from game.features.challenge.scene import open_challenge, read_challenge

        challenge = read_challenge(self.arcade, find_code(self.args.challenge))
        return open_challenge(self.arcade, challenge)

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        from game.features.challenge.extras import challenge_extras

        has_code = runner.mode.code is CodeKind.CHALLENGE and not runner.source.mission
        return challenge_extras(self.services, runner) if has_code else None
