"""Measures and draws text in the game's font, and in the system's for letters that it lacks."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

import pygame
from pygame import Font, Surface

from game.engine.files import bundled
from game.engine.gfx.scripts import SHAPED, Run, runs
from game.engine.ui.theme import Colour
from game.engine.ui.widget import Weight

# The usual fonts of Windows, of macOS and of Linux, as pygame names them. Noto's come first.
_SYSTEM_FONTS = """
    segoeui nirmalaui microsoftyahei yugothic malgungothic leelawadeeui ebrima myanmartext
    helveticaneue geezapro kohinoor pingfang hiraginosansgb applesdgothicneo thonburi arialunicode
    notosans notosanscjksc dejavusans lohitdevanagari wenquanyimicrohei droidsansfallback freeserif
"""


# The game's font has all of these, so a line of them needs no asking, which is slow.
_USUAL_LETTERS = re.compile("[\0-~\xa0-\xffĂăŒœȘ-țЁ-їА-яҐґẞ–—‘’“”„…−≤≥]*")


@cache
def own_font(weight: Weight) -> Font:
    file = bundled("assets") / "fonts" / f"nunito-{weight.value}.ttf"
    return Font(io.BytesIO(file.read_bytes()))


@cache
def system_font(name: str, bold: bool) -> Font | None:
    if path := pygame.font.match_font(name, bold):
        with suppress(OSError, pygame.error):
            font = Font(path)
            # pygame opens a damaged file without complaint. Measuring raises, where sizing crashes.
            font.size("x")
            return font
    return None


def _at_size(font: Font, size: int) -> Font:
    """Use the font before the next call, since all sizes share one object."""
    if font.point_size != size:
        font.point_size = size
    return font


@lru_cache(maxsize=8192)
def has_letter(font: Font, letter: str) -> bool:
    """A font draws the same box for each letter that it lacks."""
    large = _at_size(font, 200)
    return large.metrics(letter) not in ([None], large.metrics("\ufffe"))


def is_usual(line: str) -> bool:
    return bool(_USUAL_LETTERS.fullmatch(line))


def _is_in_own_font(letter: str) -> bool:
    return is_usual(letter) or has_letter(own_font(Weight.BOLD), letter)


@lru_cache(maxsize=4096)
def font_for(run: Run, weight: Weight) -> Font | None:
    """The first font that has all of a run's letters."""
    if not run.script:
        return own_font(weight)
    names = [f"notosans{run.script.lower()}", *_SYSTEM_FONTS.split()]
    found = (system_font(name, weight is not Weight.REGULAR) for name in names)
    return next((f for f in found if f and all(has_letter(f, c) for c in run.text)), None)


def _fonts_and_texts(line: str, size: int, weight: Weight) -> Iterator[tuple[Font, str]]:
    """Each run of a line, from left to right, with its font made ready for it."""
    for run in [Run(line, "")] if is_usual(line) else runs(line, _is_in_own_font):
        font = font_for(run, weight)
        if font and run.script:
            font.set_script(SHAPED.get(run.script, "Zyyy"))
            is_rtl = run.is_right_to_left
            font.set_direction(pygame.DIRECTION_RTL if is_rtl else pygame.DIRECTION_LTR)
        yield _at_size(font or own_font(weight), size), run.text


@lru_cache(maxsize=4096)
def measure(line: str, size: int, weight: Weight) -> int:
    return sum(font.size(text)[0] for font, text in _fonts_and_texts(line, size, weight))


def render(line: str, size: int, weight: Weight, colour: Colour) -> Surface:
    """A line of text, to be placed by its centre."""
    own = _at_size(own_font(weight), size)
    if is_usual(line) or not any(run.script for run in runs(line, _is_in_own_font)):
        return own.render(line, True, colour)
    margin = size // 4  # other scripts reach higher and lower
    baseline, x = margin + own.get_ascent(), 0
    height = own.get_height() + 2 * margin
    surface = Surface((measure(line, size, weight), height), pygame.SRCALPHA)
    for font, text in _fonts_and_texts(line, size, weight):
        if width := font.size(text)[0]:
            surface.blit(font.render(text, True, colour), (x, baseline - font.get_ascent()))
            x += width
    return surface


@lru_cache(maxsize=4096)
def can_write(line: str) -> bool:
    """Whether this computer has a font for every letter."""
    return is_usual(line) or all(font_for(run, Weight.BOLD) for run in runs(line, _is_in_own_font))
