"""Knock's screens."""

from game.core.text import N_
from game.scenes.game import Screens
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint

from .model import Door
from .view import DoorView


class KnockScene(GameScene[Door]):
    """The usual screens. To arrange them otherwise, override `start_view` and the other two."""

    hint = Hint(N_("Click the door"), N_("Tap the door"), N_("Press {hit} to knock"), spoken=False)


SCREENS = Screens(scene=KnockScene, round_view=DoorView)
