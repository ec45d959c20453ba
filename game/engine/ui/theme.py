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
def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(a: Colour, b: Colour) -> float:
    """The ratio that WCAG defines."""
    darker, lighter = sorted((_luminance(a), _luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


BLACK, WHITE, INK = (0, 0, 0), (255, 255, 255), rgb("#17123f")
# The colours of the pieces: buttons, tiles and cards.
MINT, BLUE, VIOLET = rgb("#5cffb0"), rgb("#5cc8ff"), rgb("#cdb0ff")
GOLD, PINK, CREAM = rgb("#ffcb3d"), rgb("#ff9ecb"), rgb("#fffaf0")
_LIPS = {
    MINT: rgb("#1fb877"),
    BLUE: rgb("#1f8fd0"),
    VIOLET: rgb("#9670e0"),
    GOLD: rgb("#d1920a"),
    PINK: rgb("#d9639b"),
    CREAM: rgb("#cfc4b4"),
}


def lip_of(colour: Colour) -> Colour:
    """The darker edge that a piece of this colour stands on."""
    return _LIPS.get(colour) or mix(colour, INK, 0.36)


class Sky(NamedTuple):
    """The gradient behind a scene."""

    top: Colour
    bottom: Colour


HOME_SKY = Sky(rgb("#191356"), rgb("#43309a"))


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
    PAPER = "paper"
    # For text on a piece.
    DARK = "background"
    QUIET_DARK = "quiet_dark"


class Theme(NamedTuple):
    """The colours that art draws with: STANDARD under a scene's sky, or HIGH_CONTRAST."""

    min_contrast: float
    sky: Sky | None  # without one, the backdrop is plain
    background: Colour
    panel: Colour
    raised: Colour
    line: Colour
    quiet: Colour
    quiet_dark: Colour
    danger: Colour  # a red background, whereas `error` is red text
    error: Colour
    outline: Colour | None = None  # around controls that would otherwise be lost on the backdrop
    text: Colour = WHITE
    paper: Colour = CREAM
    success: Colour = MINT
    highlight: Colour = GOLD
    warning: Colour = rgb("#ffb067")

    def under(self, sky: Sky) -> "Theme":
        """The theme with its panels and plain buttons tinted, as if the sky shone through them."""
        if self.sky is None:
            return self
        middle = mix(sky.top, sky.bottom, 0.5)
        panel = mix(middle, rgb("#060418"), 0.42)
        raised, line = mix(middle, WHITE, 0.17), mix(middle, WHITE, 0.26)
        return self._replace(sky=sky, panel=panel, raised=raised, line=line)

    def ink_on(self, ground: Colour) -> Colour:
        """The colour of text that is easiest to read on a ground."""
        return max(self.background, self.text, key=lambda ink: contrast(ink, ground))

    def needs_plate(self, ground: Colour) -> bool:
        """Whether no text stands out enough from a ground, so that it needs a dark plate."""
        return contrast(self.ink_on(ground), ground) < self.min_contrast


HIGH_CONTRAST = Theme(
    min_contrast=7,
    sky=None,
    background=BLACK,
    panel=rgb("#0a0a0a"),
    raised=rgb("#181818"),
    line=rgb("#8b95a5"),
    quiet=rgb("#e2e8f0"),
    quiet_dark=rgb("#1c1c1c"),
    danger=rgb("#a8140a"),
    error=rgb("#ffb3ad"),
    outline=rgb("#8b95a5"),
)
STANDARD = HIGH_CONTRAST._replace(
    min_contrast=4.5,
    sky=HOME_SKY,
    background=INK,
    quiet=rgb("#c9c6f2"),
    quiet_dark=rgb("#423c70"),
    danger=rgb("#d92b1f"),
    outline=None,
).under(HOME_SKY)


SEA_SKY = Sky(rgb("#081f4a"), rgb("#124a8f"))
