"""Animates a list of widgets, and paints only the pixels that have changed."""

from collections.abc import Callable, Sequence
from math import hypot
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas
from game.gfx.stamps import Stamp, difference, merged
from game.ui.theme import Theme, mix
from game.ui.widget import Widget

HOVER_MS, PRESS_MS = 120, 160


class Screen(NamedTuple):
    """What the painter is asked to show."""

    widgets: Sequence[Widget]
    canvas: Canvas
    hovered: str  # the id of the widget under the pointer
    focused: str
    reduced_motion: bool


class Drawn(NamedTuple):
    """A widget as it is on the window now."""

    widget: Widget
    look: Look
    changed_at: int
    stamps: list[Stamp]
    areas: list[Rect]  # of the stamps


class Painter:
    """Compares each frame's widgets with the last one's, and paints the difference."""

    def __init__(self) -> None:
        self.drawn: dict[str, Drawn] = {}
        self.warmed: dict[str, Widget] = {}
        self.damage: list[Rect] = []  # what the next frame has to paint
        self.backdrop = Surface((0, 0))
        self.pressed_id, self.pressed_at = "", 0
        self.painted_at = 0
        self.animating = False

    def set_backdrop(self, surface: Surface, theme: Theme) -> None:
        self.backdrop = draw_backdrop(surface, theme)

    def start_over(self) -> None:
        """A new scene: nothing on it moves on from the last one."""
        self.drawn, self.pressed_id = {}, ""
        self.paint_everything_next()

    def paint_everything_next(self) -> None:
        self.drawn = {id: drawn._replace(stamps=[]) for id, drawn in self.drawn.items()}
        self.damage = [self.backdrop.get_rect()]

    def warm_cache(self, screen: Screen, out_of_time: Callable[[], bool]) -> bool:
        """Make the sprites that new widgets need. Returns whether that was done in time."""
        for widget in screen.widgets:
            if not (widget.id in self.warmed and self.warmed[widget.id].looks_like(widget)):
                stamps_of(screen.canvas, widget, Look())
                if widget.control and widget.control.shortcut:  # so that a press shows at once
                    stamps_of(screen.canvas, widget, Look(press=1))
                self.warmed[widget.id] = widget
                if out_of_time():
                    return False
        self.warmed = {widget.id: widget for widget in screen.widgets}
        return True

    def paint(self, surface: Surface, screen: Screen, now: int) -> list[Rect]:
        """Returns the areas that it painted."""
        hover_step = 1 if screen.reduced_motion else min(now - self.painted_at, 17) / HOVER_MS
        self.painted_at, self.animating = now, False
        before, self.drawn = self.drawn, {}
        for widget in screen.widgets:
            if widget.art:
                self.update_widget(screen, widget, before.pop(widget.id, None), now, hover_step)
        for gone in before.values():
            self.note_damage(gone.stamps, [])
        return self.repair(surface)

    def paint_press(self, surface: Surface, screen: Screen) -> list[Rect]:
        """Paint only the widget that was just pressed, which is quicker than a whole frame."""
        if old := self.drawn.get(self.pressed_id):
            self.update_widget(screen, old.widget, old, self.pressed_at, hover_step=0)
            self.painted_at = self.pressed_at
        return self.repair(surface)

    def update_widget(
        self, screen: Screen, widget: Widget, old: Drawn | None, now: int, hover_step: float
    ) -> None:
        """Move one widget's animations on, and draw it again if anything about it has changed."""
        if widget.live_art:
            widget = widget._replace(art=widget.live_art())
        if old is None or old.widget.animation_trigger != widget.animation_trigger:
            changed_at, before = now, old.widget if old else None
        else:
            changed_at, before = old.changed_at, old.look.before
        length = widget.art.animation_ms if isinstance(widget.art, Art) else 0
        progress = (
            min(1, (now - changed_at) / length) if length and not screen.reduced_motion else 1
        )
        hovered = float(widget.id == screen.hovered and widget.enabled)
        hover = old.look.hover if old else 0
        hover = (
            min(hovered, hover + hover_step)
            if hover < hovered
            else max(hovered, hover - hover_step)
        )
        press = (
            max(0, 1 - (now - self.pressed_at) / PRESS_MS) if widget.id == self.pressed_id else 0
        )
        look = Look(
            hover=hover,
            press=press,
            focused=widget.id == screen.focused,
            progress=progress,
            before=before if progress < 1 else None,
        )
        self.animating |= progress < 1 or hover != hovered or press > 0 or bool(widget.live_art)
        if old and old.stamps and old.look == look and old.widget.looks_like(widget):
            self.drawn[widget.id] = old
            return
        stamps = stamps_of(screen.canvas, widget, look)
        self.note_damage(old.stamps if old else [], stamps)
        areas = [Rect(stamp.area) for stamp in stamps]
        self.drawn[widget.id] = Drawn(
            widget=widget, look=look, changed_at=changed_at, stamps=stamps, areas=areas
        )

    def note_damage(self, old: list[Stamp], new: list[Stamp]) -> None:
        if changed := difference(old, new):
            self.damage.append(changed)

    def repair(self, surface: Surface) -> list[Rect]:
        """Paint the backdrop and every stamp that touches a damaged area, from the back."""
        areas, self.damage = merged(self.damage), []
        for area in areas:
            surface.set_clip(area)
            stamps = [Stamp(self.backdrop, (0, 0, *self.backdrop.size))]
            for drawn in self.drawn.values():
                for index in area.collidelistall(drawn.areas):
                    stamp = drawn.stamps[index]
                    if stamp.is_fill and drawn.areas[index].contains(area):
                        stamps.clear()
                    stamps.append(stamp)
            for stamp in stamps:
                stamp.apply(surface)
        surface.set_clip(None)
        return areas


def stamps_of(canvas: Canvas, widget: Widget, look: Look) -> list[Stamp]:
    """The stamps that a widget's art comes to."""
    canvas.stamps = []
    if isinstance(widget.art, Art):
        widget.art.draw(canvas, widget, look)
    return canvas.stamps


def draw_backdrop(window: Surface, theme: Theme) -> Surface:
    """A soft glow from above. Being a gradient, it loses nothing by being enlarged."""
    small = Surface((25, 14), 0, window)
    for x in range(small.width):
        for y in range(small.height):
            light = max(0, 1 - hypot((x - 12) / 17, y / 14))
            small.set_at((x, y), mix(theme.background, theme.glow, light))
    return pygame.transform.smoothscale(small, window.size)
