"""How Match Color is drawn: the cards, the pairs found, and the rule acted out."""

import re
from dataclasses import dataclass
from math import cos, pi, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.countries.builtin import read_data
from game.engine.gfx import Art, Canvas, Icon, Look, SpriteCanvas, cells, focus_ring, icons, rect_at
from game.engine.gfx.canvas import LIP
from game.engine.gfx.sprites import clear_surface
from game.engine.ui.theme import (
    BLACK,
    BLUE,
    CREAM,
    GOLD,
    MINT,
    VIOLET,
    Colour,
    contrast,
    lip_of,
    mix,
)
from game.engine.ui.widget import Lines, Weight, Widget
from game.games.match.faces import FACES, ColourFace, Face, PictureFace
from game.ui.flags import draw_flag
from game.ui.how_to import draw_finger

TURN_MS, _SHAKE_MS, _HOP_MS = 240, 330, 460
_OUTLINE_SIDE = 1000  # in data/outlines.json


class OwnerMark(NamedTuple):
    """How the pairs of one of several players are marked: in their colour, with their sign."""

    colour: Colour
    sign: Icon | str


VERSUS_MARKS = OwnerMark(VIOLET, "1"), OwnerMark(GOLD, "2")


@dataclass
class CardArt(Art):
    """A card, which lifts under the pointer and turns over when its state changes."""

    face: Face | None  # None while it is face down
    matched: bool = False
    owner: OwnerMark | None = None
    shakes: bool = False  # it is one of two that do not match
    wave_at: int | None = None  # ms until a win's wave reaches it and restores its colour
    badge: Icon | None = None  # in its corner, such as a cross for a slip
    back: str = ""  # the picture on its back, in place of the question mark
    draws_words = True

    def __post_init__(self) -> None:
        wave_ms = 0 if self.wave_at is None else self.wave_at + _HOP_MS
        self.animation_ms = TURN_MS + _SHAKE_MS * self.shakes + wave_ms

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        home = Rect(widget.rect)
        rect = home.move(0, -round(canvas.px(6) * look.hover))
        before = look.before.art if look.before and isinstance(look.before.art, CardArt) else None
        age = look.progress * self.animation_ms - TURN_MS  # since it has been turned
        if before and age < 0 and (before.face is None) != (self.face is None):
            canvas.blit(self.turning(canvas, before, 1 + age / TURN_MS, rect), rect.center)
        elif before and self.wave_at is not None:
            self._draw_in_wave(canvas, rect, (age - self.wave_at) / _HOP_MS)
        else:
            share = age / _SHAKE_MS if self.shakes and age > 0 else 0
            shake = sin(share * 6 * pi) * (1 - share)
            shaken = rect.move(round(canvas.px(8) * shake), 0).center
            canvas.blit(self.sprite(canvas, rect.size), shaken)
        if look.hover and not before:
            edge = mix(VIOLET, canvas.theme.text, look.hover)
            canvas.box(_face_of(canvas, rect), _radius_of(rect), None, edge, canvas.px(2.5))
        if self.badge and (self.face is None or not before):
            badge = rect.right - rect.h * 0.12, rect.top + rect.h * 0.12
            ground, ink = canvas.theme.background, canvas.theme.highlight
            canvas.badge(self.badge, badge, rect.h * 0.16, ground, ink)
        focus_ring(canvas, home, _radius_of(home), look)

    def sprite(self, canvas: Canvas, size: tuple[int, int], dimmed: bool | None = None) -> Surface:
        if self.face is None:
            return canvas.sprite(size, _draw_back, self.back)
        dimmed = self.matched and self.wave_at is None if dimmed is None else dimmed
        return canvas.sprite(size, _draw_face, self.face, self.matched, dimmed, owner=self.owner)

    def _draw_in_wave(self, canvas: Canvas, rect: Rect, hop: float) -> None:
        height = sin(pi * min(1, max(0, hop))) * rect.h * 0.2
        canvas.blit(self.sprite(canvas, rect.size, dimmed=hop < 0.3), rect.move(0, -height).center)

    def turning(self, canvas: Canvas, before: "CardArt", progress: float, rect: Rect) -> Surface:
        """The card narrows to an edge and widens again, with the edge that is nearer taller."""
        angle = pi * progress**0.75
        sprite = (before if angle < pi / 2 else self).sprite(canvas, rect.size)
        lift = sin(angle)
        width, height = max(2, round(rect.w * abs(cos(angle)))), round(rect.h * (1 + 0.06 * lift))
        flat = pygame.transform.smoothscale(sprite, (width, height))
        slant = 0.16 * lift * (1 if angle < pi / 2 else -1)
        turned, strip = clear_surface((width, round(height * 1.17))), max(2, width // 40)
        for x in range(0, width, strip):
            part = flat.subsurface(x, 0, min(strip, width - x), height)
            tall = round(height * (1 + slant * (2 * x / width - 1)))
            stretched = pygame.transform.scale(part, (part.width, tall))
            turned.blit(stretched, (x, (turned.height - tall) // 2))
        return turned


def _radius_of(card: Rect) -> int:
    return max(3, min(card.size) // 7)


def _face_of(canvas: Canvas, card: Rect) -> Rect:
    """The card without the lip along its lower edge."""
    return Rect(card.x, card.y, card.w, card.h - min(canvas.px(LIP), card.h // 9))


def _draw_back(canvas: SpriteCanvas, picture: str) -> None:
    rect, dark = canvas.raised_box(canvas.rect, _radius_of(canvas.rect), VIOLET), lip_of(VIOLET)
    short = min(rect.size)
    frame = rect.inflate(-short * 0.15, -short * 0.15)
    canvas.box(frame, _radius_of(frame) * 3 // 4, None, dark, canvas.px(2))
    if picture:
        canvas.disc(rect.center, short * 0.34, canvas.theme.background)
        canvas.emoji(picture, rect.center, short * 0.5)
    else:
        canvas.disc(rect.center, short * 0.21, mix(VIOLET, dark, 0.5))
        canvas.label("?", rect, short * 0.29, canvas.theme.background, weight=Weight.BLACK)


def _draw_face(
    canvas: SpriteCanvas, face: Face, matched: bool, dimmed: bool, owner: OwnerMark | None
) -> None:
    """Draw a card's front. A matched one gets a tick or its owner's sign, and may be dimmed."""
    theme, short = canvas.theme, min(canvas.rect.size)
    if isinstance(face, ColourFace):
        colour = face.colour
    else:
        colour = VIOLET if dimmed else BLUE if face.is_tinted else CREAM
    ground, ink, edge = colour, theme.ink_on(colour), None
    if dimmed:
        ground = mix(theme.panel, owner.colour, 0.24) if owner else mix(theme.panel, colour, 0.14)
        ink = colour if contrast(colour, ground) >= 3 else mix(colour, theme.text, 0.35)
        edge = ink if owner is None else owner.colour
    rect = canvas.raised_box(canvas.rect, _radius_of(canvas.rect), ground, edge)
    if isinstance(face, ColourFace):
        above = _draw_name(canvas, canvas.t(face.name), rect, ground, 0.15, rows=1)
        centre = (above.centerx, above.y + above.h * 0.56)
        canvas.icon(face.symbol, centre, min(short * 0.46, above.h * 0.74), ink)
    else:
        _draw_picture_face(canvas, face, rect, ground)
    if matched:
        side, margin = max(canvas.px(20), short * 0.22), canvas.px(5)
        badge = Rect(0, 0, side, side).move_to(topright=(rect.w - margin, margin))
        if owner is None:
            canvas.icon(icons.TICK, badge.center, badge.w * 0.62, theme.ink_on(ground))
        else:
            _draw_owner_mark(canvas, owner, badge, mix(ground, BLACK, 0.6))


def _draw_owner_mark(canvas: SpriteCanvas, mark: OwnerMark, badge: Rect, rim: Colour) -> None:
    ink = canvas.theme.background
    canvas.disc(badge.center, badge.w / 2 + canvas.px(2), rim)
    canvas.disc(badge.center, badge.w / 2, mark.colour)
    if isinstance(mark.sign, Icon):
        canvas.icon(mark.sign, badge.center, badge.w * 0.62, ink)
    else:
        canvas.label(mark.sign, badge.scale_by(0.6), badge.h * 0.72, ink, weight=Weight.BLACK)


def _draw_picture_face(canvas: SpriteCanvas, face: PictureFace, rect: Rect, ground: Colour) -> None:
    if not face.has_picture:
        words = re.sub(r"/(?=\S)", "/ ", face.name) if len(face.name) > 16 else face.name
        share, rows = (0.16, 3) if len(words) < 30 else (min(0.1, 0.15 * rect.h / rect.w), 4)
        canvas.write_on(ground, _name_lines(canvas, words, rect, share, rows), rect)
        return
    above = _draw_name(canvas, face.name, rect, ground, 0.125, rows=2) if face.name else rect
    room = above.scale_by(0.8).move(0, above.h * 0.05 * bool(face.name))
    _draw_picture(canvas, face, room, canvas.theme.ink_on(ground))


def _draw_picture(canvas: Canvas, face: PictureFace, room: Rect, ink: Colour) -> None:
    """A face's flag, outline or animal, as large as there is room for."""
    side = min(room.size)
    if face.animal:
        canvas.emoji(f"animal-{face.animal}", room.center, side * 1.1)
    elif face.outline:
        canvas.blit(canvas.sprite((side, side), _draw_outline, face.outline, ink), room.center)
    else:
        flag = Rect(0, 0, room.w, min(room.h, room.w * 2 / 3))
        draw_flag(canvas, face.flag, flag.move_to(center=room.center))


def _draw_outline(canvas: SpriteCanvas, code: str, ink: Colour) -> None:
    """It is drawn large and then reduced, which smooths its coast."""
    side = 3 * canvas.rect.w
    large = clear_surface((side, side), ink)
    for numbers in read_data("outlines")[code]:
        scaled = [number * side / _OUTLINE_SIDE for number in numbers]
        pygame.draw.polygon(large, ink, list(zip(scaled[::2], scaled[1::2], strict=True)))
    pygame.transform.smoothscale(large, canvas.rect.size, canvas.surface)


def _draw_name(
    canvas: SpriteCanvas, name: str, rect: Rect, ground: Colour, share: float, rows: int
) -> Rect:
    """Write a name along the foot of a card. Returns the room that is left above it."""
    lines = _name_lines(canvas, name, rect, share, rows)
    height = round(lines.size * (1.28 * len(lines.rows) + 0.3))
    canvas.write_on(ground, lines, Rect(rect.x, rect.bottom - height, rect.w, height))
    return Rect(rect.x, rect.y, rect.w, max(4, rect.h - height))


def _name_lines(canvas: SpriteCanvas, name: str, rect: Rect, share: float, rows: int) -> Lines:
    """Fit a name to a card's width. Enlarged text is used only if the whole name still fits."""
    room, usual = rect.scale_by(0.9), rect.w * share
    fitting = canvas.fitted(name, room, usual, Weight.BOLD, rows)
    size = canvas.text_px(usual / canvas.style.unit, growth=0.6)
    larger = canvas.fitted(name, room, size, Weight.BOLD, rows)
    is_low = larger.size * len(larger.rows) < rect.h * (0.12 + 0.16 * rows)
    is_whole = " ".join(larger.rows) == name and is_low
    return larger if is_whole and larger.size > fitting.size else fitting


@dataclass
class TrayArt(Art):
    """A place for each pair, which its symbol or its picture pops into when it is found."""

    pairs: int
    found: tuple[Face, ...]
    animation_ms = TURN_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        for i, cell in enumerate(cells(Rect(widget.rect), self.pairs, canvas.px(76))):
            radius = cell.w * 0.42
            if i >= len(self.found):
                canvas.disc(cell.center, radius * 0.8, canvas.theme.raised)
                continue
            face = self.found[i]
            if look.before and i == len(self.found) - 1:
                radius *= 0.4 + 0.6 * look.eased
            if isinstance(face, ColourFace):
                canvas.badge(face.symbol, cell.center, radius, face.colour)
            elif not face.has_picture:
                canvas.disc(cell.center, radius, canvas.theme.paper)
                canvas.label(face.name[:1], cell, radius * 1.2, canvas.theme.background)
            else:
                room = rect_at(cell.center, radius * 1.8, radius * 1.8)
                _draw_picture(canvas, face, room, canvas.theme.text)


@dataclass
class _TwoCardsArt(Art):
    """A finger turns two cards of these colours, one after the other."""

    first: str
    second: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, widget.rect.h
        back, cards = CardArt(None), [Rect(0, 0, side * 0.4, side * 0.54) for _ in range(2)]
        for n, (colour, card) in enumerate(zip((self.first, self.second), cards, strict=True)):
            card.center = round(x + (n - 0.5) * side * 0.45), round(y - side * 0.06)
            front, turned = CardArt(FACES[colour]), (look.progress - 0.1 - 0.4 * n) / 0.2
            if 0 < turned < 1:
                canvas.blit(front.turning(canvas, back, turned, card), card.center)
            else:
                canvas.blit((front if turned > 0 else back).sprite(canvas, card.size), card.center)
        is_pair = self.first == self.second
        if look.progress < 0.8:
            card = cards[look.progress > 0.35]
            lifted = abs(sin(pi * (look.progress - 0.1) / 0.4))
            draw_finger(canvas, card.center, side * 0.32, lifted)
        else:
            badge = x, y + side * 0.32
            icon, ground = (icons.TICK, MINT) if is_pair else (icons.AGAIN, CREAM)
            canvas.badge(icon, badge, side * 0.11, ground)


NO_PAIR, A_PAIR = _TwoCardsArt("yellow", "blue"), _TwoCardsArt("orange", "orange")
