"""How the cards and the gaps of a line are drawn."""

from dataclasses import dataclass

from pygame import Rect

from game.countries.country import Country
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, ease_out, icons, inside, rect_at
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Weight, Widget
from game.ui.flags import draw_flag_or_initial
from game.ui.how_to import draw_finger


@dataclass
class LineCardArt(Art):
    """A country on paper: its flag, its name and its figure, one under the other."""

    country: Country
    figure: str
    verdict: bool | None = None  # whether it has just been placed rightly

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        canvas.stamp(rect, _draw_line_card, self.country, self.figure)
        if self.verdict is not None:
            colour = theme.success if self.verdict else theme.danger
            icon = icons.TICK if self.verdict else icons.CROSS
            badge = rect.right - canvas.px(8), rect.top + canvas.px(4)
            canvas.badge(icon, badge, canvas.px(19), colour)


def _draw_line_card(canvas: SpriteCanvas, country: Country, figure: str) -> None:
    theme, name = canvas.theme, canvas.t.country(country.name)
    face = canvas.raised_box(canvas.rect, min(canvas.px(18), canvas.rect.h // 4), theme.paper)
    inner = face.inflate(-canvas.px(8), -canvas.px(12))
    width = min(inner.w * 0.86, inner.h * 0.6)
    flag = Rect(0, 0, width, width * 2 / 3).move_to(midtop=inner.midtop).move(0, canvas.px(2))
    under = Rect(inner.x, inner.bottom - inner.h * 0.22, inner.w, inner.h * 0.22)
    words = Rect(inner.x, flag.bottom, inner.w, under.top - flag.bottom)
    size = min(inner.w * 0.19, under.h * 0.8, canvas.text_px(21, growth=0.5))
    draw_flag_or_initial(canvas, country.code, country.name, flag)
    lines = canvas.fitted(name, words, size, Weight.BOLD, max(1, int(words.h / (1.2 * size))))
    canvas.write(lines, words, theme.background)
    canvas.label(figure, under, size, theme.quiet_dark)


class GapArt(Art):
    """A plus between two cards. Under the pointer or the focus it opens into a golden slot."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        if not widget.enabled:
            return
        rect, theme = Rect(widget.rect).inflate(-canvas.px(6), -canvas.px(6)), canvas.theme
        is_open, radius = look.focused or look.hover, canvas.px(22)
        if is_open:
            canvas.box(rect, radius, theme.raised, theme.highlight, canvas.px(3))
        colour = theme.highlight if is_open else canvas.colour(Tone.ACCENT)
        canvas.badge(icons.PLUS, rect.center, radius * 0.9, colour)


@dataclass
class PlacingArt(Art):
    """Acts out the rule: a finger brings the middle one of three countries into its gap."""

    countries: tuple[Country, ...]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), height = widget.rect.centre, widget.rect.h
        size = round(height * 0.6), round(height * 0.7)
        done = ease_out(min(1, max(0, look.progress * 2.5 - 0.5)))
        for side, country in sorted(enumerate(self.countries, -1), key=lambda each: -abs(each[0])):
            is_new = side == 0
            figure = "?" if is_new and done < 1 else canvas.t.rounded(country.figure)
            drop = 0.13 - 0.26 * is_new * (1 - done)
            card = rect_at((x + side * height * 0.7, y + height * drop), *size)
            art = LineCardArt(country, figure, True if is_new and done == 1 else None)
            art.draw(canvas, inside(widget, card), look)
        if done < 1:
            draw_finger(canvas, card.move(card.w * 0.3, -card.h * 0.2).center, height * 0.3)
