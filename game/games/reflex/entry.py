"""Reflex Click's entry in the catalogue: what the menu shows of it."""

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import Canvas
from game.engine.ui.theme import MINT, mix
from game.engine.ui.widget import Weight, Widget
from game.games.reflex.rules import RULES
from game.play.game import Game, Screens


class EmblemArt(Art):
    """The game's picture: a green circle in its timer. Lit up, it is hit and the timer runs."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit, green = Rect(widget.rect), ease_out(look.lit), MINT
        side = rect.h // 2 * 2
        ring = Rect(0, 0, side, side).move_to(center=rect.center)
        canvas.ring(ring, 2 * max(1, side // 64), 0.7 + 0.22 * lit, canvas.theme.text, track=False)
        canvas.disc(ring.center, side * 0.41, mix(canvas.theme.panel, green, 0.4))
        canvas.disc(ring.center, side * (0.34 + 0.03 * lit), green)
        canvas.icon(icons.TICK, ring.center, side * (0.38 + 0.06 * lit), canvas.theme.background)
        for x, y, size in ((0.7, -0.1, 0.17), (-0.68, 0.3, 0.12)):
            sprite = canvas.text_sprite("+1", max(1, round(side * size)), Weight.BLACK, green)
            canvas.blit(
                sprite,
                (ring.centerx + side * x, ring.centery + side * (y - 0.16 * lit)),
                0.6 + 0.4 * lit,
            )


def screens() -> Screens:
    from game.games.reflex.scene import SCREENS

    return SCREENS


GAME = Game(rules=RULES, accent=MINT, emblem=EmblemArt(), screens=screens)
