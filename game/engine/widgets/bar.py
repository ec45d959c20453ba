"""A bar that fills up, to show progress."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Colour, Tone
from game.engine.ui.widget import Widget


@dataclass
class _BarArt(Art):
    """A track that fills up to the widget's value, which is a percentage."""

    tone: Tone | Colour
    animation_ms = 450

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        track = Rect(widget.rect)
        outline = canvas.theme.outline  # in high contrast, a solid track would look full
        canvas.box(track, track.h, None if outline else canvas.theme.line, outline, canvas.px(1))
        start = look.before.number if look.before else 0
        if share := (start + (widget.number - start) * look.eased) / 100:
            filled = Rect(track.topleft, (max(track.h, track.w * share), track.h))
            canvas.box(filled, track.h, canvas.colour(self.tone))


def bar(id: str, share: float, tone: Tone | Colour) -> Node:
    return Fill(Widget(id, "bar", value=int(100 * share), art=_BarArt(tone)), 10, 10)
