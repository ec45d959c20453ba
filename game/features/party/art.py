"""The party's sky, its keys as pictures, and the mark of a seat that is ready."""

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.widget import Weight, Widget


class KeyArt(Art):
    """A key of the keyboard, with the widget's text on it. It goes down when its value changes."""

    animation_ms = 200
    draws_words = True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, sunk = Rect(widget.rect), 1 - look.progress if look.before else 0
        face = canvas.raised_box(rect, rect.h // 4, canvas.theme.paper, sunk=sunk)
        canvas.label(
            widget.text,
            face.scale_by(0.86),
            face.h * 0.56,
            canvas.theme.background,
            weight=Weight.BLACK,
        )


class ReadyArt(Art):
    """A tick that pops up once a seat is ready."""

    animation_ms = 200

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        if widget.state != "ready":
            return
        size = rect.h * (0.6 + 0.4 * look.eased)
        canvas.badge(icons.TICK, rect.center, size / 2, theme.success)
