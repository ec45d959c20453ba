"""Follows each widget from frame to frame: its hover, its press, its entrance and its changes."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from pygame import Rect

from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import LIP, Canvas
from game.engine.gfx.commands import DrawCommand
from game.engine.ui.widget import Point, Widget

_HOVER_MS, _LIT_MS, _PRESS_MS = 120, 300, 160
# Hover and press are rounded to this many levels, since each level needs new sprites.
_STEPS = 8


class Screen(NamedTuple):
    """What the painter is asked to show: the widgets, and which are hovered and focused."""

    widgets: Sequence[Widget]
    canvas: Canvas
    hovered: str  # the id of the widget under the pointer
    focused: str
    reduced_motion: bool


class FrameTime(NamedTuple):
    """A frame's time, and the latest press, from which each Animation works out its look."""

    now: int
    since_last: int
    pressed_id: str
    pressed_at: int
    pointer: Point | None = None


class Animation:
    """One widget as it is on the window. The painter keeps one for each id."""

    def __init__(self, widget: Widget, screen: Screen, now: int) -> None:
        self.widget = widget
        self.before: Widget | None = None
        self._changed_at = self._entered_at = now
        self.look = Look(lit=float((widget.part_of or widget.id) == screen.focused))
        self.entered = 1.0  # how far its entrance has come
        self.is_moving = False
        self.commands: list[DrawCommand] | None = None  # None until it is drawn
        self.areas: list[Rect] = []

    def update(self, widget: Widget, screen: Screen, moment: FrameTime) -> bool:
        """Move on to a frame. Returns whether the widget has to be drawn again."""
        if widget.live_art:
            widget = widget._replace(art=widget.live_art())
        if widget.animation_trigger != self.widget.animation_trigger:
            self.before, self._changed_at = self.widget, moment.now
        if widget.entrance and widget.entrance.key != (self.widget.entrance or (None,))[0]:
            self._entered_at = moment.now
        look = self._look_at(widget, screen, moment)
        entered = self._entrance_at(widget, screen, moment)
        self.is_moving |= entered < 1 or bool(widget.live_art)
        unchanged = (look, entered) == (self.look, self.entered) and self.widget.looks_like(widget)
        self.widget, self.look, self.entered = widget, look, entered
        return self.commands is None or not unchanged

    def _look_at(self, widget: Widget, screen: Screen, moment: FrameTime) -> Look:
        art, id, progress = widget.art, widget.part_of or widget.id, 1.0
        if isinstance(art, Art) and not screen.reduced_motion:
            age = moment.now - self._changed_at - (art.delay_ms if self.before else 0)
            progress = -1 if age < 0 else min(1, age / art.animation_ms) if art.animation_ms else 1
        step = 10**6 if screen.reduced_motion else moment.since_last
        hovered = id == screen.hovered and bool(widget.enabled or widget.part_of)
        lit = bool(widget.part_of) and (hovered or id == screen.focused)
        pressed = max(0, 1 - (moment.now - moment.pressed_at) / _PRESS_MS)
        look = Look(
            hover=_towards(self.look.hover, hovered, step / _HOVER_MS),
            lit=_towards(self.look.lit, lit, step / _LIT_MS) if widget.part_of else 0,
            press=pressed if id == moment.pressed_id else 0,
            focused=widget.id == screen.focused,
            gaze=_gaze_of(widget, None if screen.reduced_motion else moment.pointer),
            progress=progress,
            before=self.before if progress < 1 else None,
        )
        self.is_moving = progress < 1 or look.press > 0 or (look.hover, look.lit) != (hovered, lit)
        return look

    def _entrance_at(self, widget: Widget, screen: Screen, moment: FrameTime) -> float:
        if widget.entrance is None or screen.reduced_motion:
            return 1
        age = moment.now - self._entered_at - widget.entrance.delay_ms
        return min(1, max(0, age / widget.entrance.length_ms))

    def draw(self, canvas: Canvas) -> list[DrawCommand]:
        widget, look = self.widget, self.look
        hover, press, lit = (round(_STEPS * x) / _STEPS for x in (look.hover, look.press, look.lit))
        look = look._replace(hover=hover, press=press, lit=lit)
        if look.progress < 0 and look.before:  # the art's `delay_ms` has not passed yet
            widget = look.before._replace(rect=widget.rect)
            look = look._replace(progress=1, before=None)
        commands = commands_of(canvas, widget, look)
        if widget.part_of and press:  # it sinks with the control that it lies on
            commands = [command.moved(0, round(canvas.px(LIP) * press)) for command in commands]
        if (entrance := self.widget.entrance) and self.entered < 1:
            left = 1 - ease_out(self.entered)
            dx, dy = (round(part * left * canvas.style.unit) for part in entrance.offset)
            commands = [command.moved(dx, dy, 1 - left * entrance.fades) for command in commands]
        return commands


def _towards(value: float, target: bool, step: float) -> float:
    return min(1, value + step) if target else max(0, value - step)


def _gaze_of(widget: Widget, pointer: Point | None) -> Point:
    """The direction from a widget to the pointer, in so few steps that it seldom changes."""
    if pointer is None or not (isinstance(widget.art, Art) and widget.art.follows_pointer):
        return 0, 0
    (x, y), far = widget.rect.centre, max(dist(widget.rect.centre, pointer), widget.rect.h, 1)
    return round(4 * (pointer[0] - x) / far) / 4, round(4 * (pointer[1] - y) / far) / 4


def commands_of(canvas: Canvas, widget: Widget, look: Look) -> list[DrawCommand]:
    """Run a widget's art, and return the draw commands that it makes."""
    canvas.commands = []
    if isinstance(widget.art, Art):
        widget.art.draw(canvas, widget, look)
    return canvas.commands
