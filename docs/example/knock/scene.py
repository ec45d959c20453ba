"""Knock's screens. To arrange them in another way, give a subclass of GameScene."""

from game.play.game import ModeView, Screens
from game.play.game_scene import GameScene

from .rules import CLASSIC, RULES
from .view import DoorView

SCREENS = Screens(RULES, GameScene, views=[ModeView(CLASSIC, DoorView, "hand")])
