"""Match Color's entry in the catalogue: what the menu shows of it."""

from pygame import Rect

from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import Canvas
from game.engine.ui.widget import Widget
from game.games.match.art import ACCENT, CardArt
from game.games.match.faces import FACES
from game.games.match.rules import RULES
from game.play.game import Game, Screens


class EmblemArt(Art):
    """The game's picture: a pair, and a card face down between them. Lit up, they fan out."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit = Rect(widget.rect), ease_out(look.lit)
        size = round(rect.w * 0.29), round(rect.w * 0.41)
        for side in (-1, 1, 0):
            card = CardArt(FACES["orange"] if side else None).sprite(canvas, size)
            x = rect.centerx + side * rect.w * (0.29 + 0.04 * lit)
            y = rect.centery + rect.h * (0.02 if side else -0.02 - 0.05 * lit)
            canvas.blit(canvas.turned(card, -side * (11 + 5 * lit)), (x, y))


def screens() -> Screens:
    from game.games.match.scene import SCREENS

    return SCREENS


GAME = Game(rules=RULES, accent=ACCENT, emblem=EmblemArt(), screens=screens)
