"""The picture that acts out Higher or Lower's rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.countries.builtin import built_in
from game.countries.country import POPULATION, Country
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.ui.theme import MINT, PINK
from game.engine.ui.widget import Weight, Widget
from game.games.higher_lower.measures import WORDINGS, unit_of
from game.play.flags import draw_flag
from game.play.how_to import Step, draw_finger

EXAMPLE = "FR", "CA"


def examples(measure: str, codes: Sequence[str]) -> list[Country]:
    """Well-known countries. A player's own measure is shown by their populations."""
    countries = built_in(None, measure if measure in WORDINGS else POPULATION).countries
    return [next(country for country in countries if country.code == code) for code in codes]


def example_step(measure: str, words: str) -> Step:
    return Step(QuestionArt(*examples(measure, EXAMPLE)), words, aspect=2.5)


@dataclass
class QuestionArt(Art):
    """Two cards. A finger presses the one with the larger figure, which is then revealed."""

    known: Country
    following: Country

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), height, t = widget.rect.centre, widget.rect.h, canvas.t
        is_revealed, size = look.progress > 0.45, (round(height * 0.92), round(height * 0.86))
        larger = 1 if self.following.figure > self.known.figure else -1
        for side, country in ((-1, self.known), (1, self.following)):
            words = t.rounded(country.figure) if is_revealed or side < 0 else "?"
            unit = unit_of(t, country._replace(year=0))
            card = canvas.sprite(size, draw_example_card, country.code, words, unit)
            canvas.blit(canvas.turned(card, -4 * side), (x + side * height * 0.72, y))
        for icon, colour, side in ((icons.CHEVRON_UP, MINT, -1), (icons.CHEVRON_DOWN, PINK, 1)):
            canvas.badge(icon, (x, y + side * height * 0.12), height * 0.1, colour)
        card_x = x + larger * height * 0.72
        if is_revealed:
            tick = card_x + height * 0.42, y - height * 0.4
            canvas.badge(icons.TICK, tick, height * 0.11, canvas.theme.success)
        lifted = min(1, abs(look.progress - 0.45) * 6)
        reached = ease_out(min(1, look.progress / 0.35))
        tip = x + (card_x + height * 0.3 - x) * reached, y - height * 0.26
        draw_finger(canvas, tip, height * 0.3, 0.5 * lifted)


def draw_example_card(canvas: SpriteCanvas, code: str, figure: str, unit: str) -> None:
    theme = canvas.theme
    face = canvas.raised_box(canvas.rect, canvas.rect.h // 8, theme.paper)
    draw_flag(canvas, code, face.scale_by(0.64, 0.44).move(0, -face.h * 0.19))
    line = face.scale_by(0.88, 0.2).move(0, face.h * 0.19)
    canvas.label(figure, line, face.h * 0.16, theme.background, weight=Weight.BLACK)
    canvas.label(unit, line.move(0, face.h * 0.17), face.h * 0.105, theme.quiet_dark)
