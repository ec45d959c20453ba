"""What art draws with: smooth shapes, text and pictures, at the window's real pixels."""

from collections.abc import Callable, Hashable, Sequence
from math import cos, sin, tau
from typing import Concatenate, NamedTuple, ParamSpec, Protocol

import pygame
from pygame import Rect, Surface

from game.engine.gfx import fonts
from game.engine.gfx.circles import LARGE_RADIUS, large_circle, large_ellipse
from game.engine.gfx.commands import DrawCommand
from game.engine.gfx.icons import Icon, draw_icon
from game.engine.gfx.sprites import SpriteCache, clear_surface, draw_corners, load_emoji
from game.engine.text import as_drawn
from game.engine.ui.theme import WHITE, Colour, Theme, Tone, lip_of
from game.engine.ui.translation import Translator
from game.engine.ui.viewport import LINE_SPACING, fit_text
from game.engine.ui.widget import Lines, Point, Weight

P = ParamSpec("P")
LIP = 6  # how far a piece stands above the ground, in layout units


class Pictures(Protocol):
    """The canvas's source of pictures that are not drawn in code, such as flags. Some come late."""

    arrivals: int  # when this changes, everything is drawn again

    def picture(self, name: str, /) -> Surface | None: ...


class Style(NamedTuple):
    """Everything besides the widget itself that its picture depends on."""

    unit: float
    text_scale: float
    theme: Theme
    accent: Colour
    t: Translator


