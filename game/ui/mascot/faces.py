"""The mascot's face in each mood: two eyes and a mouth, each an icon."""

from math import sin
from typing import NamedTuple

from game.engine.gfx import Icon, icons
from game.engine.gfx.icons import Shape, arc, line
from game.ui.mascot.model import Mood

OVAL = Icon(Shape(arc(0, 0, 0.46, 0.7, 0, 1), 0.04))
WIDE = Icon(Shape(arc(0, 0, 0.9, 0.9, 0, 1), 0.04))
_SMILING = Icon(line(*arc(0, 0.4, 0.68, 0.72, -0.22, 0.22)))
SHUT = Icon(line(*arc(0, -0.25, 0.7, 0.62, 0.3, 0.7), stroke=0.26))
_FLAT = Icon(line((-0.72, 0), (0.72, 0), stroke=0.32))
_SQUEEZED = tuple(Icon(line((0.6 * x, -0.55), (-0.6 * x, 0), (0.6 * x, 0.55))) for x in (-1, 1))

_SMILE = Icon(line(*arc(0, -0.5, 0.72, 0.72, 0.33, 0.67), stroke=0.2))
LAUGH = Icon(Shape([*arc(0, -0.5, 0.74, 1.15, 0.25, 0.75), (0, -0.42)], 0.06))
LEVEL = Icon(line((-0.42, -0.1), (0.42, -0.1), stroke=0.2))
_SLANTED = Icon(line((-0.3, 0.02), (0, -0.04), (0.36, -0.16), stroke=0.2))
_SMALL_O = Icon(Shape(arc(0, -0.05, 0.2, 0.27, 0, 1), 0.04))
_WOBBLY = Icon(line(*((x / 20, 0.12 * sin(x * 0.62) - 0.1) for x in range(-12, 13)), stroke=0.18))

TONGUE = Icon(Shape(arc(0, 0.38, 0.4, 0.22, 0, 1), 0.04))
CHEEK = Icon(Shape(arc(0, 0, 0.92, 0.6, 0, 1), 0.04))
GLEAM = Icon(line(*arc(1.75, 1.9, 2.75, 2.75, 0.815, 0.925), stroke=0.34))
_ONE_RAISED = (
    Icon(line((-0.6, 0), (0.6, -0.3), stroke=0.22)),
    Icon(line((-0.6, 0.2), (0.6, 0.2), stroke=0.22)),
)
_WORRIED = tuple(Icon(line((0.6 * x, 0), (-0.55 * x, -0.4), stroke=0.22)) for x in (-1, 1))


class _Face(NamedTuple):
    """The parts of one face, from the left."""

    eyes: tuple[Icon, ...]
    mouth: Icon
    brows: tuple[Icon, ...] = ()
    has_cheeks: bool = True


FACES = {
    Mood.HELLO: _Face((OVAL, OVAL), LAUGH),
    Mood.THINKING: _Face((OVAL, OVAL), _SLANTED, _ONE_RAISED),
    Mood.HAPPY: _Face((_SMILING, _SMILING), _SMILE),
    Mood.CHEERING: _Face((_SMILING, _SMILING), LAUGH),
    Mood.PROUD: _Face((icons.STAR, icons.STAR), LAUGH),
    Mood.WINCING: _Face(_SQUEEZED, _WOBBLY),
    Mood.SORRY: _Face((OVAL, OVAL), _SMILE, _WORRIED),
    Mood.ASLEEP: _Face((SHUT, SHUT), _SMALL_O),
    Mood.READY: _Face((OVAL, OVAL), _SMILE),
    Mood.WAITING: _Face((_FLAT, _FLAT), LEVEL, has_cheeks=False),
    Mood.GO: _Face((OVAL, OVAL), LAUGH),
    Mood.HIT: _Face(_SQUEEZED, LAUGH),
    Mood.WARY: _Face((WIDE, WIDE), _WOBBLY, _WORRIED, has_cheeks=False),
    Mood.DIZZY: _Face((icons.CROSS, icons.CROSS), _WOBBLY, has_cheeks=False),
}
