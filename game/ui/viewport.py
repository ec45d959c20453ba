"""The space that a screen is laid out in, and the wrapping of text into it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.ui.intents import Device
from game.ui.widget import Lines, Rect

# The width of a text in pixels, by its size and boldness.
Measure = Callable[[str, int, bool], int]
LINE_SPACING = 1.28
# Layouts are written in units, for a window that has at least these many, either way round.
LONG_SIDE, SHORT_SIDE = 960, 720
# Larger text grows by no more units than body text does: a heading is readable already.
BODY_SIZE = 20


class Box(NamedTuple):
    """A rectangle in layout units."""

    x: float
    y: float
    w: float
    h: float

    def centred(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)


def unit_for(size: tuple[int, int]) -> float:
    """Pixels to a unit: 1 at 1280x720."""
    return min(max(size) / LONG_SIDE, min(size) / SHORT_SIDE)


class Viewport(NamedTuple):
    """The window as a layout sees it: its size, the size of text, and the device in use."""

    size: tuple[int, int]  # in pixels
    unit: float  # pixels to a layout unit
    text_scale: float
    measure: Measure
    device: Device

    @property
    def width(self) -> float:
        return self.size[0] / self.unit

    @property
    def height(self) -> float:
        return self.size[1] / self.unit

    @property
    def tall(self) -> bool:
        return self.size[1] > self.size[0]

    def rect(self, box: Box) -> Rect:
        x, y = round(box.x * self.unit), round(box.y * self.unit)
        return Rect(x, y, round(box.w * self.unit), round(box.h * self.unit))

    def pixels(self, text_size: float) -> int:
        grown = text_size + (self.text_scale - 1) * min(text_size, BODY_SIZE)
        return max(1, round(grown * self.unit))

    def text_width(self, text: str, size: float, bold: bool) -> float:
        return (self.measure(text, self.pixels(size), bold) + 2) / self.unit

    def wrap(self, text: str, size: float, bold: bool, width: float, max_rows: int) -> Lines:
        room = max(1, int(width * self.unit))
        return fit_text(self.measure, text, self.pixels(size), bold, room, max_rows)

    def text_height(self, lines: Lines) -> float:
        return len(lines.rows) * lines.size * LINE_SPACING / self.unit


@lru_cache(maxsize=2048)
def fit_text(measure: Measure, text: str, size: int, bold: bool, room: int, max_rows: int) -> Lines:
    """Wrap at spaces. What will not fit is made smaller, then broken, and only then cut short."""
    text = text[:2000]
    for share in (1, 0.9, 0.8, 0.7, 0.6):
        smaller = max(1, round(size * share))

        def fits(row: str, size: int = smaller) -> bool:
            return measure(row, size, bold) <= room

        rows = wrap_words(text, fits)
        if len(rows) <= max_rows and all(map(fits, rows)):
            return Lines(tuple(rows), smaller, bold)
    rows = [piece for row in rows[: max_rows + 1] for piece in break_word(row, fits)]
    if len(rows) > max_rows:
        rows = [
            *rows[: max_rows - 1],
            break_word(rows[max_rows - 1], lambda row: fits(row + "…"))[0] + "…",
        ]
    return Lines(tuple(rows), smaller, bold)


def wrap_words(text: str, fits: Callable[[str], bool]) -> list[str]:
    if fits(text):
        return [text]
    rows: list[str] = []
    for word in text.split(" "):  # not at the no-break spaces inside a number
        if rows and fits(f"{rows[-1]} {word}"):
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows


def break_word(word: str, fits: Callable[[str], bool]) -> list[str]:
    pieces = [word[:1]]
    for letter in word[1:]:
        if fits(pieces[-1] + letter):
            pieces[-1] += letter
        else:
            pieces.append(letter)
    return pieces
