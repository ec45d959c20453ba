"""The Widget record. A laid-out screen is a list of them, for input, focus, speech and drawing."""

from collections.abc import Callable
from enum import Enum
from operator import attrgetter
from typing import NamedTuple

from game.engine.ui.intents import Intent

Point = tuple[float, float]


class Rect(NamedTuple):
    """A rectangle in window pixels. It stands in for pygame's, which this package does without."""

    x: int
    y: int
    w: int
    h: int

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def is_near(self, point: Point, reach: float) -> bool:
        (x, y), (across, down) = point, self.centre
        return abs(x - across) <= self.w / 2 + reach and abs(y - down) <= self.h / 2 + reach


class Weight(Enum):
    """How heavy the type is. The value is part of its font file's name."""

    REGULAR = "regular"
    BOLD = "bold"
    BLACK = "black"


class Lines(NamedTuple):
    """Text that has been wrapped to fit."""

    rows: tuple[str, ...] = ()
    size: int = 0  # in pixels
    weight: Weight = Weight.REGULAR
    align: float = 0.5  # 0 is left, 1 is right
    is_cramped: bool = False  # it had to be made much smaller, broken or cut short


class SceneChange:
    """What an action returns to go to another scene: a Push, an Open or a Go from `ui.scene`."""


Action = Callable[[], SceneChange | None]


class Appearance:
    """How a widget is drawn. This package only carries it: `gfx.art.Art` does the drawing."""


class Control(NamedTuple):
    """How a widget takes input. A widget without one only shows something."""

    action: Action
    shortcut: Intent | None = None  # works it wherever the focus is
    default: bool = False  # takes the focus when no other widget has it
    circular: bool = False  # a click in a corner of its rectangle misses
    focusable: bool = True  # false if only the pointer needs it
    tab_stop: bool = True  # false inside a grid, which Tab enters once and the arrows move in
    sticky: bool = False  # a stray push of the stick does not take the focus away
    silent: bool = False  # it makes no button sound
    # The same press again within a moment is ignored, so that a double press on Start is harmless.
    debounced: bool = False
    spoken: str | None = None  # what is said when it gets the focus, if not the widget's text
    # Called with -1 or 1 for Left and Right.
    adjust: Callable[[int], None] | None = None
    repeats: bool = False  # a held Left or Right goes on adjusting it
    # Called instead of the action, with how far along the widget a click was, from 0 to 1.
    click_at: Callable[[float], None] | None = None
    draggable: bool = False  # `click_at` is called again as the pointer moves
    is_carried: bool = False  # the pointer can drag it to a control that `takes_drop`, to work that
    takes_drop: bool = False
    # For a picture with places in it. The first is called instead of the action, with a click and
    # the widget's rectangle. The second gets the arrows, and returns False to let the focus leave.
    point_at: Callable[[Point, Rect], None] | None = None
    steer: Callable[[Point], bool] | None = None


class Entrance(NamedTuple):
    """A widget moves into place when it appears, and again whenever the key changes."""

    key: int = 0
    offset: Point = (0, 0)  # where it comes from, in layout units
    delay_ms: int = 0  # it waits there for this long
    length_ms: int = 280
    fades: bool = False  # in from nothing


_APPEARANCE = attrgetter("animation_trigger", "rect", "text", "lines", "enabled", "art")


class Widget(NamedTuple):
    """One thing on the screen. `--drive` prints the first six fields and the rectangle."""

    id: str
    role: str  # what kind of thing it is, for scripts
    text: str = ""
    value: str | int | float | tuple[int | str, ...] | None = None
    state: str | None = None
    enabled: bool = True  # whether its control, if it has one, can be used
    art: Appearance | None = None
    # Its animation plays when its value, its state or this number changes.
    animation_key: int = 0
    speech: str = ""  # said whenever it is new
    detail: str = ""  # said instead when the player asks for the screen to be read
    urgent: bool = False  # its speech comes before that of the others
    is_said_once: bool = False  # in a launch, however many screens have it
    has_tooltip: bool = False  # its text is shown only while it is hovered or focused
    control: Control | None = None
    # For art that follows the clock, such as a timer's ring. It is asked at every frame.
    live_art: Callable[[], Appearance | None] | None = None
    # Called once a frame with this widget has reached the screen, in a scene that times input.
    on_shown: Callable[[], None] | None = None
    is_backdrop: bool = False  # it is drawn behind all others, wherever it stands in the view
    entrance: Entrance | None = None
    part_of: str = ""  # the id of the control that it lies on, whose hover and press it shares
    # The layout fills these in.
    rect: Rect = Rect(0, 0, 0, 0)
    lines: Lines = Lines()

    @property
    def animation_trigger(self) -> tuple[object, ...]:
        return self.value, self.state, self.animation_key

    @property
    def can_be_pressed(self) -> bool:
        return self.enabled and self.control is not None

    @property
    def number(self) -> float:
        """Its value, for art that draws an amount. Any other kind of value counts as 0."""
        return self.value if isinstance(self.value, int | float) else 0

    def looks_like(self, other: "Widget") -> bool:
        return self is other or _APPEARANCE(self) == _APPEARANCE(other)

    def contains(self, point: Point) -> bool:
        (x, y), rect = point, self.rect
        if self.control and self.control.circular:
            return (x - rect.centre[0]) ** 2 + (y - rect.centre[1]) ** 2 <= (rect.w / 2) ** 2
        return rect.x <= x < rect.x + rect.w and rect.y <= y < rect.y + rect.h


def without_focus(widget: Widget) -> Widget:
    """The widget, which can then be pressed only with the mouse or a finger."""
    return widget._replace(control=widget.control and widget.control._replace(focusable=False))
