"""Where the parts of Match Color's screens go, and where its cards are dealt from."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.ui.adaptive import Adaptive
from game.engine.ui.layout import Node, Transformed
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Widget
from game.play.layout import Area, Regions

DEAL_MS = 260


class Dealing(Adaptive):
    """A grid whose cards start as a deck in the middle of the stage, and fly to their places."""

    flexible = True

    def __init__(self, grid: Node, count: int, key: int) -> None:
        """The cards fly out again whenever `key` changes."""
        self.grid, self.count, self.key = grid, count, key

    def arrange(self, viewport: Viewport, width: float) -> Node:
        deck = Regions(viewport).stage_and_side[0].centred(0, 0)

        def from_the_deck(card: Widget) -> Widget:
            if card.art is None:
                return card
            (x, y), turn = card.rect.centre, self.count - 1 - int(card.id.split("-")[1])
            offset = deck.x - x / viewport.unit, deck.y - y / viewport.unit
            return card._replace(
                entrance=Entrance(self.key, offset, DEAL_MS * turn // self.count, 220)
            )

        return Transformed(self.grid, from_the_deck)


class OptionsBesideBoard(NamedTuple):
    """The options screen. Start Game stands under the board, so that the options get more room."""

    board: Node
    options: Node
    buttons: Node

    def areas(self, regions: Regions) -> Sequence[Area]:
        (stage, side), footer = regions.stage_and_side, regions.footer
        if not regions.tall:
            footer, side = footer._replace(w=stage.w), regions.over_footer(side)
        return [(stage, self.board), (side, self.options), (footer, self.buttons)]
