"""Knock's entry in the catalogue: what the menu shows of it."""

from game.engine.ui.theme import HOME_SKY
from game.play.game import Game, Screens

from .art import WOOD, DoorArt
from .rules import RULES


def screens() -> Screens:
    from .scene import SCREENS

    return SCREENS


GAME = Game(rules=RULES, accent=WOOD, sky=HOME_SKY, emblem=DoorArt(), screens=screens)
