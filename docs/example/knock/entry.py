"""Knock's entry in the catalogue: what the menu shows of it."""

from game.scenes.game import Game, Screens

from .art import WOOD, DoorArt
from .model import Door
from .rules import RULES


def screens() -> Screens[Door]:
    from .scene import SCREENS

    return SCREENS


GAME = Game(rules=RULES, accent=WOOD, emblem=DoorArt(), screens=screens)
