"""Drawing as data. A widget's art makes a list of draw commands, which can be compared.

The commands that differ between two frames cover the only pixels that must be painted again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.ui.theme import Colour

_MAX_COMPARED = 12  # without a limit, a widget that has changed all over is slow to compare


class DrawCommand(NamedTuple):
    """One step of drawing: a rectangle that is filled with a colour, or with part of a sprite."""

    paint: Surface | Colour
    area: tuple[int, int, int, int]
    origin: tuple[int, int] = (0, 0)  # where the sprite's top left corner is
    alpha: int = 255

    @property
    def is_opaque(self) -> bool:
        """Whether it hides all that lies under it."""
        return not isinstance(self.paint, Surface) or self.paint.get_alpha() is None

    def moved(self, dx: int, dy: int, opacity: float = 1) -> "DrawCommand":
        """A copy that is shifted and faded. Only a sprite fades: a fill ignores the opacity."""
        (x, y, w, h), (left, top) = self.area, self.origin
        area, origin = (x + dx, y + dy, w, h), (left + dx, top + dy)
        return DrawCommand(self.paint, area, origin, round(self.alpha * opacity))

    def apply(self, surface: Surface, dx: int = 0) -> None:
        x, y, w, h = self.area
        if isinstance(self.paint, Surface):
            # An opaque surface has no alpha. With one, it would be far slower to blit.
            if self.paint.get_alpha() not in (None, self.alpha):
                self.paint.set_alpha(self.alpha)
            surface.blit(self.paint, (x + dx, y), (x - self.origin[0], y - self.origin[1], w, h))
        else:
            surface.fill(self.paint, surface.get_clip().clip(x + dx, y, w, h))


def difference(old: Sequence[DrawCommand], new: Sequence[DrawCommand]) -> Rect | None:
    """A rectangle around every pixel that two drawings may differ in."""
    kept = set(old) & set(new)
    if [s for s in old if s in kept] != [s for s in new if s in kept]:  # their order has changed
        kept = set()
    gone, came = [s for s in old if s not in kept], [s for s in new if s not in kept]
    areas = []
    for command in came:
        # A timer's ring or a bar only shows more or less of the same sprite or colour.
        earlier = next((s for s in gone[:_MAX_COMPARED] if _is_resized(s, command)), None)
        if earlier:
            gone.remove(earlier)
        areas.append(between(earlier, command) if earlier else Rect(command.area))
    areas += [Rect(command.area) for command in gone]
    return areas[0].unionall(areas[1:]) if areas else None


def _is_resized(a: DrawCommand, b: DrawCommand) -> bool:
    """Whether two draw commands are the same but for one of their four edges."""
    if (a.paint, a.origin, a.alpha) != (b.paint, b.origin, b.alpha):
        return False
    return sum(x != y for x, y in zip(_edges(a), _edges(b), strict=True)) == 1


def between(a: DrawCommand, b: DrawCommand) -> Rect:
    """The strip that only the larger of two resized draw commands covers."""
    first, second = _edges(a), _edges(b)
    moved = next(side for side in range(4) if first[side] != second[side])
    strip = list(first)
    strip[moved % 2], strip[moved % 2 + 2] = sorted((first[moved], second[moved]))
    left, top, right, bottom = strip
    return Rect(left, top, right - left, bottom - top)


def _edges(command: DrawCommand) -> tuple[int, int, int, int]:
    x, y, w, h = command.area
    return x, y, x + w, y + h


def merged(areas: list[Rect]) -> list[Rect]:
    """Join areas where one pass over both costs less than a pass over each."""
    result: list[Rect] = []
    for area in sorted(areas, key=lambda area: -area.w * area.h):
        for other in result:
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + area.w * area.h:
                other.update(both)
                break
        else:
            result.append(area.copy())
    return result
