"""The pictures that act out Match Color's rules."""

from dataclasses import dataclass
from math import pi, sin

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.theme import CREAM, MINT
from game.engine.ui.widget import Widget
from game.games.match.art import CardArt
from game.games.match.faces import FACES
from game.play.how_to import draw_finger


@dataclass
class TwoCardsArt(Art):
    """A finger turns two cards of these colours, one after the other."""

    first: str
    second: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, widget.rect.h
        back, cards = CardArt(None), [Rect(0, 0, side * 0.4, side * 0.54) for _ in range(2)]
        for n, (colour, card) in enumerate(zip((self.first, self.second), cards, strict=True)):
            card.center = round(x + (n - 0.5) * side * 0.45), round(y - side * 0.06)
            front, turned = CardArt(FACES[colour]), (look.progress - 0.1 - 0.4 * n) / 0.2
            if 0 < turned < 1:
                canvas.blit(front.turning(canvas, back, turned, card), card.center)
            else:
                canvas.blit((front if turned > 0 else back).sprite(canvas, card.size), card.center)
        is_pair = self.first == self.second
        if look.progress < 0.8:
            card = cards[look.progress > 0.35]
            draw_finger(
                canvas, card.center, side * 0.32, abs(sin(pi * (look.progress - 0.1) / 0.4))
            )
        else:
            badge = x, y + side * 0.32
            canvas.badge(
                icons.TICK if is_pair else icons.AGAIN,
                badge,
                side * 0.11,
                MINT if is_pair else CREAM,
            )


NO_PAIR, A_PAIR = TwoCardsArt("yellow", "blue"), TwoCardsArt("orange", "orange")
