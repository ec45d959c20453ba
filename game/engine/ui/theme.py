"""The colours, and the arithmetic of contrast."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]


@lru_cache(maxsize=256)
def rgb(code: str) -> Colour:
    return int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


@lru_cache(maxsize=256)
def luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(a: Colour, b: Colour) -> float:
    """The ratio that WCAG defines."""
    darker, lighter = sorted((luminance(a), luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


BLACK, WHITE = (0, 0, 0), (255, 255, 255)
MINT, BLUE, AMBER = rgb("#5cffb0"), rgb("#38bdf8"), rgb("#fbbf24")


class Tone(Enum):
    """A colour by what it means. ACCENT is the scene's own, and the rest are the theme's."""

    ACCENT = "accent"
    TEXT = "text"
    QUIET = "quiet"
    HIGHLIGHT = "highlight"
    SUCCESS = "success"
    WARNING = "warning"
    ERROR = "error"
    DANGER = "danger"
    DARK = "background"  # for text on a light ground


class Theme(NamedTuple):
    """The colours of the whole program: STANDARD, or HIGH_CONTRAST."""

    min_contrast: float
    background: Colour
    glow: float  # how much of a scene's accent shines through the backdrop
    panel: Colour
    raised: Colour
    line: Colour
    text: Colour
    quiet: Colour
    danger: Colour  # a red background, whereas `error` is red text
    error: Colour
    outline: Colour | None = None  # around controls that would otherwise be lost on the backdrop
    success: Colour = MINT
    highlight: Colour = AMBER
    warning: Colour = rgb("#ff8c2b")

    def ink_on(self, ground: Colour) -> Colour:
        """The colour of text that is easiest to read on a ground."""
        return max(self.background, self.text, key=lambda ink: contrast(ink, ground))

    def needs_plate(self, ground: Colour) -> bool:
        """Whether no text stands out enough from a ground, so that it needs a dark plate."""
        return contrast(self.ink_on(ground), ground) < self.min_contrast


STANDARD = Theme(
    min_contrast=4.5,
    background=rgb("#0f172a"),
    glow=0.15,
    panel=rgb("#1e293b"),
    raised=rgb("#27344d"),
    line=rgb("#334155"),
    text=rgb("#f8fafc"),
    quiet=rgb("#a8b5c8"),
    danger=rgb("#d92b1f"),
    error=rgb("#ff8f87"),
)
HIGH_CONTRAST = Theme(
    min_contrast=7,
    background=rgb("#000000"),
    glow=0,
    panel=rgb("#0a0a0a"),
    raised=rgb("#181818"),
    line=rgb("#8b95a5"),
    text=rgb("#ffffff"),
    quiet=rgb("#e2e8f0"),
    danger=rgb("#a8140a"),
    error=rgb("#ffa69f"),
    outline=rgb("#8b95a5"),
)
