"""How Higher or Lower's timer, answers and rule are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.countries.builtin import built_in
from game.countries.country import POPULATION, Country
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, ease_out, icons, rect_at
from game.engine.gfx.effects import Effect
from game.engine.ui.theme import MINT, PINK, Colour, mix
from game.engine.ui.widget import Weight, Widget
from game.engine.widgets.buttons import draw_piece
from game.games.higher_lower.measures import WORDINGS, written
from game.ui.flags import draw_flag_or_initial
from game.ui.how_to import Step, draw_finger

SLIDE_MS = 300  # of the cards, from one question to the next


@dataclass
class GaugeArt(Art):
    """A ring with the widget's text inside. In a hurry, it throbs with every second."""

    share: float
    hurry: bool = False
    animation_ms = 320
    draws_words = True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme = canvas.theme
        rect = Rect(widget.rect.x, widget.rect.y, *[widget.rect.w // 2 * 2] * 2)
        throb = 1 - look.eased if self.hurry else 0
        if throb:
            halo = mix(theme.background, theme.warning, 0.5 * throb)
            canvas.disc(rect.center, rect.w / 2 * (1.3 - 0.22 * throb), halo)
        canvas.disc(rect.center, rect.w / 2 - 1, theme.panel)
        colour = theme.warning if self.hurry else theme.highlight
        canvas.ring(rect, 2 * max(1, rect.w // 20), self.share, colour)
        size = rect.h * (0.42 if len(widget.text) < 3 else 0.25) * (1 + 0.25 * throb)
        canvas.label(widget.text, rect.scale_by(0.76), size, theme.text, weight=Weight.BLACK)


@dataclass
class FigureBarArt(Art):
    """A bar that grows to a share of its widget's width."""

    share: float
    colour: Colour
    animation_ms = 420

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        rect.w = max(rect.h, round(rect.w * self.share * look.eased))
        canvas.box(rect, rect.h, self.colour)


@dataclass
class CountryCardArt(Art):
    """Paper, with a strip in the colour that its country has on the map."""

    colour: Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        face = draw_piece(canvas, Rect(widget.rect), canvas.px(28), canvas.theme.paper, look)
        strip = Rect(0, 0, face.w * 0.74, canvas.px(9)).move_to(midbottom=face.midbottom)
        canvas.box(strip.move(0, -canvas.px(3)), strip.h, self.colour)


class SlideOut(Effect):
    """The last question's known card, which leaves to the left as the next one takes its place."""

    length_ms = SLIDE_MS
    spares_words = False

    def __init__(self, country: Country, figure: str) -> None:
        super().__init__("card-known")
        self.country, self.figure = country, figure

    def draw(self, canvas: Canvas, around: Rect, progress: float) -> None:
        card = canvas.sprite(around.size, _draw_example_card, self.country, self.figure)
        gone = ease_out(progress)
        canvas.blit(card, (around.centerx - 1.25 * around.w * gone, around.centery), 1 - gone**3)


_EXAMPLE = "FR", "CA"


def examples(measure: str, codes: Sequence[str]) -> list[Country]:
    """Well-known countries. A player's own measure is shown by their populations."""
    countries = built_in(None, measure if measure in WORDINGS else POPULATION).countries
    return [next(country for country in countries if country.code == code) for code in codes]


def example_step(dealt: Sequence[Country], words: str) -> Step:
    """A player's own measure is shown by its first question, whose answer stays hidden."""
    is_built_in = dealt[0].measure in WORDINGS
    known, following = examples(dealt[0].measure, _EXAMPLE) if is_built_in else dealt[:2]
    return Step(_QuestionArt(known, following, is_built_in), words, aspect=2.5)


@dataclass
class _QuestionArt(Art):
    """Two cards. A finger presses the one with the larger figure, which is then revealed."""

    known: Country
    following: Country
    is_answered: bool = True
    draws_words = True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), height, t = widget.rect.centre, widget.rect.h, canvas.t
        is_revealed = self.is_answered and look.progress > 0.45
        size = round(height * 0.92), round(height * 0.86)
        larger = 1 if self.following.figure > self.known.figure else -1
        for side, country in ((-1, self.known), (1, self.following)):
            words = written(t, country) if is_revealed or side < 0 else "?"
            card = canvas.sprite(size, _draw_example_card, country, words)
            canvas.blit(canvas.turned(card, -4 * side), (x + side * height * 0.72, y))
        for icon, colour, side in ((icons.CHEVRON_UP, MINT, -1), (icons.CHEVRON_DOWN, PINK, 1)):
            canvas.badge(icon, (x, y + side * height * 0.12), height * 0.1, colour)
        if not self.is_answered:
            return
        card_x = x + larger * height * 0.72
        if is_revealed:
            tick = card_x + height * 0.42, y - height * 0.4
            canvas.badge(icons.TICK, tick, height * 0.11, canvas.theme.success)
        lifted = min(1, abs(look.progress - 0.45) * 6)
        reached = ease_out(min(1, look.progress / 0.35))
        tip = x + (card_x + height * 0.3 - x) * reached, y - height * 0.26
        draw_finger(canvas, tip, height * 0.3, 0.5 * lifted)


def _draw_example_card(canvas: SpriteCanvas, country: Country, figure: str) -> None:
    theme, (code, name) = canvas.theme, (country.code, canvas.t.country(country.name))
    face = canvas.raised_box(canvas.rect, canvas.rect.h // 9, theme.paper)
    flag = rect_at(face.center, face.h * 0.54, face.h * 0.36)
    draw_flag_or_initial(canvas, code, name, flag.move(0, -face.h * 0.24))
    line = face.scale_by(0.88, 0.2).move(0, face.h * 0.08)
    canvas.label(name, line, face.h * 0.12, theme.background)
    under = line.move(0, face.h * 0.2)
    canvas.label(figure, under, face.h * 0.16, theme.background, weight=Weight.BLACK)
