"""How the timer, the revealed figure and the given answer are drawn."""

from dataclasses import dataclass

from pygame import Rect

from game.gfx import fonts, icons
from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas
from game.ui.theme import BLUE, Tone
from game.ui.viewport import fit_text
from game.ui.widget import Widget
from game.widgets.buttons import ButtonArt


@dataclass
class GaugeArt(Art):
    """A ring that is lit for a share of the way round, with the widget's text inside."""

    share: float
    tone: Tone = Tone.ACCENT

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect.x, widget.rect.y, *[widget.rect.w // 2 * 2] * 2)
        canvas.disc(rect.center, rect.w / 2 - 1, canvas.theme.background)
        canvas.ring(rect, 2 * max(1, rect.w // 24), self.share, canvas.colour(self.tone))
        size = round(rect.h * (0.4 if len(widget.text) < 3 else 0.25))
        lines = fit_text(fonts.measure, widget.text, size, True, round(rect.w * 0.76), 1)
        canvas.write(lines, rect, canvas.theme.text)


class CountUpArt(Art):
    """A figure that counts up to the widget's value."""

    animation_ms = 300

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        lines = widget.lines
        if look.progress < 1:
            lines = lines._replace(rows=(canvas.t.number(int(widget.value or 0) * look.eased),))
        canvas.write(lines, Rect(widget.rect), canvas.theme.highlight)


class GivenAnswerArt(ButtonArt):
    """The button that was pressed stays lit, although it is disabled by now."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        super().draw(canvas, widget._replace(enabled=True), look)


class EmblemArt(Art):
    """The game's picture on the menu: two flags, with arrows between them."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        flag = Rect(0, 0, rect.w * 0.41, rect.w * 0.41 * 0.75)
        canvas.flag("BR", flag.move_to(midleft=rect.midleft))
        canvas.flag("JP", flag.move_to(midright=rect.midright))
        for icon, side in ((icons.UP, -1), (icons.DOWN, 1)):
            canvas.icon(
                icon, (rect.centerx, rect.centery + side * rect.w * 0.055), rect.w * 0.09, BLUE
            )
