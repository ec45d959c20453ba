"""Charts of lines, columns and bars, with their axes."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.gfx import fonts, icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.gfx.sprites import clear_surface
from game.engine.ui.layout import Column, Node
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone, mix
from game.engine.ui.viewport import fit_text
from game.engine.ui.widget import Point, Weight, Widget
from game.engine.widgets.panels import panel
from game.engine.widgets.text import text

# More values than this are drawn as a cloud of dots, with their running mean as the line.
MAX_JOINED = 40
# Fewer values than this leave room to write each one above its point.
MAX_LABELLED = 12


class ChartKind(Enum):
    """How a chart draws its values."""

    LINES = auto()
    COLUMNS = auto()
    BARS = auto()  # columns that lie on their sides


class Series(NamedTuple):
    """One line of a chart, or its set of columns."""

    name: str
    values: tuple[float, ...]
    tone: Tone = Tone.ACCENT


class Chart(NamedTuple):
    """What a chart shows. `chart_panel` puts one on the screen."""

    kind: ChartKind
    title: str
    summary: str  # spoken instead of the picture
    x_title: str
    y_title: str
    labels: tuple[str, ...]  # one for each value; as many are drawn as fit
    series: tuple[Series, ...]

    @property
    def ticks(self) -> range:
        """Round numbers from 0 to beyond the largest value."""
        top = 1.15 * max([1, *(value for series in self.series for value in series.values)])
        power = 10 ** max(0, floor(log10(top / 4)))
        step = next(power * m for m in (1, 2, 5, 10) if top / (power * m) <= 4)
        return range(0, ceil(top / step) * step + 1, step)


def chart_panel(id: str, chart: Chart) -> Node:
    widget = Widget(id, "chart", chart.summary, art=ChartArt(chart), speech=chart.summary)
    title = text(f"{id}-title", chart.title, bold=True, align=0, rows=1)
    return panel(f"{id}-panel", Column(title, Fill(widget, 110, 420), gap=2), pad=(20, 14))


@dataclass
class ChartArt(Art):
    """A chart that fills its widget."""

    chart: Chart

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        size = widget.rect.w, widget.rect.h
        canvas.blit(canvas.sprite(size, draw_chart, self.chart), widget.rect.centre)


def draw_chart(canvas: SpriteCanvas, chart: Chart) -> None:
    plot = Plot(canvas, chart)
    if chart.kind is ChartKind.BARS:
        plot.bars()
    else:
        plot.upright()


class Plot:
    """Draws one chart, and holds the sizes that its parts share."""

    def __init__(self, canvas: SpriteCanvas, chart: Chart) -> None:
        self.canvas, self.chart, self.theme = canvas, chart, canvas.theme
        self.whole = canvas.surface.get_rect()
        self.size = max(6, min(canvas.text_px(15), self.whole.h // 9))
        self.line = round(self.size * 1.5)
        self.ticks = chart.ticks
        canvas.surface.fill(self.theme.panel)

    def label(self, words: str, rect: Rect, align: float = 0.5, tone: Tone = Tone.QUIET) -> None:
        lines = fit_text(fonts.measure, words, self.size, Weight.REGULAR, max(1, rect.w), 1)
        self.canvas.write(lines._replace(align=align), rect, self.canvas.colour(tone))

    def widest(self, labels: tuple[str, ...]) -> int:
        return (
            max(fonts.measure(label, self.size, Weight.REGULAR) for label in set(labels))
            + self.size
        )

    def titles(self, area: Rect) -> None:
        chart, right = self.chart, self.whole.right
        self.label(chart.x_title, Rect(area.x, self.whole.h - self.line, area.w, self.line))
        for series in reversed(chart.series if len(chart.series) > 1 else ()):
            width = min(self.widest((series.name,)), self.whole.w // 3)
            right -= width + self.size
            self.marker(series, (right + self.size / 2, self.line / 2), self.size / 3)
            self.label(series.name, Rect(right + self.size, 0, width, self.line), 0, series.tone)
        self.label(chart.y_title, Rect(0, 0, right, self.line), 0)

    def marker(self, series: Series, place: Point, radius: float) -> None:
        """Mark a point: a disc in the first series and else a triangle, not by colour alone."""
        colour = self.canvas.colour(series.tone)
        if series is self.chart.series[0]:
            self.canvas.disc(place, radius, colour)
        else:
            self.canvas.icon(icons.TRIANGLE, place, radius * 2.6, colour)

    def bars(self) -> None:
        chart, canvas, series = self.chart, self.canvas, self.chart.series[0]
        left = min(self.widest(chart.labels), self.whole.w // 2)
        area = Rect(
            left, self.line, self.whole.w - left - 2 * self.size, self.whole.h - 2 * self.line
        )
        self.titles(area)
        rows = list(zip(chart.labels, series.values, strict=True))[: max(1, area.h // self.line)]
        step = min(area.h // len(rows), 2 * self.line)
        for i, (name, value) in enumerate(rows):
            row = Rect(area.x, area.y + i * step, area.w * value / max(series.values), step)
            self.label(name, Rect(0, row.y, left - self.size // 2, step), 1, Tone.TEXT)
            canvas.box(row.inflate(0, -step // 3), canvas.px(5), canvas.colour(series.tone))
            self.label(canvas.t.number(value), Rect(row.right, row.y, 2 * self.size, step))

    def upright(self) -> None:
        chart, canvas = self.chart, self.canvas
        left, top = self.widest((canvas.t.number(self.ticks[-1]),)), round(self.line * 1.5)
        area = Rect(left, top, self.whole.w - left - self.size, self.whole.h - top - 2 * self.line)
        self.titles(area)
        crowded = area.h < self.size * len(self.ticks)
        for tick in (0, self.ticks[-1]) if crowded else self.ticks:
            y = round(self.place(area, 0, tick)[1])
            canvas.fill(self.theme.line, Rect(area.x, y, area.w, canvas.px(1)))
            beside = Rect(0, y - self.line // 2, left - self.size // 2, self.line)
            self.label(canvas.t.number(tick), beside, 1)
        self.x_labels(area)
        for series in chart.series[::-1]:
            if chart.kind is ChartKind.COLUMNS:
                self.columns(area, series)
            else:
                self.curve(area, series)

    def place(self, area: Rect, index: int, value: float) -> Point:
        x = area.x + area.w * (index + 0.5) / len(self.chart.labels)
        return x, area.bottom - area.h * value / self.ticks[-1]

    def x_labels(self, area: Rect) -> None:
        labels = self.chart.labels
        width, last, edge = self.widest(labels[:: ceil(len(labels) / 20)]), "", -self.whole.w
        for i in range(0, len(labels), ceil(width * len(labels) / max(1, area.w))):
            rect = Rect(self.place(area, i, 0)[0] - width / 2, area.bottom, width, self.line)
            rect.clamp_ip(self.whole)
            if labels[i] != last and rect.left >= edge - 1:
                self.label(labels[i], rect)
                last, edge = labels[i], rect.right

    def columns(self, area: Rect, series: Series) -> None:
        canvas = self.canvas
        width = min(area.w / len(series.values) * 0.76, canvas.px(56))
        for i, value in enumerate(series.values):
            x, y = self.place(area, i, value)
            column = Rect(x - width / 2, round(y), width, area.bottom - round(y))
            canvas.box(column, canvas.px(4), canvas.colour(series.tone))

    def curve(self, area: Rect, series: Series) -> None:
        canvas, values, colour = self.canvas, series.values, self.canvas.colour(series.tone)
        points = [self.place(area, i, value) for i, value in enumerate(values)]
        if len(values) > MAX_JOINED:
            faint, dot = mix(self.theme.panel, colour, 0.4), (canvas.px(3), canvas.px(3))
            for x, y in points:
                canvas.surface.fill(faint, ((x - 1, y - 1), dot))
            reach = ceil(len(values) / MAX_JOINED)
            runs = {i: values[max(0, i - reach) : i + reach] for i in range(0, len(values), reach)}
            points = [self.place(area, i, sum(run) / len(run)) for i, run in runs.items()]
        if len(points) > 1 and len(self.chart.series) == 1 and len(values) <= MAX_JOINED:
            under = [(points[0][0], area.bottom), *points, (points[-1][0], area.bottom)]
            tint = clear_surface(canvas.rect.size, colour)
            pygame.draw.polygon(tint, (*colour, 34), under)
            canvas.surface.blit(tint, (0, 0))
        for start, end in pairwise(points):
            pygame.draw.aaline(canvas.surface, colour, start, end, canvas.px(3))
        for point in points if len(values) <= MAX_JOINED else points[-1:]:
            self.marker(series, point, canvas.px(7 if len(values) < MAX_LABELLED else 4))
        if len(values) < MAX_LABELLED and series is self.chart.series[0]:
            for point, value in zip(points, values, strict=True):
                self.figure(canvas.t.number(value), point)

    def figure(self, words: str, point: Point) -> None:
        """Write a value above its point, on a plate so that no grid line runs through it."""
        above = Rect(0, 0, self.widest((words,)), self.line)
        above.midbottom = round(point[0]), round(point[1]) - self.canvas.px(8)
        plate = above.inflate(-self.size // 2, -self.size // 3)
        self.canvas.box(plate, self.canvas.px(4), self.theme.panel)
        self.label(words, above, tone=Tone.TEXT)
