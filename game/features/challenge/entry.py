"""The entry of challenge codes in the catalogue."""

from collections.abc import Callable
from typing import Any

from game.core.code_format import find_code
from game.core.rules import CodeKind
from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.ui.layout import Node
from game.engine.ui.scene import Push, Scene
from game.engine.widgets.buttons import icon_button
from game.play.addon import RoundAddon
from game.play.arcade import Feature


class ChallengeFeature(Feature):
    """A button to enter a code, `--challenge`, and a code on each result."""

    def open(self) -> Push:
        from game.features.challenge.scene import ChallengeScene

        return Push(ChallengeScene(self.arcade))

    def menu_button(self) -> Node:
        return icon_button(
            "challenge-button", icons.HASH, self.services.t("Enter a code"), self.open
        )

    def first_scene(self) -> Scene | None:
        if self.args.challenge is None:
            return None
        from game.features.challenge.scene import open_challenge, read_challenge

        return open_challenge(
            self.arcade, read_challenge(self.arcade, find_code(self.args.challenge))
        )

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        from game.features.challenge.addon import CodeAddon, FriendAddon
        from game.features.challenge.model import FriendChallenge

        if runner.mode.code is not CodeKind.CHALLENGE or runner.source.mission:
            return None
        if isinstance(runner.source, FriendChallenge):
            return FriendAddon(self.services, runner, runner.source)
        return CodeAddon(self.services, runner)
