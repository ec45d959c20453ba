"""Reflex Click's entry in the catalogue: what the menu shows of it."""

from math import pi, sin

from game.arcade import Game
from game.engine.gfx import Art, Canvas, Look
from game.engine.ui.theme import MINT, Sky, rgb
from game.engine.ui.widget import Widget
from game.games.reflex.rules import RULES
from game.ui.mascot.art import Ball, squash_of
from game.ui.mascot.model import Mood


class _EmblemArt(Art):
    """The game's picture: the circle in a dark ring. Lit up, it is hit."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        centre, radius = widget.rect.centre, round(widget.rect.h * 0.46)
        canvas.disc(centre, radius, canvas.theme.background)
        ball = Ball(canvas, centre, 0.84 * radius, squash=squash_of(sin(pi * look.lit)))
        ball.draw(Mood.HIT if look.lit else Mood.GO)


GAME = Game(
    rules=RULES,
    accent=MINT,
    sky=Sky(rgb("#062733"), rgb("#0d5a58")),
    emblem=_EmblemArt(),
)