class Canvas:
    """Art calls these methods. They touch no pixels, but collect commands for the painter."""

    def __init__(self, style: Style, pictures: Pictures, sprites: SpriteCache) -> None:
        self.style, self.pictures, self.sprites = style, pictures, sprites
        self.theme, self.t = style.theme, style.t
        self.commands: list[DrawCommand] = []

    def px(self, units: float) -> int:
        """Layout units as pixels."""
        return max(1, round(units * self.style.unit))

    def text_px(self, units: float, growth: float = 1) -> int:
        """A text size as pixels, scaled by the player's setting: less so if `growth` is under 1."""
        return self.px(units * self.style.text_scale**growth)

    def colour(self, tone: Tone | Colour) -> Colour:
        if not isinstance(tone, Tone):
            return tone
        return self.style.accent if tone is Tone.ACCENT else getattr(self.theme, tone.value)

    def add(self, command: DrawCommand) -> None:
        self.commands.append(command)

    def fill(self, colour: Colour, rect: Rect) -> None:
        if rect.w > 0 and rect.h > 0:
            self.add(DrawCommand(colour, (rect.x, rect.y, rect.w, rect.h)))

    def blit(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        w, h = sprite.size
        x, y = round(centre[0] - w / 2), round(centre[1] - h / 2)
        self.add(DrawCommand(sprite, (x, y, w, h), (x, y), round(255 * opacity)))

    def sprite(
        self,
        size: tuple[int, int],
        draw: Callable[Concatenate["SpriteCanvas", P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Surface:
        """A picture of its own, made by `draw(canvas, *args)`, to blit, scale or fade as a whole.

        The arguments must be hashable, and must be all that the picture depends on.
        """

        def make() -> Surface:
            canvas = SpriteCanvas(self, clear_surface(size, self.theme.panel))
            draw(canvas, *args, **kwargs)
            return canvas.surface

        style = self.style.unit, self.style.text_scale, self.style.accent, self.theme.sky
        return self.sprites.get((draw, args, *kwargs.items(), size, style), make)

    def stamp(self, rect: Rect, draw: Callable[..., None], *args: Hashable) -> None:
        """Fill a rectangle with a `sprite`."""
        self.blit(self.sprite(rect.size, draw, *args), rect.center)

    def large_sprite(
        self, size: tuple[int, int], draw: Callable[..., None], *args: Hashable
    ) -> Surface:
        """Like `sprite`, for a picture that fills the window and has no transparent part."""

        def make() -> Surface:
            canvas = SpriteCanvas(self, Surface(size, 0, 32))
            draw(canvas, *args)
            return canvas.surface

        return self.sprites.get_large((draw, args, size, self.theme.sky), make)

    def turned(self, sprite: Surface, degrees: float) -> Surface:
        """A sprite, turned anticlockwise. Use few different angles, since each is kept."""

        def make() -> Surface:
            # The clear margin lets the turned edges be smoothed.
            padded = clear_surface((sprite.width + 4, sprite.height + 4))
            sprite.set_alpha(255)
            padded.blit(sprite, (2, 2))
            return pygame.transform.rotozoom(padded, degrees, 1)

        return self.sprites.get((sprite, degrees), make) if degrees else sprite

    def raised_box(
        self, rect: Rect, radius: int, fill: Colour, edge: Colour | None = None, *, sunk: float = 0
    ) -> Rect:
        """A box on a darker lip, into which it sinks when pressed. Returns where its face is."""
        lip = min(self.px(LIP), rect.h // 9)
        face = Rect(rect.x, rect.y + round(lip * sunk), rect.w, rect.h - lip)
        under = min(face.h, 2 * radius + lip)
        self.box(Rect(rect.x, rect.bottom - under, rect.w, under), radius, lip_of(fill))
        self.box(face, radius, fill, edge, self.px(2))
        return face

    def box(
        self,
        rect: Rect,
        radius: int,
        fill: Colour | None,
        edge: Colour | None = None,
        width: int = 1,
    ) -> None:
        """A rounded rectangle, from four smoothed corners and plain fills."""
        r = min(max(radius, width), rect.w // 2, rect.h // 2)
        if r < 1:
            return
        if rect.w == rect.h == 2 * r and edge and not fill:
            for command in self.circle(rect.center, r, edge, width):
                self.add(command)
            return
        corners = self.corners(r, fill, edge, width)
        for x, across in ((rect.left, 0), (rect.right - r, r)):
            for y, down in ((rect.top, 0), (rect.bottom - r, r)):
                self.add(DrawCommand(corners, (x, y, r, r), (x - across, y - down)))
        if rect.w == rect.h == 2 * r:
            return
        upright, flat = rect.inflate(-2 * r, 0), rect.inflate(0, -2 * r)
        if fill:
            self.fill(fill, flat)  # SDL fills row by row, so flat strips are quicker than tall ones
            self.fill(fill, Rect(upright.x, rect.top, upright.w, r))
            self.fill(fill, Rect(upright.x, rect.bottom - r, upright.w, r))
        if edge:
            for y in (rect.top, rect.bottom - width):
                self.fill(edge, Rect(upright.x, y, upright.w, width))
            for x in (rect.left, rect.right - width):
                self.fill(edge, Rect(x, flat.y, width, flat.h))

    def corners(self, radius: int, fill: Colour | None, edge: Colour | None, width: int) -> Surface:
        key = ("corners", radius, fill, edge, width)
        return self.sprites.get(key, lambda: draw_corners(radius, fill, edge, width))

    def circle(
        self, centre: tuple[int, int], radius: int, colour: Colour, width: int
    ) -> list[DrawCommand]:
        """The draw commands of a ring of a width, or of a disc if that is 0."""
        if radius >= LARGE_RADIUS:
            return large_circle(centre, radius, colour, width)
        fill, edge = (None, colour) if width else (colour, None)
        sprite = self.corners(radius, fill, edge, width or 1)
        corner = centre[0] - radius, centre[1] - radius
        return [DrawCommand(sprite, (*corner, *sprite.size), corner)]

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        r = max(1, round(radius))
        x, y = round(centre[0]), round(centre[1])
        for command in self.circle((x, y), r, colour, 0):
            self.add(command)
        if r > 64:  # a fill that changes no pixel, but lets the painter skip all that is under it
            half = int(r * 0.69)
            self.fill(colour, Rect(x - half, y - half, 2 * half, 2 * half))

    def ellipse(self, centre: Point, radius: float, squash: float, colour: Colour) -> None:
        """A disc that is wider and flatter by a share. Use few shares, since each is kept."""
        across, down = max(1, round(radius * (1 + squash))), max(1, round(radius * (1 - squash)))
        if across == down:
            self.disc(centre, radius, colour)
        elif down >= LARGE_RADIUS:
            for command in large_ellipse(across, down, colour):
                self.add(command.moved(round(centre[0]), round(centre[1])))
        else:
            disc, size = self.corners(across, colour, None, 1), (2 * across, 2 * down)
            flat = self.sprites.get((disc, size), lambda: pygame.transform.smoothscale(disc, size))
            self.blit(flat, centre)

    def ring(
        self, rect: Rect, width: int, share: float, colour: Colour, *, track: bool = True
    ) -> None:
        """A timer: a track, lit clockwise from the top for a share of the way round."""
        radius = rect.w // 2
        rect = Rect(rect.topleft, (2 * radius, 2 * radius))
        if track:
            self.box(rect, radius, None, self.theme.line, width)
        if share <= 0:
            return
        # The lit ring is cut off square a little short of its tip, and discs round off the rest.
        middle = radius - width / 2
        step = width / 4 / (tau * middle)
        lit = self.circle(rect.center, radius, colour, width)
        for part in _arc_rects(rect, middle, share if share == 1 else max(0, share - 2 * step)):
            for command in lit:
                if shown := part.clip(command.area):
                    area = shown.x, shown.y, shown.w, shown.h
                    self.add(DrawCommand(command.paint, area, command.origin))
        turns = 0, *(max(0, share - i * step) for i in range(5 if share < 1 else 0))
        places = (on_circle(rect.center, middle, turn) for turn in turns)
        for place in dict.fromkeys((round(x), round(y)) for x, y in places):
            self.disc(place, width / 2, colour)

    def icon(
        self, icon: Icon, centre: Point, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        side = max(2, round(size))
        sprite = self.sprites.get((icon, side, colour), lambda: draw_icon(icon, side, colour))
        self.blit(sprite, centre, opacity)

    def badge(
        self, icon: Icon, centre: Point, radius: float, ground: Colour, ink: Colour | None = None
    ) -> None:
        """An icon on a disc, by default in the colour that stands out from it."""
        self.disc(centre, radius, ground)
        self.icon(icon, centre, 1.12 * radius, ink or self.theme.ink_on(ground))

    def emoji(self, name: str, centre: Point, size: float, opacity: float = 1) -> None:
        """One of the pictures in assets/emoji."""
        side = max(2, round(size))
        self.blit(self.sprites.get((name, side), lambda: load_emoji(name, side)), centre, opacity)

    def write(self, lines: Lines, rect: Rect, colour: Colour) -> None:
        """Text, centred in the height of a rectangle."""
        step = lines.size * LINE_SPACING
        y = rect.y + rect.h / 2 - step * (len(lines.rows) - 1) / 2
        for row in lines.rows:
            if fonts.measure(row, lines.size, lines.weight):
                sprite = self.text_sprite(row, lines.size, lines.weight, colour)
                x = rect.x + sprite.width / 2 + (rect.w - sprite.width) * lines.align
                self.blit(sprite, (x, y))
            y += step

    def label(
        self,
        words: str,
        rect: Rect,
        size: float,
        colour: Colour,
        *,
        weight: Weight = Weight.BOLD,
        align: float = 0.5,
    ) -> None:
        """Write one line that is not the widget's text, at a size in pixels or smaller to fit."""
        self.write(self.fitted(words, rect, size, weight)._replace(align=align), rect, colour)

    def fitted(self, words: str, rect: Rect, size: float, weight: Weight, rows: int = 1) -> Lines:
        pixels, room = max(1, round(size)), max(1, rect.w)
        return fit_text(fonts.measure, as_drawn(words), pixels, weight, room, rows)

    def text_sprite(self, row: str, size: int, weight: Weight, colour: Colour) -> Surface:
        key = (row, size, weight, colour)
        return self.sprites.get(key, lambda: fonts.render(row, size, weight, colour))

    def write_on(self, ground: Colour, lines: Lines, rect: Rect) -> None:
        """Write text on a colour, with a dark plate behind it if the contrast is too weak."""
        if self.theme.needs_plate(ground):
            ground = self.theme.background
            width = max(fonts.measure(row, lines.size, lines.weight) for row in lines.rows)
            plate = Rect(0, 0, width + lines.size * 0.6, len(lines.rows) * lines.size * 1.4)
            self.box(plate.move_to(center=rect.center), lines.size // 3, ground)
        self.write(lines, rect, self.theme.ink_on(ground))


class SpriteCanvas(Canvas):
    """The canvas of `Canvas.sprite`. It draws at once, on a surface that pygame may use too."""

    def __init__(self, parent: Canvas, surface: Surface) -> None:
        super().__init__(parent.style, parent.pictures, parent.sprites)
        self.surface = surface
        self.rect = surface.get_rect()

    def add(self, command: DrawCommand) -> None:
        command.apply(self.surface)

    def polygon(
        self, points: Sequence[Point], fill: Colour, edge: Colour, *, is_smooth: bool = True
    ) -> None:
        """A filled shape. A smooth line hides its rough edge."""
        pygame.draw.polygon(self.surface, fill, points)
        (pygame.draw.aalines if is_smooth else pygame.draw.lines)(self.surface, edge, True, points)
        self.sprites.between_steps()

    def round_off(self, rect: Rect, radius: int) -> None:
        """Clear all that lies outside a rounded rectangle."""
        stencil = SpriteCanvas(self, clear_surface(self.surface.size, WHITE))
        stencil.box(rect, radius, WHITE)
        self.surface.blit(stencil.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)


def on_circle(centre: Point, radius: float, turn: float) -> Point:
    """The point that lies a share of a turn clockwise from the top."""
    return centre[0] + radius * sin(turn * tau), centre[1] - radius * cos(turn * tau)


def _arc_rects(square: Rect, radius: float, turn: float) -> list[Rect]:
    """Rectangles that cover a thin ring from the top, clockwise for a share of a turn."""
    half, (x, y) = square.w // 2, map(round, on_circle(square.center, radius, turn))
    corners = square.midtop, square.center, square.midleft, square.topleft
    quarters = [Rect(corner, (half, half)) for corner in corners][: int(turn * 4) + 1]
    if turn < 1:
        far = 2 * square.w
        left, right = Rect(x - far, y - half, far, far), Rect(x, y - half, far, far)
        above, below = Rect(x - half, y - far, far, far), Rect(x - half, y, far, far)
        behind = (left, above, above, right, right, below, below, left)[int(turn * 8)]
        quarters[-1] = quarters[-1].clip(behind)
    return quarters
