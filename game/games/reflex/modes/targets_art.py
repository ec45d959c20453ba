"""How a circle in its hole is drawn, and the pictures that act out the rules of Targets."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx import Art, Canvas, Icon, Look, SpriteCanvas, ease_out, icons
from game.engine.gfx.icons import Shape, arc
from game.engine.ui.theme import BLACK, mix
from game.engine.ui.widget import Weight, Widget
from game.games.reflex.art import COLOURS, MOODS
from game.games.reflex.model import NEUTRAL, Light
from game.ui.mascot.art import Ball
from game.ui.mascot.model import Mood

_HOLE = Icon(Shape(arc(0, 0, 0.98, 0.24, 0, 1), 0.01))
ARROWS = {
    "up": icons.CHEVRON_UP,
    "left": icons.LEFT,
    "right": icons.RIGHT,
    "down": icons.CHEVRON_DOWN,
}
_RADIUS, _GROUND = 0.42, 0.82  # as shares of a target's height


@dataclass
class TargetArt(Art):
    """A circle that is up, or asleep in its hole. Just after a press, it shows how that went."""

    light: Light
    arrow: Icon
    after_press: Mood = Mood.ASLEEP
    animation_ms = 320

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        radius, ground = round(_RADIUS * rect.h), rect.y + round(_GROUND * rect.h)
        dark = theme.outline or mix(theme.panel, BLACK, 0.3)
        canvas.icon(_HOLE, (rect.centerx, ground), rect.w, dark)
        if self.light is NEUTRAL:
            is_pressed = look.before and look.before.animation_key != widget.animation_key
            size = 2 * radius, round(1.3 * radius)
            mood = self.after_press if is_pressed else Mood.ASLEEP
            sleeper = canvas.sprite(size, _draw_sleeper, mood)
            canvas.blit(sleeper, (rect.centerx, ground - size[1] / 2 + canvas.px(6)))
        else:
            rise = canvas.px(14) * (1 - ease_out(min(1, 3 * look.progress)))
            centre = rect.centerx, rect.centery + rise
            Ball(canvas, centre, radius, COLOURS[self.light]).draw(MOODS[self.light])
        key = Rect(0, 0, *[round(rect.h * 0.21)] * 2).move_to(midbottom=rect.midbottom)
        face = canvas.raised_box(key, key.h // 4, theme.paper, sunk=look.press)
        canvas.icon(self.arrow, face.center, key.h * 0.5, theme.background)


def _draw_sleeper(canvas: SpriteCanvas, mood: Mood) -> None:
    """The top of a grey circle. The rest is cut off by the sprite's edge."""
    radius = canvas.rect.w // 2
    canvas.surface.fill((*COLOURS[NEUTRAL], 0))
    Ball(canvas, (radius, radius), radius, COLOURS[NEUTRAL]).draw(mood)


class LetItSleepArt(Art):
    """A circle that snores in its hole."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, widget.rect.h
        size = 2 * round(0.34 * side), round(0.44 * side)
        canvas.icon(_HOLE, (x, y + 0.2 * side), 0.86 * side, mix(canvas.theme.panel, BLACK, 0.5))
        canvas.blit(canvas.sprite(size, _draw_sleeper, Mood.ASLEEP), (x, y + canvas.px(4)))
        for n in range(3):
            risen = (look.progress + n / 3) % 1
            letter = canvas.text_sprite("z", round(side * 0.16), Weight.BLACK, canvas.theme.text)
            place = (x + side * (0.24 + 0.16 * risen), y - side * (0.18 + 0.26 * risen))
            canvas.blit(letter, place, 1 - risen)
