"""How the mascot is drawn: as a bare ball, or with arms and legs. Places are in its radii."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, radians, sin

from game.engine.gfx import Art, Canvas, Icon, Look, icons
from game.engine.gfx.icons import Shape, arc, line
from game.engine.ui.theme import INK, MINT, PINK, WHITE, Colour, lip_of, mix, rgb
from game.engine.ui.widget import Point, Widget
from game.ui.mascot import faces
from game.ui.mascot.model import Mood

GREY, _TONGUE_PINK = rgb("#cbd5e1"), rgb("#ff7096")
# The ball is squashed by at most this share, in so many steps.
_MAX_SQUASH, _SQUASH_STEPS = 0.09, 3
# How far each arm is raised, in degrees from level. The first is on the left.
_ARMS = {
    Mood.HELLO: (-50, 40),
    Mood.CHEERING: (45, 45),
    Mood.PROUD: (45, 45),
    Mood.WINCING: (-30, -30),
}
_HOPS = {Mood.HAPPY: 1, Mood.CHEERING: 2, Mood.PROUD: 3}
_HOP_MS, _WAVE_MS, _BLINK_AT, _BLINK_MS = 380, 1500, 1900, 130
_LEG = line((0, -0.9), (0, 0.6), stroke=0.5)
_LEGS = [Icon(_LEG, line((0, 0.62), (0.42 * side, 0.62), stroke=0.56)) for side in (-1, 1)]
_SHADOW = Icon(Shape(arc(0, 0, 0.95, 0.15, 0, 1), 0.01))


def squash_of(share: float) -> float:
    return _MAX_SQUASH * round(share * _SQUASH_STEPS) / _SQUASH_STEPS


@dataclass
class Ball:
    """The body at one place, for art to draw with a face on it."""

    canvas: Canvas
    centre: Point
    radius: float
    colour: Colour = MINT
    squash: float = 0

    def at(self, x: float, y: float) -> Point:
        across, down = self.radius * (1 + self.squash), self.radius * (1 - self.squash)
        return self.centre[0] + x * across, self.centre[1] + y * down

    def part(self, icon: Icon, x: float, y: float, size: float, colour: Colour) -> None:
        self.canvas.icon(icon, self.at(x, y), size * self.radius, colour)

    @property
    def shade(self) -> Colour:
        return mix(self.colour, lip_of(self.colour), 0.6)

    def draw(self, mood: Mood, gaze: Point = (0, 0), *, blinks: bool = False) -> None:
        self.canvas.ellipse(self.centre, self.radius, self.squash, self.shade)
        self.canvas.ellipse(self.at(-0.03, -0.04), self.radius * 0.95, self.squash, self.colour)
        self.part(faces.GLEAM, -0.5, -0.55, 0.56, mix(self.colour, WHITE, 0.62))
        face, ink = faces.FACES[mood], self.canvas.theme.ink_on(self.colour)
        for n, side in enumerate((-1, 1)):
            if face.has_cheeks:
                self.part(faces.CHEEK, 0.58 * side, 0.17, 0.3, PINK)
            if face.brows:
                self.part(face.brows[n], 0.33 * side, -0.52, 0.5, ink)
            eye = faces.SHUT if blinks and face.eyes[n] is faces.OVAL else face.eyes[n]
            self._draw_eye(eye, 0.33 * side, gaze, ink)
        self.part(face.mouth, 0, 0.35, 0.78, ink)
        if face.mouth is faces.LAUGH:
            self.part(faces.TONGUE, 0, 0.35, 0.78, _TONGUE_PINK)

    def _draw_eye(self, eye: Icon, x: float, gaze: Point, ink: Colour) -> None:
        y, towards = -0.17, (0.08 * gaze[0], 0.07 * gaze[1])
        if eye is faces.WIDE:
            self.part(eye, x, y, 0.5, WHITE)
            self.part(eye, x + towards[0], y + towards[1], 0.2, ink)
        elif eye is faces.OVAL:
            self.part(eye, x + towards[0], y + towards[1], 0.54, ink)
            self.part(icons.DISC, x + 0.04 + towards[0], y - 0.08 + towards[1], 0.125, WHITE)
        else:
            self.part(eye, x, y, 0.5, ink)


@dataclass
class MascotArt(Art):
    """The mascot on its feet. In a new mood it hops or waves, blinks, and then stands still."""

    mood: Mood
    colour: Colour = MINT
    animation_ms, follows_pointer = _BLINK_AT + 2 * _BLINK_MS, True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), radius = widget.rect.centre, round(widget.rect.h * 0.38)
        age = look.progress * self.animation_ms
        canvas.icon(_SHADOW, (x, y + 1.16 * radius), 1.6 * radius, INK, opacity=0.45)
        hop = age / _HOP_MS if age < _HOP_MS * _HOPS.get(self.mood, 0) else 0
        height, landing = abs(sin(pi * hop)), max(0, cos(2 * pi * hop)) if hop else 0
        poked = look.press if widget.control else 0
        squash = squash_of(max(poked, landing * 0.7))
        centre = x + self._shudder(age) * radius, y + (squash - 0.16 - 0.24 * height) * radius
        ball = Ball(canvas, centre, radius, self.colour, squash)
        for n, side in enumerate((-1, 1)):
            ball.part(_LEGS[n], 0.33 * side, 1.02, 0.7, ball.shade)
            ball.part(_arm(side, self._arm_angle(n, age)), 1.1 * side, 0.1, 1.5, ball.shade)
        mood = Mood.HIT if poked else self.mood
        ball.draw(mood, look.gaze, blinks=0 <= age - _BLINK_AT < _BLINK_MS)

    def _shudder(self, age: float) -> float:
        return 0.06 * sin(age / 22) * max(0, 1 - age / 420) if self.mood is Mood.WINCING else 0

    def _arm_angle(self, n: int, age: float) -> int:
        angle = _ARMS.get(self.mood, (-50, -50))[n]
        waves = angle > 0 and age < _WAVE_MS
        return angle + 8 * round(1.6 * sin(age / _WAVE_MS * 6 * pi)) * waves


@cache
def _arm(side: int, degrees: int) -> Icon:
    """An arm that leaves the shoulder nearly level, and bends up or down."""
    points = [(-0.3 * side, 0.0)]
    for step in range(12):
        (x, y), angle = points[-1], radians(degrees * (0.3 + 0.13 * step))
        points.append((x + 0.072 * side * cos(angle), y - 0.068 * sin(angle)))
    return Icon(line(*points, stroke=0.24))
