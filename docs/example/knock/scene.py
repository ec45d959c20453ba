"""Knock's screens, and its entry in the catalogue."""

from game.core.round import Record
from game.core.text import N_
from game.scenes.game import Game
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint
from game.ui.layout import Node
from game.ui.viewport import Viewport

from .art import WOOD, DoorArt
from .model import Door
from .rules import RULES
from .view import DoorView

HINT = Hint(N_("Click the door"), N_("Tap the door"), N_("Press {hit} to knock"))


class KnockScene(GameScene[Door]):
    """The three usual screens, with nothing added."""

    def start_view(self, viewport: Viewport) -> Node:
        return self.start_screen(viewport, self.game.emblem_picture(1.5, 60, 260))

    def play_view(self, viewport: Viewport) -> Node:
        return self.play_screen(viewport, self.round_view.board(viewport), HINT)

    def result_view(self, viewport: Viewport, record: Record) -> Node:
        return self.result_screen(viewport, record, self.round_view.board(viewport))


GAME = Game(rules=RULES, accent=WOOD, emblem=DoorArt(), scene=KnockScene, round_view=DoorView)
