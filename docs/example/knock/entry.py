"""Knock's entry in the catalogue: what the menu shows of it."""

from game.arcade import Game
from game.engine.ui.theme import HOME_SKY

from .art import WOOD, DoorArt
from .rules import RULES

GAME = Game(RULES, accent=WOOD, sky=HOME_SKY, emblem=DoorArt())
