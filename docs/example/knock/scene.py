"""Knock's screens, and its entry in the catalogue."""

from game.core.text import N_
from game.scenes.game import Game
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint

from .art import WOOD, DoorArt
from .model import Door
from .rules import RULES
from .view import DoorView


class KnockScene(GameScene[Door]):
    """The usual screens. To arrange them otherwise, override `start_view` and the other two."""

    hint = Hint(N_("Click the door"), N_("Tap the door"), N_("Press {hit} to knock"), spoken=False)


GAME = Game(rules=RULES, accent=WOOD, emblem=DoorArt(), scene=KnockScene, round_view=DoorView)
