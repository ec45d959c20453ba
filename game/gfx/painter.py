"""Draws a list of widgets, moving those that changed, and touching only the pixels it must."""

from collections.abc import Callable, Mapping, Sequence
from math import hypot
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.gfx.canvas import Canvas
from game.ui.theme import Theme, mix
from game.ui.widget import Widget

HOVER_MS, PRESS_MS = 120, 160


class Look(NamedTuple):
    """What the painter knows of a widget and the scene does not. The numbers go from 0 to 1."""

    hover: float = 0
    press: float = 0
    focused: bool = False
    progress: float = 1  # of the motion since it appeared or changed
    before: Widget | None = None  # what it is moving from

    @property
    def eased(self) -> float:
        return 1 - (1 - self.progress) ** 3


class Art(NamedTuple):
    """How the widgets of one role are drawn."""

    draw: Callable[[Canvas, Widget, Look], None]
    motion_ms: int = 0
    # How far it draws beyond its rectangle, in heights, besides the room for a focus ring.
    reach: float = 0
    # The part that differs between two states of it, where that is much less than the whole.
    difference: Callable[["Drawn", "Drawn"], Rect | None] | None = None


class Attention(NamedTuple):
    """The ids of the widgets that are under the pointer and that show the focus."""

    hovered: str
    focused: str


class Drawn(NamedTuple):
    widget: Widget
    look: Look
    area: Rect
    changed_at: int


class Painter:
    def __init__(self, art: Mapping[str, Art]) -> None:
        self.art = art
        self.drawn: dict[str, Drawn] = {}
        self.pressed = ("", 0)
        self.moving = False
        self.whole = True
        self.painted_at = 0
        self.backdrop = Surface((0, 0))
        self.rehearsed: dict[str, tuple[object, ...]] = {}

    def start_over(self) -> None:
        """A new scene: nothing on it moves on from the last one."""
        self.drawn, self.pressed, self.whole = {}, ("", 0), True

    def prepare(self, surface: Surface, theme: Theme) -> None:
        self.backdrop, self.whole = draw_backdrop(surface, theme), True

    def rehearse(self, canvas: Canvas, widgets: Sequence[Widget], late: Callable[[], bool]) -> bool:
        """Make the sprites that new widgets need, unseen. False if that left no time to paint."""
        keys: dict[str, tuple[object, ...]] = {
            w.id: (moment(w), w.role, w.rect, w.lines) for w in widgets
        }
        canvas.surface.set_clip(Rect(0, 0, 0, 0))
        try:
            for widget in widgets:
                if self.rehearsed.get(widget.id) != keys[widget.id]:
                    self.art[widget.role].draw(canvas, widget, Look())
                    self.rehearsed[widget.id] = keys[widget.id]
                    if late():
                        return False
        finally:
            canvas.surface.set_clip(None)
        self.rehearsed = keys
        return True

    def paint(
        self, canvas: Canvas, widgets: Sequence[Widget], attention: Attention, now: int, still: bool
    ) -> list[Rect]:
        """Returns the areas that it drew in. `still` is reduced motion."""
        step = 1 if still else min(now - self.painted_at, 17) / HOVER_MS
        self.painted_at, self.moving = now, False
        before, self.drawn = self.drawn, {}
        damage: list[Rect] = []
        for widget in widgets:
            old = before.pop(widget.id, None)
            new = self.drawn[widget.id] = self.follow(canvas, widget, old, attention, step, still)
            damage += self.damage(old, new)
        damage += [gone.area for gone in before.values()]
        if self.whole:
            damage, self.whole = [canvas.surface.get_rect()], False
        areas = merged(damage)
        for area in areas:
            self.repaint(canvas, area)
        return areas

    def follow(
        self,
        canvas: Canvas,
        widget: Widget,
        old: Drawn | None,
        attention: Attention,
        step: float,
        still: bool,
    ) -> Drawn:
        art, now = self.art[widget.role], self.painted_at
        if old is None or moment(old.widget) != moment(widget):
            changed_at, before = now, old.widget if old else None
        else:
            changed_at, before = old.changed_at, old.look.before
        progress = 1 if still or not art.motion_ms else min(1, (now - changed_at) / art.motion_ms)
        aim = float(widget.id == attention.hovered and widget.enabled)
        hover = old.look.hover if old else 0
        hover = min(aim, hover + step) if hover < aim else max(aim, hover - step)
        press = (
            max(0, 1 - (now - self.pressed[1]) / PRESS_MS) if widget.id == self.pressed[0] else 0
        )
        self.moving |= progress < 1 or hover != aim or press > 0
        focused = widget.id == attention.focused
        look = Look(hover, press, focused, progress, before if progress < 1 else None)
        margin = 2 * (canvas.px(9) + round(art.reach * widget.rect.h))
        return Drawn(widget, look, Rect(widget.rect).inflate(margin, margin), changed_at)

    def damage(self, old: Drawn | None, new: Drawn) -> list[Rect]:
        if old is None:
            return [new.area]
        if old.look[:4] == new.look[:4] and old.widget.looks_like(new.widget):
            return []
        difference = self.art[new.widget.role].difference
        if difference and old.area == new.area and (part := difference(old, new)):
            return [part]
        return [old.area, new.area]

    def repaint(self, canvas: Canvas, area: Rect) -> None:
        canvas.surface.set_clip(area)
        canvas.surface.blit(self.backdrop, area, area)
        for drawn in self.drawn.values():
            if drawn.area.colliderect(area):
                self.art[drawn.widget.role].draw(canvas, drawn.widget, drawn.look)
        canvas.surface.set_clip(None)


def moment(widget: Widget) -> tuple[object, ...]:
    return widget.value, widget.state, widget.beat


def merged(areas: list[Rect]) -> list[Rect]:
    """Join areas where one pass over both costs less than a pass over each."""
    result: list[Rect] = []
    for area in sorted(areas, key=lambda area: -area.w * area.h):
        for other in result:
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + area.w * area.h:
                other.update(both)
                break
        else:
            result.append(area.copy())
    return result


def draw_backdrop(window: Surface, theme: Theme) -> Surface:
    """A soft glow from above. Being a gradient, it loses nothing by being enlarged."""
    small = Surface((25, 14), 0, window)
    for x in range(small.width):
        for y in range(small.height):
            light = max(0, 1 - hypot((x - 12) / 17, y / 14))
            small.set_at((x, y), mix(theme.background, theme.glow, light))
    return pygame.transform.smoothscale(small, window.size)
