"""The sizes of windows, and the boxes and lengths that layouts are written in."""

from typing import NamedTuple

DEFAULT_WINDOW, MIN_WINDOW, MAX_WINDOW = (1280, 720), (640, 480), (8192, 8192)


class Box(NamedTuple):
    """A rectangle in layout units."""

    x: float
    y: float
    w: float
    h: float

    def centred(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h


class Scaled(NamedTuple):
    """A length in layout units that follows the player's text size, such as a gap that closes."""

    usual: float  # with text at 100%
    largest: float  # with text at 200%


Length = float | Scaled


def with_text(length: float) -> Scaled:
    """A length that grows in step with the text, such as the width of a column of words."""
    return Scaled(length, 2 * length)
