"""The base class of everything that draws a widget."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.engine.gfx.canvas import Canvas
from game.engine.ui.widget import Appearance, Point, Widget


def ease_out(progress: float) -> float:
    """Fast at first, and then slowing down."""
    return 1 - (1 - progress) ** 3


class Look(NamedTuple):
    """A widget's hover, press and animation, as the painter gives them to art, from 0 to 1."""

    hover: float = 0
    press: float = 0  # 1 at the moment of a press, fading to 0
    lit: float = 0  # for a part of a control, while that is hovered or focused
    focused: bool = False
    gaze: Point = (0, 0)  # towards the pointer, from -1 to 1, for art that `follows_pointer`
    progress: float = 1  # of its animation, since it appeared or changed
    before: Widget | None = None  # what it is changing from, while that animation runs

    @property
    def eased(self) -> float:
        return ease_out(self.progress)


class Art(Appearance, ABC):
    """Draws a widget. What it needs besides the widget goes in fields, as in a dataclass.

    A widget is drawn again whenever it, its art's fields or its look have changed.
    """

    animation_ms: int = 0
    # When the widget changes, it goes on looking as it did for this long.
    delay_ms: int = 0
    follows_pointer = False
    draws_words = False  # of its own, beyond the widget's lines. Confetti keeps off them.

    @abstractmethod
    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        """Draw the widget at `widget.rect`. It may reach beyond that rectangle."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)


def focus_ring(canvas: Canvas, rect: Rect, radius: int, look: Look) -> None:
    """The outline around the focused control, for the art of every control to call."""
    if look.focused:
        out = canvas.px(6)
        ring = rect.inflate(2 * out, 2 * out)
        canvas.box(ring, radius + out, None, canvas.theme.text, canvas.px(3))


def inside(widget: Widget, rect: Rect) -> Widget:
    """The widget at another rectangle, for art that has other art draw a part of it."""
    return widget._replace(rect=type(widget.rect)(*rect))


def rect_at(centre: Point, width: float, height: float) -> Rect:
    return Rect(0, 0, width, height).move_to(center=centre)


def cells(rect: Rect, count: int, largest: int) -> Iterator[Rect]:
    """So many squares in even rows, as large as fits, in the middle of a rectangle."""

    def side_with(rows: int) -> float:
        return min(largest, rect.w / ceil(count / rows), rect.h / rows)

    rows = max(range(1, count + 1), key=side_with, default=1)
    columns = ceil(count / rows)
    for n in range(count):
        side, (row, column) = side_with(rows), divmod(n, columns)
        left, top = (column - columns / 2) * side, (row - rows / 2) * side
        yield Rect(rect.centerx + left, rect.centery + top, side, side)
