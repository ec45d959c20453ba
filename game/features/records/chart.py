"""A mode's scores as a line that rises as they get better."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from statistics import fmean

import pygame
from pygame import Rect

from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, rect_at
from game.engine.ui.theme import Colour, Tone
from game.engine.ui.widget import Point, Widget
from game.features.records.model import Trend

_MOST_POINTS = 40  # more rounds than this are drawn as the means of as many groups


@dataclass
class TrendArt(Art):
    """The line, with the first score and the best written beside their points."""

    trend: Trend

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        picture = canvas.sprite(Rect(widget.rect).size, _draw_trend, self.trend)
        canvas.blit(picture, widget.rect.centre)


def _draw_trend(canvas: SpriteCanvas, trend: Trend) -> None:
    scores, lower_wins, is_time = trend
    size, step = canvas.text_px(17), ceil(len(scores) / _MOST_POINTS)
    values = [fmean(scores[start : start + step]) for start in range(0, len(scores), step)]
    worst, best = (max(values), min(values)) if lower_wins else (min(values), max(values))
    area = canvas.rect.inflate(-4 * size, -min(4 * size, canvas.rect.h - 2))

    def place(n: int) -> Point:
        along = n / (len(values) - 1) if values[1:] else 0.5
        up = (values[n] - worst) / (best - worst) if best != worst else 0.5
        return area.x + area.w * along, area.bottom - area.h * up

    def write(n: int, below: float, colour: Colour) -> None:
        box = rect_at(place(n), 4 * size, 1.5 * size).move(0, below * size)
        canvas.label(canvas.t.number(values[n], 2 * is_time), box.clamp(canvas.rect), size, colour)

    canvas.surface.fill(canvas.theme.panel)
    points, accent = [*map(place, range(len(values)))], canvas.colour(Tone.ACCENT)
    for start, end in pairwise(points):
        pygame.draw.aaline(canvas.surface, accent, start, end, canvas.px(4))
    for point in points:
        canvas.disc(point, canvas.px(5), accent)
    if top := values.index(best):
        write(0, 1.3, canvas.theme.quiet)
    canvas.disc(points[top], canvas.px(9), canvas.theme.highlight)
    write(top, -1.3, canvas.theme.highlight)
