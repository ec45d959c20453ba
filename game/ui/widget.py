"""A screen is a list of these records. Input, focus, speech, drawing and tests all read it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.ui.intents import Intent

if TYPE_CHECKING:
    from game.ui.scene import Change

Point = tuple[float, float]
Action = Callable[[], "Change | None"]


class Rect(NamedTuple):
    """In window pixels."""

    x: int
    y: int
    w: int
    h: int

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2


class Lines(NamedTuple):
    """Text that has been wrapped to fit."""

    rows: tuple[str, ...] = ()
    size: int = 0  # in pixels
    bold: bool = False
    align: float = 0.5  # 0 is left, 1 is right


class Control(NamedTuple):
    """How a widget takes input."""

    action: Action
    shortcut: Intent | None = None
    default: bool = False  # takes the focus when no other widget has it
    circular: bool = False
    sticky: bool = False  # a stray push of the stick does not take the focus away
    # Left and right step through values, and a click goes by its place along the widget.
    adjust: Callable[[int], None] | None = None
    slide: Callable[[float], None] | None = None


class Widget(NamedTuple):
    id: str
    role: str
    text: str = ""
    value: str | int | float | None = None
    state: str | None = None
    enabled: bool = False
    tone: str = "text"  # a colour of the theme, by name
    icon: str = ""
    data: Any = None  # whatever else its role needs for drawing
    beat: int = 0  # a change plays the widget's motion again, as one of value or state does
    speech: str = ""  # said whenever it is new
    rect: Rect = Rect(0, 0, 0, 0)
    lines: Lines = Lines()
    control: Control | None = None

    def looks_like(self, other: "Widget") -> bool:
        return self[:-1] == other[:-1]

    def contains(self, point: Point) -> bool:
        (x, y), rect = point, self.rect
        if self.control and self.control.circular:
            return (x - rect.centre[0]) ** 2 + (y - rect.centre[1]) ** 2 <= (rect.w / 2) ** 2
        return rect.x <= x < rect.x + rect.w and rect.y <= y < rect.y + rect.h
