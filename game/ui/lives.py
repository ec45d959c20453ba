"""Lives as hearts, and the picture that acts out losing one."""

from dataclasses import dataclass

from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Picture
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.ui.how_to import Step


def lives_row(t: Translator, lives: int, full: int, size: float = 58) -> Node:
    words = t.plural("{n} life", "{n} lives", lives)
    widget = Widget("lives", "pips", words, value=lives, art=_HeartsArt(lives, full), speech=words)
    return Picture(widget, full, size, size)


@dataclass
class _HeartsArt(Art):
    """A heart for each life, and a dot for each that is gone. The latest of those falls away."""

    lives: int
    full: int
    animation_ms = 450

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), step = widget.rect.centre, min(widget.rect.h, widget.rect.w * 0.9 / self.full)
        for n in range(self.full):
            across = x + (n - (self.full - 1) / 2) * step
            if n < self.lives:
                canvas.emoji("heart", (across, y), step * 0.95)
                continue
            canvas.disc((across, y), step * 0.18, canvas.theme.line)
            if n == self.lives and look.progress < 1:
                canvas.emoji(
                    "heart", (across, y + step * look.progress**2), step * 0.95, 1 - look.progress
                )


def losing_a_life(t: Translator) -> Step:
    return Step(_HeartsArt(2, 3), t("A mistake costs a life"))
