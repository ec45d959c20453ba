"""The space that a screen is laid out in, and the wrapping of text into it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.engine.ui.intents import Device
from game.engine.ui.sizes import Box, Length, Scaled
from game.engine.ui.widget import Lines, Rect, Weight

# The width of a text in pixels, by its size and weight.
Measure = Callable[[str, int, Weight], int]
LINE_SPACING = 1.28
# Layouts are written in units, for a window that has at least these many, either way round.
_LONG_SIDE, _SHORT_SIDE = 960, 720
# Larger text grows by no more units than body text does: a heading is readable already.
_BODY_SIZE = 20
ICON_ROOM = 1.5  # beside a text, in text sizes
_SHRINKS = (1, 0.9, 0.8, 0.7, 0.6)


def unit_for(size: tuple[int, int]) -> float:
    """Pixels to a unit: 1 at 1280x720."""
    return min(max(size) / _LONG_SIDE, min(size) / _SHORT_SIDE)


class Viewport(NamedTuple):
    """The window's size and the player's text size. Layout nodes are given it, and scenes never."""

    size: tuple[int, int]  # in pixels
    unit: float  # pixels to a layout unit
    text_scale: float
    chosen_text_scale: float  # the setting, which `text_scale` falls below if a screen cannot fit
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

    def length(self, length: Length) -> float:
        if isinstance(length, Scaled):
            return length.usual + (length.largest - length.usual) * (self.text_scale - 1)
        return length

    def rect(self, box: Box) -> Rect:
        x, y = round(box.x * self.unit), round(box.y * self.unit)
        return Rect(x, y, round(box.w * self.unit), round(box.h * self.unit))

    def pixels(self, text_size: float) -> int:
        grown = text_size + (self.text_scale - 1) * min(text_size, _BODY_SIZE)
        return max(1, round(grown * self.unit))

    def text_width(self, text: str, size: float, weight: Weight) -> float:
        return (self.measure(text, self.pixels(size), weight) + 2) / self.unit

    def wrap(
        self, text: str, size: float, weight: Weight, *, width: float, rows: int, has_icon: bool
    ) -> Lines:
        """Wrap text to a width and a number of rows, shrinking it if it does not fit."""
        pixels, usual = self.pixels(size), round(size * self.unit) or 1
        room, sizes = int(width * self.unit), _sizes_to_try(pixels, usual)
        lines = _fit_sizes(self.measure, text, sizes, weight, max(1, room), rows, has_icon)
        return lines._replace(is_cramped=True) if lines.size < 0.72 * usual else lines

    def text_height(self, lines: Lines) -> float:
        return len(lines.rows) * lines.size * LINE_SPACING / self.unit


def fit_text(
    measure: Measure, text: str, size: int, weight: Weight, room: int, max_rows: int
) -> Lines:
    """Wrap and shrink a text to fit, for art that writes one itself. Sizes are in pixels."""
    return _fit_sizes(measure, text, _sizes_to_try(size), weight, room, max_rows, False)


@lru_cache(maxsize=512)
def _sizes_to_try(*wanted: int) -> tuple[int, ...]:
    sizes = {max(1, round(size * share)) for size in wanted for share in _SHRINKS}
    return tuple(sorted(sizes, reverse=True))


@lru_cache(maxsize=2048)
def _fit_sizes(
    measure: Measure,
    text: str,
    sizes: tuple[int, ...],
    weight: Weight,
    room: int,
    max_rows: int,
    has_icon: bool,
) -> Lines:
    """Wrap at spaces, at the first size that fits. Only at the last is a word broken or cut."""
    text = text[:2000]
    for size in sizes:

        def fits(row: str, size: int = size) -> bool:
            return measure(row, size, weight) + has_icon * ICON_ROOM * size <= room

        rows = _wrap_words(text, fits)
        if len(rows) <= max_rows and all(map(fits, rows)):
            return Lines(tuple(rows), size, weight)
    rows = [piece for row in rows[: max_rows + 1] for piece in _break_word(row, fits)]
    if len(rows) > max_rows:
        last = _break_word(rows[max_rows - 1], lambda row: fits(row + "…"))[0]
        rows = [*rows[: max_rows - 1], last + "…"]
    return Lines(tuple(rows), size, weight)


def _wrap_words(text: str, fits: Callable[[str], bool]) -> list[str]:
    if fits(text):
        return [text]
    rows: list[str] = []
    for word in text.split(" "):  # not at the no-break spaces inside a number
        if rows and fits(f"{rows[-1]} {word}"):
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows


def _break_word(word: str, fits: Callable[[str], bool]) -> list[str]:
    pieces = [word[:1]]
    for letter in word[1:]:
        if fits(pieces[-1] + letter):
            pieces[-1] += letter
        else:
            pieces.append(letter)
    return pieces
