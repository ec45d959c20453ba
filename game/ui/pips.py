"""Points as a row of dots."""

from dataclasses import dataclass
from math import ceil

from pygame import Rect

from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.theme import MINT, Colour
from game.engine.ui.widget import Widget


@dataclass
class PipsArt(Art):
    """Dots in rows, of which as many are lit as the widget's value says."""

    count: int
    across: int = 5
    colour: Colour = MINT
    animation_ms = 220

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit = Rect(widget.rect), int(widget.number)
        columns, rows = min(self.count, self.across), ceil(self.count / self.across)
        step = min(canvas.px(44), rect.w / columns, rect.h / rows)
        for i in range(self.count):
            row, column = divmod(i, columns)
            x = rect.centerx + (column - (columns - 1) / 2) * step
            centre = x, rect.centery + (row - (rows - 1) / 2) * step
            swell = (1 - look.eased) / 8 if look.before and i == lit - 1 else 0
            if i >= lit:  # smaller, so that it differs by more than its colour
                canvas.disc(centre, step * 0.2, canvas.theme.line)
            else:
                canvas.disc(centre, step * (0.36 + swell), self.colour)
