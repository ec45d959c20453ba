"""Counts as pictures: lives as hearts, and points as dots."""

from dataclasses import dataclass
from math import ceil

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import MINT, Colour
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.ui.how_to import Step


def lives_row(t: Translator, lives: int, full: int, size: float = 58) -> Node:
    words = t.plural("{n} life", "{n} lives", lives)
    widget = Widget("lives", "pips", words, lives, art=_HeartsArt(lives, full), speech=words)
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
                fallen = (across, y + step * look.progress**2)
                canvas.emoji("heart", fallen, step * 0.95, 1 - look.progress)


def losing_a_life(t: Translator) -> Step:
    return Step(_HeartsArt(2, 3), t("A mistake costs a life"))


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
