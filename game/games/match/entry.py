"""Match Color's entry in the catalogue: what the menu shows of it."""

from pygame import Rect

from game.arcade import Game
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, ease_out
from game.engine.ui.theme import VIOLET, Sky, rgb
from game.engine.ui.widget import Widget
from game.games.match.rules import RULES


class _EmblemArt(Art):
    """The game's picture: a pair of parrots. Lit up, they fan out."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit = Rect(widget.rect), ease_out(look.lit)
        card = canvas.sprite((round(rect.w * 0.4), round(rect.w * 0.54)), _draw_parrot_card)
        for side in (-1, 1):
            centre = rect.centerx + side * rect.w * (0.19 + 0.05 * lit), rect.centery
            canvas.blit(canvas.turned(card, -side * (9 + 6 * lit)), centre)


def _draw_parrot_card(canvas: SpriteCanvas) -> None:
    face = canvas.raised_box(canvas.rect, canvas.rect.w // 5, canvas.theme.paper)
    canvas.emoji("parrot", face.center, face.w * 0.74)


GAME = Game(
    rules=RULES,
    accent=VIOLET,
    sky=Sky(rgb("#240f52"), rgb("#5a2491")),
    emblem=_EmblemArt(),
)
