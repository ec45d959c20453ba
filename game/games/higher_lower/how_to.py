"""The picture that acts out Higher or Lower's rule."""

from dataclasses import dataclass

from game.countries.builtin import built_in
from game.countries.country import POPULATION, Country
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.ui.theme import MINT, PINK
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Weight, Widget
from game.games.higher_lower.measures import WORDINGS
from game.play.flags import draw_flag
from game.play.how_to import Step, draw_finger

EXAMPLE = "FR", "CA"


def example_step(t: Translator, measure: str, words: str) -> Step:
    """Two well-known countries. A player's own measure is shown by their populations."""
    countries = built_in(None, measure if measure in WORDINGS else POPULATION).countries
    known, following = (next(c for c in countries if c.code == code) for code in EXAMPLE)
    return Step(QuestionArt(known, following), words, aspect=2.5)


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
            card = canvas.sprite(size, draw_example_card, country.code, words)
            canvas.blit(canvas.turned(card, -4 * side), (x + side * height * 0.72, y))
        for icon, colour, side in ((icons.CHEVRON_UP, MINT, -1), (icons.CHEVRON_DOWN, PINK, 1)):
            canvas.disc((x, y + side * height * 0.12), height * 0.1, colour)
            canvas.icon(icon, (x, y + side * height * 0.12), height * 0.11, canvas.theme.background)
        card_x = x + larger * height * 0.72
        if is_revealed:
            tick = card_x + height * 0.42, y - height * 0.4
            canvas.disc(tick, height * 0.11, canvas.theme.success)
            canvas.icon(icons.TICK, tick, height * 0.12, canvas.theme.background)
        lifted = min(1, abs(look.progress - 0.45) * 6)
        reached = ease_out(min(1, look.progress / 0.35))
        tip = x + (card_x + height * 0.3 - x) * reached, y - height * 0.26
        draw_finger(canvas, tip, height * 0.3, 0.5 * lifted)


def draw_example_card(canvas: SpriteCanvas, code: str, words: str) -> None:
    face = canvas.raised_box(canvas.rect, canvas.rect.h // 8, canvas.theme.paper)
    draw_flag(canvas, code, face.scale_by(0.66, 0.46).move(0, -face.h * 0.16))
    under = face.scale_by(0.88, 0.3).move(0, face.h * 0.28)
    canvas.label(words, under, face.h * 0.16, canvas.theme.background, weight=Weight.BLACK)
