"""Higher or Lower's entry in the catalogue: what the menu shows of it."""

from pygame import Rect

from game.arcade import Game
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, ease_out, icons
from game.engine.ui.theme import BLUE, GOLD, SEA_SKY
from game.engine.ui.widget import Widget
from game.games.higher_lower.rules import RULES
from game.ui.flags import draw_flag


class _EmblemArt(Art):
    """The game's picture: two flags over an arrow. Lit up, they tip like scales."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit = Rect(widget.rect), ease_out(look.lit)
        size = round(rect.w * 0.44), round(rect.w * 0.3)
        for code, side in (("BR", -1), ("JP", 1)):
            y = rect.centery - side * (0.05 - 0.14 * lit) * rect.h
            centre = (rect.centerx + side * rect.w * 0.22, y)
            flag = canvas.sprite(size, _draw_whole_flag, code)
            canvas.blit(canvas.turned(flag, -side * (8 - 4 * lit)), centre)
        badge = rect.centerx, rect.centery + rect.h * 0.25
        canvas.badge(icons.CHEVRON_UP, badge, rect.w * 0.09, GOLD)


def _draw_whole_flag(canvas: SpriteCanvas, code: str) -> None:
    draw_flag(canvas, code, canvas.rect)


GAME = Game(rules=RULES, accent=BLUE, sky=SEA_SKY, emblem=_EmblemArt())
